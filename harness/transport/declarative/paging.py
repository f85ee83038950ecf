"""Gathers the pages of one request into one reply."""

import math
from typing import Any

from harness.core.protocol import Reply
from harness.transport.declarative import reading
from harness.transport.declarative.request import Compiled, Paging
from harness.transport.partial_replies import timed_out
from harness.transport.reply import MAX_REPLY_BYTES, unreadable
from harness.transport.template import names_nothing
from harness.transport.wire import Answer

MAX_PAGES = 1000

_LISTS = ("hits", "order", "citations")  # each page adds to these. The other fields come from the first


class Pages:
    """The pages so far. They outlive a failed try, so that the next try asks only for the page that failed."""

    def __init__(self, request: Compiled, paging: Paging, enough: float) -> None:
        """`enough` is the number of hits at which to stop, or infinity."""
        self._request, self._paging, self._enough = request, paging, enough
        self.position: dict[str, Any] = {"page": 1, "offset": 0}  # what templates have, to ask for the next page
        self.fields: dict[str, Any] = {}
        self.saved: dict[str, Any] = {}
        self.missing: Reply = {}
        self._asked = {self._as_sent(self.position)}
        self._cursors: list[object] = []
        self._seen: set[str] = set()
        self._size = 0

    def add(self, answer: Answer) -> bool:
        """Takes a page, and says whether to ask for another."""
        request, number = self._request, self.position["page"]
        fields = reading.fields_from(request, answer, request.read if number == 1 else _LISTS)
        saved = reading.saved_from(request, answer)
        if request.read:
            count = reading.count_sent(request.read["hits"], answer, fields["hits"])
        else:
            count = reading.count_sent(request.save["remoteIds"], answer, saved["remoteIds"])
        if count is None:
            raise unreadable(f"{'read.hits' if request.read else 'save.remoteIds'} is not a list", answer.text)
        if count and answer.text in self._seen:
            raise unreadable("a page came twice, so the service does not seem to turn pages this way", answer.text)
        self._seen.add(answer.text)
        self._size += len(answer.text.encode(errors="replace"))
        _extend(self.fields, fields)
        _extend(self.saved, saved)
        self.missing |= reading.declared_partial(request, answer)

        total = self.position["offset"] + count
        if len(self.fields.get("hits", ())) >= self._enough or not self._paging.has_more.holds(answer.data):
            # Hits that a filter dropped do not fill the limit, since further pages could have taken their place.
            limit = self._enough if len(self.fields.get("hits", ())) >= self._enough else math.inf
            followed = [*self._cursors, self.position["offset"]]
            self.missing |= reading.missing_from(
                request, answer, hits=total, limit=limit, wants_all=False, pages=number, cursors=followed
            )
            return self._finish()
        self.missing |= timed_out(answer.data, request.own_fields)
        if number >= MAX_PAGES or self._size > MAX_REPLY_BYTES:
            cap = f"{MAX_PAGES:,} pages" if number >= MAX_PAGES else "16 MB"
            self.missing |= {"moreHits": f"its pages go on past the limit of {cap}"}
            return self._finish()
        self._turn(answer, {"page": number + 1, "offset": total})
        return True

    def _turn(self, answer: Answer, position: dict[str, Any]) -> None:
        for name, path in self._paging.save.items():
            position[name] = path.search(answer.data)
            if names_nothing(position[name]) or isinstance(position[name], bool):
                problem = f"'{self._paging.has_more.source}' is true, but '{path.source}' gives no {name}"
                raise unreadable(f"pages: {problem}", answer.text)
            self._cursors.append(position[name])
        if self._as_sent(position) in self._asked:
            raise unreadable("pages: a cursor or an offset is repeated, so the pages would never end", answer.text)
        self._asked.add(self._as_sent(position))
        self.position = position

    def _as_sent(self, position: dict[str, Any]) -> str:
        return repr([position.get(name) for name in sorted(self._request.names())])

    def _finish(self) -> bool:
        if isinstance(ids := self.saved.get("remoteIds"), list):
            # A change to only some of the ids would count as done.
            if not self._request.read and (sign := self.missing.get("partial") or self.missing.get("moreHits")):
                raise unreadable(f"the list of ids is cut short: {sign}")
            self.saved["remoteIds"] = list(dict.fromkeys(ids))
        return False


def _extend(so_far: dict[str, Any], page: dict[str, Any]) -> None:
    for name, value in page.items():
        if isinstance(so_far.get(name), list) and isinstance(value, list):
            so_far[name] = so_far[name] + value
        else:
            so_far.setdefault(name, value)
