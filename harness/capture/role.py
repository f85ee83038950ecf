"""Says whether a name has the role that the prompt asks for. "Mara's brother keeps bees" names Mara, but not so."""

from collections.abc import Sequence

from harness.capture import cues
from harness.capture.claim import Claim
from harness.capture.prompt import Prompt
from harness.capture.sentences import Sentence
from harness.capture.words import stem, topic_of, without

_EMPTY_WORDS = (cues.ANSWER_LABEL, cues.CONCLUDES, cues.GUESSES, cues.GENERAL_NOUN)
_DOUBTS = (cues.DENIES, cues.HEDGES, cues.SUPPOSES, cues.PLANS, cues.FUTURE, cues.NO_LONGER)


def has_role(claim: Claim, prompt: Prompt, *, is_hit: bool) -> bool:
    """The test is looser for a hit, which was stored before the question and so need not use the prompt's words."""
    before = without(claim.before, cues.TITLE)
    # A surname that the scenario left out belongs to the name.
    has_surname = any(word.is_capital and topic_of(word.text) for word in claim.words_after[:1])
    after = claim.after.partition(" ")[2] if has_surname else claim.after
    if prompt.cued(cues.SIDELINES, f"{claim.lead} , {before}") or cues.JOINS.match(after):
        return False
    if after.startswith("'s"):
        return _is_owner(after.removeprefix("'s").strip(), prompt)
    if cues.CITES.search(before):
        return prompt.asks_for_source
    if cues.PREPOSITION.fullmatch(before.rpartition(" ")[2]):
        return _is_agent(before, prompt)
    if cues.EQUALS.search(before):
        return not cues.RELATIVE.search(after) and _is_about_the_question(before, prompt)
    if not _is_subject(before, claim, prompt):
        return prompt.asks_for_object and stem(before.rpartition(" ")[2]) in prompt.topic
    return _is_doer(after, prompt, is_hit=is_hit) if after else _stands_alone(claim, prompt, is_hit=is_hit)


def is_speaker_in_role(claim: Claim, sentences: Sequence[Sentence], prompt: Prompt) -> bool:
    """For a text that opens with its speaker's name, and says further on: "So I bought the boat"."""
    if claim.sentence is not sentences[0] or not claim.sentence.text.startswith("@ :"):
        return False
    clauses = (clause.text for sentence in sentences if not sentence.is_question for clause in sentence.clauses)
    said = (text[found.end() :] for text in clauses if (found := cues.FIRST_PERSON.match(text)))
    return any(_is_said_plainly(predicate, prompt, is_hit=False) and _overlaps(predicate, prompt) for predicate in said)


def _is_said_plainly(predicate: str, prompt: Prompt, *, is_hit: bool) -> bool:
    """For a predicate outside the name's own clause, which its stance does not cover."""
    is_over = prompt.cued(cues.ENDED, without(predicate, cues.OLD_THING))
    is_doubted = is_over or any(prompt.cued(cue, predicate) for cue in _DOUBTS)
    return not is_doubted and _is_doer(predicate, prompt, is_hit=is_hit)


def _is_owner(owned: str, prompt: Prompt) -> bool:
    thing = owned.partition(" ")[0]
    if prompt.says("whose"):
        return not owned or stem(thing) in prompt.topic or not cues.RELATIVE.fullmatch(thing)
    return bool(cues.ATTRIBUTE.fullmatch(thing)) and _overlaps(owned, prompt)


def _is_agent(before: str, prompt: Prompt) -> bool:
    """For a name after a preposition: "kept by Mara", "borrowed from Mara", "stored at Dock 4"."""
    *words, preposition = before.split()
    if prompt.asks_for_object:
        return prompt.says(preposition) or (preposition == "to" and _overlaps(before, prompt))
    if preposition == "by":
        return not words or any(stem(word) in prompt.topic and cues.PAST_FORM.fullmatch(word) for word in words)
    if preposition == "from":
        return bool(cues.RECEIVES.search(before) and cues.GIVES.search(prompt.question))
    is_place = not prompt.asks_who and preposition in ("in", "at", "on")
    return (is_place and (not words or _overlaps(before, prompt))) or bool(cues.BELONGS.search(before))


def _is_about_the_question(before: str, prompt: Prompt) -> bool:
    """To "Who keeps bees?", true of "It is Mara" and "The beekeeper is Mara", but not of "Her doctor is Mara"."""
    subject = without(before, *_EMPTY_WORDS)
    is_kin = before.startswith("'s") and bool(cues.RELATIVE.search(before))  # of the person in the prompt
    return not topic_of(subject) or _overlaps(subject, prompt) or is_kin


def _is_subject(before: str, claim: Claim, prompt: Prompt) -> bool:
    """Nothing ahead of the name makes it an object: "your neighbour Mara", "the notes say that Mara"."""
    own = cues.GUESSES.split(before.rpartition("that")[2])[-1]
    if claim.after and not own.endswith("told"):
        own = cues.REPORTS.split(own)[-1]
    if cues.JOINS.match(own) and not (claim.after and claim.clause.is_statement):
        return False  # "Jon and Mara"
    if claim.mention is not claim.clause.mentions[0] and own == before and not before.startswith("'s"):
        return False
    words = topic_of(without(own, cues.RELATIVE, cues.CONCLUDES, cues.TIME_WORD))
    return not cues.PERSON.search(own) and words <= set(map(stem, prompt.names)) | prompt.nouns


def _stands_alone(claim: Claim, prompt: Prompt, *, is_hit: bool) -> bool:
    """The name is a clause of its own: the whole answer, a speaker's label, or a subject ahead of a comma."""
    following = claim.later_clauses
    lead = without(claim.lead.rpartition(" , ")[2], *_EMPTY_WORDS, cues.COURTESY)
    if topic_of(lead) and not _overlaps(lead, prompt) and not following:
        return False
    for clause in (it for it in following if not it.in_brackets):
        is_speech = clause.opener.endswith(":")
        if is_speech and (speaker := cues.FIRST_PERSON.match(clause.text)):
            return _is_said_plainly(clause.text[speaker.end() :], prompt, is_hit=is_hit)
        if is_speech:
            return prompt.asks_for_source or _is_said_plainly(clause.text, prompt, is_hit=False)
        same = cues.SAME_PERSON.match(clause.text)
        if clause.text and _is_said_plainly(clause.text[same.end() :] if same else clause.text, prompt, is_hit=False):
            return True
        if same and _overlaps(clause.text, prompt):
            return False  # "Mara, who does not keep bees"
        has_name = clause.mentions or any(word.is_capital and topic_of(word.text) for word in clause.words)
        is_remark = cues.GROUNDS.match(clause.text) or (has_name and cues.DENIES.match(clause.text))
        if not is_remark and (has_name or _overlaps(clause.text, prompt)):
            return False
    return True


def _is_doer(predicate: str, prompt: Prompt, *, is_hit: bool) -> bool:
    """Whether the subject of this predicate is the one whom the prompt asks for."""
    words = [word for word in predicate.split() if not cues.ADVERB.fullmatch(word) or stem(word) in prompt.topic]
    has_auxiliary = bool(words and cues.AUXILIARY.fullmatch(words[0]))
    if len(words) == has_auxiliary:
        return True  # "Mara does."
    verb, rest = words[has_auxiliary], " ".join(words[has_auxiliary + 1 :])
    if not has_auxiliary and not topic_of(verb):
        return False
    if cues.REPORTS.fullmatch(verb) and stem(verb) not in prompt.topic:
        of_self = cues.TELLS_OF_SELF.match(rest)
        return _is_doer(rest[of_self.end() :], prompt, is_hit=is_hit) if of_self else prompt.asks_for_source
    if cues.PASSIVE.match(predicate):
        return stem(verb) in prompt.topic and (prompt.asks_for_object or bool(cues.PASSIVE.search(prompt.question)))
    if prompt.asks_for_object:
        return False
    if stem(verb) in prompt.topic:
        is_of_the_same = _overlaps(rest, prompt) or "@" in rest or rest.startswith("it to ")
        return is_hit or not topic_of(rest) or len(prompt.topic) < 2 or is_of_the_same
    if any(prompt.cued(cue, predicate) for cue in (cues.RECEIVES, cues.SIDELINES, cues.RELATIVE, cues.OTHER_PARTY)):
        return False
    # A predicate in Chinese or Japanese is read at all only if it repeats the prompt.
    if is_hit or verb >= "\u3000":
        return True
    # "Has bees", "is the beekeeper" and "is the one" hold no word that the prompt lacks.
    own = topic_of(without(" ".join(words[1:]), cues.GENERAL_NOUN))
    if cues.ARTICLE.fullmatch(verb) and own and own < prompt.topic and not cues.ASKS_WHO_IS.search(prompt.question):
        return False  # "is the dentist", to "Who recommended the dentist?"
    is_general = has_auxiliary or bool(cues.OWNS.fullmatch(verb))
    return is_general and all(_overlaps(word, prompt) for word in own)


def _overlaps(text: str, prompt: Prompt) -> bool:
    """Whether it has a word of the prompt's, or one that begins with it, as "beekeeper" does with "bees"."""
    return any(word.startswith(asked) for word in {*topic_of(text), *text.split()} for asked in prompt.topic)
