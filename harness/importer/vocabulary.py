"""The words of a history, so that an expectation can allow the forms that a word really takes there."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from harness.contract.items import Item, choices_of, spans
from harness.contract.matching import normalise, occurrences
from harness.contract.passage import Passage

# At one memory in twenty, ten random hits pass four times in ten.
_COMMON_SHARE = 0.05
_FEW = 10
_WORD = re.compile(r"[^\W_]+")

# Words that an answer may use or leave out without changing what it says: grammar, hedges and light verbs.
FILLER = frozenset(
    re.findall(
        r"\w+",
        """a an the this that these those some any his her hers their its my your our he she they it him them i we you
        of in on at to for from by with as into during since and also both is are was were be been being has have had
        do does did will would can could might about around approximately roughly nearly almost likely probably possibly
        presumably most very really super quite just so get gets got getting go goes went going""",
    )
)
_IRREGULAR = {
    form: forms[0]
    for forms in map(
        str.split,
        (
            "child children kid kids",
            "mother mom mum",
            "father dad",
            "grandmother grandma",
            "grandfather grandpa",
            "person people",
            "man men",
            "woman women",
            "buy bought",
            "make made",
            "take took taken",
            "write wrote written",
            "run ran",
            "win won",
            "give gave given",
            "tell told",
            "meet met",
            "feel felt",
            "break broke broken",
            "build built",
            "teach taught",
        ),
    )
    for form in forms
}


def words_of(text: str) -> list[str]:
    return _WORD.findall(normalise(text))


@lru_cache(maxsize=65536)
def stem(word: str) -> str:
    """One key for the inflections of an English word. It errs on the side of keeping words apart."""
    word = _IRREGULAR.get(word) or _IRREGULAR.get(word.removesuffix("s"), word)
    if len(word) > 3 and word != "news":
        word = re.sub(r"(?<=..)ies$", "y", word)
        word = re.sub(r"(?<=ss|ch|sh)es$|(?<=x)es$|(?<![su])s$", "", word)
    verb = re.fullmatch(r"(.*[aeiouy].*?)(?:ing|(?<!e)ed)", word)
    if not verb or len(verb[1]) < 3:
        return word if _is_short(word.removesuffix("e")) else word.removesuffix("e")
    root = re.sub(r"i$", "y", verb[1]) if word.endswith("ed") else verb[1]
    if re.search(r"([bdgmnprt])\1$", root):
        return root[:-1]
    # "hiking" is from "hike", where "hopping" above is from "hop".
    return f"{root}e" if _is_short(root) else root


def _is_short(root: str) -> bool:
    return len(root) < 3 or bool(re.fullmatch(r"[^aeiou]*[aeiou][^aeiouwxy]", root))


class Vocabulary:
    def __init__(self, texts: Iterable[str]) -> None:
        self._passages = [Passage(text) for text in texts]
        self._text = " | ".join(passage.text for passage in self._passages)
        self._forms: dict[str, list[str]] = defaultdict(list)
        for word in sorted(set(_WORD.findall(self._text)) - FILLER):
            self._forms[stem(word)].append(word)

    def holds(self, phrase: str) -> bool:
        return any(occurrences(normalise(phrase), self._text))

    def is_common(self, items: list[Item]) -> bool:
        """Whether so many memories hold all the items that hits drawn at random would often pass."""
        holding = self._passages
        for item in items:
            texts = [normalise(choice) for choice in choices_of(item) if isinstance(choice, str)]
            if len(texts) == len(choices_of(item)):
                # Most memories lack even the letters, and this look is much quicker.
                holding = list(dict.fromkeys(each for text in texts for each in holding if text in each.text))
            holding = [passage for passage in holding if any(spans(item, passage))]
        return len(holding) > max(_FEW, _COMMON_SHARE * len(self._passages))

    def forms(self, word: str) -> list[str]:
        """The word, then its other inflections in the history."""
        plain = normalise(word)
        return [word, *(form for form in self._forms.get(stem(plain), ()) if form != plain)]
