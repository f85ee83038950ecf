"""Says whether the words between a verb and its value are those of the fact that was asked for."""

from collections.abc import Iterable
from itertools import pairwise, takewhile

from harness.capture import cues
from harness.capture.claim import Claim
from harness.capture.prompt import Prompt
from harness.capture.words import Word, spelled, stem, topic_of, without

# These add nothing to what a sentence says of a value.
_PLAIN = (cues.ARRIVES, cues.HOLDS, cues.REPORTS, cues.ANSWER_LABEL, cues.CONCLUDES, cues.GUESSES, cues.SOURCE)
_PLAIN_WORDS = (*_PLAIN, cues.NOW, cues.NEWER, cues.ENDED, cues.TIME_WORD, cues.PLAIN, cues.FOREIGN_PRESENT)


def strange_in(text: str, prompt: Prompt) -> set[str]:
    return topic_of(without(text, *_PLAIN_WORDS, cues.MADE_BY)) - prompt.stems


def tells_another_fact(claim: Claim, prompt: Prompt) -> bool:
    if _has_another_attribute(claim, prompt) or _has_another_owner(claim, prompt):
        return True
    if claim.is_amount:
        return _counts_another_thing(claim, prompt)
    if _is_a_stay(claim, prompt) or cues.FAILS.search(claim.after) or cues.SERVES.match(claim.after):
        return True
    ahead, link = _cut_at_verb(claim)
    if not link:
        return _is_roundabout(ahead, prompt) and not claim.has_own_verb
    return (
        _has_another_verb(claim, link, prompt)
        or _is_of_another_kind(ahead, prompt)
        or _is_roundabout(link, prompt)
        or _describes_another_thing(claim, link, prompt)
    )


def names_a_job(claim: Claim, prompt: Prompt) -> bool:
    """For example "is a nurse at Caskwell", as the answer to "Where does she work?"."""
    return bool(cues.JOB_AT.search(claim.before) and cues.WORK.search(prompt.question))


def _cut_at_verb(claim: Claim) -> tuple[list[Word], list[Word]]:
    """The value's own words ahead of its verb, and those from the verb on. The second are none if we know no verb."""
    words = list(takewhile(lambda word: not word.mention, reversed(claim.words_before)))[::-1]
    for at in reversed(range(len(words))):
        is_noun = at > 0 and (words[at].is_capital or cues.ARTICLE.fullmatch(words[at - 1].text))
        word = words[at].text
        is_verb = any(verb.fullmatch(word) for verb in cues.VERBS) and not cues.NO_MAIN_VERB.match(word)
        if is_verb and not is_noun:
            return words[:at], words[at:]
    return words, []


def _kinds(text: str) -> set[int]:
    return {at for at, kind in enumerate(cues.RELATIONS) if kind.search(text)}


def _has_another_verb(claim: Claim, link: list[Word], prompt: Prompt) -> bool:
    """The verb has to be the prompt's, one of its kind, or one as general as "has" and "uses"."""
    verb, said = link[0].text, f"{spelled(link)} @ {claim.after}"
    if cues.AUXILIARY.fullmatch(verb):
        return any(word.text.endswith("ing") and strange_in(word.text, prompt) for word in link[1:2])
    if cues.STARTS.fullmatch(verb) and cues.ENDS.search(prompt.question):
        return True
    if cues.GENERAL_VERB.fullmatch(verb) or (cues.ARRIVES.fullmatch(verb) and not cues.MARRIES.fullmatch(verb)):
        return False
    return not (prompt.subject_matter & topic_of(said) or _kinds(said) & _kinds(prompt.question))


def _is_of_another_kind(subject: list[Word], prompt: Prompt) -> bool:
    """For example "Her office moved to Oslo", as the answer to "Where does she live?"."""
    owned = cues.OWNED.search(spelled(subject))
    told, asked = _kinds(owned[1] if owned else ""), _kinds(prompt.question)
    return bool(told and asked) and not told & asked and not prompt.topic & topic_of(owned[1] if owned else "")


def _has_another_attribute(claim: Claim, prompt: Prompt) -> bool:
    """As in "her rent budget is" and "her monthly salary is", to "What is her monthly rent?"."""
    found = cues.COMPOUND_IS.search(claim.before)
    return bool(found and found[1] in prompt.question.split() and strange_in(found[2], prompt))


def _has_another_owner(claim: Claim, prompt: Prompt) -> bool:
    """As in "her cat's name is" and "the search service uses", where the prompt has "dog" or "billing"."""
    asked = {head: kind for kind, head in _pairs(prompt.question) if topic_of(kind) and topic_of(head)}
    return any(
        (head in asked and strange_in(kind, prompt) and stem(asked[head]) not in topic_of(claim.sentence.text))
        or (kind == head and asked.get(head) != kind and stem(head) in prompt.topic)  # "her manager's manager"
        for kind, head in _pairs(spelled(word for word in _cut_at_verb(claim)[0] if not word.is_capital))
    )


def _pairs(text: str) -> Iterable[tuple[str, str]]:
    return pairwise(word for word in text.split() if word != "'s")


def _is_roundabout(link: list[Word], prompt: Prompt) -> bool:
    """Strange words lead on to the value by a preposition: "works for a rival of", "is worried about"."""
    text = spelled(word for word in link if not word.is_capital)
    called = cues.A_THING_CALLED.search(text)
    if cues.DISTANCE.search(text) or (called and not prompt.says(called[1])):
        return True
    text = without(text, cues.DETAIL)
    steps = list(cues.PREPOSITION.finditer(text))
    return bool(steps) and bool(strange_in(text[: steps[-1].start()].strip(), prompt))


def _describes_another_thing(claim: Claim, link: list[Word], prompt: Prompt) -> bool:
    """As in "has a Volvo keyring"."""
    noun = spelled(word for word in claim.words_after[:1] if not word.is_capital)
    return bool(cues.HAS_A.fullmatch(spelled(link)) and strange_in(noun, prompt)) and not _kinds(noun)


def _is_a_stay(claim: Claim, prompt: Prompt) -> bool:
    """As in "is in Oslo for a conference"."""
    words = f"{claim.before} @ {claim.after}"
    return bool(cues.STAYS.search(words)) and not prompt.is_echoed_by(words)


def _counts_another_thing(claim: Claim, prompt: Prompt) -> bool:
    """For example "3 dogs" or "3 years old", as the answer to "How many cats…?"."""
    if not prompt.says("how many"):
        return False
    counted = cues.COUNTED.match(spelled(claim.words_after))
    if not counted or topic_of(counted[0]) & prompt.topic:
        return False
    noun = counted[0].split()[-1]
    return noun.endswith("s") and stem(noun) in topic_of(noun) and not cues.COUNTS_ANYTHING.fullmatch(noun)
