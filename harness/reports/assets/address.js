// The address holds all that the reader chose, so a link, a reload and the Back button show the same view.
// It reads `#ID?verdict=fail&search=oslo`, and either part may be left out.

const FILTERS = ["search", "verdict", "category", "cause", "remark"];
let lastAction = null;

const decoded = (text) => new URLSearchParams(`id=${text.replace(/[+&]/g, encodeURIComponent)}`).get("id");

function readAddress(isKnownId) {
  const whole = location.hash.slice(1);
  // An id that was typed by hand may hold a bare question mark.
  const [id, query] = isKnownId(decoded(whole)) ? [whole] : whole.split(/\?(.*)/s);
  const given = new URLSearchParams(query);
  lastAction = null;
  return { id: decoded(id), filters: Object.fromEntries(FILTERS.map((name) => [name, given.get(name) ?? ""])) };
}

// A run of one repeated `action`, such as typing, is a single step for the Back button.
function writeAddress(id, filters, action) {
  const query = String(new URLSearchParams(Object.entries(filters).filter(([, value]) => value)));
  const hash = `#${encodeURIComponent(wellFormed(id))}${query && `?${query}`}`;
  try {
    if (hash === location.hash) return;
    history[action && action === lastAction ? "replaceState" : "pushState"](null, "", hash);
    lastAction = action;
  } catch {
    // A sandboxed frame has no address of its own.
  }
}

const wellFormed = (text) => text.replace(/[\ud800-\udfff]/gu, "\ufffd");
