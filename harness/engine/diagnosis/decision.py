"""From the evidence to a cause: the first row of the table that fits any of the values. A pure function."""

from collections.abc import Callable

from harness.contract.items import name_of
from harness.core.causes import CAUSES
from harness.core.trial import Diagnosis, ValueTrail
from harness.engine.diagnosis.evidence import Case, Suspect

_CauseRule = Callable[[Suspect, Case], str | None]  # the rest of a sentence about the value, if the row fits

_SYMPTOMS = {"order": "misordered", "attributedTo": "misattributed"}


def _leaked(it: Suspect, _: Case) -> str | None:
    may_be_echo = it.is_in_prompt and not it.in_hits
    if it.is_wanted or not it.origin.elsewhere or may_be_echo:
        return None
    step, scope = it.origin.elsewhere[0]
    if it.origin.written:
        is_foreign = it.origin.is_traced_elsewhere and it.in_hits and not it.listed
        return f"came back in a hit whose id is that of another scope's memory ('{scope}')." if is_foreign else None
    return f"came back, and was written only to another scope ('{scope}', step {step})."


def _not_used(it: Suspect, case: Case) -> str | None:
    fits = it.is_wanted and it.in_hits and it.in_answer is False and not (it.is_claim and _old_value_in_hits(case))
    return f"is {_found(it)} hit {it.rank}, and not in the answer." if fits else None


def _old_value_in_hits(case: Case) -> Suspect | None:
    """A replaced value that a hit states as true now. An answer that believes the hit is not the first thing wrong."""
    old = (it for it in case.suspects if it.is_claim and not it.is_wanted and it.origin.may_be_gone)
    return next((it for it in old if it.in_hits), None)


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


def _lost(it: Suspect, case: Case) -> str | None:
    if not _is_dropped(it):
        return None
    if it.shown_at:
        return f"came back at step {it.shown_at}, and {_unlisted(it)}."
    # A value that is kept as history has been stored, even if no probe saw it.
    return _never_stored(it, case) if it.is_listed_as_past else None


def _never_stored(it: Suspect, _: Case) -> str | None:
    return f"was written at step {it.origin.written[-1]}, and {_unlisted(it)}." if _is_dropped(it) else None


def _stale_index(it: Suspect, _: Case) -> str | None:
    fits = not it.is_wanted and it.in_hits and it.listed is False
    return f"is {_found(it)} hit {it.rank}, and {_unlisted(it)}." if fits else None


def _not_removed(it: Suspect, _: Case) -> str | None:
    if it.is_wanted or not it.listed or not it.origin.may_be_gone:
        return None
    how = " as true now" if it.is_claim else ", though only as history" if it.is_listed_as_past else ""
    return f"is still listed{how}."


def _is_dropped(it: Suspect) -> bool:
    """A value that no write holds, such as a sum, was never the store's to keep. One in a hit has been kept."""
    return it.is_wanted and it.listed is False and it.origin.kept > 0 and it.rank is None


def _found(it: Suspect) -> str:
    return "stated as true now in" if it.is_claim else "in"


def _unlisted(it: Suspect) -> str:
    return "is listed, but not as true now" if it.is_listed_as_past else "is not listed"


_ROWS: dict[str, _CauseRule] = {
    "leaked": _leaked,
    "not-used": _not_used,
    "not-from-hits": _not_from_hits,
    "late": _late,
    "outranked": _outranked,
    "not-retrieved": _not_retrieved,
    "lost": _lost,
    "never-stored": _never_stored,
    "stale-index": _stale_index,
    "not-removed": _not_removed,
}


def decide(case: Case) -> tuple[Diagnosis, ValueTrail | None]:
    """The trail is that of the value which decided. A failed check that is about no value has none."""
    for cause, row in _ROWS.items():
        for suspect in case.suspects:
            if finding := row(suspect, case):
                return _diagnosis(cause, f"{_subject(suspect)} {finding}", _remark(cause, case)), _trail(suspect)
    if case.suspects:
        first = case.suspects[0]
        suspect = (first.in_hits and _old_value_in_hits(case)) or first
        return _symptom_of_value(suspect, case), _trail(suspect)
    return _symptom_of_check(case), None


def is_settled_by_reply(case: Case) -> bool:
    """Whether a row above `late` fits, so that a second look could change nothing."""
    return any(row(it, case) for row in (_leaked, _not_used, _not_from_hits) for it in case.suspects)


def _remark(cause: str, case: Case) -> str | None:
    if cause == "not-retrieved":
        for it in case.suspects:
            if finding := _stale_index(it, case):
                return f"{_subject(it)} {finding} So the index did not follow the change."
        if case.is_full:
            return "Other hits filled the probe's limit, so it may only rank too low."
    return case.second_look_gap if cause in ("never-stored", "not-retrieved", "stale-index") else None


def _symptom_of_value(it: Suspect, case: Case) -> Diagnosis:
    seen = "did not come back" if it.is_wanted else "came back"
    if it.listed is not None:
        seen += ", and is listed" if it.listed else f", and {_unlisted(it)}"
    cause, finding = "missing" if it.is_wanted else "stale", f"{_subject(it)} {seen}."
    if explanation := _explanation(it):
        return _diagnosis(cause, finding, explanation)
    list_gap = (case.list_gap or "The list names it in words that leave it in doubt.") if it.listed is None else None
    return _diagnosis(cause, finding, list_gap, case.hits_gap if it.in_hits is None else None, case.second_look_gap)


def _explanation(it: Suspect) -> str | None:
    """Why no further evidence would show a stage, if so."""
    if it.is_wanted and it.listed and it.origin.is_refiled:
        return "Its last edit left the text as it was, so the list cannot show whether that edit was stored."
    if it.is_wanted and not it.listed and not it.origin.kept:
        return "No memory's text has it in these words, so the store may have done right."
    if not it.is_wanted and not it.origin.may_be_gone:
        return "No step removes it, so it may rightly be stored: look at why this probe gets it."
    return it.list_caveat


def _symptom_of_check(case: Case) -> Diagnosis:
    check = next((name for name in case.failed_checks if name in _SYMPTOMS), case.failed_checks[0])
    if case.passed_later:
        return _diagnosis(
            "late", f"'{check}' failed, and passed when the probe was asked again {case.waited:g} s later."
        )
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
