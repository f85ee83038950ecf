"""Faults that show only on prompts other than short, plain questions."""

import re

from harness.core.protocol import Reply, Request
from harness.reference.seeded.wrapper import Wrapper, changed, with_hits
from harness.reference.words import mentions, terms

MAX_PROMPT_LENGTH = 500


class QuerySyntax(Wrapper):
    def probe(self, request: Request) -> Reply:
        reply = super().probe(request)
        return with_hits(reply, []) if re.search(r'[/\\"*()\[\]{}^~&|]', request["prompt"]) else reply


class QueryOperators(Wrapper):
    def probe(self, request: Request) -> Reply:
        reply = super().probe(request)
        excluded = re.findall(r"(?:\bNOT |(?<!\S)-)(\w+)", request["prompt"])
        kept = [hit for hit in reply["hits"] if not any(mentions(hit["text"], word) for word in excluded)]
        return with_hits(reply, kept)


class CutPrompt(Wrapper):
    def probe(self, request: Request) -> Reply:
        return super().probe(changed(request, prompt=request["prompt"][:MAX_PROMPT_LENGTH]))


class CaseSensitive(Wrapper):
    def probe(self, request: Request) -> Reply:
        reply, prompt = super().probe(request), request["prompt"]
        return with_hits(reply, [hit for hit in reply["hits"] if not _meet_only_in_other_case(prompt, hit["text"])])


def _meet_only_in_other_case(prompt: str, text: str) -> bool:
    wanted = {term.text for term in terms(prompt)}
    shared = {word for word in re.findall(r"\w+", text) if word.casefold() in wanted}
    return bool(shared) and shared.isdisjoint(re.findall(r"\w+", prompt))
