// What was expected beside what came back, and how prose was read to get there.

const MOST_SENTENCES = 5;

function scoredView(scored, capture = {}) {
  const fields = [...new Set(scored.checks.map((check) => check.field))];
  const { digest, evaluatorVersion, contractVersion, extensions = [] } = scored.receipt;
  return el(".scored",
    el(".pair.labels", el("", "Expected"), el("", "Actual")),
    fields.map((field) => {
      const checks = scored.checks.filter((check) => check.field === field);
      return el(".pair",
        el("", { "data-label": "Expected" }, checks.map((check) => el(".check", icon(check.verdict),
          el("", { title: check.reason }, check.expected, check.verdict !== "pass" && el("p.muted", check.reason))))),
        el("", { "data-label": "Actual" },
          actualView(field, scored, checks[0].verdict),
          field === "current" && scored.unsure && el("p.trouble", scored.unsure),
          capture[field] && !["places", "invented"].includes(field) && el("p.muted", `${field}: ${capture[field]}`),
          readingView(scored.readings?.[field] ?? [])));
    }),
    scored.rivals && el("p.rivals.muted", "Wrong answers that it may mention: ", scored.rivals.map((item) => [el("mark.named", valueName(item)), " "])),
    el("p.receipt", "Receipt ", el("code", digest), ` contract ${[contractVersion, ...extensions].join(" + ")}, evaluator ${evaluatorVersion}`));
}

const judged = (isRight, text) => el(`mark.${isRight ? "wanted" : "forbidden"}`, [text]);

function actualView(field, { actual, order, selected, rightValues }, verdict) {
  const value = actual[field];
  if (value == null) return el("p.absent", "No evidence");
  if (field === "order" && value.length) return orderView(value.map(asText), order.map(asText));
  if (value.length === 0) return el("p.absent", { current: "No value is stated as true now", invented: "None" }[field] ?? "Nothing came back");
  if (field === "places") return placesView(value);
  if (field === "invented" || field === "leaks") return el(".answer", value.map((text) => el("p", verdict === "fail" ? judged(false, text) : text)));
  if (field === "answer") return markedText("p.answer", value);
  if (field === "current") return el("p", "True now: ", value.map((item) => [judged(rightValues.map(asText).includes(asText(item)), valueName(item)), " "]));
  if (field === "selected") return el("p.answer", value.map((id) => [judged(selected.includes(id), id), " "]));
  return el("p.answer", verdict === "fail" ? judged(false, asText(value)) : [asText(value)]);
}

const placesView = (places) => el("ul.places.answer", places.map(({ name, size, partial, held }) => el("li",
  `${held.flat().some(([, kind]) => kind === "forbidden") ? "Found in" : held.length ? "Perhaps in" : "Not in"} ${name}${size}`,
  partial && el("p.trouble", `It may hold more: ${partial}`),
  held.map((pieces) => markedText("p", pieces)))));

const valueName = (item) => (item.anyOf ? item.anyOf.map(valueName).join(" or ") : asText(item.number ?? item.date ?? item));

// The longest run of labels that is in the expected order counts as right, so one slip marks one label.
function orderView(actual, expected) {
  const places = new Map();
  expected.forEach((label, at) => places.set(label, [at, ...(places.get(label) ?? [])]));
  const runs = []; // for each length, the run that ends earliest in the expected order
  actual.forEach((label, at) => {
    for (const place of places.get(label) ?? []) {
      const length = runs.findLastIndex((run) => run.place < place) + 1;
      if (!(runs[length]?.place <= place)) runs[length] = { at, place, before: runs[length - 1] };
    }
  });
  const right = new Set();
  for (let run = runs.at(-1); run; run = run.before) right.add(run.at);
  const missing = expected.filter((label) => !actual.includes(label));
  return [
    el("ol.order", actual.map((label, at) => el("li", judged(right.has(at), label)))),
    missing.length > 0 && el("p.lacking", "Missing: ", missing.map((label) => [judged(false, label), " "])),
  ];
}

// The sentences that decided are in sight. Those that only name a value are too, if they are few.
function readingView(sentences) {
  const isTrouble = ({ phrases }) => phrases.some(([, tone, stance]) => tone === "forbidden" || stance === "unclear");
  const weight = (sentence) => 2 * sentence.decided + isTrouble(sentence);
  const inSight = new Set([...sentences].sort((a, b) => weight(b) - weight(a)).slice(0, MOST_SENTENCES));
  const rest = sentences.filter((sentence) => !inSight.has(sentence));
  const listOf = (some) => el("ul.reading", some.map(({ hit, decided, phrases }) =>
    el(decided ? "li.decided" : "li",
      el("span.source", [hit && `hit ${hit}`, decided ? "decided" : "did not decide"].filter(Boolean).join(", ")),
      markedText("p", phrases))));
  return sentences.length > 0 && [
    listOf(sentences.filter((sentence) => inSight.has(sentence))),
    rest.length > 0 && el("details", el("summary", `${count(rest.length)} more with a value`), listOf(rest)),
  ];
}
