"""Recognises a reply that reports a failure though it came as a success.

Such a reply must not be scored as an empty result, or counted as a change that was made.
"""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from itertools import islice

from harness.transport.conventions import WHOLE_REPLY, count_in, fields_of, plain, truth_of
from harness.transport.failure import Failure
from harness.transport.reply import unreadable

# Keys, as `plain` spells them.
_WRAPPERS = {"data", "result", "response", "body", "payload", "meta", "status", "header"}
_BATCHES = {"results", "items", "data", "responses"}
_ERRORS = re.compile(r"(user)?err(ors?)?(message|msg|text|description|details?|code|type)?s?|exception|fault|failures?")
_GOOD_FLAGS = re.compile(r"(is|was)?(ok|success|successful|succeeded|accepted|acknowledged)")
_BAD_FLAGS = re.compile(r"(is|has)?(errors?|failed|rejected|refused|throttled)")
_STATES = re.compile(r"(http|result|response)?(status|state|code|statuscode)|result|outcome|type|object")
_MESSAGES = {"message", "msg", "detail", "result", "response", "body", "data", "status", "reason"}

# Values, as `plain` spells them.
_GOOD_STATE = re.compile(r"ok|success|succeeded|false|none|null|noerrors?|0+|20\d")
_BAD_STATE = re.compile(
    r"(\w{0,20}(error|exception|exceeded|exhausted|denied|failed|failure))|err|errored|fail|fatal|ko|nok|notok"
    r"|rejected|refused|forbidden|unauthori[sz]ed|unauthenticated|throttled|ratelimited|toomanyrequests|overloaded"
    r"|timeout|timedout|(service)?unavailable|cancell?ed|aborted|invalid(request|argument|input)?|badrequest"
)

_OUTAGE = (
    r"(quota|rate.?limit|limit|deadline) (is |was |has been )?(exceeded|reached|exhausted)|rate.?limited"
    r"|too many requests|(service|temporarily) unavailable|internal (server )?error|bad gateway|gateway time-?out"
    r"|(access|permission) denied|unauthori[sz]ed|not authenticated|forbidden|invalid (api.?key|token)"
    r"|(request )?timed out|(please )?try again later|(disk|storage) (is )?full"
)
# An answer in prose may be about anything, so only the forms in which programs report errors count there.
_ERROR_REPORT = re.compile(
    r"\W{0,9}((http )?[45]\d\d\W+)?("
    r"(an )?(error|err|fatal|exception|failed|failure|[\w.]{1,60}(error|exception))( code)?( \d+)?( occurred)?\s*[:\]!]"
    r"|error (executing|calling|while|during)\b|traceback \(most recent call last\)"
    rf"|(({_OUTAGE}|error|failed)\W*){{1,3}}$)",
    re.IGNORECASE,
)
_NOT_DONE = re.compile(
    r"\W{0,9}((http )?[45]\d\d\W+(?=not |bad )|(an |[a-z]+ (?=failed|refused|rejected|denied))?"
    r"(error|err|fail|failed|failure|fatal|denied|rejected|refused|invalid|nok|ko)\b(?!: 0)"
    r"|(could not|couldn't|cannot|can't|unable to|not) (be )?(sav|stor|writ|add|insert|updat|delet|remov|process)\w*)",
    re.IGNORECASE,
)
_SHORT_OUTAGE = re.compile(rf"(?=.{{0,100}}$).*\b({_OUTAGE})\b", re.IGNORECASE | re.DOTALL)
_LOOKED_AT = 300
_LARGEST_BATCH = 100


def refuse_error(data: object, own: Collection[str] = ()) -> None:
    """The signs that count in every reply, even one to a poll that is not finished."""
    if not isinstance(data, Mapping):
        return
    if "error" not in own and data.get("error") is not None and data["error"] is not False:
        raise unreadable("it has an 'error'", str(data["error"]))
    if "errors" not in own and isinstance(data.get("errors"), list) and data["errors"]:  # as GraphQL has them
        raise unreadable("it has 'errors'", str(data["errors"]))
    if "failed" not in own and data.get("failed") is True:
        raise unreadable("it reports a failure: its 'failed' is true")


def refuse_failure(data: object, own: Collection[str], sent: object, *, is_change: bool) -> None:
    """For a request's final reply: JSON data, a Python value, or plain text.

    `own` names fields that mean something else in this service. `sent` is the request's data, since a service that
    echoes a memory such as "Error: disk full" reports no error.
    """
    refuse_error(data, own)
    for path, value in _signs(data, own, is_change):
        if not _is_echo(path.rpartition(".")[2], value, sent):
            raise _refusal(path, value, data)


def refuse_failed_stream(events: list[object], own: Collection[str], sent: object, *, is_change: bool) -> None:
    """A piece of an answer may be any word, such as "failed", so an event's wording counts only if it stands alone."""
    has_objects = any(isinstance(event, Mapping) for event in events)
    for event in events:
        refuse_failure(event, own, sent, is_change=is_change and len(events) == 1)
        if isinstance(event, Mapping) and "event" not in own and _is_bad("type", event.get("event"), is_change):
            raise _refusal("event", event["event"], event)
        is_no_piece = isinstance(event, str) and (has_objects or (event is events[-1] and not event.strip().isalpha()))
        if is_no_piece and WHOLE_REPLY not in own and is_error_report(str(event)):
            raise _refusal(WHOLE_REPLY, event, event)


def is_error_report(answer: str) -> bool:
    return bool(_ERROR_REPORT.match(answer[:_LOOKED_AT]))


def _refusal(path: str, value: object, data: object) -> Failure:
    if path == WHOLE_REPLY:
        return unreadable("it reports a failure", str(value))
    return unreadable(f"it reports a failure in '{path}'", str(data))


def _signs(data: object, own: Collection[str], is_change: bool) -> Iterator[tuple[str, object]]:
    if is_change and WHOLE_REPLY not in own and (data is False or _says_not_done(data)):
        yield WHOLE_REPLY, data
    fields = list(fields_of(data, _WRAPPERS, own))
    if is_change:  # a batch of one has its result in a list
        batches = [("", data), *((path, value) for path, name, value in fields if name in _BATCHES)]
        for path, items in batches:
            for item in islice(items, _LARGEST_BATCH) if isinstance(items, list) else ():
                fields += fields_of(item, (), own, f"{path}[].")
    fields = [field for field in fields if _may_be_a_sign(field[1])]
    claims_success = any(_GOOD_FLAGS.fullmatch(name) and truth_of(value) for _, name, value in fields)
    for path, name, value in fields:
        is_bad_message = is_change and not claims_success and name in _MESSAGES and _says_not_done(value)
        if is_bad_message or _is_bad(name, value, is_change):
            yield path, value


@lru_cache(maxsize=1024)
def _may_be_a_sign(name: str) -> bool:
    return name in _MESSAGES or any(keys.fullmatch(name) for keys in (_ERRORS, _GOOD_FLAGS, _BAD_FLAGS, _STATES))


def _is_bad(name: str, value: object, is_change: bool) -> bool:
    if _GOOD_FLAGS.fullmatch(name):
        return truth_of(value) is False
    if _STATES.fullmatch(name):
        is_bad_code = name != "result" and 400 <= (count_in(value) or 0) < 600
        return is_bad_code or (isinstance(value, str) and bool(_BAD_STATE.fullmatch(plain(value))))
    if not (_ERRORS.fullmatch(name) or _BAD_FLAGS.fullmatch(name)) or not _is_filled(value):
        return False
    if isinstance(value, int) and not isinstance(value, bool) and not name.endswith("code"):
        return is_change  # in a read, `failed: 3` is a count of other work, such as all of a queue's jobs
    return not (isinstance(value, str | int) and _GOOD_STATE.fullmatch(plain(str(value))))


def _is_filled(value: object) -> bool:
    """`{"errors": {"text": []}}` holds no error."""
    if isinstance(value, Mapping):
        return any(isinstance(item, Mapping) or _is_filled(item) for item in value.values())
    return bool(value) if isinstance(value, str | int | float | list | tuple | None) else True


def _says_not_done(value: object) -> bool:
    if isinstance(value, BaseException):  # a Python adapter returned it, and did not raise it
        return True
    if not isinstance(value, str):
        return False
    text = value[:_LOOKED_AT].strip()
    return is_error_report(text) or bool(_NOT_DONE.match(text) or _SHORT_OUTAGE.match(text))


def _is_echo(key: str, value: object, sent: object) -> bool:
    """Whether the value looks like a failure only because of something that we sent."""
    if isinstance(sent, Mapping):
        return (key in sent and sent[key] == value) or any(_is_echo(key, value, item) for item in sent.values())
    if isinstance(sent, list):
        return any(_is_echo(key, value, item) for item in sent)
    if not isinstance(value, str) or not isinstance(sent, str):
        return False
    return value == sent or (sent in value and _says_not_done(sent) and not _says_not_done(value.replace(sent, "…")))
