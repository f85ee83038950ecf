// One scenario: its steps as a timeline, and under each probe what was expected beside what came back.

const BADGE_TONES = { "newly failing": "fail", "newly unknown": "unknown", fixed: "pass", flaky: "unknown" };
const badges = (scenario) => (scenario.badges ?? []).map((text) => el(`span.badge.${BADGE_TONES[text] ?? ""}`, text));

function detailView(scenario) {
  const facts = [`${scenario.file}:${scenario.line}`, scenario.kind, ...(scenario.tags ?? []).map((tag) => `#${tag}`)];
  if (scenario.baseline) facts.push(`baseline: ${scenario.baseline.was ?? "not played"}`);
  return [
    el(".detail-head", icon(scenario.verdict), el("h2", scenario.id), badges(scenario)),
    scenario.description && el("p.description", scenario.description),
    el("p.muted.meta", facts.filter(Boolean).map((fact) => el("span", fact))),
    scenario.knownFailure && el("p.notice", `Known failure: ${scenario.knownFailure}`),
    scenario.failingChecks?.length ? el("ul", scenario.failingChecks.map((line) => el("li", line))) : null,
    scenario.verdict === "skipped" ? el("p.notice", `Skipped: ${scenario.reason}`) : [command(scenario.reproduce), trialsView(scenario)],
  ];
}

function trialsView({ trials, verdict }) {
  const body = el("");
  const buttons = trials.map((trial, at) =>
    el("button", { type: "button", onclick: () => show(at) }, icon(trial.verdict), `Trial ${at + 1}`));
  function show(chosen) {
    buttons.forEach((button, at) => button.setAttribute("aria-pressed", at === chosen));
    fill(body, trialView(trials[chosen]));
  }
  show(trials.findIndex((trial) => trial.verdict === verdict));
  return [trials.length > 1 && el(".segments.trials", { role: "group", "aria-label": "Trial" }, buttons), body];
}

function trialView({ history, probes, stopped, thresholds }) {
  const attempts = [...new Set(history.map((event) => event.attempt))].sort((a, b) => a - b);
  const eventsOf = (attempt) => history.filter((event) => event.attempt === attempt);
  const last = attempts.pop();
  const thresholdsView = thresholds && [el("h3", "Thresholds"), scoredView(thresholds)];
  return [
    stopped && el(".notice", el("b", "Stopped short. "), stopped.text, stopped.detail && el("pre", stopped.detail)),
    attempts.map((attempt, at) =>
      el("details", el("summary", `Attempt ${at + 1} was abandoned, and the scenario started over`), timeline(eventsOf(attempt), []))),
    thresholds?.verdict === "fail" && thresholdsView,
    timeline(eventsOf(last), probes),
    thresholds?.verdict !== "fail" && thresholdsView,
  ];
}

const HOUSEKEEPING = ["setup", "settle", "cleanup"];
const STATUSES = { "not-done": "not done", "maybe-done": "may have been applied" };

function timeline(events, probes) {
  const unplaced = new Map(probes.map((probe) => [probe.step, probe]));
  const steps = events.map((event) => {
    const probe = event.op === "probe" ? unplaced.get(event.step) : undefined;
    unplaced.delete(probe?.step);
    return stepView(event, probe);
  });
  const unreached = [...unplaced.values()].map((probe) => stepView({ op: "probe", text: probe.prompt }, probe));
  return el("ol.timeline", folded([...steps, ...unreached]));
}

// A long stretch of steps that went well would push the one that did not out of sight.
function folded(steps) {
  const stretches = [[]];
  for (const step of steps) {
    if (step.matches(".fail, .unknown") || step.querySelector(".probe")) stretches.push([step], []);
    else stretches.at(-1).push(step);
  }
  return stretches.map((stretch) => {
    if (stretch.length <= 12) return stretch;
    const middle = stretch.slice(3, -3);
    const unfold = () => {
      fold.replaceWith(...middle);
      middle[0].tabIndex = -1;
      middle[0].focus();
    };
    const fold = el("li.step.minor", el("button.unfold", { type: "button", onclick: unfold }, `Show ${count(middle.length)} more steps`));
    return [stretch.slice(0, 3), fold, stretch.slice(-3)];
  });
}

function stepView(event, probe) {
  const trouble = STATUSES[event.status];
  const tone = trouble ? "unknown" : probe?.scored?.verdict ?? (HOUSEKEEPING.includes(event.op) ? "minor" : "");
  const notes = [
    event.id, event.at?.replace(/T00:00:00(Z|\+00:00)$/, ""), event.scope && event.scope !== "main" && `scope ${event.scope}`,
    event.tries && `${event.tries} tries`, !event.status && "not reached",
  ];
  return el(`li.step.${tone}`,
    el(".step-line",
      el("span.op", event.op),
      el("span.step-text", el(probe ? "b" : "span", event.text), notes.filter(Boolean).map((note) => el("span.note", note))),
      event.status && el("span.figure", duration(event.ms))),
    trouble && el("p.trouble", trouble, event.error && `: ${event.error}`),
    probe && (probe.reply || event.status) && probeView(probe));
}

function probeView({ scored, reply, capture, measured, judge }) {
  const { hits, ...stated } = reply ?? {};
  if (scored?.actual.answer?.map(([text]) => text).join("") === stated.answer) delete stated.answer;
  // Hits that the answer already shows, line for line, start folded.
  const hitsExplain = measured?.stray || scored?.checks.some((check) => check.verdict !== "pass" && check.field !== "answer");
  return el(".probe",
    scored && scoredView(scored, capture),
    measured && el("p.muted",
      measured.stray && [el("span.badge.fail", measured.stray), " "],
      measured.relevant.length ? `Relevant: ${measured.relevant.join(", ")}. ` : "An unrelated prompt: nothing should come back. ",
      measured.selected && `Selected: ${measured.selected.join(", ") || "none"}.`),
    hits?.length > 0 && el("details", hitsExplain ? { open: "" } : {},
      el("summary", hits.length === 1 ? "1 hit" : `${count(hits.length)} hits`), hitsTable(hits)),
    Object.keys(stated).length > 0 && el("details", el("summary", `Also in the reply: ${Object.keys(stated).join(", ")}`),
      el("pre", JSON.stringify(stated, null, 2))),
    judge && judgeView(judge, scored?.verdict));
}

function hitsTable(hits) {
  const keys = ["text", "id", "at", "entity", "source"].filter((key) => hits.some((hit) => hit[key] != null));
  return table(["rank", ...keys], hits.map((hit, at) => [at + 1, ...keys.map((key) => hit[key])]), "hits");
}

function judgeView({ verdict, output, error }, evaluated) {
  const stance = verdict && evaluated && (verdict === evaluated ? "agrees" : `disagrees: it says ${verdict}`);
  return el(".judge",
    el("p", el("b", "Judge"), el("span.badge", "advisory: never changes a verdict"),
      stance && el(`span.badge.${verdict === evaluated ? "" : "unknown"}`, stance)),
    error && el("p.trouble", error),
    output && el("pre", output));
}

function scoredView(scored, capture = {}) {
  const fields = [...new Set(scored.checks.map((check) => check.field))];
  const { digest, evaluatorVersion, contractVersion, extensions = [] } = scored.receipt;
  return el(".scored",
    el(".pair.labels", el("", "Expected"), el("", "Actual")),
    fields.map((field) => {
      const checks = scored.checks.filter((check) => check.field === field);
      return el(".pair",
        el("", checks.map((check) => el(".check", icon(check.verdict),
          el("", { title: check.reason }, check.expected, check.verdict !== "pass" && el("p.muted", check.reason))))),
        el("", actualView(field, scored, checks[0].verdict), capture[field] && el("p.muted", `${field}: ${capture[field]}`)));
    }),
    el("p.receipt", "Receipt ", el("code", digest), ` contract ${[contractVersion, ...extensions].join(" + ")}, evaluator ${evaluatorVersion}`));
}

function actualView(field, { actual, order, selected }, verdict) {
  const value = actual[field];
  const mark = (isRight, text) => el(`mark.${isRight ? "wanted" : "forbidden"}`, [text]);
  if (value == null) return el("p.absent", "No evidence");
  if (value.length === 0) return el("p.absent", "Nothing came back");
  if (field === "answer") return el("p.answer", value.map(([text, kind]) => (kind ? el(`mark.${kind}`, text) : text)));
  if (field === "order") return el("ol.order", value.map((label, at) => el("li", mark(asText(label) === asText(order[at]), label))));
  if (field === "selected") return el("p.answer", value.map((id) => [mark(selected.includes(id), id), " "]));
  return el("p.answer", verdict === "fail" ? mark(false, asText(value)) : [asText(value)]);
}
