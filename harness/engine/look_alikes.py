"""Tells a form of a name (Москве for Москва) from another name that starts alike (Martina beside Martin)."""

from functools import cached_property

from harness.contract.items import Item, first_span, inflected, spans, spellings, telling_words
from harness.contract.rules import answers_in
from harness.engine.text_index import TextIndex
from harness.engine.writes import statement_in
from harness.scenario.steps import Probe, Scenario, changes_in, forbidden_by, required_by
from harness.text.matching import normalise
from harness.text.passage import Passage


class LookAlikes:
    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario

    def among(self, probe: Probe, texts: list[str]) -> list[str]:
        """The words of these texts that resemble a checked name, and that the scenario uses for something else."""
        passage = Passage("\n".join(texts))
        required = [item for items in answers_in(probe.expect).values() for item in items]
        words = set()
        for item in (*forbidden_by(probe), *required, *probe.rivals):
            forms = {passage.text[start:end] for start, end in inflected(item, passage)}
            words |= {word for word in forms if self._is_another_thing(word, item)}
        for rival in probe.rivals:
            parts = (word for word in telling_words(rival) if first_span(word, passage))
            words |= {normalise(word) for word in parts if self._is_shared(word, rival, required, probe)}
        return sorted(words)

    def _is_shared(self, word: str, rival: Item, required: list[Item], probe: Probe) -> bool:
        """Whether a word of a rival is also in the prompt, or beside a required value: the Clinic of two clinics."""
        if first_span(word, Passage(probe.fields["prompt"])):
            return True
        told = (Passage(text) for item in required for text in self._told.holding(item))
        return any(len(set(spans(word, it))) > len(set(spans(rival, it))) for it in told)

    def _is_another_thing(self, word: str, item: Item) -> bool:
        """A scenario that never writes the name itself, or writes both in one text only, may mean it by that word."""
        if word in self._names:
            return True
        is_apart = any(not first_span(item, Passage(text)) for text in self._told.holding(word))
        return is_apart and any(self._told.holding(item))

    @cached_property
    def _names(self) -> set[str]:
        """The entities and the checked values, with each of their words."""
        items = (
            it for probe in self._scenario.probes for it in (*required_by(probe), *forbidden_by(probe), *probe.rivals)
        )
        names = {normalise(name) for item in (*items, *self._scenario.entities) for name in spellings(item)}
        return names | {word for name in names for word in name.split()}

    @cached_property
    def _told(self) -> TextIndex[str]:
        index: TextIndex[str] = TextIndex()
        texts = [statement_in(change.fields) for change in changes_in(self._scenario.steps)]
        for text in (*texts, *(probe.fields["prompt"] for probe in self._scenario.probes)):
            index.add(text, text)
        return index
