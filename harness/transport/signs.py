"""The table of signs: the fields by which a reply says that it is a refusal, is not ready, or has a further page.

`reply_checks.py` decides where in a reply to look, and what follows from a sign.
"""

import math
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any, Literal, NamedTuple

WHOLE_REPLY = "@"  # in `ownFields` and in a table, it stands for a reply that is plain text
_REMOVALS = ("delete", "erase", "cleanup")
_LOOKED_AT = 300  # characters of a text
_GOOD_STATE = re.compile(r"ok|success|succeeded|false|none|null|nil|na|(\w{0,20}without|no)errors?|0+|20\d")
# The path of a value that could ask for the next page. It need be no sign: the last page has an `endCursor` too.
CURSOR_PATH = re.compile(r"(cursor|token|next|after|marker)$", re.IGNORECASE)

# Keys and states are spelt as `plain` spells them.
ERRORS = r"(user)?err(ors?)?(message|msg|text|description|details?|code|no|type)?s?|exception|fault|failures?"
ERROR_CODES = r"err(or)?(code|no)"
GOOD_FLAGS = r"(is|was)?(ok|success|successful|succeeded|accepted|acknowledged)"
_STATES = r"(http|result|response)?(status|state|code|statuscode)|outcome|type|object"
_BAD_STATE = re.compile(
    r"(\w{0,20}(error|exception|exceeded|exhausted|denied|failed|failure))|err|errored|fail|fatal|ko|nok|notok"
    r"|rejected|refused|forbidden|unauthori[sz]ed|unauthenticated|throttled|ratelimited|toomanyrequests|overloaded"
    r"|timeout|timedout|(service)?unavailable|cancell?ed|aborted|invalid(request|argument|input)?|badrequest"
    r"|unsuccessful|declined|notallowed"
)

_OUTAGE = (
    r"(quota|rate.?limit|limit|deadline) (is |was |has been )?(exceeded|reached|exhausted)|rate.?limited"
    r"|too many requests|(service|temporarily) unavailable|internal (server )?error|bad gateway|gateway time-?out"
    r"|(access|permission) denied|unauthori[sz]ed|not authenticated|forbidden|invalid (api.?key|token)"
    r"|(request )?timed out|(please )?try again later|(disk|storage) (is )?full"
    r"|(sorry, )?something went wrong|database is locked|under maintenance|insufficient (credits|quota)"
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
    r"(error|err|fail|failed|failure|fatal|denied|rejected|refused|invalid|nok|ko)\b(?!( \w+)?: 0\b)"
    r"|(the )?(\w+ )?(request|operation|write|update|delet(e|ion)) (was )?(failed|unsuccessful|not successful)"
    r"|(false|not (allowed|implemented|supported))\W*$"
    r"|(could not|couldn't|cannot|can't|unable to|not) (be )?(sav|stor|writ|add|insert|updat|delet|remov|process)\w*)",
    re.IGNORECASE,
)
# After "Stored:" comes the memory, perhaps in the system's own words, and a memory may say anything.
_SHORT_OUTAGE = re.compile(
    rf"(?=.{{0,100}}$)(?!(\w+ )?(stored|saved|added|remembered|noted|updated|deleted|forgot)( \w+)?:).*\b({_OUTAGE})\b",
    re.IGNORECASE | re.DOTALL,
)
_NONE_FAILED = re.compile(r"\W{0,9}(failed|errors?): (0|none)\W*$", re.IGNORECASE)

# A key about pages is put together from these words.
_THINGS = "(pages?|results?|hits?|items?|match(es)?|records?|rows?|elements?|data|batch)"
_STORED = "(memory|memories|documents?|docs?|notes?|facts?|entry|entries)"
_PLACE = "(cursor|token|offset|url|uri|link|href|key|marker|id|start|index|number|after)"
_AMOUNT = "(total|count|num|number|nb|found|matched|matches)"
_ABOUT = "(x|odata|estimated|approx|approximate|pagination|paging|search|all|full|of|available|size)"

_MORE = f"(has|is)?(more|next)({_THINGS}|{_STORED}|available|exists?)*"
_LAST = "(is)?last(page)?"
_NEXT = f".*next({_THINGS}|{_PLACE})*|.*continuation.*|cursor|lastevaluatedkey"
_POSITION = (
    "(?!.*(prev|before|first|current)|start(cursor|page))"
    f"(.*cursor|.*pag(e|ing|ination)(token|key|state)|(search|start|starting|page)?after{_PLACE}?"
    "|marker|bookmark|scrollid|resum(e|ption)token)"
)
_PAGE_COUNT = f"{_ABOUT}*({_AMOUNT}+(of)?pages|pages?{_AMOUNT}+|pages|lastpage)"
_TOTAL = f"(?!.*page)({_ABOUT}|{_THINGS})*{_AMOUNT}({_ABOUT}|{_THINGS}|{_AMOUNT})*"

_STATE = "(?!.*(cache|page|paging)).*(status|state|phase)"
_QUEUED = re.compile("(en)?queued|accepted|scheduled|submitted|deferred")
_UNDER_WAY = re.compile(
    r"(?!existing|missing|nothing|warning|no[^t])\w+ing(up)?|\w*inprogress|started|busy|not(yet)?(ready|indexed)"
)
_FINAL = re.compile(
    rf"{_GOOD_STATE.pattern}|\w*(success(ful)?|completed?|done|finished|found|empty)|no(?!t)\w+|zero\w+"
    "|ready|indexed|final|healthy|green|active|available|idle|true|answer(ed)?|miss|nothing"
    "|processed|resolved|retrieved|searched|executed|fulfilled|handled|served|cached"
)
_SAYS_LATER = re.compile(
    r"\A\W*(accepted|pending|processing|indexing)\W*\Z|\b((en)?queued|in the background|not (yet )?ready"
    r"|(accepted|scheduled|submitted) for \w+ing|(still|being|will be) (index|process|build|ingest)(ing|ed))\b",
    re.IGNORECASE,
)


class Field(NamedTuple):
    path: str  # as the reply spells it
    name: str  # as `plain` spells it
    value: Any


class Facts(NamedTuple):
    """What a sign may depend on, apart from its own field."""

    hits: int | None = None  # how many the service sent, on all pages and before any filter. None for a reply in prose
    limit: float = math.inf
    wants_all: bool = False  # the request is a `list`
    has_waited: bool = False  # the request's `until` says that the system is ready
    pages: int = 1  # how many were fetched
    cursors: Collection[object] = ()  # those that were followed
    is_last_page: bool = False  # the request's `pages` says so, by a key that the service is seen to have
    is_native: bool = False  # the reply is in the native protocol, whose `partial` covers further pages too
    change: str | None = None  # the op, unless the request only reads
    claims_success: bool = False  # the reply has a field such as `ok: true`
    has_code_zero: bool = False  # the reply has a field such as `errcode: 0`

    @property
    def is_short(self) -> bool:
        """Whether there was room for more hits."""
        return self.hits is None or self.hits < self.limit


Meaning = Literal[
    "refusal",  # the request failed
    "bad-event",  # an event of a stream reports a failure
    "not-ready",  # by a state or a flag, the work is still under way
    "says-later",  # the same, in words
    "stop-reason",  # why a model stopped
    "cut-off",  # a part of the reply is missing
    "says-more",  # a flag says that there is a further page
    "says-last",  # such a flag is there, so if it does not say "more", this is the last page
    "leads-on",  # a cursor or a link to the next page
    "counts-more",  # a total that is larger than what came
    "position",  # a cursor that may or may not lead to a further page
    "shows-the-end",  # enough to overrule a `position`
    "is-the-end",  # enough to take a list as whole
]
_Test = Callable[[Field, Facts], object]

# A row has a pattern for the whole of a field's name, and a test of that field.
_SIGNS: dict[Meaning, list[tuple[str, _Test]]] = {
    "refusal": [
        (GOOD_FLAGS, lambda it, _: truth_of(it.value) is False),
        (f"{ERRORS}|(is|has)?(errors?|failed|rejected|refused|throttled)", lambda it, facts: _holds_error(it, facts)),
        (_STATES, lambda it, _: _is_bad_state(it.value) or _is_bad_status(it.value)),
        ("result", lambda it, _: _is_bad_state(it.value)),
        ("(http|result|response)?(status)?code", lambda it, _: (count_in(it.value) or 0) < 0),
        ("status", lambda it, _: it.value is False),
        ("message|msg|detail|status|reason", lambda it, facts: _is_bad_message(it.value, facts)),
        # In a read, these may hold memories.
        (
            f"{WHOLE_REPLY}|result|response|body|data",
            lambda it, facts: facts.change and _is_bad_message(it.value, facts),
        ),
        # Only an op's own word counts: a new memory may well come back with `deleted: false`.
        (WHOLE_REPLY, lambda it, facts: _denies(it, facts, "write", "update", *_REMOVALS)),
        ("stored|saved|written", lambda it, facts: _denies(it, facts, "write", "update")),
        ("updated", lambda it, facts: _denies(it, facts, "update")),
        ("deleted|removed|cleared|wiped|purged|erased", lambda it, facts: _denies(it, facts, *_REMOVALS)),
    ],
    "bad-event": [
        ("event", lambda it, _: _is_bad_state(it.value) or _is_bad_status(it.value)),
        (WHOLE_REPLY, lambda it, _: is_error_report(it.value)),
    ],
    "not-ready": [
        (_STATE, lambda it, _: _UNDER_WAY.fullmatch(word_in(it.value))),
        (_STATE, lambda it, facts: not facts.hits and _QUEUED.fullmatch(word_in(it.value))),
        # No hits are evidence only beside a state that is known to be final.
        ("(index|search)?(status|state|phase)", lambda it, facts: facts.hits == 0 and _may_be_unfinished(it.value)),
        ("(is)?(queued|pending|processing|indexing|building|inprogress|async)", lambda it, _: it.value is True),
        ("(is|index)?(ready|indexed|processed)", lambda it, _: it.value is False),
        ("message|msg|detail", lambda it, facts: facts.hits == 0 and says_later(it.value)),
    ],
    "says-later": [
        (f"{WHOLE_REPLY}|message|msg|detail|result|status", lambda it, _: says_later(it.value)),
    ],
    "stop-reason": [
        ("(finish|stop|done|block)reason", lambda it, _: word_in(it.value) not in ("", "null", "none")),
        ("reason", lambda it, _: "incomplete" in it.path and it.value),
    ],
    "cut-off": [
        (f"(is|was)?{_THINGS}?(truncated|partial|incomplete|timedout){_THINGS}?", lambda it, _: truth_of(it.value)),
        ("status|state", lambda it, _: word_in(it.value) in ("partial", "incomplete", "truncated", "degraded")),
        # Search engines count the parts of an index that did not answer.
        ("shards", lambda it, _: count_in(value_under(it.value, "failed"))),
    ],
    "says-more": [
        (_MORE, lambda it, _: _flag_in(it) is True),
        (_LAST, lambda it, _: _flag_in(it) is False),
    ],
    "says-last": [
        (f"{_MORE}|{_LAST}", lambda it, _: _flag_in(it) is not None),
    ],
    "leads-on": [
        (_NEXT, lambda it, facts: _leads_on(it.value, facts)),
        ("links", lambda it, _: any(value_under(link, "rel") == "next" for link in items_in(it.value))),
        ("link", lambda it, _: re.search(r"""rel=["']?next\b""", str(it.value))),
    ],
    "counts-more": [
        (_TOTAL, lambda it, facts: _exceeds(it.value, facts.hits)),
        # A search finds only some of the memories, but a list must give them all.
        (
            f"{_AMOUNT}{_STORED}|{_STORED}{_AMOUNT}",
            lambda it, facts: facts.wants_all and _exceeds(it.value, facts.hits),
        ),
        (_PAGE_COUNT, lambda it, facts: _exceeds(it.value, facts.pages)),
        (f"{_THINGS}?(remaining|omitted|more)({_THINGS}|count)?", lambda it, _: _exceeds(it.value, 0)),
        ("contentrange", lambda it, facts: _exceeds(_total_of_range(str(it.value)), facts.hits)),
    ],
    # Many services give a position on the last page too, so it counts only if nothing shows that this is the last.
    "position": [
        (_POSITION, lambda it, facts: not facts.is_last_page and _leads_on(it.value, facts)),
    ],
    "shows-the-end": [
        (_NEXT, lambda it, _: "next" in it.name and not it.value),
        # A bare `count` may be that of the page.
        (_TOTAL, lambda it, facts: "total" in it.name and count_in(it.value) == facts.hits),
    ],
    # These vouch for a whole list. A total does not, since it may count only this page.
    "is-the-end": [
        (_MORE, lambda it, _: _flag_in(it) is False),
        (_LAST, lambda it, _: _flag_in(it) is True),
        (f"next({_THINGS}|{_PLACE})*", lambda it, _: it.value in (None, "")),
        ("partial", lambda it, facts: facts.is_native and it.value is False),
    ],
}


def signs_among(fields: Iterable[Field], meaning: Meaning, facts: Facts) -> Iterator[Field]:
    """The fields that show a sign with this meaning."""
    return (field for field in fields for test in _tests_for(meaning, field.name) if test(field, facts))


@lru_cache(maxsize=4096)
def _tests_for(meaning: Meaning, name: str) -> list[_Test]:
    return [test for keys, test in _SIGNS[meaning] if re.fullmatch(keys, name)]


@lru_cache(maxsize=1024)
def plain(name: str) -> str:
    """One spelling for `has_more`, `hasMore`, `Has-More` and `@has.more`."""
    return re.sub(r"[\W_]", "", name[:100]).lower()


def truth_of(value: object) -> bool | None:
    """True or false in any usual spelling, or None for any other value."""
    if isinstance(value, str):
        return {"true": True, "false": False, "yes": True, "no": False, "1": True, "0": False}.get(value[:9].lower())
    return bool(value) if isinstance(value, int) and value in (0, 1) else None


def count_in(value: object) -> int | None:
    if isinstance(value, str):
        return int(value) if re.fullmatch(r"[0-9]{1,15}", value) else None
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value if type(value) is int else None


def word_in(value: object) -> str:
    return plain(value) if isinstance(value, str) else ""


def value_under(value: object, key: str) -> object:
    return value.get(key) if isinstance(value, Mapping) else None


def items_in(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def is_error_report(answer: str) -> bool:
    return bool(_ERROR_REPORT.match(answer[:_LOOKED_AT]))


def says_something(error: object, depth: int = 0) -> bool:
    """A healthy reply may have an error field that holds "", 0, "none", [] or {"code": 0, "message": ""}."""
    if isinstance(error, Mapping | list | tuple):
        # An item of a list is an error even if it is {}, which is what JavaScript makes of one.
        inner = error.values() if isinstance(error, Mapping) else [isinstance(it, Mapping) or it for it in error]
        return depth > 3 or any(says_something(item, depth + 1) for item in inner)
    if isinstance(error, str | int | float | None):
        return bool(error and str(error).strip()) and not _GOOD_STATE.fullmatch(plain(str(error)))
    return True


def says_not_done(value: object) -> bool:
    if isinstance(value, BaseException):  # a Python adapter returned it, and did not raise it
        return True
    if not isinstance(value, str):
        return False
    text = value[:_LOOKED_AT].strip()
    if _NONE_FAILED.match(text):
        return False
    return is_error_report(text) or bool(_NOT_DONE.match(text) or _SHORT_OUTAGE.match(text))


def says_later(value: object) -> bool:
    return isinstance(value, str) and bool(_SAYS_LATER.search(value[:_LOOKED_AT]))


def _denies(field: Field, facts: Facts, *ops: str) -> bool:
    return field.value is False and facts.change in ops


def _holds_error(field: Field, facts: Facts) -> bool:
    _, name, value = field
    if (facts.claims_success or facts.has_code_zero) and re.fullmatch("err(or)?(message|msg|text|description)", name):
        return says_not_done(value)  # some services fill it in on success too, in any language
    # In a read, `failed: 3` is a count of other work, such as all of a queue's jobs.
    is_other_work = type(value) is int and not facts.change and not re.fullmatch(ERROR_CODES, name)
    return not is_other_work and says_something(value)


def _is_bad_state(value: object) -> bool:
    return bool(_BAD_STATE.fullmatch(word_in(value))) and not _GOOD_STATE.fullmatch(word_in(value))


def _is_bad_status(value: object) -> bool:
    return 400 <= (count_in(value) or 0) < 600


def _is_bad_message(value: object, facts: Facts) -> bool:
    if facts.claims_success:
        return False
    return says_not_done(value) if facts.change else isinstance(value, str) and is_error_report(value)


def _may_be_unfinished(state: object) -> bool:
    return bool(word_in(state)) and not _FINAL.fullmatch(word_in(state))


def _flag_in(field: Field) -> bool | None:
    """None if the field is no flag. Under `next` or `last`, a 0 or a 1 is the number of a page."""
    is_flag = isinstance(field.value, bool) or field.name.startswith(("has", "is", "more"))
    return truth_of(field.value) if is_flag else None


def _leads_on(value: object, facts: Facts) -> bool:
    """Whether it points at a page, and not at one that was fetched."""
    if not isinstance(value, bool) and value in facts.cursors:
        return False
    if isinstance(value, Mapping):
        return any(_leads_on(item, facts) for item in value.values())
    if isinstance(value, str):
        return value.strip().lower() not in ("", "0", "-1", "null", "none")
    return value > 0 if isinstance(value, int | float) else isinstance(value, list) and bool(value)


def _total_of_range(header: str) -> str:
    """The 7 in `items 0-0/7`."""
    return "" if header.startswith("bytes") else header.rpartition("/")[2]


def _exceeds(total: object, received: int | None) -> bool:
    """A total is a count, or an object with the count as its `value`."""
    return (count_in(total.get("value") if isinstance(total, Mapping) else total) or 0) > (received or 0)
