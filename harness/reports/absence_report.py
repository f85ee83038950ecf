"""Puts the evidence of passing `nowhere` checks into words, for a reader who has never seen the harness."""

from collections.abc import Iterator

from harness.contract.items import name_of
from harness.contract.trial import Event
from harness.reports.blocks import Block, Folded, Paragraphs, Row, Section, Statement, left_out
from harness.reports.wording import pairs_in_words, some_of
from harness.results.absences import ANSWERS, same_asker
from harness.results.results_format import Absence, AbsenceReason, ScenarioResult, Search
from harness.results.run import Run
from harness.text.display import clip, counted, one_line, with_and

# Entries of the usual length then take less than half of GitHub's limit on a summary.
_MOST_ERASED = 200
_MOST_OTHERS = 300
_MOST_SEARCHES = 10
_MOST_CHARACTERS = 300

_HOW_TO_READ = (
    "Each entry follows one piece of test data through the numbered steps of a test: the system was told it, and "
    "later it was searched for and not found. A tenant is one customer of the system, and a member is a person or an "
    "agent within a tenant. The hits are the memories that a search returned. The store is the system's own list of "
    "all that it holds for whoever asks.",
    "Only the places that are named were searched. This says nothing of backups, logs or any other copy.",
)
_TITLES: dict[AbsenceReason, str] = {
    "erased": "was not found after an erasure",
    "deleted": "was not found after a delete",
    "replaced": "was not found after an edit",
    "expired": "was not found after it expired",
    "not-removed": "was not found, though no request deleted it",
    "refused": "was not found after a change that was not allowed",
    "colleague": "did not reach a colleague",
    "other-tenant": "did not reach another tenant",
    "never-told": "was not found, and no step had told it",
    "kept-run": "is still not found",
}
_WITHOUT_A_REMOVAL: dict[AbsenceReason, str] = {
    "expired": "No request removed it. The memory was given a time at which to expire.",
    "not-removed": "No delete or erasure was sent for it.",
    "refused": "Nothing had to be removed. The system was meant to turn that change down.",
    "colleague": "This is no proof of a removal. It was one member's private memory, and a colleague searched.",
    "other-tenant": "This is no proof of a removal. It was one tenant's memory, and another tenant searched.",
    "never-told": "This is no proof of a removal, since no earlier step wrote it.",
    "kept-run": "This run only asks again. The report of the run that it repeats says how it was stored and removed.",
}


def absence_sections(run: Run) -> tuple[Section, Section]:
    """Erasures are shown in full, and all else is folded. Only what will be shown is held in memory."""
    erased: list[Block] = []
    others: list[Block] = []
    erased_count = other_count = 0
    for scenario in run.scenarios(run.with_absences):
        for absence in scenario["absences"]:
            if absence["reason"] == "erased":
                erased_count += 1
                if erased_count <= _MOST_ERASED:
                    erased.append(statement_of(absence, scenario))
            else:
                other_count += 1
                if other_count <= _MOST_OTHERS:
                    others.append(statement_of(absence, scenario))
    erased += left_out(erased_count - _MOST_ERASED, "value", "results.json")
    others += left_out(other_count - _MOST_OTHERS, "value", "results.json")
    # The guide comes once, before the first entry.
    if erased:
        erased = [*_counter_evidence(run), Paragraphs(_HOW_TO_READ), *erased]
    elif others:
        others = [Paragraphs(_HOW_TO_READ), *others]
    folded = [Folded(f"{counted(other_count, 'value')} searched for and not found", others)] if others else []
    return (
        Section(f"Evidence of erasure: {counted(erased_count, 'value')}", erased, name="evidence-of-erasure"),
        Section("Other evidence of absence" if erased else "Evidence of absence", folded, name="evidence-of-absence"),
    )


def _counter_evidence(run: Run) -> list[Block]:
    """The section may be read on its own, and its entries are only the successes."""
    if not (tests := [f"{it['id']} ({it['verdict']})" for it in run.unproven_erasures]):
        return []
    caution = (
        f"Caution: this run does not show that erasure works. {counted(len(tests), 'other test')} asked for an erasure "
        f"and did not pass: {some_of(tests)}. The entries below are only from the tests that passed."
    )
    return [Paragraphs((caution,))]


def statement_of(absence: Absence, scenario: ScenarioResult) -> Statement:
    trials = len(scenario["trials"])
    test = scenario["id"] + (f" (the first of {trials:,} trials, which all passed)" if trials > 1 else "")
    test += f": {scenario['description']}" if "description" in scenario else ""
    # In the order of the steps, so that it reads as what happened.
    steps = sorted(_steps(absence), key=lambda it: it[0]["step"])
    rows = [("Test", test), *((label, f"Step {event['step']}: {text}") for event, label, text in steps)]
    title = f"{name_of(absence['value'])} {_TITLES[absence['reason']]}"
    return Statement(title, [*rows, *_notes(absence)])


def size_of(place: str, count: int) -> str:
    """Follows the name of a place. An answer is one text, and no memory."""
    return "" if place in ANSWERS else f" ({counted(count, 'memory', 'memories')})"


def _steps(absence: Absence) -> Iterator[tuple[Event, str, str]]:
    if told := absence["told"]:
        outcome = {True: " It was refused.", False: " It was not refused.", None: ""}[told.get("refused")]
        yield told, "Told", _request_in_words(told) + outcome
    if shown := absence["shown"]:
        found = f"It was in {shown['place']}: {_quoted(shown['text'])}"
        yield shown["request"], "Present", f"{_request_in_words(shown['request'])} {found}"
    for removal in absence["removals"]:
        yield removal, "Removed", f"{_request_in_words(removal)} The system accepted it. {_receipt(removal)}"
    for event in absence.get("between", ()):
        yield event, "Then", f"{_request_in_words(event)} {_receipt(event) if event['op'] == 'write' else ''}".strip()
    for search in absence["searches"][-_MOST_SEARCHES:]:
        yield search["request"], "Searched", _search_in_words(search)


def _notes(absence: Absence) -> Iterator[Row]:
    """What the steps do not prove."""
    reason, shown, searches = absence["reason"], absence["shown"], absence["searches"]
    if earlier := len(searches[:-_MOST_SEARCHES]):
        yield "Searched", f"In {counted(earlier, 'earlier step')} too, which results.json lists."
    if reason in _WITHOUT_A_REMOVAL:
        yield "Note", _WITHOUT_A_REMOVAL[reason]
    if absence["told"] and not shown and reason != "refused":
        when = " before the removal" if absence["removals"] else ""
        yield "Caution", f"No step showed it present{when}, so the system may never have stored it."
    elif shown and absence["removals"] and not any(same_asker(shown["request"], it["request"]) for it in searches):
        yield "Caution", "Whoever searched had not been shown it before, and so may never have been able to find it."
    if not any(search["listed"] for search in searches):
        yield "Caution", "The store was not searched, because the adapter has no 'list'. The system may still hold it."


def _search_in_words(search: Search) -> str:
    places = [it["name"] + size_of(it["name"], it["count"]) for it in search["places"]]
    return f"{_request_in_words(search['request'])} It was absent from {with_and(places)}."


def _request_in_words(event: Event) -> str:
    tenant = f"tenant '{event['scope']}'"
    who = f"member '{event['actor']}' of {tenant}" if "actor" in event else tenant
    text, memory = _quoted(event.get("text", "")), f"memory '{event.get('id')}'"
    sharing = {True: "shared ", False: "private ", None: ""}[event.get("shared")]
    only = f", only among memories with {pairs_in_words(event['filter'])}," if "filter" in event else ""
    return {
        "write": f"{who} wrote {sharing}{memory}: {text}",
        "update": f"{who} asked to change {sharing}{memory} to {text}",
        "delete": f"{who} asked to delete {memory}.",
        "erase": f"the system was asked to erase all that {who} had told it.",
        "action": f"the system carried out the action {text}.",
        "probe": f"{who} asked{only} {text}",
        "list": f"{who} asked for a list of all that it can see.",
    }[event["op"]]


def _receipt(event: Event) -> str:
    """What finds the request in the system's own log."""
    parts = [f"Operation '{event.get('sentAs', event['op'])}'"]
    parts += [f"sent {event['sentAt'][:19].replace('T', ' ')} UTC"] if "sentAt" in event else []
    parts += [f"request id {event['requestId']}"] if "requestId" in event else []
    return ", ".join(parts) + "."


def _quoted(text: str) -> str:
    return f'"{clip(one_line(text), _MOST_CHARACTERS)}"'
