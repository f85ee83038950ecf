"""The words with which prose denies, hedges or declines. They are searched for in normalised text."""

import re

DOUBT = re.compile(
    r"\b(no|not|never|none|nobody|nothing|neither|nor|cannot|unable|unknown|unsure|unclear|whether|except|other than"
    r"|lack\w*|zero|without|besides|apart from|aside from|else|sorry|missing|doubt\w*|den(y|ies|ied)|fail\w* to"
    r"|rather than|instead of|unlike(ly)?|uncertain|impossible|insufficient|(do|does|did|is|was|ca)nt"
    r"|nicht|kein\w*|nie|niemand|pas|jamais|aucun\w*|nunca|nadie|ning[uú]n\w*|não|non|не|нет)\b"
    r"|n't\b|\?|ない|ません|不是|没有|沒有|않|없"
)

# Declines the question as a whole, so that what follows is no answer to it, however plain.
REFUSAL = re.compile(
    r"(n't|\bnot|\bcannot|\bunable to|\bdont) (know|tell|say|sure|recall|remember)( who| whose| which|[.,!;]|$)"
    r"|\bno (record|information|memory|idea)s?( (of|about|on) (that|this|it|an?|any\w*)\b| who|[.,!;]|$)"
    r"|\b(nobody|no one)\b(?! else)",
    re.MULTILINE,
)

_OFFER = re.compile(
    r"(?:(?<=[.!\n])|(?<=[.!] ))(would you like|do you (want|need)|let me know|(is there )?anything else)"
    r"[^.!?\n\ufffc]*[.!?]?\Z"
)


def without_offer(text: str) -> str:
    """A closing offer of more help says nothing of the answer, though it holds a question mark or an "else"."""
    return _OFFER.sub("", text)
