"""Settles what one hit only suggests about a value, by what all the hits say.

The less they say against the other values, the more closely a hit must be tied to the prompt."""

from harness.capture.prompt import Prompt
from harness.capture.reading import HELD, OVER, STATED, Claim, doubt, values_with

_PRESENT = ("habit", "held")
# What is enough with no other value in sight: a total, a change, the prompt's own word beside the value, or a means.
_TELLS_ALONE = (
    "(ANY* (TIE&SUBJECT (VERB&AUX)+ (down to)? | up_to | down to | total (of | to)) VALUE (WORD? TIE)?"
    " | ANY* ((Moved | CHANGE&ED PRONOUN) Parts (to | into | onto) | JOIN&ED (Parts Means)?) Its VALUE&ONE_ROLE"
    " | Link* (Doer | Its TIE&SUBJECT Its)? (VERB&!OFF&!ING&!AUX Parts (Means | to | by)? | BE VERB (Means | to | by))"
    " Its (VALUE TIE | TIE VALUE | VALUE Kind of TIE)"
    " | Link* Its TIE&SUBJECT BE Means? Its VALUE&!WHO"
    " | (Kind | to)+ BE (VERB&ED Means)? VALUE&OPEN&ONE_ROLE&!AMOUNT"
    " | SUBJECT* VERB&!BE&!THEN (about | at)? VALUE&AMOUNT&SHARED (Kind | PERIOD)+"
    " | Link* Doer? (VERB&TIE | VERB&!AUX Parts) Means Ahead (VALUE&OPEN&ONE_ROLE | VALUE&SHARED&ONE_ROLE)) Rest"
)
# The value is the subject, and serves the asker: "Naomi represents the user", "Zed is now the daily driver".
_SERVES = (
    "VALUE&WHO NAME? (VERB&!BE | BE (VERB | NOW)) ANY* PERSON ANY*"
    " | VALUE&ONE_ROLE (BE (NOW the | NOW? (the | Doer 's)? PLAIN) | VERB&ACT) ANY*"
)
# Only the verb is the prompt's: "Shipton supplies the pizzeria".
_SERVES_ANOTHER = "VALUE TIE&VERB (ANY&!TIE&!PERSON&!'s&!our&!their&!my)+"
# "Copied the galleries to R2", but not "sent a letter to R2" or "went to the R2 meetup".
_IS_A_GOAL = "(ANY&!a&!an)* VERB (ANY&!a&!an)* (to | into | onto) NAME* VALUE&ONE_ROLE (ANY&!WORD ANY*)?"
# The word in "-ed" may be an adjective, and the one in "-s" the verb: "Experienced analyst uses Vim".
_MAY_BE_PRESENT = "ED&!AUX (Kind+ | Its and) (S&USE | S&TOPIC | S&ACT | has) Kind? (Means | to)? Ahead VALUE FREE*"
# "Originally cast as Puck", "after two short contracts", "blonde until the spring", "five years covering courts".
_LOOKS_BACK = (
    "(originally | initially) (ANY&!NOW)* VALUE ANY* | (after | following) (ANY&!VERB)* VALUE&!AMOUNT (ANY&!VERB)*"
    " | (ANY&!VERB)* VALUE (ANY&!VERB)* (until (DET | _date | MONTH) | before_that | behind | having ED) ANY*"
    " | NUM PERIOD (ANY&!VERB)* VALUE ANY* | ANY* (started | began) Its as Ahead VALUE Kind? (in TIME+)?"
)
# "Lunches with friends from Payroll", "mentors an L4", "lives in Oakland" where a warehouse was asked for.
_IN_PASSING = "ANY* (from | NAME | VERB&!USE&!ACT&!AUX (a | an)) VALUE ANY* | ANY* VERB&OFF ANY*"


def corroborate(claims: list[Claim], prompt: Prompt) -> None:
    for claim in claims:
        if claim.stance in ("past", "story") and len(claim.clause.mentions) == 1 and claim.clause.fits(_MAY_BE_PRESENT):
            claim.read_as("unclear")
        elif claim.stance == "other" and prompt.relatives and claim.clause.fits("STRANGER VERB&!THEN ANY*"):
            claim.read_as("unclear")  # it may be the name of the relative who was asked about
    ended = values_with(claims, OVER) | values_with((it for it in claims if it.clause.has("had")), ["supposed"])
    contrasts = {it.sentence for it in claims if it.stance in OVER}
    for claim in claims:
        has_ended = claim.mention.value in ended
        if ended and not has_ended and _may_have_begun(claim, is_contrast=claim.sentence in contrasts):
            claim.read_as("began")
        elif _is_history(claim, has_ended=has_ended):
            claim.read_as("past")
        elif _is_beside_the_point(claim, has_ended=has_ended):
            claim.read_as("other")
    named, live = {it.mention.value for it in claims}, values_with(claims, [*HELD, "mooted", "unclear"])
    for claim in (it for it in claims if it.stance in (*_PRESENT, "began") and not _may_be_of_another(it, prompt)):
        if live - {claim.mention.value}:
            is_stated = _stands_beside_another(claim, has_ended=claim.mention.value in ended)
        elif named - {claim.mention.value}:
            is_stated = _takes_the_place(claim, is_contrast=claim.sentence in contrasts)
        else:
            is_news = claim.stance == "began" or claim.has("NOW")
            is_stated = (is_news and _is_tied(claim)) or claim.clause.fits(_TELLS_ALONE)
        if is_stated:
            claim.read_as("stated")
    if len(named) > 1:
        doubt(it for it in claims if it.stance in STATED and _may_be_left_over(it, has_ended=it.mention.value in ended))
    # Beside "Takes oat milk in coffee", which tells of no change, "Buys whole milk" may be about something else.
    stated = [it for it in claims if it.stance == "stated"]
    apt = {it.mention.value for it in stated if _is_tied(it) and not it.has("NOW", "NEWER", "ED", "as_of", "since")}
    doubt(it for it in stated if apt - {it.mention.value} and it.mention.value not in ended and not _is_tied(it))


def _may_have_begun(claim: Claim, *, is_contrast: bool) -> bool:
    """An event is a beginning if it is on the topic, or leads to the value, or is set against an ending."""
    if claim.stance not in ("event", "story") or claim.is_doubted or any(it.has("but") for it in claim.remarks):
        return False
    is_apt = _is_tied(claim) and (claim.stance == "event" or not claim.clause.fits("ANY* VALUE&SUBJECT ANY*"))
    return is_apt or claim.clause.fits(_IS_A_GOAL) or (is_contrast and claim.clause.has("ONE_ROLE"))


def _is_history(claim: Claim, *, has_ended: bool) -> bool:
    """A story states nothing. Neither do plans for a value that has ended, or how it once began."""
    clause = claim.clause
    if claim.stance == "mooted" and clause.has("THEN"):
        return has_ended or not clause.fits("ANY* asked (for | how) ANY*")  # one asks for help with what one uses
    if claim.stance == "mooted":
        return has_ended and clause.has("NOT", "PLAN", "ONCE", "AWAY", "WEIGH")
    return claim.stance == "story" or (has_ended and claim.stance in ("began", "event"))


def _is_beside_the_point(claim: Claim, *, has_ended: bool) -> bool:
    """What a former holder does now, or a measure where a count was asked for."""
    if has_ended and claim.stance == "held" and claim.clause.fits("NAME? VALUE&WHO (ANY&!PERSON&!their&!TIE)*"):
        return True
    return claim.stance in _PRESENT and not _is_tied(claim) and claim.clause.fits("ANY* VALUE&COUNT UNIT ANY*")


def _may_be_left_over(claim: Claim, *, has_ended: bool) -> bool:
    """Beside another value, it takes a plain statement to make this one an outdated fact."""
    if claim.clause.fits(_LOOKS_BACK):
        return True
    return has_ended and not _is_tied(claim) and claim.clause.fits(_IN_PASSING)


def _may_be_of_another(claim: Claim, prompt: Prompt) -> bool:
    """A capital at the start may be a name, as in "Tom publishes on Ghost", or a noun, as in "Backlog is in Jira"."""
    fits = claim.clause.fits
    if fits("(ANY&!PERSON | PERSON 's)* RELATIVE&SUBJECT&!S VERB ANY* VALUE&!SHARED ANY*"):
        return True
    if fits("ANY* PERSON&SUBJECT ANY*") or not fits("Link* (STRANGER&!S NAME? | NAME 's Its) VERB ANY* VALUE ANY*"):
        return False
    if prompt.names and not prompt.relatives:
        return True
    return not _is_tied(claim) and (claim.stance != "began" or fits("NAME 's ANY*"))


def _stands_beside_another(claim: Claim, *, has_ended: bool) -> bool:
    """It takes more if another hit ends the value, since what is left of it is often harmless."""
    fits = claim.clause.fits
    if fits("ANY* VALUE&SUBJECT (ANY&!TIE | SUBJECT)*"):
        return fits("VALUE&ONE_ROLE VERB&ACT ANY*")
    if claim.stance == "held":
        return _is_tied(claim) and (not has_ended or fits("ANY* (TIE&VERB | BE Its TIE) ANY*"))
    is_used = not has_ended or fits("ANY* (Means | from | to | by | USE) Its VALUE ANY*")
    return claim.stance == "habit" and (_is_tied(claim) or (_has_one_role(claim) and is_used))


def _takes_the_place(claim: Claim, *, is_contrast: bool) -> bool:
    """Whether it is enough, once every other value is gone."""
    clause = claim.clause
    if _is_tied(claim) and not (clause.fits(_SERVES_ANOTHER) and len(clause.prompt.topic) > 1):
        return True
    if claim.stance == "held":
        return clause.fits(_SERVES) or (is_contrast and _has_one_role(claim))
    if is_contrast or _has_one_role(claim) or clause.has("WHO"):
        return True
    if claim.stance == "began":
        return not clause.has("OF_HOME", "OF_WORK")  # "moved her piano to Oslo"
    is_apt = clause.fits("ANY* at VALUE&OF_WORK ANY*") or any(it.has("TIE") for it in claim.sentence.clauses)
    return is_apt and not clause.has("OFF")


def _is_tied(claim: Claim) -> bool:
    return any(it.has("TIE") for it in (claim.clause, *claim.labels[-1:], *claim.leads[-1:], *claim.remarks[:1]))


def _has_one_role(claim: Claim) -> bool:
    return claim.clause.has("ONE_ROLE") and not claim.mention.is_number
