// Small parts that every view uses. Text enters the page only as text nodes, never as markup.

const byId = (id) => document.getElementById(id);
const VERDICTS = ["fail", "unknown", "pass", "skipped"];
const SYMBOLS = { fail: "✕", unknown: "?", pass: "✓", skipped: "–" };

// Controls and overrides of the writing direction would hide or reorder what a system said.
const UNSAFE = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]/gu;
const visible = (text) => text.replace(UNSAFE, (char) => "\\u" + char.charCodeAt(0).toString(16).padStart(4, "0"));

// el("p.muted", {title: "…"}, child, …). Children may be nested lists; null and false are left out.
function el(name, ...children) {
  const [tag, ...classes] = name.split(".");
  const node = document.createElement(tag || "div");
  node.classList.add(...classes.filter(Boolean));
  if (children[0]?.constructor === Object) {
    for (const [key, value] of Object.entries(children.shift())) {
      if (key === "style") Object.assign(node.style, value);
      else if (key.startsWith("on")) node[key] = value;
      else node.setAttribute(key, value);
    }
  }
  return fill(node, children);
}

function fill(node, ...children) {
  node.replaceChildren();
  for (const child of children.flat(Infinity)) {
    if (child != null && child !== false) node.append(child instanceof Node ? child : directed(asText(child)));
  }
  return node;
}

const asText = (value) => (typeof value === "string" ? value : JSON.stringify(value));
const count = (number) => number.toLocaleString("en");
const icon = (verdict) => el(`span.icon.${verdict}`, { role: "img", "aria-label": verdict }, SYMBOLS[verdict]);

function duration(ms) {
  const [value, unit] = ms >= 1000 ? [ms / 1000, "s"] : [ms, "ms"];
  return `${value < 10 ? Number(value.toPrecision(2)) : count(Math.round(value))} ${unit}`;
}

function table(header, rows, kind = "") {
  return el(".scrolls", el(`table.${kind}`,
    el("thead", el("tr", header.map((name) => el("th", { scope: "col" }, name)))),
    el("tbody", rows.map((row) => el("tr", row.map((cell) => el("td", [cell])))))));
}

function command(text) {
  const code = el("code", text);
  const button = el("button", { type: "button", "aria-live": "polite" }, "Copy");
  button.onclick = async () => {
    getSelection().selectAllChildren(code);
    // A page that is served over plain HTTP has no clipboard, so there the text is only selected.
    const copied = await navigator.clipboard?.writeText(code.textContent).then(() => true, () => false);
    fill(button, copied ? "Copied" : "Selected");
  };
  return el(".command", code, button);
}
