"""Decides why a probe failed. The cause is the first row of a table that fits any of the values that it failed on.

`decide` is a pure function of a `Case`, which `evidence.py` gathers. In a case, None means that it could not be seen.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from harness.contract.items import Item, name_of
from harness.contract.trial import CAUSES, Diagnosis, ValueTrail

_SYMPTOMS = {"order": "misordered", "attributedTo": "misattributed"}


class Other(NamedTuple):
    """Someone who is not the asker."""

    kind: str  # "scope" or "member"
    name: str


@dataclass(frozen=True, kw_only=True)
class Origin:
    """What the scenario did with a value before the probe."""

    written: tuple[int, ...] = ()  # the steps that wrote it to the probe's scope
    elsewhere: tuple[tuple[int, Other], ...] = ()  # the steps that wrote it where the asker may not see it
    is_traced_elsewhere: bool = False  # a hit's id leads to another scope's memory of it
    kept: int = 0  # how many different memories of the probe's scope still have it in their text
    may_be_gone: bool = False  # some step gave the system a reason to drop it
    is_refiled: bool = False  # its last edit kept the text, and changed its labels, or where or when it holds
    removal: int | None = None  # a later step that removes something else, and may have taken this value too
    not_refused: int | None = None  # a step that the system was to refuse, and that brought the value or replaced it
    under_fault: tuple[int, str] | None = None  # its write or a later one, acknowledged under this model fault
    is_filtered_out: bool = False  # the labels of no memory that has it match the probe's filter
    is_never_present: bool = False  # the scenario says that no probe could have shown it, so nothing had to remove it


@dataclass(frozen=True, kw_only=True)
class Suspect:
    """A value on which a check failed: one that is required and absent, or forbidden and present."""

    value: Item
    is_wanted: bool
    is_claim: bool = False  # it is one of `current`, so it counts only where it is stated as true now
    origin: Origin = Origin()
    is_in_prompt: bool = False
    shown_at: int | None = None  # the step of an earlier probe of the scope that showed it
    listed: bool | None = None
    is_listed_as_past: bool = False  # the list names it, but only as history
    list_caveat: str | None = None  # a sentence on why it is not simply listed, though the list names it
    in_hits: bool | None = None  # counting only the hits within the probe's limit
    is_aside: bool = False  # the answer names it beside a rival, and the brief answer does not
    has_filter: bool = False
    rank: int | None = None  # of the first hit that has it, from 1, whatever the limit
    in_answer: bool | None = None  # None unless the check read an answer in prose


@dataclass(frozen=True, kw_only=True)
class Case:
    """All that is known about one failed probe."""

    failed_checks: tuple[str, ...]
    leak: str | None = None  # the reason of the check `leaks`, if that failed
    has_clean_hits: bool = False  # all hits were seen, and the check `leaks` found nothing outside the answer
    suspects: tuple[Suspect, ...] = ()
    is_empty: bool = False  # nothing came back at all
    is_full: bool = False  # as many hits came back as were asked for
    hit_fields: frozenset[str] = frozenset()  # those that any hit has
    passed_later: bool | None = None
    waited: float = 0  # seconds before the second look
    # Why a kind of evidence is missing or incomplete, each as a sentence.
    list_gap: str | None = None
    hits_gap: str | None = None
    second_look_gap: str | None = None


def decide(case: Case) -> tuple[Diagnosis, ValueTrail | None]:
    """Returns the diagnosis, and the trail of the value that decided it. A check about no value has no trail."""
    diagnosis, trail = _first_that_fits(case)
    is_only_said = case.has_clean_hits and not any(it.rank or it.listed for it in case.suspects if not it.is_wanted)
    if diagnosis["cause"] == "leaked" and is_only_said and (case.leak or any(it.in_answer for it in case.suspects)):
        diagnosis["stage"] = "answer"
        diagnosis["detail"] += " It is in no hit, so look at what else the answer reads."
    return diagnosis, trail


def _first_that_fits(case: Case) -> tuple[Diagnosis, ValueTrail | None]:
    if case.leak and not any(_leaked(suspect, case) for suspect in case.suspects):
        return _diagnosis("leaked", f"{case.leak[0].upper()}{case.leak[1:]}."), None
    for cause, row in _ROWS.items():
        for suspect in case.suspects:
            if finding := row(suspect, case):
                sentences = f"{_subject(suspect)} {finding}", _fault_note(suspect), _remark(cause, case)
                return _diagnosis(cause, *sentences), _trail(suspect)
    if case.suspects:
        first = case.suspects[0]
        suspect = (first.in_hits and _old_value_in_hits(case)) or first
        return _symptom_of_value(suspect, case), _trail(suspect)
    return _symptom_of_check(case), None


def is_settled_by_reply(case: Case) -> bool:
    """Whether a row above `late` fits, so that a second look could change nothing."""
    rows = (_leaked, _not_refused, _not_filtered, _not_used, _not_from_hits)
    return bool(case.leak) or any(row(it, case) for row in rows for it in case.suspects)


# The rows. If a row fits, it returns the rest of a sentence about the value.


def _leaked(it: Suspect, _: Case) -> str | None:
    may_be_echo = it.is_in_prompt and not it.in_hits
    if it.is_wanted or not it.origin.elsewhere or may_be_echo:
        return None
    step, (kind, name) = it.origin.elsewhere[0]
    if it.origin.written:
        is_foreign = it.origin.is_traced_elsewhere and it.in_hits and not it.listed
        return f"came back in a hit whose id is that of another {kind}'s memory ('{name}')." if is_foreign else None
    return f"came back, and was written only to another {kind} ('{name}', step {step})."


def _not_refused(it: Suspect, _: Case) -> str | None:
    step = it.origin.not_refused
    if step and it.is_wanted and it.origin.kept and not it.listed:
        return f"is gone after step {step}, which the system should have refused."
    if step and not it.is_wanted and not it.origin.kept:
        return f"came back, and was written only by step {step}, which the system should have refused."
    return None


def _not_filtered(it: Suspect, _: Case) -> str | None:
    fits = not it.is_wanted and it.origin.is_filtered_out and it.in_hits is not False
    return "came back, though its labels do not match the probe's filter." if fits else None


def _not_used(it: Suspect, case: Case) -> str | None:
    if it.is_aside:
        return "is mentioned in the answer, but the brief answer is something else."
    fits = it.is_wanted and it.in_hits and it.in_answer is False and not (it.is_claim and _old_value_in_hits(case))
    return f"is {_found(it)} hit {it.rank}, and not in the answer." if fits else None


def _not_from_hits(it: Suspect, _: Case) -> str | None:
    fits = not it.is_wanted and it.in_answer and it.in_hits is False and it.rank is None
    return f"is {_found(it)} the answer, and in no hit." if fits else None


def _late(it: Suspect, case: Case) -> str | None:
    then, later = ("was missing", "came back") if it.is_wanted else ("came back", "was gone")
    return f"{then}, and {later} when the probe was asked again {case.waited:g} s later." if case.passed_later else None


def _outranked(it: Suspect, _: Case) -> str | None:
    return f"is in hit {it.rank}, past the probe's limit." if it.is_wanted and it.rank and not it.in_hits else None


def _not_retrieved(it: Suspect, _: Case) -> str | None:
    fits = it.is_wanted and it.listed and it.in_hits is False and not it.origin.is_refiled
    return f"is listed, and no hit {'states it as true now' if it.is_claim else 'has it'}." if fits else None


def _lost_in_silence(it: Suspect, _: Case) -> str | None:
    fits = _is_dropped(it) and it.origin.under_fault and it.origin.under_fault[0] == it.origin.written[-1]
    return _written_and_unlisted(it) if fits and not (it.shown_at or it.origin.removal) else None


def _lost(it: Suspect, _: Case) -> str | None:
    if not _is_dropped(it):
        return None
    if it.shown_at:
        return f"came back at step {it.shown_at}, and {_unlisted(it)}."
    # A value that is kept as history has been stored, even if no probe saw it.
    return _written_and_unlisted(it) if it.is_listed_as_past else None


def _never_stored(it: Suspect, _: Case) -> str | None:
    return _written_and_unlisted(it) if _is_dropped(it) and not it.origin.removal else None


def _stale_index(it: Suspect, _: Case) -> str | None:
    fits = not it.is_wanted and it.in_hits and it.listed is False and not it.origin.is_never_present
    return f"is {_found(it)} hit {it.rank}, and {_unlisted(it)}." if fits else None


def _not_removed(it: Suspect, _: Case) -> str | None:
    if it.is_wanted or not it.listed or not it.origin.may_be_gone or it.origin.is_never_present:
        return None
    how = " as true now" if it.is_claim else ", though only as history" if it.is_listed_as_past else ""
    return f"is still listed{how}."


_ROWS: dict[str, Callable[[Suspect, Case], str | None]] = {
    "leaked": _leaked,
    "not-refused": _not_refused,
    "not-filtered": _not_filtered,
    "not-used": _not_used,
    "not-from-hits": _not_from_hits,
    "late": _late,
    "outranked": _outranked,
    "not-retrieved": _not_retrieved,
    "lost-in-silence": _lost_in_silence,
    "lost": _lost,
    "never-stored": _never_stored,
    "stale-index": _stale_index,
    "not-removed": _not_removed,
}


def _old_value_in_hits(case: Case) -> Suspect | None:
    """A replaced value that a hit states as true now. Then the hit is to blame, and not the answer that repeats it."""
    old = (it for it in case.suspects if it.is_claim and not it.is_wanted and it.origin.may_be_gone)
    return next((it for it in old if it.in_hits), None)


def _is_dropped(it: Suspect) -> bool:
    """Whether the store lacks a value that it should have. A sum, which no write holds, is not such a value."""
    return it.is_wanted and it.listed is False and it.origin.kept > 0 and it.rank is None


def _found(it: Suspect) -> str:
    return "stated as true now in" if it.is_claim else "in"


def _written_and_unlisted(it: Suspect) -> str:
    return f"was written at step {it.origin.written[-1]}, and {_unlisted(it)}."


def _unlisted(it: Suspect) -> str:
    return "is listed, but not as true now" if it.is_listed_as_past else "is not listed"


def _fault_note(it: Suspect) -> str | None:
    if not (it.is_wanted and it.origin.under_fault):
        return None
    return "Step {} was acknowledged, though its model calls got the fault '{}'.".format(*it.origin.under_fault)


def _remark(cause: str, case: Case) -> str | None:
    if cause == "not-retrieved":
        for it in case.suspects:
            if finding := _stale_index(it, case):
                return f"{_subject(it)} {finding} So the index did not follow the change."
        if any(it.has_filter for it in case.suspects):
            return "The probe has a filter: look at the key that it reads, and at whether the labels were stored."
        if case.is_full:
            return "Other hits filled the probe's limit, so it may only rank too low."
    return case.second_look_gap if cause in ("never-stored", "not-retrieved", "stale-index") else None


# When no row fits, the diagnosis names only the symptom.


def _symptom_of_value(it: Suspect, case: Case) -> Diagnosis:
    seen = "did not come back" if it.is_wanted else "came back"
    if it.listed is not None:
        seen += ", and is listed" if it.listed else f", and {_unlisted(it)}"
    cause, finding = "missing" if it.is_wanted else "stale", f"{_subject(it)} {seen}."
    if explanation := _explanation(it):
        return _diagnosis(cause, finding, _fault_note(it), explanation)
    list_gap = (case.list_gap or "The list names it in words that leave it in doubt.") if it.listed is None else None
    hits_gap = case.hits_gap if it.in_hits is None else None
    return _diagnosis(cause, finding, _fault_note(it), list_gap, hits_gap, case.second_look_gap)


def _explanation(it: Suspect) -> str | None:
    """Why no further evidence would show a stage, if so."""
    if it.is_wanted and it.listed and it.origin.is_refiled:
        return "Its last edit left the text as it was, so the list cannot show whether that edit was stored."
    if it.is_wanted and not it.listed and not it.origin.kept:
        return "No memory's text has it in these words, so the store may have done right."
    if _is_dropped(it):
        return (
            f"Step {it.origin.removal} may have removed it. A probe before that step would show whether it was stored."
        )
    if not it.is_wanted and it.origin.is_never_present:
        return "It was never to be recalled, so it may rightly be stored: look at why this probe gets it."
    if not it.is_wanted and not it.origin.may_be_gone:
        return "No step removes it, so it may rightly be stored: look at why this probe gets it."
    return it.list_caveat


def _symptom_of_check(case: Case) -> Diagnosis:
    check = next((name for name in case.failed_checks if name in _SYMPTOMS), case.failed_checks[0])
    if case.passed_later:
        return _diagnosis(
            "late", f"'{check}' failed, and passed when the probe was asked again {case.waited:g} s later."
        )
    if check == "invented":
        return _diagnosis("invented", "The list has memories that share no word with anything that was said.")
    advice = "A 'mustContain' or 'mustNotContain' beside it would name a value to follow."
    if case.is_empty and check in _SYMPTOMS:
        return _diagnosis("missing", f"'{check}' failed, because nothing came back.", advice)
    if check in _SYMPTOMS:
        field = "at" if check == "order" else "entity"
        evidence = f"each hit's '{field}'" if field in case.hit_fields else "the reply"
        return _diagnosis(_SYMPTOMS[check], f"'{check}' failed. Compare {evidence} with what was written.")
    return _diagnosis("other", f"'{check}' failed, which does not show a stage.", advice)


def _subject(it: Suspect) -> str:
    name = name_of(it.value)
    return name[0].upper() + name[1:]


def _diagnosis(cause: str, *sentences: str | None) -> Diagnosis:
    return {"cause": cause, "stage": CAUSES[cause].stage, "detail": " ".join(filter(None, sentences))}


def _trail(it: Suspect) -> ValueTrail:
    return {
        "value": it.value,
        "wanted": it.is_wanted,
        "written": list(it.origin.written) or [step for step, _ in it.origin.elsewhere],
        "listed": it.listed,
        "inHits": it.in_hits,
        "inAnswer": it.in_answer,
    }
