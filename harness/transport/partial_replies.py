"""Recognises a reply that holds only a part of what was found. What is missing from it proves nothing."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from harness.core.protocol import Reply
from harness.transport.conventions import count_in, fields_of, plain, truth_of

# Keys, as `plain` spells them.
_WRAPPERS = {"meta", "metadata", "responsemetadata", "pagination", "paging", "page", "pageinfo", "links", "cursors"}
_MORE = re.compile(r"(has|is)?(more|next)(pages?|results|items|data|available)?")
_LAST = re.compile(r"(is)?last(page)?")
_NEXT = re.compile(
    r"(odata)?next(page|records)?(cursor|token|offset|url|uri|link|key|marker)?|continuation(token)?|cursor|lastevaluatedkey"
)
_TOTAL = re.compile(
    r"(x|estimated)?total(count|results|hits|items|matches|found|elements|records|size)?|numfound|nbhits|odatacount"
)
_STORED = {"totalmemories"}  # a search finds only some of these, but a list must give them all
_PAGES = re.compile(r"(total|num|nb)pages|pagecount|lastpage")
_CUT_OFF = re.compile(r"(is|was)?(truncated|partial|incomplete|timedout)(results?)?")
_STATES, _CUT_OFF_STATES = {"status", "state"}, {"partial", "incomplete", "truncated", "degraded"}
_STOP_REASONS = {"finishreason", "stopreason", "donereason"}
_OUT_OF_TOKENS = {"length", "maxtokens"}

_PARTIAL_CONTENT = 206


def missing_part(
    data: object,
    *,
    hits: int | None,
    limit: float,
    wants_all: bool,
    own: Collection[str],
    hits_under: Collection[str] = (),
    status: int | None = None,
    headers: Mapping[str, str] | None = None,
    pages: int = 1,
    cursors: Collection[object] = (),
) -> Reply:
    """What to add to the reply, if anything.

    `hits` counts what the service sent, before any filter of the adapter's. It is None for a reply in prose.

    `hits_under` are the keys that lead to the list, whose neighbours are looked at too. A reply with all `limit` hits
    is whole, however many more the service has, unless the request `wants_all`.

    For the last of several `pages`, `hits` counts those of all, and `cursors` are the ones that were followed.
    """
    if wants_all and hits is not None and hits >= limit:
        return {"moreHits": f"it has reached the limit of {limit:,} hits"}
    fields = list(fields_of(data, _WRAPPERS.union(map(plain, hits_under)), own))
    if isinstance(data, Mapping) and isinstance(data.get("choices"), list):  # a chat completion
        fields += (field for choice in data["choices"][:1] for field in fields_of(choice, (), own, "choices[]."))
    is_short = hits is None or hits < limit
    for path, name, value in fields:
        is_out_of_tokens = name in _STOP_REASONS and plain(str(value)) in _OUT_OF_TOKENS
        if is_out_of_tokens or (is_short and _says_cut_off(name, value)):
            return {"partial": f"its '{path}' says that it was cut off"}
    if is_short and status == _PARTIAL_CONTENT:
        return {"partial": "its status is 206"}
    if is_short and hits is not None:
        fields = [field for field in fields if not (_NEXT.fullmatch(field[1]) and _is_among(field[2], cursors))]
        for sign in _signs_of_more([*fields, *_header_fields(headers or {}, own)], hits, pages, wants_all):
            return {"moreHits": sign}
    return {}


def timed_out(data: object, own: Collection[str]) -> Reply:
    """Checks a page before the last. Only a time-out counts there: other signs just say that a page follows."""
    paths = [path for path, name, value in fields_of(data, _WRAPPERS, own) if name == "timedout" and truth_of(value)]
    return {"partial": f"its '{paths[0]}' says that it was cut off"} if paths else {}


def _is_among(value: object, cursors: Collection[object]) -> bool:
    return not isinstance(value, bool) and value in cursors


def _says_cut_off(name: str, value: object) -> bool:
    if name == "shards":  # as search engines count the parts of an index that did not answer
        return isinstance(value, Mapping) and bool(count_in(value.get("failed")))
    if name in _STATES:
        return isinstance(value, str) and plain(value) in _CUT_OFF_STATES
    return bool(_CUT_OFF.fullmatch(name) and truth_of(value))


def _header_fields(headers: Mapping[str, str], own: Collection[str]) -> Iterator[tuple[str, str, Any]]:
    if re.search(r"""rel=["']?next\b""", headers.get("link", "")) and "Link" not in own:
        yield "Link", "next", headers["link"]
    if "x-total-count" in headers and "X-Total-Count" not in own:
        yield "X-Total-Count", "total", headers["x-total-count"]


def _signs_of_more(fields: list[tuple[str, str, Any]], hits: int, pages: int, wants_all: bool) -> Iterator[str]:
    """A flag outranks the rest, since some services give a cursor on the last page too."""
    flags = {
        path: truth_of(value) != bool(_LAST.fullmatch(name))
        for path, name, value in fields
        if (_MORE.fullmatch(name) or _LAST.fullmatch(name)) and _is_flag(name, value)
    }
    if flags:
        yield from (f"its '{path}' says that there is more" for path, has_more in flags.items() if has_more)
        return
    for path, name, value in fields:
        links = value if name == "links" and isinstance(value, list) else ()
        has_next_link = any(isinstance(link, Mapping) and link.get("rel") == "next" for link in links)
        if has_next_link or (_NEXT.fullmatch(name) and _leads_on(value)):
            yield f"its '{path}' leads to a further page"
        total = count_in(value.get("value") if isinstance(value, Mapping) else value) or 0
        is_total = _TOTAL.fullmatch(name) or (wants_all and name in _STORED)
        if (is_total and total > hits) or (_PAGES.fullmatch(name) and total > pages):
            yield f"its '{path}' counts more than it holds"


def _is_flag(name: str, value: object) -> bool:
    """Under `next` or `last`, a 0 or a 1 is the number of a page."""
    return isinstance(value, bool) or (truth_of(value) is not None and name.startswith(("has", "is", "more")))


def _leads_on(value: object) -> bool:
    if isinstance(value, Mapping):
        return any(map(_leads_on, value.values()))
    if isinstance(value, str):
        return value.strip().lower() not in ("", "0", "-1", "null", "none")
    return value > 0 if isinstance(value, int | float) else isinstance(value, list) and bool(value)
