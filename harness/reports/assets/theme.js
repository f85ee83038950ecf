// The page follows the system's theme until the reader switches it. Storage throws in a sandboxed frame.

const THEME_KEY = "harness-report-theme";

function switchTheme() {
  const root = document.documentElement;
  root.dataset.theme = getComputedStyle(root).colorScheme === "dark" ? "light" : "dark";
  try {
    localStorage.setItem(THEME_KEY, root.dataset.theme);
  } catch {
    // The choice then lasts until a reload.
  }
}

function restoreTheme() {
  try {
    const theme = localStorage.getItem(THEME_KEY);
    if (theme) document.documentElement.dataset.theme = theme;
  } catch {
    // The system's theme stays.
  }
}
