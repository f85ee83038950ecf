// The list of scenarios, under a heading for each group. Only the rows in view exist in the page.

const ROW_HEIGHT = 70;
const HEADING_HEIGHT = 28;

function scenarioList(list, onPick) {
  const rows = list.appendChild(el(".rows", { role: "presentation" }));
  let entries = [];
  let chosen = -1;

  function show(scenarios) {
    const sizes = new Map();
    for (const { group } of scenarios) sizes.set(group, (sizes.get(group) ?? 0) + 1);
    let bottom = 0;
    entries = scenarios.map((scenario, at) => {
      const heading = scenario.group !== scenarios[at - 1]?.group && `${scenario.group}: ${count(sizes.get(scenario.group))}`;
      const top = bottom + (heading ? HEADING_HEIGHT : 0);
      bottom = top + ROW_HEIGHT;
      return { scenario, heading, top };
    });
    rows.style.height = `${bottom}px`;
  }

  function select(at) {
    chosen = at;
    const { top = 0, heading } = entries[at] ?? {};
    list.scrollTop = Math.min(top - (heading ? HEADING_HEIGHT : 0), Math.max(list.scrollTop, top + ROW_HEIGHT - list.clientHeight));
    list.setAttribute("aria-activedescendant", at < 0 ? "" : `row-${at}`);
    draw();
  }

  function draw() {
    const first = Math.max(0, entries.findIndex(({ top }) => top >= list.scrollTop) - 5);
    fill(rows, entries.slice(first, first + Math.ceil(list.clientHeight / ROW_HEIGHT) + 10).map(({ scenario, heading, top }, offset) => {
      const at = first + offset;
      // The name of the check adds little to its reason, and would take half of the room.
      const reason = scenario.verdict === "fail" ? scenario.reason?.replace(/(^|: )[a-z]\w+: /, "$1") : scenario.reason;
      const summary = (reason ?? scenario.description ?? "").slice(0, 300);
      const attributes = {
        id: `row-${at}`, role: "option", title: `${scenario.id}\n${summary}`, onclick: () => onPick(at),
        "aria-selected": at === chosen, "aria-posinset": at + 1, "aria-setsize": entries.length,
        style: { top: `${top}px`, height: `${ROW_HEIGHT}px` },
      };
      const place = { top: `${top - HEADING_HEIGHT}px`, height: `${HEADING_HEIGHT}px` };
      return [
        heading && el(".group.name", { role: "presentation", style: place }, heading),
        el(".row", attributes, icon(scenario.verdict), el("", el("p.name", scenario.id), el("p.muted", badges(scenario), summary))),
      ];
    }));
  }

  list.onscroll = window.onresize = draw;
  return { show, select };
}
