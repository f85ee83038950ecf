"""What a prompt asks, and so which words of a reply speak of the same thing and the same person."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from harness.capture.question import Question
from harness.capture.tokens import Word, words_in
from harness.capture.verbs import roles_of
from harness.capture.vocabulary import CUES, KINDS, classes_of, stem

_SENTENCE = re.compile(r"(?:[^.?!\n]|\.(?=[a-z\d]))+\??")  # the dot in "example.org" ends nothing
_ABBREVIATED = re.compile(r"\b(?:[A-Z][a-z]?|Mrs|\d)\.")
_PRESENT = {"is", "are", "am", "do", "does", "has", "have"}
_STAYS_TRUE = {"CHANGE", "JOIN", "BUY", "MADE", "STATE"}  # past in form, though they tell of the present
_NO_PRESENT_VERB = {"ED", "GRAMMAR", *CUES}
_NEVER_ASKED = {"NOT", "if", "whether", "could", "would", "should", "might", "may", "maybe"}
_AT_WORK = re.compile(r"\b(?:at|for) work\b")  # it says where, and does not ask for an employer
_UNDER_WAY = r"(is|are|am) (\w+ )?\w+ing"
# A question about an occasion asks for a plan. One about a way of life does not, whatever its form.
_ASKS_AHEAD = (
    "^when (is|are|do|does)|^wh.* (will|going_to|going|planning|next|upcoming|this (summer|winter|year|week))|wedding"
    r"|venue|being held|^(?!.*(\bnow|currently|moment|these_days|\b(us|liv|work|tak|driv|learn|study|dat)ing))"
    f".*{_UNDER_WAY}"
)
_ASKS_FOR_A_PLAN = r"goal|target|aim|aiming|intend|planning|(i|we) plan|^where .* going"
_INTENDS = {"plans", "planning", "aims", "aiming", "intends", "going_to", "goal", "target", "trip"}
_MANY_ROLES = r"^who|when|how many|(?<!to )day(?! to)|date|lives?|living|based|(where|company).*(?<!at)(?<!for) works?"
_NOT_BEFORE_A_NAME = {"what", "which", "the", "a", "an", "my", "our"}
_FIRST_PERSON = {"i", "my", "me", "we", "our"}
_NAMES_THE_USER = re.compile(
    r"\b(?i:(?:^|user's |my |your )name(?: is|:)|user(?: is named| is called| is|,)?|i am|call me) \(?([A-Z][a-z]+)"
)
_SPEAKS_OF_THE_USER = re.compile(r"\b(?:[Uu]ser|[Yy]our?|I|[Mm]y)\b")
_SPEAKER = re.compile(r"^(\w+): ", re.MULTILINE)
_OPENER = re.compile(r"(?:^|[.!] )([A-Z][a-z]+)\b", re.MULTILINE)
# Particles and polite endings, which part the words of Chinese and Japanese.
_PARTICLES = re.compile("さん|です|ます|[はがる]")
# What kind of answer a prompt wants. Each mention of a value has these classes.
_WANTED = {"COUNT": "how many", "WHOM": r"whom|who (did|does|do) \w+ \w+", "WHOSE": "whose"}
_WANTED |= {"WHO": "^who", "WHO_SAID": "who sa(id|ys)", "WHO_IS": "who (is|was|are|has been)"}
_WANTED |= {"OURS": "we|our", "ONGOING": _UNDER_WAY, "WHEN": "^when|(what|which) (day|time)"}


class Prompt:
    """`texts` are all those of the reply. They show what it calls the person who asks."""

    def __init__(self, question: Question, texts: Sequence[str] = ()) -> None:
        self.raw = raw = question.prompt
        # An instruction beside the question, such as "Do not guess", is no part of what is asked.
        asking = "" if _ABBREVIATED.search(raw) else " ".join(it for it in _SENTENCE.findall(raw) if it[-1] == "?")
        words = [word for word in words_in(asking or raw) if word.text[0].isalnum()]
        self.words = [word.text for word in words]
        content = [it for it in self.words if "GRAMMAR" not in classes_of(it) and it not in ("or", "not")]
        self._starts = tuple(it[:5] for it in content if len(it) > 2)
        self.topic = set(map(stem, content))
        named = (it for before, it in pairwise(words) if it.is_capital and before.text not in _NOT_BEFORE_A_NAME)
        self.names = {word.text for word in named if word.text in content}
        self.kinds = KINDS & {name for it in _AT_WORK.sub("", " ".join(self.words)).split() for name in classes_of(it)}
        # In "the billing service", the first word says which service.
        nouns = {it for it in content if not classes_of(it) & {"ACT", "USE"}}
        self._which = {stem(noun): stem(kind) for kind, noun in pairwise(self.words) if {kind, noun} <= nouns}
        verbs = (it for before, it in pairwise(["", *self.words]) if "DET" not in classes_of(before))  # "our paid ads"
        verb = next((it for it in verbs if it in _PRESENT or "ED" in classes_of(it)), "is")
        self.is_past = question.as_of is not None or verb not in _PRESENT
        self._is_perfect = verb in ("has", "have") and any(classes_of(it) & {"ED", "been", "read"} for it in self.words)
        self.is_timeline, self.brief = question.is_timeline, question.brief
        self._wanted = {name for name, pattern in _WANTED.items() if self.says(pattern)}
        relatives = {stem(it) for it in content if "RELATIVE" in classes_of(it)}  # as in "Where does my son live?"
        self.relatives = set() if self.says("^who|i|we|name|called|how many") else relatives
        is_of_a_kind = self.kinds and not any("USE" in classes_of(it) and it not in _PRESENT for it in self.words)
        self._is_open = not (is_of_a_kind or self.says("when|how many|day|date"))
        self._wanted |= {"OPEN"} if self._is_open else set()
        # A person, a place or a time has many roles in a life. A tool or a supplier has mostly the one.
        self._wanted |= set() if self.says(_MANY_ROLES) else {"ONE_ROLE"}
        self._texts = [unicodedata.normalize("NFC", text) for text in texts]

    def says(self, pattern: str) -> bool:
        return bool(re.search(rf"\b(?:{pattern})\b", " ".join(self.words)))

    def classes(self, words: Sequence[Word]) -> Iterator[set[str]]:
        """The classes of each word of a clause, with those that depend on the prompt and on the word's neighbours."""
        own = [self._of_word(word, is_first=not at) for at, word in enumerate(words)]
        texts = [word.text for word in words]
        roots = [*map(stem, texts), ""]
        echoed, matter = self.topic.intersection(roots), self.topic - {*map(stem, self.names)}
        is_on_topic = any("TOPIC" in it and not it & {"PERSON", "USE", "PERIOD"} for it in own)
        tenses = list(self._past_tenses(own))
        ties = [self._ties(texts[at], it) for at, it in enumerate(own)]
        other_kinds = {"TASTE", "HEALTH", "STUDY", "HOME", "" if self._is_open else "WORK"}  # liking is not using
        roles = [it - {"THEN"} if self.is_past or self._is_perfect else it for it in roles_of(own)]
        previous: set[str] = set()
        for at, (found, is_past) in enumerate(zip(own, tenses, strict=True)):
            which = self._which.get(roots[at + 1])  # so that "the search service" is a RIVAL of "the billing service"
            dependent = {
                "PAST": is_past,
                "OFF": found & other_kinds and not (is_on_topic or "ACT" in found) and roots[at + 1] != "on",
                # An unknown verb may tell the fact if the clause is on the topic, or the prompt is of no known kind.
                "APT": "VALUE" in found and (is_on_topic or self._is_open or ("WORK" in self.kinds and "at" in texts)),
                "TIE": ties[at],
                "SHARED": "VALUE" in found and any(ties),
                "UNOWNED": self.relatives and not {"she", "he", "they", "who", *self.relatives} & {*roots},
                "ECHOED": "VALUE" in found and len(echoed & matter) + bool(echoed - matter) > 2,
                "RIVAL": found & {"WORD", "NAME"} and "S" not in found and which and which not in roots,
                "AWAY": "for" in found and any("RELATIVE" in it for it in own[at + 1 : at + 3]),  # "for her son"
                "PLAN": "plan" in found and previous & {"SELF", "PRONOUN", "NOT"},
                "RELATIVE": "'s" in previous and roots[at - 2] == roots[at],  # "her manager's manager"
            }
            is_noun = previous & {"WORD", "TIME"} and roots[at + 1] not in ("to", "that", "on", "a")
            idle = CUES if is_noun and found & {"claims", "plans"} else frozenset()  # "small claims"
            added = {name for name, holds in dependent.items() if holds}
            previous = added if added & CUES else (found - idle) | added
            yield previous | roles[at] | {"CUE" if previous & CUES else "FREE"}

    def _ties(self, text: str, classes: set[str]) -> bool:
        """Whether a word ties its clause to the prompt, as "photographing" does to "photographer"."""
        is_akin = "WORD" in classes and any(text.startswith(it) and len(text) > 9 - len(it) for it in self._starts)
        is_alike = "TOPIC" in classes and bool(self._wanted & {"ONE_ROLE", "WHO"})
        return (is_akin or is_alike or "ASKED" in classes) and not classes & {"PERSON", "USE", "TIME", "NOW", "CAPITAL"}

    def _past_tenses(self, words: list[set[str]]) -> Iterator[bool]:
        """Whether each word is a past tense that the prompt lacks. "Is based" and "has lived there since" are not."""
        goes_on = self._is_perfect or any(word & {"since", "for", "been", "so_far", "always"} for word in words)
        is_present, previous = False, set[str]()
        for at, word in enumerate(words):
            ahead = {name for it in words[at + 1 : at + 3] for name in it}
            is_form = "ED" in word and not (is_present or self._is_perfect or previous & {"DET", "'s"})
            is_form &= not any(it & {"is", "are", "remains"} for it in words[at:])  # "the lens that she bought is"
            is_form &= "SAID" not in word  # "Where is the boat moored?"
            is_past = (is_form and not word & _STAYS_TRUE) or bool(word & {"was", "were", "did"})
            is_past |= "been" in word and "having" in previous
            yield is_past and not self.is_past and "MADE" not in ahead
            if word & {"SELF", "PERSON", "that"}:
                is_present = False
            elif word & {"has", "have"}:
                is_present = goes_on or "ED" not in ahead
            elif word & {*_PRESENT, "be", "currently"} or ("PERSON" in previous and not word & _NO_PRESENT_VERB):
                is_present = True
            previous = previous if "ADV" in word else word

    def _of_word(self, word: Word, *, is_first: bool) -> set[str]:
        if word.mention:
            amount = ["AMOUNT"] if word.mention.is_number else []
            return {"VALUE", *amount, *self._wanted, *(f"OF_{kind}" for kind in self.kinds)}
        text, found = word.text, set(classes_of(word.text))
        # No English ending is a bare "e". In German it makes a past tense: "arbeitet", "arbeitete".
        is_asked = stem(text) in self.topic and not (text.endswith("e") and text[:-1] in self.words)
        if text == "will" and self.says(_ASKS_AHEAD):
            return {text, "AUX", "GRAMMAR"}  # no mere plan, since the plan is what was asked for
        if text in _INTENDS and self.says(_ASKS_FOR_A_PLAN):
            return found - CUES | {"TOPIC"}
        if text in self.words:
            found |= {"SAID", "CAPITAL"} if text in self.names else {"SAID"}
        if "GROUP" in found and (self.says("i") or self.names) and not self.says("we|our|my"):
            found.remove("GROUP")  # what her team prefers need not be what she does
        if text >= "\u3000" and all(part in self.raw for part in _PARTICLES.split(text)):
            found, is_asked = {text}, True
        is_same = "SAID" in found or not found & {"PLAN", "HEDGE"} or self.says("planning|aiming")
        if is_asked and is_same and not found & _NEVER_ASKED:
            found = found - CUES | {"ASKED", "TOPIC"}  # "my old sneakers" are not a thing of the past
            found |= {"KIN"} if stem(text) in self.relatives else set()
        elif (found & self.kinds and "HEDGE" not in found) or self._is_derived(text):
            found = found - {"RELATIVE"} | {"TOPIC"}
        elif "GRAMMAR" not in found and not found & {*CUES, "NUM", "TIME", "PLAIN"}:
            is_name = word.is_capital and not (is_first and found - {text, "S"})
            found.add("NAME" if is_name else "WORD")
        if found & {"SELF", "she", "he", "they", "sie", "er", "NAME"} or text in self.names:
            unlisted = (
                self._cast["any name"] if "NAME" in found else self._cast["user"] if "SELF" in found else "PERSON"
            )
            found.add(self._cast.get(text, unlisted))
        return found

    def _is_derived(self, word: str) -> bool:
        """As "weighs" is from "weight", and "insured" from "insurer". But "manages" is not from "manager"."""
        if len(word) < 6 or not word.endswith(("s", "ed")):
            return False
        return any(it.startswith(stem(word)) and (word[-1] == "d" or it[-1] != "r") for it in self.words)

    @cached_property
    def _cast(self) -> dict[str, str]:
        """Who is the PERSON that was asked about, who is a STRANGER, and who is SOMEONE that may be either.

        A memory may call the "I" of a prompt "User", or use the person's name, or leave the subject out."""
        whole = "\n".join(self._texts)
        if self.names and not _FIRST_PERSON & {*self.words}:
            is_named = any(re.search(rf"{re.escape(name)}(?!:)", whole, re.IGNORECASE) for name in self.names)
            return {"any name": "STRANGER", "user": "SOMEONE" if is_named else "PERSON"}
        given = {name.casefold() for text in self._texts for name in _NAMES_THE_USER.findall(text)}
        speakers = {name.casefold() for name in _SPEAKER.findall(whole)}
        if len(speakers) == 1 and all(map(_SPEAKER.match, self._texts)):  # nobody else says "I"
            given |= {name for name in speakers if classes_of(name) <= {name, "S"}}
        openers = Counter(map(str.casefold, _OPENER.findall(whole)))
        names = Counter({it: count for it, count in openers.items() if classes_of(it) <= {it, "S"}})
        if not given and _SPEAKS_OF_THE_USER.search(whole):
            often = {name: "SOMEONE" for name, count in names.items() if count > 1}
            return {"any name": "STRANGER", "user": "PERSON", **often}
        if not given and _FIRST_PERSON & {*self.words}:
            subjects = openers.total() - openers["she"] - openers["he"]
            given = {name for name, count in names.items() if 2 * count > subjects}
        return {"any name": "STRANGER" if given else "SOMEONE", "user": "PERSON", **dict.fromkeys(given, "PERSON")}
