"""Finds a clause's subject, verb and tense from the forms of its words."""

from collections.abc import Sequence
from itertools import pairwise

_OPENS_A_NOUN = {"DET", "'s", "PREP", "from", "new"}
_SUBJECTS = {"i", "we", "she", "he", "they"}
_HELPERS = {"AUX", "will", "would", "can", "could", "should", "might", "may", "must", "gets", "used_to"}


def roles_of(words: Sequence[set[str]]) -> list[set[str]]:
    """For each word, given by its classes: SUBJECT or VERB, and THEN if its part of the clause is in a past tense.

    A part with no verb has the tense of the one before it."""
    cuts = [at + 1 for at in range(len(words)) if _ends_a_part(words, at)]
    roles: list[set[str]] = []
    tense: set[str] = set()
    for start, end in pairwise([0, *cuts, len(words)]):
        part = words[start:end]
        verbs = _verbs_in(part)
        if verbs and start and "as" in words[start - 1] and not part[verbs[0]] & {"AUX", "ED"}:
            verbs = []  # "as sales lead"
        if verbs:
            tense = {"THEN"} if _is_past(part, verbs) else set()
        elif (
            not start and end < len(words) and "DET" in part[0] and "as" not in part[-1]
        ):  # "the job that came before it was shut down"
            tense = (
                {"SUBJECT", "THEN"} if any(it & {"was", "were"} or {"END", "ED"} <= it for it in words) else {"SUBJECT"}
            )
        roles += [{"VERB", *tense} if at in verbs else tense for at in range(len(part))]
        for at in range(start, start + verbs[0] if verbs else 0):
            roles[at] = {"SUBJECT", *tense}
    return roles


def _ends_a_part(words: Sequence[set[str]], at: int) -> bool:
    is_said = {"REPORT", "ED"} <= words[at] and "TOPIC" not in words[at] and not (at and "AUX" in words[at - 1])
    has_subject = at > 0 and not words[at] & {"AUX", "ADV"} and any(it & _SUBJECTS for it in words[at + 1 : at + 2])
    return is_said or has_subject or bool(words[at] & {"that", "as", "than", "following"})


def _verbs_in(part: Sequence[set[str]]) -> list[int]:
    """Where the first finite verb stands, and the verbs that it helps, as in "has just been moved"."""
    verbs = [at for at in range(len(part)) if _is_finite(part, at)][:1]
    for at in range(verbs[0] + 1, len(part)) if verbs else ():
        if part[verbs[-1]] & _HELPERS and part[at] & {"ED", "ING", "AUX"}:
            verbs.append(at)
        elif not part[at] & {"ADV", "NOT", "first"}:
            break
    return verbs


def _is_finite(part: Sequence[set[str]], at: int) -> bool:
    word, before, rest = part[at], part[at - 1] if at else set(), [*part[at + 1 :], set(), set()]
    if before & _OPENS_A_NOUN or ("NUM" in before and not word & _HELPERS) or (at and "NAME" in word):
        return False
    if word & _HELPERS:
        return True
    if "ED" in word:  # not so in "the lens bought in May is heavy", "closed tickets go" or "made-to-order"
        is_plural = "S" in rest[0] and "NAME" not in rest[0] and not rest[1] & {"ED", "S", "ING"}
        opens_a_subject = not at and is_plural and rest[1] & {"WORD", "TOPIC"}
        is_adjective = opens_a_subject or "written" in word or ("made" in word and "to" in rest[0])
        return not is_adjective and not any(it & {"is", "are", "remains"} for it in rest)
    if "S" in word and "mrs" not in word and "NUM" not in part[0]:  # a plural, if a surer verb follows
        later = (it for previous, it in pairwise(rest[:5]) if not previous & _OPENS_A_NOUN)  # not "on closed deals"
        is_noun = any(it & {"AUX", "should"} or {"ED", "END"} <= it for it in later)
        return not (is_noun or rest[0] & {"AUX", "ED", "of", "'s"})
    return bool(before & {"you", *_SUBJECTS} and not word & {"ADV", "ONCE"}) or ("ING" in word and not at)


def _is_past(part: Sequence[set[str]], verbs: list[int]) -> bool:
    first, last, rest = part[verbs[0]], part[verbs[-1]], [*part[verbs[-1] + 1 :], set()]
    if first & {"has", "have"}:
        return "ED" in last and not any(it & {"since", "so_far"} or ("for" in it and "TOPIC" in last) for it in rest)
    # A participle with no verb of its own has no tense: "audited by Mazars", "based in Oslo".
    return "ED" in first and not (len(verbs) == 1 and ("STATE" in first or "by" in rest[0]))
