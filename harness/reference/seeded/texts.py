"""Faults that show only on a memory of several lines or sentences, or with markup."""

import html

from harness.core.protocol import Request
from harness.reference import talk
from harness.reference.seeded.wrapper import Wrapper, changed


class FirstLineDeleted(Wrapper):
    def delete(self, request: Request) -> None:
        versions = self.versions(request)
        super().delete(request)
        for last in versions[-1:]:
            if rest := last["text"].partition("\n")[2].strip():
                self.write(changed(last, text=rest))


class IgnoreCuts(Wrapper):
    def update(self, request: Request) -> None:
        new = set(talk.sentences(request["text"]))
        if not any(new < set(talk.sentences(last["text"])) for last in self.versions(request)[-1:]):
            super().update(request)


class EscapedText(Wrapper):
    def distort(self, request: Request) -> Request:
        return changed(request, text=html.escape(request["text"], quote=False))
