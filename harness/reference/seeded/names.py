"""Faults that show only on names other than plain words."""

import re

from harness.core.protocol import Reply, Request
from harness.reference.seeded.wrapper import Wrapper, changed, with_hits
from harness.reference.words import terms


class ShortWords(Wrapper):
    def probe(self, request: Request) -> Reply:
        wanted = {term.text for term in terms(request["prompt"])}
        prompt = re.sub(
            r"\b[A-Za-z0-9]{1,2}\b", lambda word: "" if word[0].lower() in wanted else word[0], request["prompt"]
        )
        reply = super().probe(changed(request, prompt=prompt))
        # A blank prompt would list everything.
        return reply if prompt == request["prompt"] or prompt.strip() else with_hits(reply, [])


class StrippedSymbols(Wrapper):
    def distort(self, request: Request) -> Request:
        return changed(request, text=re.sub(r"""['"\\<>&#@+]""", "", request["text"]))
