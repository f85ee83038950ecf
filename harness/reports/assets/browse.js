// The list of scenarios, with its search, filters and keys. Only the rows in view exist in the page.

const ROW_HEIGHT = 54;
const run = JSON.parse(byId("run").textContent);
const scenarios = byId("scenarios").textContent.split("\n").filter((line) => line.trim()).map((line) => JSON.parse(line));
byId("scenarios").remove();

function urgency(scenario) {
  if (scenario.verdict === "fail") return scenario.excused ? 3 : scenario.badges.includes("newly failing") ? 0 : 1;
  return { unknown: 2, pass: 4, skipped: 5 }[scenario.verdict];
}
scenarios.sort((a, b) => urgency(a) - urgency(b));

const [list, search] = [byId("list"), byId("search")];
const rows = list.appendChild(el(".rows", { role: "presentation" }));
let verdict = "";
let matches = [];
let chosen = -1;

function searchable(scenario) {
  const { id, file, description, reason, cause, tags = [], trials = [] } = scenario;
  scenario.searchable ??= [
    id, file, description, reason, cause?.message, tags,
    trials.map(({ history, probes }) => [
      history.map((event) => event.text),
      probes.map(({ prompt, reply }) => [prompt, reply?.answer, reply?.hits?.map((hit) => hit.text)]),
    ]),
  ].flat(Infinity).join("\n").toLowerCase();
  return scenario.searchable;
}

// "2 retries" and "1 retry" are one thing to filter by, and "3 of 5 passed" is none.
const remarksOf = (scenario) => (scenario.badges ?? [])
  .filter((text) => !text.endsWith(" passed"))
  .map((text) => text.replace(/^\d+ retr.*/, "retried").replace(/^\d+ restart.*/, "restarted"));

function applyFilters(wanted = matches[chosen]) {
  // Each word must be there, or, in quotes, the phrase as it stands.
  const typed = search.value.toLowerCase().trim();
  const words = /^".+"$/.test(typed) ? [typed.slice(1, -1)] : typed.split(/\s+/).filter(Boolean);
  const [category, remark] = [byId("category").value, byId("badge").value];
  matches = scenarios.filter((scenario) =>
    (!verdict || scenario.verdict === verdict) && (!category || scenario.category === category)
    && (!remark || remarksOf(scenario).includes(remark)) && words.every((word) => searchable(scenario).includes(word)));
  for (const button of byId("verdicts").children) button.setAttribute("aria-pressed", button.value === verdict);
  fill(byId("shown"), `${count(matches.length)} of ${count(scenarios.length)}`);
  rows.style.height = `${matches.length * ROW_HEIGHT}px`;
  choose(matches.indexOf(wanted));
}

function filterBy(filters) {
  verdict = filters.verdict ?? "";
  search.value = filters.search ?? "";
  byId("category").value = filters.category ?? "";
  byId("badge").value = "";
  applyFilters(filters.scenario ?? null);
  list.focus({ preventScroll: Boolean(filters.scenario) });
}

function choose(at) {
  chosen = Math.min(Math.max(at, 0), matches.length - 1);
  const top = chosen * ROW_HEIGHT;
  list.scrollTop = Math.min(top, Math.max(list.scrollTop, top + ROW_HEIGHT - list.clientHeight));
  list.setAttribute("aria-activedescendant", chosen < 0 ? "" : `row-${chosen}`);
  drawRows();
  fill(byId("detail"), chosen < 0 ? el("p.absent", "No scenario matches.") : detailView(matches[chosen]));
  revealMarks(byId("detail"));
}

// A choice that the reader made goes in the address, so that it can be sent to someone.
function pick(at) {
  choose(at);
  if (chosen < 0) return;
  if (byId("detail").getBoundingClientRect().top < 0) byId("detail").scrollIntoView();
  try {
    history.replaceState(null, "", `#${encodeURIComponent(matches[chosen].id)}`);
  } catch {
    // A sandboxed frame has no address of its own.
  }
}

function drawRows() {
  const first = Math.max(0, Math.floor(list.scrollTop / ROW_HEIGHT) - 5);
  const inView = matches.slice(first, first + Math.ceil(innerHeight / ROW_HEIGHT) + 10);
  fill(rows, inView.map((scenario, offset) => {
    const at = first + offset;
    const attributes = {
      id: `row-${at}`, role: "option", title: scenario.id, onclick: () => pick(at),
      "aria-selected": at === chosen, "aria-posinset": at + 1, "aria-setsize": matches.length,
      style: { top: `${at * ROW_HEIGHT}px`, height: `${ROW_HEIGHT}px` },
    };
    const summary = scenario.reason ?? scenario.description ?? "";
    return el(".row", attributes, icon(scenario.verdict),
      el("", el("p.name", scenario.id), el("p.muted", badges(scenario), summary.slice(0, 200))));
  }));
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const page = Math.floor(list.clientHeight / ROW_HEIGHT);
  const moves = { ArrowDown: 1, j: 1, ArrowUp: -1, k: -1, PageDown: page, PageUp: -page, End: Infinity, Home: -Infinity };
  if (event.target === list && event.key in moves) pick(chosen + moves[event.key]);
  else if (event.target === list && event.key === "Enter") byId("detail").focus();
  else if (event.target === search && ["ArrowDown", "Enter"].includes(event.key)) list.focus();
  else if (event.target !== search && event.key === "/") search.focus();
  else if (event.target !== search && event.key === "Escape") list.focus();
  else return;
  event.preventDefault();
}

function fillSelect(select, all, values) {
  fill(select, el("option", { value: "" }, all), values.map((value) => el("option", { value }, value)));
  select.hidden = values.length === 0;
  select.onchange = () => applyFilters();
}

function followLink() {
  const id = new URLSearchParams(`id=${location.hash.slice(1).replace(/[+&]/g, encodeURIComponent)}`).get("id");
  const scenario = scenarios.find((candidate) => candidate.id === id);
  if (scenario) filterBy({ scenario });
}

function verdictButton(value, ...label) {
  const onclick = () => {
    verdict = value;
    applyFilters();
  };
  return el("button", { type: "button", value, onclick }, label);
}

byId("app").hidden = false;
drawOverview(run, filterBy);
fill(byId("verdicts"), verdictButton("", "All"), VERDICTS.filter((name) => run.summary[name]).map((name) =>
  verdictButton(name, el(`i.swatch.${name}`), name[0].toUpperCase() + name.slice(1), el("span.muted", count(run.summary[name])))));
fillSelect(byId("category"), "All categories", run.categories.map(({ name }) => name));
fillSelect(byId("badge"), "Any remark", [...new Set(scenarios.flatMap(remarksOf))].sort());
search.oninput = () => applyFilters();
list.onscroll = window.onresize = drawRows;
document.onkeydown = onKey;
window.onhashchange = followLink;
applyFilters();
followLink();
