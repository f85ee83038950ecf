"""The words with which prose denies, hedges or declines. They are searched for in normalised text."""

import re

from harness.capture.masked import MASK

DOUBT = re.compile(
    r"\b(no(?! problem| errors?)|not|never|none|nobody|nothing|neither|nor|cannot|unable|unknown|unsure|unclear"
    r"|whether|except|other than|lack\w*|zero|without|besides|apart from|aside from|else|sorry|missing|doubt\w*"
    r"|den(y|ies|ied)|fail\w* to|rather than|instead of|unlike(ly)?|uncertain|impossible|insufficient"
    r"|(do|does|did|is|was|ca)nt"
    r"|nicht|kein\w*|nie|niemand|pas|jamais|aucun\w*|nunca|nadie|ning[uú]n\w*|não|non|не|нет)\b"
    r"|n't\b|\?|ない|ません|不是|没有|沒有|않|없"
)

_CANNOT = r"(n't|\bnot|\bcannot|\bunable to|\bdont) (know|tell|say|sure|recall|remember|find|determine)"
_NO_RECORD = r"(\bno|(n't|\bnot) have( any| an?| that| this| enough)?) (record|information|memory|idea)s?"

# These decline the question as a whole: the first wherever it stands, the second for what follows it.
REFUSES_WHO = re.compile(rf"({_CANNOT}|{_NO_RECORD}( of| about| on)?) (who|whose|which)\b(?! else)")
REFUSES = re.compile(
    rf"({_CANNOT}|{_NO_RECORD})([.,!;]|$)|{_NO_RECORD} (of|about|on) (that|this|it|an?|any\w*)\b"
    r"|\b(nobody|no one)\b(?! else)",
    re.MULTILINE,
)

_OFFER = re.compile(
    r"(?:(?<=[.!\n])|(?<=[.!] ))(would you like|do you (want|need)|let me know|feel free|(is there )?anything else)"
    rf"[^.!?\n{MASK}]{{0,200}}[.!?]?\Z"
)
_ABOUT_THE_ANSWER = re.compile(r"order|first|chronolog|sort|revers|instead|date|\bnot\b|n't")


def without_offer(text: str) -> str:
    """A closing offer of more help holds a question mark or an "else", but mostly says nothing of the answer."""
    offer = _OFFER.search(text)
    return text[: offer.start()] if offer and not _ABOUT_THE_ANSWER.search(offer[0]) else text
