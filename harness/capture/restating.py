"""Notices an answer that only repeats the hits beside it, as a service with no model in it gives."""

import re
from collections.abc import Sequence

from harness.capture.listing import is_plain_heading
from harness.capture.prompt import Prompt
from harness.capture.words import spelled, words_in
from harness.core.protocol import Hit

_MARKER = re.compile(r"(?<!\S)(?:\d{1,3}[.)]|\[\d{1,3}\]|[-*+•–])(?!\S)|[\s.,;|]")
# More hits than any page holds. The limit keeps reading linear.
_MOST_HITS = 1000


def restates(prose: str, hits: Sequence[Hit], prompt: Prompt) -> bool:
    """It holds the hits' own texts and list markers, and at most a heading that does not turn the list round."""
    rest = " ".join(prose.split())
    texts = {" ".join(hit["text"].split()) for hit in hits[:_MOST_HITS]} - {""}
    for text in sorted(texts, key=lambda text: (-len(text), text)):
        rest = rest.replace(text, " \0 ")
    heading, *gaps = rest.split("\0")
    numbers = [int(number) for number in re.findall(r"(?<!\S)\[?(\d{1,3})[.)\]](?!\S)", rest)]
    if not gaps or any(_MARKER.sub("", gap) for gap in gaps) or numbers != sorted(numbers):
        return False
    return is_plain_heading(spelled(words_in(heading)), prompt)
