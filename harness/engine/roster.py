"""Narrows a scenario's entities to those that one probe may be about, so that capture need not look for them all."""

import re

from harness.contract.dates import with_ordinal_days
from harness.contract.lexicon import Lexicon
from harness.contract.markup import renderings
from harness.contract.matching import normalise
from harness.core.protocol import Reply

_FEW = 20


class Roster:
    def __init__(self, entities: tuple[str, ...]) -> None:
        self._entities = entities
        self._by_stem: dict[str, list[str]] = {}
        for name in entities:
            for form in {normalise(name), with_ordinal_days(normalise(name))}:
                # The y is lost in a plural, which capture counts as a near miss.
                self._by_stem.setdefault(form.removesuffix("y"), []).append(name)
        # Capture also knows people by their first names. One entity for each is enough to teach it those.
        for first, name in {name.split()[0]: name for name in entities if " " in name.strip()}.items():
            for word in re.findall(r"\w+", normalise(first))[:1]:
                self._by_stem.setdefault(word, []).append(name)
        self._stems = Lexicon(self._by_stem)
        # Capture derives no entity unless there are rivals. Every probe gets the same two, so they tell nothing.
        self._rivals = list({normalise(name): name for name in entities}.values())[:2]

    def for_probe(self, prompt: str, reply: Reply) -> tuple[str, ...]:
        """Sorted, and with every name that the prompt or the reply holds."""
        if len(self._entities) <= _FEW:
            return self._entities
        texts = [prompt, reply.get("answer", ""), *(hit["text"] for hit in reply.get("hits", ()))]
        forms = [*texts, *(rendering.text for text in texts for rendering in renderings(text))]
        stems = self._stems.within(normalise("\n".join(forms)))
        return tuple(sorted({*self._rivals, *(name for stem in stems for name in self._by_stem[stem])}))
