// The run as a whole: its verdict, causes, categories, latency and metrics.

function drawOverview(run, filterBy) {
  fill(byId("header"),
    el(".headline",
      el(`h1.verdict.${run.gate?.verdict ?? run.verdict}`, run.gate?.verdict ? `gate ${run.gate.verdict}` : run.verdict),
      el(".titles",
        el("p.counts", run.counts),
        el("dl.facts", run.facts.map(([name, value]) => el("", el("dt", name), el("dd", value))))),
      el("button", { type: "button", id: "theme", onclick: switchTheme }, "Light / dark")),
    run.warnings.map((text) => el("p.notice", text)),
    run.remarks.length > 0 && el("ul.remarks", run.remarks.map((text) => el("li", text))),
    run.gate && gateCard(run.gate));

  const { leftovers, thresholds } = run;
  const thresholdsCard = thresholds && card("wide", "Run-wide thresholds", "", scoredView(thresholds));
  const failures = run.diagnoses.length > 0 && card("", "Failures, by cause", "", diagnosisList(run.diagnoses, filterBy));
  const unknowns = run.causes.length > 0 && card("", "Unknown, by cause", run.unknownMeans, causeList(run.causes, filterBy));
  const latency = card("", "Latency", latencyLegend(), latencyPlot(run.latency));
  const categories = card("", "Categories", `pass rate ${run.passRate}`, categoryBars(run.categories, filterBy));
  const left = leftovers && card("", leftovers.title, "", leftovers.lines.map((line) => el("p", line)), command(leftovers.command));
  // With something to explain, latency gives up its place at the top.
  fill(byId("overview"),
    el(".column", failures || unknowns ? [failures, unknowns] : categories),
    el(".column", failures || unknowns ? categories : latency, left),
    thresholds && thresholds.verdict !== "pass" && thresholdsCard);
  fill(byId("figures"),
    thresholds?.verdict === "pass" && thresholdsCard,
    (failures || unknowns) && latency,
    run.tables.map(({ header, rows }) =>
      card("", header[0] === "operation" ? "Operations" : "Retrieval", "", table(header, rows, "figures"))));
}

function gateCard({ verdict, headline, warnings, findings, notes, accept }) {
  return el("section.card.gate",
    el("h2", `${verdict ? "Gate" : "History"}: ${headline}`),
    warnings.map((text) => el("p.notice", text)),
    findings.map((text) => el("p", text)),
    notes.map((text) => el("p.muted", text)),
    accept && [el("p.muted", "If this is the new normal:"), command(accept)]);
}

function card(kind, title, aside, ...content) {
  return el(`section.card.${kind}`, el(".card-head", el("h2", title), el("span.muted", aside)), content);
}

function categoryBars(categories, filterBy) {
  const hasRanges = categories.some(({ passRate }) => passRate.includes(" to "));
  return el(hasRanges ? ".bars.ranged" : ".bars", categories.map(({ name, summary, passRate }) => {
    const present = ["pass", "fail", "unknown", "skipped"].filter((verdict) => summary[verdict]);
    const label = `${name}: ${present.map((verdict) => `${summary[verdict]} ${verdict}`).join(", ")}`;
    return el("button.bar-row", { type: "button", title: label, "aria-label": label, onclick: () => filterBy({ category: name }) },
      el("span.name", name),
      el("span.bar", present.map((verdict) =>
        el(`span.${verdict}`, { style: { flexGrow: summary[verdict] } }, `${SYMBOLS[verdict]} ${count(summary[verdict])}`))),
      el("span.figure", passRate));
  }));
}

function diagnosisList(diagnoses, filterBy) {
  return el(".diagnoses", diagnoses.map(({ title, advice, ids }) =>
    el("button.cause.fail", { type: "button", onclick: () => filterBy({ cause: title }) },
      el("b", count(ids.length)), el("span", el("strong", title), " ", el("span.muted", advice)))));
}

function causeList(causes, filterBy) {
  return el(".causes", causes.map(([cause, scenarios]) =>
    el("button.cause.unknown", { type: "button", onclick: () => filterBy({ verdict: "unknown", search: `"${cause.split(/[\r\n]/)[0].slice(0, 200)}"` }) },
      el("b", count(scenarios)), el("span", cause))));
}

const PERCENTILES = ["p50", "p95", "p99"];
const latencyLegend = () => PERCENTILES.map((name) => el("span.legend", el(`i.dot.${name}`), name));

// The scale is logarithmic: one run holds reads of a millisecond and writes of many seconds.
function latencyPlot(all) {
  const operations = all.filter((op) => op.count);
  if (!operations.length) return el("p.muted", "No operation succeeded.");
  const power = (ms) => Math.log10(Math.max(ms, 0.01));
  const low = Math.floor(Math.min(...operations.map((op) => power(op.p50))));
  const high = Math.max(low + 1, Math.ceil(Math.max(...operations.map((op) => power(op.p99)))));
  const share = (ms) => (100 * (power(ms) - low)) / (high - low);
  const at = (ms) => ({ style: { left: `${share(ms)}%` } });
  const ticks = Array.from({ length: high - low + 1 }, (_, step) => 10 ** (low + step));
  return el(".plot",
    operations.map((op) => {
      const label = `${op.name}: ${PERCENTILES.map((name) => `${name} ${duration(op[name])}`).join(", ")}`;
      return el(".plot-row", { role: "img", title: label, "aria-label": label },
        el("span.name", op.name),
        el("span.track",
          ticks.map((ms) => el("i.grid", at(ms))),
          el("i.range", { style: { left: `${share(op.p50)}%`, right: `${100 - share(op.p99)}%` } }),
          [...PERCENTILES].reverse().map((name) => el(`i.dot.${name}`, at(op[name])))),
        el("span.figure", duration(op.p50)));
    }),
    el(".plot-row.axis", { "aria-hidden": true },
      el("span"), el("span.track", ticks.map((ms) => el("span", at(ms), duration(ms)))), el("span.figure", "p50")),
    all.filter((op) => !op.count).map((op) => el("p.muted", `No ${op.name} succeeded: ${count(op.failed)} failed.`)));
}
