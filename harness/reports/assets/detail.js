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
    revealMarks(body);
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
