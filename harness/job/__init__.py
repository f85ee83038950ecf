"""One whole run: chooses scenarios, opens the adapter, keeps the journal, writes the reports."""
