"""Recognises a reply that came as a success, but reports a failure, is only queued, or holds only a part.

A refusal must not be scored as an empty result, or counted as a change that was made. What is missing from a partial
reply proves nothing. Throughout, `own` holds the adapter's `ownFields`: the fields that mean something else there.
"""

import json
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace

from harness.contract.protocol import Reply
from harness.transport.events import looks_like_events, read_events
from harness.transport.failure import NOT_FOUND, Failure, turns_down
from harness.transport.reply import unreadable
from harness.transport.signs import (
    ERROR_CODES,
    ERRORS,
    GOOD_FLAGS,
    WHOLE_REPLY,
    Facts,
    Field,
    count_in,
    items_in,
    plain,
    says_later,
    says_not_done,
    says_something,
    signs_among,
    truth_of,
    value_under,
    word_in,
)
from harness.transport.wire import NOTHING, Answer

ADD_A_WAIT = "Add an 'until', a 'settle' or a 'settleDelay'"

_ACCEPTED, _PARTIAL_CONTENT = 202, 206
_DEEPEST = 3  # wrappers inside wrappers
_LARGEST_BATCH = 100

# Keys and states are spelt as `plain` spells them.
_WRAPPERS = {"data", "result", "response", "body", "payload", "meta", "status", "header"}
_BATCHES = {"results", "items", "data", "responses"}
_PAGE_WRAPPERS = {
    *("meta", "metadata", "responsemetadata", "info", "status"),
    *("pagination", "paginationinfo", "paging", "pager", "page", "pageinfo", "links", "cursor", "cursors"),
}
_MODEL_WRAPPERS = {
    *("data", "result", "response", "message", "delta", "messagestop"),
    *("details", "incompletedetails", "promptfeedback"),
}

# Why a model stopped. Any reason but these means that its answer is not whole.
_FINISHED = re.compile("stop(ped|sequence)?|end(turn|oftext)?|eos(token)?|completed?|finished|done|success|normal")
_BETWEEN_STEPS = re.compile(r"(tool|function)(calls?|use)|pauseturn|notfinished|\w*unspecified")


def refuse_error(data: object, own: Collection[str]) -> None:
    """Raises Failure for the signs that count in every reply, even in one to a poll that is not finished."""
    error, errors, failed = (None if key in own else value_under(data, key) for key in ("error", "errors", "failed"))
    if says_something(error):
        raise _reported("it has an 'error'", str(error))
    if says_something(items_in(errors)):  # as in GraphQL
        raise _reported("it has 'errors'", str(errors))
    if failed is True:
        raise _reported("it reports a failure: its 'failed' is true", "")


def refuse_failure(answer: Answer, own: Collection[str], sent: object, *, change: str | None) -> str | None:
    """Raises Failure if a request's final reply reports one. Returns any sign that its work is only queued.

    `sent` is the request's data, since a service that echoes a memory such as "Error: disk full" reports no error.
    `change` is the op, unless the request only reads.
    """
    if change and answer.data is NOTHING and looks_like_events(answer.text):  # though the adapter does not say so
        events, is_closed = read_events(answer.text)
        answer = replace(answer, data=events, has_closing_event=is_closed)
    parts = answer.parts if answer.is_stream else [answer.content]
    has_objects = any(isinstance(part, Mapping) for part in parts)
    fields: list[Field] = []
    for part in parts:
        # A piece of an answer may be any word, such as "failed", so an event's wording counts only if it stands alone.
        fields = _checked_fields(part, own, sent, change if len(parts) == 1 else None)
        if answer.is_stream:
            is_no_piece = isinstance(part, str) and (has_objects or (part is parts[-1] and not part.strip().isalpha()))
            _refuse(
                signs_among(_as_a_whole(part, own) if is_no_piece else _fields_of(part, own), "bad-event", Facts()),
                part,
            )
    if change and (reason := _stopped_early(answer, own)):
        raise unreadable(f"the model did not finish, so the {change} may not have been made: {reason}", answer.text)
    return _queued_by(answer, fields, sent)


def missing_part(answer: Answer, own: Collection[str], facts: Facts, hits_under: Collection[str] = ()) -> Reply:
    """What to add to the reply if it shows a sign of being partial, or is a list that shows its end.

    A reply with all `limit` hits is whole, however many more the service has, unless the request wants them all.
    `hits_under` are the keys that lead to the list of hits. Their neighbours are looked at too.
    """
    if facts.wants_all and not facts.is_short:
        return {"moreHits": f"it has reached the limit of {facts.limit:,} hits"}
    if reason := _stopped_early(answer, own, hits_under):
        return {"partial": f"the model did not finish: {reason}"}
    if not facts.is_short:
        return {}
    wrappers = _PAGE_WRAPPERS.union(("delta", "response") if answer.is_stream else map(plain, hits_under))
    parts = [_fields_in(part, own, wrappers) for part in answer.parts] or [[]]
    headers = [
        Field(name.title(), plain(name.removeprefix("x-")), value)
        for name, value in answer.headers.items()
        if name.title() not in own and name not in own
    ]
    # A stream may report its progress on the way, so only its last event says whether it is ready.
    if not facts.has_waited and (sign := _as_sign(answer, signs_among(parts[-1], "not-ready", facts))):
        return {"partial": _not_ready(sign)}
    if answer.status == _PARTIAL_CONTENT:
        return {"partial": "its status is 206"}
    for field in signs_among([*(field for fields in parts for field in fields), *headers], "cut-off", facts):
        return {"partial": f"its '{field.path}' says that it was cut off"}
    for fields in parts if facts.hits is not None else ():
        if sign := _further_page([*fields, *headers], facts):
            return {"moreHits": sign}
    if facts.wants_all:
        for field in signs_among([*parts[-1], *headers], "is-the-end", facts):
            return {"noMoreHits": f"its '{field.path}' says so"}
    return {"noMoreHits": "its pages ran out"} if facts.wants_all and facts.is_last_page else {}


def explained(failure: Failure, answer: Answer) -> Failure:
    """Adds any sign that the system is not ready. If that is why hits are missing, the adapter needs a wait."""
    fields = _fields_of(answer.data, ()) if type(answer.data) is dict else ()
    sign = _as_sign(answer, signs_among(fields, "not-ready", Facts()))
    return replace(failure, message=f"{failure.message}, and {_not_ready(sign)}") if sign else failure


def _checked_fields(data: object, own: Collection[str], sent: object, change: str | None) -> list[Field]:
    """The fields that say how a request went. Raises Failure if one reports a failure."""
    refuse_error(data, own)
    if change:
        data = _unpacked(data, own, sent)
    fields = list(_fields_of(data, own, _WRAPPERS))
    if change:
        fields = [*_as_a_whole(data, own), *fields, *_of_batches(data, fields, own), *_of_a_mutation(data, own)]
    facts = Facts(
        change=change,
        claims_success=any(re.fullmatch(GOOD_FLAGS, it.name) and truth_of(it.value) for it in fields),
        has_code_zero=any(re.fullmatch(ERROR_CODES, it.name) and count_in(it.value) == 0 for it in fields),
    )
    found = signs_among(fields, "refusal", facts)
    _refuse((it for it in found if not _is_echo(it, sent, says_not_done)), data)
    return fields


def _refuse(signs: Iterator[Field], reply: object) -> None:
    for field in signs:
        place = "" if field.name == WHOLE_REPLY else f" in '{field.path}'"
        raise _reported(f"it reports a failure{place}", str(reply))


def _reported(problem: str, said: str) -> Failure:
    return replace(unreadable(problem, said), is_reported=True, is_refusal=turns_down(said))


def _unpacked(data: object, own: Collection[str], sent: object) -> object:
    """The real reply to a change, where it comes packed in something else."""
    status = getattr(data, "status_code", None)  # a Python adapter returns its HTTP client's response
    if isinstance(status, int) and status not in NOT_FOUND:  # those may mean that there was nothing to remove
        return {"status_code": status}
    if isinstance(data, Mapping) and data.keys() == {"result"}:  # as an MCP server wraps a tool's text
        return {"result": _unpacked(data["result"], own, sent)}
    if (
        isinstance(data, str)
        and data.lstrip().startswith("{")
        and not all(_is_echo(whole, sent, says_not_done) for whole in _as_a_whole(data, own))
    ):
        with suppress(ValueError, RecursionError):
            return json.loads(data)
    return data


def _of_batches(data: object, fields: list[Field], own: Collection[str]) -> Iterator[Field]:
    """The fields of each item of a list of results. A route for batches answers with one even for a single change."""
    batches = [("", data), *((field.path, field.value) for field in fields if field.name in _BATCHES)]
    for path, batch in batches:
        for item in items_in(batch)[:_LARGEST_BATCH]:
            yield from _fields_of(item, own, trail=f"{path}[].")


def _of_a_mutation(data: object, own: Collection[str]) -> list[Field]:
    """GraphQL puts the outcome under the mutation's own name. A `status` there may be the memory's, so is left out."""
    mutations = list(_fields_of(value_under(data, "data"), own, trail="data."))
    if len(mutations) != 1 or "data" in own:
        return []
    fields = _fields_of(mutations[0].value, own, trail=f"{mutations[0].path}.")
    return [field for field in fields if re.fullmatch(f"{GOOD_FLAGS}|{ERRORS}", field.name)]


def _queued_by(answer: Answer, fields: list[Field], sent: object) -> str | None:
    """The sign that a request was only accepted, and will be carried out later."""
    signs = [*signs_among(fields, "not-ready", Facts()), *signs_among(fields, "says-later", Facts())]
    return _as_sign(answer, (it for it in signs if not _is_echo(it, sent, says_later)))


def _stopped_early(answer: Answer, own: Collection[str], hits_under: Collection[str] = ()) -> str | None:
    """The sign that a model stopped before the end of its answer. In a stream, one step may lead to the next."""
    reasons: list[Field] = []
    wrappers = _MODEL_WRAPPERS.union(_PAGE_WRAPPERS, map(plain, hits_under))
    for part in answer.parts:
        found = list(signs_among(_fields_in(part, own, wrappers), "stop-reason", Facts()))
        # Beside a `finish_reason`, a `stop_reason` may hold the very text at which the model stopped.
        reasons += [it for it in found if it.name == "finishreason"] or found
    for field in reasons:
        word = word_in(field.value)
        if not _FINISHED.fullmatch(word) and (field is reasons[-1] or not _BETWEEN_STEPS.fullmatch(word)):
            return f"its '{field.path}' is {str(field.value)[:50]}"
    return None


def _fields_in(part: object, own: Collection[str], wrappers: Collection[str]) -> list[Field]:
    """A model's reply has some of its fields in the first of its `choices` or `candidates`."""
    fields = list(_fields_of(part, own, wrappers))
    for key in ("choices", "candidates"):
        for choice in items_in(value_under(part, key))[:1]:
            fields += _fields_of(choice, own, trail=f"{key}[].")
    return fields


def _not_ready(sign: str) -> str:
    return f"the system is not ready: {sign}. {ADD_A_WAIT}"


def _as_sign(answer: Answer, signs: Iterable[Field]) -> str | None:
    """A value is not quoted, since it may hold an id, and the same cause has to read the same each time."""
    if answer.status == _ACCEPTED:
        return "its status is 202"
    for field in signs:
        return "its text says so" if field.name == WHOLE_REPLY else f"its '{field.path}' says so"
    return None


def _further_page(fields: list[Field], facts: Facts) -> str | None:
    for field in signs_among(fields, "says-more", facts):
        return f"its '{field.path}' says that there is more"
    # A flag outranks the rest, since some services give a cursor on the last page too.
    if any(signs_among(fields, "says-last", facts)):
        return None
    positions = () if any(signs_among(fields, "shows-the-end", facts)) else signs_among(fields, "position", facts)
    for field in (*signs_among(fields, "leads-on", facts), *positions):
        return f"its '{field.path}' leads to a further page"
    for field in signs_among(fields, "counts-more", facts):
        return f"its '{field.path}' counts more than it holds"
    return None


def _fields_of(data: object, own: Collection[str], wrappers: Collection[str] = (), trail: str = "") -> Iterator[Field]:
    """Each field of an object, and of the objects under its `wrappers`.

    A field in `own`, given by path or by name, is left out with all below it.
    """
    for key, value in data.items() if isinstance(data, Mapping) else ():
        if isinstance(key, str) and key not in own and (path := trail + key) not in own:
            yield Field(path, plain(key), value)
            if plain(key) in wrappers and path.count(".") < _DEEPEST:
                yield from _fields_of(value, own, wrappers, f"{path}.")


def _as_a_whole(data: object, own: Collection[str]) -> list[Field]:
    return [] if WHOLE_REPLY in own else [Field(WHOLE_REPLY, WHOLE_REPLY, data)]


def _is_echo(field: Field, sent: object, is_sign: Callable[[str], object]) -> bool:
    """Whether the value is a sign only because of something that we sent. `is_sign` tests a text."""
    key, value = field.path.rpartition(".")[2], field.value
    if isinstance(sent, Mapping):
        return (key in sent and sent[key] == value) or _is_echo(field, list(sent.values()), is_sign)
    if isinstance(sent, list):
        return any(_is_echo(field, item, is_sign) for item in sent)
    if not isinstance(value, str) or not isinstance(sent, str):
        return False
    return value == sent or bool(sent in value and is_sign(sent) and not is_sign(value.replace(sent, "…")))
