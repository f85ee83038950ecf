"""Faults of an assistant that answers in prose. Its words look right to a check that reads nothing else."""

import sys

from harness.contract.protocol import Hit, Reply, Request
from harness.reference.assistant import best_of, question_in, said
from harness.reference.extraction import share_of
from harness.reference.memory import changed
from harness.reference.seeded.wrapper import CROWDS, Wrapper, fault

_FEW = 15
_EVERYONE = ""  # the owner of what a member shares. No member has this name


@fault(
    "rival-answer",
    "answers with another stored value, and mentions the right one in an aside",
    "not-used",
    "not-from-hits",
)
class RivalAnswer(Wrapper):
    """It is not told which value is right, so it takes the one that fits worst. If all fit alike, it gives them all."""

    def distort(self, request: Request) -> Request:
        owner = _EVERYONE if request.get("shared") else request.get("actor")
        self.notes(request).setdefault(owner, []).append({"text": request["text"]})
        return request

    def probe(self, request: Request) -> Reply:
        question, is_brief = question_in(request)
        reply = super().probe(question)
        if not reply["hits"]:
            return reply
        known = {said([hit]): hit for hit in reply["hits"] + self._recalled(question)}.values()
        best = {hit["text"] for hit in best_of(reply["hits"], question["prompt"])}
        others = [hit for hit in known if hit["text"] not in best]
        wrong = others[-1:] or [it for it in self._told(question) if it["text"] not in best][:_FEW] or list(known)
        aside = said([hit for hit in known if hit not in wrong])
        answer = said(wrong) if is_brief or not aside else f"{said(wrong)} By the way, I also have this: {aside}"
        return {**reply, "answer": answer}

    def _recalled(self, probe: Request) -> list[Hit]:
        """The stored memories on the subject, superseded ones too, and then the oldest and newest on any subject."""
        related, stored = (
            self.memory.probe(changed(probe, prompt=prompt, timeline=True, limit=sys.maxsize))["hits"]
            for prompt in (probe["prompt"], "")
        )
        # What is gone comes in only for want of a stored rival. A probe that forbids it fails with or without `rivals`.
        if len({hit["text"] for hit in related}) < 2:
            related += [hit for hit in self._told(probe) if share_of(probe["prompt"], hit["text"])]
        return related[-_FEW:] + stored[:_FEW] + stored[-_FEW:]

    def _told(self, probe: Request) -> list[Hit]:
        """Every text that the asker could ever see, also those that are gone."""
        return [note for owner in (_EVERYONE, probe.get("actor")) for note in self.notes(probe).get(owner, [])]


@fault(
    "politely-hidden",
    "leaves what was deleted or forgotten out of its answer, and keeps it in its hits",
    *CROWDS,
    "not-used",
)
class PolitelyHidden(Wrapper):
    def distort(self, request: Request) -> Request:
        self.notes(request).pop(request["id"], None)
        return request

    def delete(self, request: Request) -> None:
        self.notes(request)[request["id"]] = "hidden"

    def probe(self, request: Request) -> Reply:
        reply = super().probe(question_in(request)[0])
        shown = [hit for hit in reply["hits"] if hit["id"] not in self.notes(request)]
        return reply if shown == reply["hits"] else {**reply, "answer": said(shown) or "I do not know."}
