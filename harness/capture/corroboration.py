"""Settles what one hit only suggests about a value, by what all the hits say.

The less they say against the other values, the more closely a hit must be tied to the prompt."""

from harness.capture.prompt import Prompt
from harness.capture.reading import HELD, OVER, Claim, values_with

_PRESENT = ("habit", "held")
# With no other value in sight: a total, or a tool as the means of what the asker does.
_TELLS_ALONE = (
    "ANY* (TIE&SUBJECT (VERB&AUX)+ (down to)? | up_to | down to | total (of | to)) VALUE (WORD? TIE)? Rest | "
    "Link* Doer? (VERB&TIE | VERB&!AUX Parts) Means Ahead (VALUE&OPEN&ONE_ROLE | VALUE&SHARED&ONE_ROLE) Rest"
)
# The value is the subject, and serves the asker: "Naomi represents the user", "Zed is now the daily driver".
_SERVES = "VALUE&WHO NAME? (VERB&!BE | BE (VERB | NOW)) ANY* PERSON ANY* | VALUE&ONE_ROLE (BE NOW the | VERB&ACT) ANY*"


def corroborate(claims: list[Claim], prompt: Prompt) -> None:
    ended = values_with(claims, OVER)
    contrasts = {it.sentence for it in claims if it.stance in OVER}
    for claim in claims:
        if ended and claim.mention.value not in ended and _may_have_begun(claim, claim.sentence in contrasts):
            claim.read_as("began")
        elif _is_history(claim, has_ended=claim.mention.value in ended):
            claim.read_as("past")
        elif _is_beside_the_point(claim, has_ended=claim.mention.value in ended):
            claim.read_as("other")
    named, live = {it.mention.value for it in claims}, values_with(claims, [*HELD, "mooted", "unclear"])
    for claim in (it for it in claims if it.stance in (*_PRESENT, "began") and not _may_be_of_another(it, prompt)):
        if live - {claim.mention.value}:
            is_stated = _stands_beside_another(claim)
        elif named - {claim.mention.value}:
            is_stated = _takes_the_place(claim, claim.sentence in contrasts)
        else:
            is_stated = (_is_tied(claim) and (claim.stance == "began" or claim.has("NOW"))) or claim.clause.fits(
                _TELLS_ALONE
            )
        if is_stated:
            claim.read_as("stated")


def _may_have_begun(claim: Claim, is_contrast: bool) -> bool:
    """An event is a beginning if it is on the topic, or if its sentence sets it against an ending."""
    is_telling = _is_tied(claim) and (claim.stance == "event" or not claim.clause.fits("ANY* VALUE&SUBJECT ANY*"))
    is_event = claim.stance in ("event", "story") and not claim.is_doubted
    return is_event and (is_telling or (is_contrast and claim.clause.has("ONE_ROLE")))


def _is_history(claim: Claim, *, has_ended: bool) -> bool:
    """A story states nothing. Neither does talk of a value that has ended, or how it once began."""
    is_story = claim.stance == "story" or (claim.stance == "mooted" and claim.clause.has("THEN"))
    return is_story or (has_ended and claim.stance in ("mooted", "began", "event"))


def _is_beside_the_point(claim: Claim, *, has_ended: bool) -> bool:
    """What a former holder does now, or a measure where a count was asked for."""
    if has_ended and claim.stance == "held" and claim.clause.fits("NAME? VALUE&WHO (ANY&!PERSON&!their&!TIE)*"):
        return True
    return claim.stance in _PRESENT and not _is_tied(claim) and claim.clause.fits("ANY* VALUE&COUNT UNIT ANY*")


def _may_be_of_another(claim: Claim, prompt: Prompt) -> bool:
    """A capital at the start may be a name, as in "Tom publishes on Ghost", or a noun, as in "Backlog is in Jira"."""
    fits = claim.clause.fits
    if fits("ANY* PERSON&SUBJECT ANY*") or not fits("Link* (STRANGER&!S NAME? | NAME 's Its) VERB ANY* VALUE ANY*"):
        return False
    return bool(prompt.names) or (not _is_tied(claim) and (claim.stance != "began" or fits("NAME 's ANY*")))


def _stands_beside_another(claim: Claim) -> bool:
    if claim.clause.fits("ANY* VALUE&SUBJECT (ANY&!TIE | SUBJECT)*"):
        return claim.clause.fits("VALUE&ONE_ROLE VERB&ACT ANY*")
    return claim.stance in _PRESENT and (_is_tied(claim) or (claim.stance == "habit" and _has_one_role(claim)))


def _takes_the_place(claim: Claim, is_contrast: bool) -> bool:
    """Whether it is enough, once every other value is gone."""
    clause = claim.clause
    is_on_topic = clause.fits("ANY* at VALUE&OF_WORK ANY*") or any(it.has("TIE") for it in claim.sentence.clauses)
    if claim.stance == "habit" and is_on_topic and not clause.has("OFF"):
        return True
    is_apt = claim.stance != "held" and (_has_one_role(claim) or clause.has("WHO") or is_contrast)
    return is_apt or _is_tied(claim) or clause.fits(_SERVES)


def _is_tied(claim: Claim) -> bool:
    return any(it.has("TIE") for it in (claim.clause, *claim.labels[-1:], *claim.leads[-1:], *claim.remarks[:1]))


def _has_one_role(claim: Claim) -> bool:
    return claim.clause.has("ONE_ROLE") and not claim.mention.is_number
