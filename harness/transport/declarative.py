"""Carries out the operations of an adapter file, over HTTP or MCP."""

import math
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from functools import partial, reduce
from itertools import takewhile
from typing import Any

from harness.contract.protocol import OPERATIONS, THE_STORE, Reply, Request, cut_short
from harness.parsing.yaml_documents import Trail
from harness.text.display import as_text
from harness.transport.adapter import Context, Try
from harness.transport.compiler import WHOLE_FIELDS, Compiled, Operations, Paging
from harness.transport.deadline import Deadline
from harness.transport.events import broken_off
from harness.transport.expression import Expression
from harness.transport.failure import NOT_FOUND, Failure, turns_down
from harness.transport.guards import changes_among, saved_credentials
from harness.transport.remote import Remote
from harness.transport.reply import MAX_REPLY_BYTES, json_data, read_memory_ids, read_reply, unreadable
from harness.transport.reply_checks import explained, missing_part, refuse_error, refuse_failure
from harness.transport.signs import WHOLE_REPLY, Facts, is_error_report
from harness.transport.template import CHAT_FIELDS, Scope, derived_fields, names_nothing
from harness.transport.wire import NOTHING, Answer, Call

MAX_PAGES = 1000

_FIRST_POLL_PAUSE, _LONGEST_POLL_PAUSE = 0.05, 1.0
_LISTS = ("hits", "order", "citations")  # each page adds to these. The other fields come from the first


class DeclarativeAdapter:
    def __init__(self, remote: Remote, operations: Operations) -> None:
        self.traits, self._remote, self._operations = remote.traits, remote, operations
        self._credentials = saved_credentials(operations)
        self._closing_streams: set[Trail] = set()  # the requests whose stream has been seen to announce its end

    def prepare(self, request: Request, context: Context) -> Try:
        name: str = request["op"]
        if name == "action":
            name = f"action:{request['name']}"
        elif request.get("timeline") and "timeline" in self._operations:
            name = "timeline"
        return _Progress(self, self._operations[name], request, context).run

    def release(self, namespace: str) -> None:
        self._remote.wire.release(namespace)

    def close(self) -> None:
        self._remote.close()

    def send(self, request: Compiled, scope: Scope, deadline: Deadline) -> tuple[Call, Answer]:
        """Fills in one request and sends it."""

        def build(token: dict[str, Any]) -> Call:
            return request.call(replace(scope, values=scope.values | token), request.accept, request.reply)

        login = self._remote.login
        # The headers of an MCP connection are not a request's own, so any call of a tool may carry the token.
        needs_token = not request.path or bool(login and request.names & login.names)
        find_secrets = partial(self._find_secrets, request, scope)
        call, answer = self._remote.send(build, find_secrets, deadline, needs_token=needs_token)
        if answer.has_closing_event:
            self._closing_streams.add(request.trail)
        elif answer.is_stream and request.trail in self._closing_streams and not request.until:
            failure = broken_off(answer.text)
            self.traits.took_reply_for(failure)
            raise failure
        return call, answer

    def _find_secrets(self, request: Compiled, scope: Scope, data: Any) -> None:
        self.traits.learn_secrets(scope.values, data)
        for name in self._credentials.intersection(request.save) if data is not NOTHING else ():
            with suppress(Failure):  # `save` reports this in its turn
                self.traits.secrets.add_issued(scope.values["namespace"], name, request.save[name].search(data))


class _Progress:
    """One operation under way. It remembers how far it got, so that a retry repeats no finished request."""

    def __init__(
        self, adapter: DeclarativeAdapter, requests: list[Compiled], request: Request, context: Context
    ) -> None:
        self._op, self._context, self._adapter, self._traits = request["op"], context, adapter, adapter.traits
        self._operation = OPERATIONS[self._op]
        values = context.saved | dict(request) | derived_fields(dict(request))
        values |= {name: context.saved[name] for name in CHAT_FIELDS if name in context.saved}
        if context.previous:
            values["previous"] = context.previous | derived_fields(context.previous)
        self._scope = Scope(values, is_destructive=self._operation.removes, now=self._traits.clock.now)
        # The requests that are still to be sent. One that is sent for each id is here once for each, with that id.
        self._left: list[tuple[Compiled, Any]] = [(each, None) for each in requests]
        self._reads = _Reads(requests, is_list=self._op == "list")
        self._pages: _Pages | None = None  # of the request that is under way
        self._queued: str | None = None  # the sign that a request was only accepted, until a poll has waited for it
        self._not_found: Failure | None = None  # kept until the other requests have been sent
        self._has_sent = False
        # A failure is a refusal only if it is of a request that makes the change, and none of those has gone through.
        self._refusable = [] if self._operation.is_read else changes_among(requests)
        # If every request is a GET, one of them must be making the change.
        self._changes_by_get = all(each.only_reads for each in requests)

    def run(self, deadline: Deadline) -> Reply | None:
        answer, reads = None, self._reads
        while self._left:
            request, remote_id = self._left[0]
            request = reads.with_place(request)
            try:
                if request.is_for_each_id and remote_id is None:
                    self._repeat_for_each_id()
                    continue
                if remote_id is not None:
                    self._scope.values["remoteId"] = remote_id
                if not request.when or request.when.holds(self._scope.values):
                    answer = self._carry_out(request, deadline)
                    if request in self._refusable:
                        self._refusable = []
            except Failure as caught:
                failure = self._as_failure_of(request, caught)
                if failure.status not in NOT_FOUND:
                    raise failure from None
                self._put_off(failure, request, remote_id)
            del self._left[0]
        if self._not_found and not (reads.has_places and self._has_sent):
            status = None if reads.fields and not reads.has_places else self._not_found.status
            is_refusal = self._not_found.is_refusal and bool(self._refusable)
            raise replace(self._not_found, status=status, is_refusal=is_refusal)
        if not self._has_sent and not self._operation.is_optional:
            raise Failure("unsupported", f"no request of '{self._op}' has a 'when' that fits this step")
        if self._operation.returns != "reply":
            return {"partial": self._queued} if self._queued else None
        try:
            reply = reads.reply(answer)
        except Failure as failure:
            self._traits.took_reply_for(failure)
            raise replace(failure, detail=answer.text if answer else failure.detail) from None
        self._traits.took_reply_for(reply)
        return reply

    def _as_failure_of(self, request: Compiled, failure: Failure) -> Failure:
        """Adds what the engine needs to know to choose between sending again and starting over."""
        return replace(
            failure,
            message=f"{request.label}: {failure.message}",
            is_repeatable=self._is_look_up(request) or request.idempotent or self._operation.is_repeatable,
            is_partly_done=self._has_sent,
            is_refusal=failure.is_refusal and request in self._refusable,
        )

    def _put_off(self, not_found: Failure, request: Compiled, remote_id: Any) -> None:
        """Keeps a "not found" for the end, or raises it if the later requests need this one.

        The engine may take its status to mean that the memory or the tenant is gone. So the other ids are removed and
        the other replies are read first, and the status is dropped if an earlier reply has shown something.
        """
        if self._reads.has_places and request.read:
            self._reads.add(request, {"hits": []}, {"partial": f"a place could not be read ({not_found.message})"})
        elif remote_id is not None and self._operation.removes:
            self._left[1:] = [left for left in self._left[1:] if left[1] != remote_id]
        elif request.save or not request.read:
            raise replace(not_found, status=None) if self._reads.fields else not_found from None
        self._not_found = not_found

    def _repeat_for_each_id(self) -> None:
        """Neighbouring requests go together for one id, so that a poll can use what the request before it saved."""
        ids = self._scope.values.get("remoteIds")
        if not isinstance(ids, list):
            if (when := self._left[0][0].when) and not when.holds(self._scope.values):
                del self._left[0]  # the look-up that saves the ids was skipped, and so is this
                return
            raise Failure("unsafe", "not sent, because no list was saved as remoteIds")
        group = [request for request, _ in takewhile(lambda left: left[0].is_for_each_id, self._left)]
        self._left[: len(group)] = [(request, remote_id) for remote_id in ids for request in group]

    def _is_look_up(self, request: Compiled) -> bool:
        return bool(request.until or request.pages or (request.only_reads and not self._changes_by_get))

    def _carry_out(self, request: Compiled, deadline: Deadline) -> Answer:
        """Sends a request as often as its poll or its pages need, and returns the last answer."""
        if request.pages and not self._pages:
            enough = self._scope.values["limit"] if self._op == "probe" and request.read else math.inf
            self._pages = _Pages(request, request.pages, enough, is_list=self._op == "list")
        change = None if self._operation.is_read or self._is_look_up(request) else self._op
        pause, answer = _FIRST_POLL_PAUSE, None
        while True:
            position = self._pages.position if self._pages else {}
            scope = replace(self._scope, values=self._scope.values | position)
            try:
                call, answer = self._adapter.send(request, scope, deadline)
            except Failure as failure:
                if answer and request.until and failure.kind == "timeout":
                    raise _unsettled(request.until, answer, deadline) from None
                raise
            self._has_sent = True
            try:
                is_final = _is_final(request, answer)
                if is_final and _is_checked(request, answer):
                    queued = refuse_failure(answer, _not_signs(request), [call.body, scope.values], change=change)
                    self._queued = self._queued or queued
                if request.until:
                    self._queued = None
                if is_final and self._take(request, answer):
                    if not request.read:
                        self._traits.took_reply_for(f"done, with {', '.join(request.save)}" if request.save else None)
                    return answer
            except Failure as failure:
                self._traits.took_reply_for(failure)
                raise explained(failure, answer) if request.read else failure from None
            self._traits.took_reply_for("a page, with more to come" if is_final else "not finished yet")
            if not is_final:
                deadline.sleep(pause)
                pause = min(pause * 1.5, _LONGEST_POLL_PAUSE)

    def _take(self, request: Compiled, answer: Answer) -> bool:
        """Takes what the request saves and reads from its answer. Returns False if a further page is needed."""
        if pages := self._pages:
            if pages.add(answer):
                return False
            pages.finish()
            self._pages = None
            self._save(pages.saved)
            self._reads.add(request, pages.fields, pages.missing)
            return True
        if request.save:
            saved = _saved_from(request, answer)
            is_look_up = (self._operation.removes or self._is_look_up(request)) and not (request.read or request.until)
            if is_look_up and "remoteIds" in saved:
                count = _count_sent(request.save["remoteIds"], answer, saved["remoteIds"])
                _refuse_some_ids(_missing_from(request, answer, Facts(count)))
            if request.is_for_each_id and isinstance(saved.get("remoteIds"), list):
                saved["remoteIds"] = self._in_place_of_this_id(saved["remoteIds"])
            self._save(saved)
        if request.read:
            fields = _fields_from(request, answer, request.read)
            hits = _count_sent(request.read.get("hits"), answer, (self._reads.fields | fields).get("hits"))
            limit = self._scope.values["limit"]
            facts = Facts(hits, limit, wants_all=self._op == "list", has_waited=bool(request.until))
            self._reads.add(request, fields, _missing_from(request, answer, facts))
        return True

    def _in_place_of_this_id(self, new_ids: list[Any]) -> list[Any]:
        """The memory's other ids stay, so that a clean-up still finds them if the operation stops halfway."""
        values = self._scope.values
        others = [known for known in values["remoteIds"] if known != values["remoteId"]]
        return list(dict.fromkeys([*others, *new_ids]))

    def _save(self, saved: dict[str, Any]) -> None:
        if saved:
            self._context.save(saved)
            self._scope.values.update(saved)


class _Reads:
    """Puts together what the requests of one operation have read."""

    def __init__(self, requests: list[Compiled], *, is_list: bool) -> None:
        self._is_list = is_list
        self.has_places = is_list and (
            any(it.place for it in requests) or sum("hits" in it.read for it in requests) > 1
        )
        self.fields: dict[str, Any] = {}
        self._missing: Reply = {}  # the signs that a part is missing
        self._ends: list[str | None] = []  # for each request of a list, the sign that it has shown its end

    def with_place(self, request: Compiled) -> Compiled:
        """The first request that names no place reads the store. A later one is a place named after its path."""
        is_unnamed = "hits" in request.read and not request.place
        is_store_read = THE_STORE in self.fields.get("places", ())
        return replace(request, place=request.label) if is_unnamed and is_store_read else request

    def add(self, request: Compiled, fields: dict[str, Any], missing: Reply) -> None:
        """A later read replaces an earlier one's field, unless it is null. In a list, hits and answers add up."""
        end = missing.pop("noMoreHits", None)
        if self._is_list and "hits" in fields:
            hits = fields["hits"] = read_reply({"hits": fields["hits"]})["hits"]
            if not request.place or len(hits) > 1:  # a single document has no pages
                self._ends.append(end)
            if self.has_places:
                name = request.place or THE_STORE
                # A blank text is how an empty summary or export reads.
                placed = [hit | {"place": name} for hit in hits if hit["text"].strip() or not request.place]
                fields["hits"] = self.fields.get("hits", []) + placed
                fields["places"] = list(dict.fromkeys([*self.fields.get("places", ()), name]))
        if self._is_list and all(isinstance(it.get("answer"), str) for it in (self.fields, fields)):
            fields["answer"] = f"{self.fields['answer']}\n{fields['answer']}"
        self._missing |= missing
        self.fields |= {name: it for name, it in fields.items() if it is not None or name not in self.fields}

    def reply(self, last: Answer | None) -> Reply:
        if not self.fields:
            is_json = not last or last.data is not NOTHING
            raise unreadable("no request that was sent has a 'read'" if is_json else "it is not JSON")
        reply = read_reply(self.fields) | self._missing
        if self._ends and all(self._ends) and not cut_short(reply):
            reply["noMoreHits"] = str(self._ends[0])
        return reply


class _Pages:
    """Gathers the pages of one request. They outlive a failed try, so the next asks only for the page that failed."""

    def __init__(self, request: Compiled, paging: Paging, enough: float, *, is_list: bool) -> None:
        """`enough` is the number of hits at which to stop, or infinity."""
        self._request, self._paging, self._enough, self._is_list = request, paging, enough, is_list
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
        fields = _fields_from(request, answer, request.read if number == 1 else _LISTS)
        saved = _saved_from(request, answer)
        path = request.read["hits"] if request.read else request.save["remoteIds"]
        kept = fields["hits"] if request.read else saved["remoteIds"]
        if (count := _count_sent(path, answer, kept)) is None:
            raise unreadable(f"{'read.hits' if request.read else 'save.remoteIds'} is not a list", answer.text)
        # Only the items are compared, because the rest of a page may change each time, as `took` does.
        items = set(map(repr, kept or _list_sent(path, answer)))
        if items and items <= self._seen:
            raise unreadable("a page came twice, so the service does not seem to turn pages this way", answer.text)
        self._seen |= items
        self._size += len(answer.text.encode(errors="replace"))
        _extend(self.fields, fields)
        _extend(self.saved, saved)
        self.missing |= _declared_partial(request, answer)

        total = self.position["offset"] + count
        has_enough = len(self.fields.get("hits", ())) >= self._enough
        has_more = self._paging.has_more
        if has_enough or not has_more.holds(answer.data):
            # Hits that a filter dropped do not fill the limit, since further pages could have taken their place.
            limit = self._enough if has_enough else math.inf
            followed = [*self._cursors, self.position["offset"]]
            is_last = number > 1 or not has_more.missing_key(answer.data)
            facts = Facts(total, limit, wants_all=self._is_list, pages=number, cursors=followed, is_last_page=is_last)
            self.missing |= _missing_from(request, answer, facts)
            return False
        # The next page is about to be fetched, so the signs that only announce it do not make the reply partial. Those
        # are status 206 with a range, and the key that `while` reads.
        page = replace(answer, status=None) if "content-range" in answer.headers else answer
        own = request.own_fields.union(has_more.paths())
        if sign := missing_part(page, own, Facts(count), path.source_list()).get("partial"):
            self.missing["partial"] = sign
        if number >= MAX_PAGES or self._size > MAX_REPLY_BYTES:
            cap = f"{MAX_PAGES:,} pages" if number >= MAX_PAGES else "16 MB"
            self.missing |= {"moreHits": f"its pages go on past the limit of {cap}"}
            return False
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
        return repr([position.get(name) for name in sorted(self._request.names)])

    def finish(self) -> None:
        if isinstance(ids := self.saved.get("remoteIds"), list):
            if not self._request.read:
                _refuse_some_ids(self.missing)
            self.saved["remoteIds"] = list(dict.fromkeys(ids))


def _refuse_some_ids(missing: Reply) -> None:
    """Otherwise a change that reached only some of the memory's ids would count as done."""
    if sign := cut_short(missing):
        raise unreadable(f"the list of ids is cut short: {sign}")


def _is_final(request: Compiled, answer: Answer) -> bool:
    """Whether the request is over, or is a poll that has to go on. Raises Failure if the reply reports one."""
    if answer.data is NOTHING:
        has_text = bool(answer.text.strip())
        if answer.is_success and (request.until or answer.is_broken_json or (request.failed and has_text)):
            raise unreadable("it is not JSON", answer.text)
        return not request.until
    # While a poll goes on, only a plain error counts. `ok: false` or `status: unavailable` may be what it waits out.
    for part in answer.parts if _is_checked(request, answer) else ():
        refuse_error(part, request.own_fields)
    if request.failed and request.failed.holds(answer.data):
        message = f"the system reports a failure ('{request.failed.source}' is true)"
        raise Failure("unreadable", message, answer.text, is_reported=True, is_refusal=turns_down(answer.text))
    return not request.until or request.until.ends_a_wait(answer.data)


def _is_checked(request: Compiled, answer: Answer) -> bool:
    """The reply with a status that `accept` let through may well report an error. That counts only if it is read."""
    return answer.is_success or bool(request.read and not request.until and not _is_empty_place(request, answer))


def _is_empty_place(request: Compiled, answer: Answer) -> bool:
    """With `accept: [404]`, a summary that does not exist holds nothing."""
    return bool(request.place) and answer.status in NOT_FOUND


def _not_signs(request: Compiled) -> frozenset[str]:
    """The fields that are no sign of a failure, because the adapter reads them or lists them in `ownFields`."""
    mapped = {path.source for path in (*request.read.values(), *request.save.values())}
    return request.own_fields | (mapped - {WHOLE_REPLY})


def _saved_from(request: Compiled, answer: Answer) -> dict[str, Any]:
    found = {name: _required(path, f"save.{name}", answer) for name, path in request.save.items()}
    saved: dict[str, Any] = json_data(found, largest=math.inf)  # 64-bit ids are common, and never reach an envelope
    if isinstance(saved.get("remoteId"), bool):
        raise unreadable("save.remoteId: true or false names no memory", answer.text)
    if isinstance(saved.get("remoteIds"), list):
        saved["remoteIds"] = read_memory_ids(saved["remoteIds"], "save.remoteIds")
    return saved


def _fields_from(request: Compiled, answer: Answer, names: Collection[str]) -> dict[str, Any]:
    """The fields that the request's `read` takes from the answer, of those that are among `names`."""
    if _is_empty_place(request, answer):
        return {"hits": []}
    if request.read and answer.data is NOTHING:
        raise unreadable("it is not JSON", answer.text)
    # A null answer would hand the verdict to the hits, which is not the evidence that was asked for.
    fields = {
        name: _required(path, f"read.{name}", answer) if name in WHOLE_FIELDS else path.search(answer.data)
        for name, path in request.read.items()
        if name in names
    }
    if request.place and not request.hit:
        if (
            isinstance(whole := fields["hits"], str)
            and is_error_report(whole)
            and WHOLE_REPLY not in request.own_fields
        ):
            raise unreadable("its text is an error message", whole)
        fields["hits"] = list(map(_as_lines, whole if isinstance(whole, list) else [whole]))
    if request.hit and isinstance(hits := fields["hits"], list):
        fields["hits"] = [{name: path.search(item) for name, path in request.hit.items()} for item in hits]
        if any(hit["text"] is None for hit in fields["hits"]):
            raise unreadable(f"read.hit.text: '{request.hit['text'].source}' is null", answer.text)
    return fields


def _as_lines(data: Any) -> str:
    """All that a document says. As JSON, an escape such as \\n would join the word after it, and so hide that word."""
    if isinstance(data, dict):
        return "\n".join(f"{key}: {text}" for key, value in data.items() if (text := _as_lines(value)))
    if isinstance(data, list):
        return "\n".join(filter(None, map(_as_lines, data)))
    return "" if data is None else as_text(data)


def _required(path: Expression, key: str, answer: Answer) -> Any:
    if answer.data is NOTHING:
        raise unreadable("it is not JSON", answer.text)
    value = path.search(answer.data)
    if value is None:
        raise unreadable(f"{key}: '{path.source}' is null", answer.text)
    return value


def _count_sent(path: Expression | None, answer: Answer, kept: object) -> int | None:
    """How many items the service sent, before `path` filtered them down to `kept`. None if that is no list."""
    return max(len(kept), len(_list_sent(path, answer))) if path and isinstance(kept, list) else None


def _list_sent(path: Expression, answer: Answer) -> list[Any]:
    sent = reduce(lambda data, key: data.get(key) if isinstance(data, dict) else None, path.source_list(), answer.data)
    return sent if isinstance(sent, list) and not answer.is_stream else []


def _declared_partial(request: Compiled, answer: Answer) -> Reply:
    """Applies the request's own `partial`. Without one, a body that does not show its end counts as partial."""
    condition = request.partial
    tests_last_event = request.failed and "[-1]" in request.failed.source
    if answer.no_end and not (condition or tests_last_event):
        return {"partial": f'{answer.no_end}. If this service never cuts one short, add partial: "`false`"'}
    return {"partial": f"'{condition.source}' is true"} if condition and condition.holds(answer.data) else {}


def _missing_from(request: Compiled, answer: Answer, facts: Facts) -> Reply:
    """What to add to the reply if it is partial, by the request's own `partial` or else by the usual signs."""
    path = request.read.get("hits") if request.read else request.save["remoteIds"]
    hits_under = path.source_list() if path and facts.hits is not None else []
    return _declared_partial(request, answer) or missing_part(answer, request.own_fields, facts, hits_under)


def _extend(so_far: dict[str, Any], page: dict[str, Any]) -> None:
    for name, value in page.items():
        if isinstance(so_far.get(name), list) and isinstance(value, list):
            so_far[name] = so_far[name] + value
        else:
            so_far.setdefault(name, value)


def _unsettled(until: Expression, last: Answer, deadline: Deadline) -> Failure:
    missing = last.data is not NOTHING and until.missing_key(last.data)
    cause = f" (the reply has no '{missing}')" if missing else ""
    return Failure("unsettled", f"'{until.source}' did not come true within {deadline.seconds:g}s{cause}", last.text)
