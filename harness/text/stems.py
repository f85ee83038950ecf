"""The one stemmer: Snowball's for English, limited to inflections such as -s, -ed and -ing."""

import re
from functools import lru_cache

import snowballstemmer  # type: ignore[import-untyped]

# The first choice takes a doubled letter with it, as in "hopping".
_INFLECTION = re.compile(r"(?:(?:^[^aeiou]|y)?(?:ing|ed)s?|ie[sd]|es?|^d|(?<!s)s|y)$")


@lru_cache(maxsize=65536)
def stem(word: str) -> str:
    """One key for the forms of a lower-case word: "lives", "lived" and "living" all give "live".

    Snowball also cuts endings that make another word, and those are put back. Otherwise "manager" would be "manage",
    and "I manage Anika" would answer "Who is my manager?"."""
    # A stemmer holds the word that it is working on, so threads cannot share one.
    root: str = snowballstemmer.stemmer("english").stemWord(word)
    ending = word.removeprefix(root) if word.startswith(root) else ""
    return root + _INFLECTION.sub("", ending)
