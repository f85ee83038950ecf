"""Writes a dozen memories and asks for them all. That finds a service which holds some back and shows no sign of it.

A correct search may also return few, because it has a threshold or has merged them. But only a cap gives the same
number of hits for different prompts, so nothing here is ever a fail.
"""

from collections.abc import Collection
from dataclasses import replace

from harness.contract.protocol import Reply, cut_short
from harness.scenario.steps import MAIN_SCOPE
from harness.text.display import counted
from harness.tools.doctor import canary
from harness.tools.doctor.advice import paging_for, rest_for
from harness.tools.doctor.visit import Observation, Visit
from harness.transport.failure import Failure

DOZEN = "dozen"


def check_dozen(visit: Visit) -> Observation:
    dozen = visit.names.dozen
    for name, text in dozen.items():
        if problem := visit.change(DOZEN, canary.fact(name, text)):
            return problem
    try:
        searches = _search(visit) if visit.has_hits else []
        last_search = visit.last_body()
        # A system with extraction chooses what to keep. Any other has to have them all.
        stored = _names_in(searches, dozen) if visit.traits.can("extraction") else set(dozen)
        lists = [_list(visit, stored)] if visit.can_list else []
    except Failure as failure:
        return visit.could_not_send(DOZEN) if visit.attempt.cause else visit.could_not_list(DOZEN, failure)
    stored |= _names_in(lists, dozen)
    if not stored:
        return Observation(DOZEN, "skipped", "the system chose to store none of a dozen more memories")
    found = [_judge(visit, "search", searches, stored, last_search)] if searches else []
    if lists:
        found.append(_judge(visit, "list", lists, stored, visit.last_body()))
    return min(found, key=lambda it: ("unknown", "note", "pass").index(it.verdict))


def _search(visit: Visit) -> list[Reply]:
    """Asks in other words until one reply has them all. The later prompts are the very texts of missing ones."""
    dozen = visit.names.dozen
    replies: list[Reply] = []
    for prompt in (*canary.DOZEN_PROMPTS, None, None):
        seen = _names_in(replies, dozen)
        missing = [text for name, text in dozen.items() if name not in seen] or list(dozen.values())
        probe = canary.probe(prompt=prompt or missing[0], limit=20)  # room for all that the doctor writes
        if not visit.attempt.take(replace(probe, from_hits=True)):
            raise visit.attempt.failure or Failure("stopped", "stopped")
        replies.append({"hits": [], **visit.reply()})
        if _names_in(replies[-1:], dozen) == set(dozen) or cut_short(replies[-1]):
            break
    return replies


def _list(visit: Visit, stored: Collection[str]) -> Reply:
    """A list may lag behind the search, so one that lacks a memory is given time."""
    reply = visit.list_memories()
    missing = [name for name in stored if not canary.is_listed(name, reply)]
    return visit.wait_for_list(MAIN_SCOPE, missing[0], is_wanted=True) if missing else reply


def _judge(visit: Visit, what: str, replies: list[Reply], stored: set[str], last_text: str) -> Observation:
    most = max(len(_names_in([reply], stored)) for reply in replies)
    if most == len(stored):
        return Observation(DOZEN, "pass", f"all {most} further memories that it keeps came back in one reply")
    sizes = [len(reply["hits"]) for reply in replies]
    if sign := cut_short(replies[-1]):
        is_native = visit.traits.sent_fields is None
        # The adapter itself says that the reply is partial, so a run will draw no wrong verdict from it.
        if sign.endswith("' is true") or (is_native and sign.startswith("its 'partial'")):
            return Observation(DOZEN, "note", f"the {what} stops at {max(sizes)}, and longer replies will be unknown")
        return Observation(DOZEN, "unknown", f"the {what} is cut short: {sign}", rest_for(sign, last_text, ""))
    # A strict threshold lets one hit through for each memory's own text, and none for a vaguer prompt.
    is_capped = sizes.count(max(sizes)) > 1 and (max(sizes) > 1 or sizes[0] == 1)
    if what == "search" and not is_capped:
        summary = f"the search gave at most {most} of {len(stored)} memories, as one with a threshold may"
        return Observation(DOZEN, "pass", summary)
    summary = (
        f"the {what} stops at {counted(max(sizes), 'hit')} with no sign of more, "
        f"and so has only {most} of {len(stored)} memories. An absence would pass unseen"
    )
    fix = f"{paging_for(last_text)} If it has no pages, say when a reply is full, with 'partial'."
    return Observation(DOZEN, "unknown", summary, fix)


def _names_in(replies: list[Reply], names: Collection[str]) -> set[str]:
    return {name for name in names if any(canary.is_listed(name, reply) for reply in replies)}
