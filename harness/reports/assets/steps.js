// A trial's steps, as a timeline.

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
