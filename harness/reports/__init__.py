"""Shows a run: console, JUnit, Markdown and HTML."""
