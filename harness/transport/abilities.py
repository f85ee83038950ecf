"""Works out what an adapter file can do from the fields that its requests send.

A system cannot be blamed for ignoring a field that it never gets, so a scenario that needs one is unsupported.
"""

import re

from harness.parsing.key_types import FieldError
from harness.transport.adapter import Traits
from harness.transport.adapter_format import AdapterFile
from harness.transport.compiler import Compiled, Operations, saved_by
from harness.transport.guards import changes_among
from harness.transport.template import TemplateSlot, parts_in

# Each feature, with the op and the field that have to be sent for it.
_NEEDS = (
    ("event-time", "write", "at"),
    ("expiry", "write", "expires"),
    ("as-of", "probe", "asOf"),
    ("context", "write", "appliesTo"),
    ("context", "probe", "context"),
    *(("members", op, "actor") for op in ("write", "probe", "timeline", "list")),
    ("filter", "write", "metadata"),
    ("filter", "probe", "filter"),
)
_NUMBER_IN_TEXT = re.compile(r"(?:^|=|\b(?:limit|first|last|top)[: ]+)([0-9]{1,9})(?![\w.-])", re.IGNORECASE)


def note_abilities(traits: Traits, file: AdapterFile, operations: Operations) -> None:
    traits.ops = frozenset(name.partition(":")[0] for name in operations)
    traits.actions = frozenset(file.actions)
    traits.supports = frozenset(file.supports or ()) | (traits.ops & {"timeline"})
    traits.sent_fields = {op: frozenset(_sent_by(requests)) for op, requests in operations.items()}
    traits.unsent = _unsent_features(traits.sent_fields, traits.supports)
    traits.list_numbers = _fixed_numbers(operations.get("list", []))
    traits.erases_members = _erases_members(operations.get("erase", []))
    traits.erases_tenants = _erases_tenants(operations.get("erase", []))
    traits.may_decline = False


def never_sends(op: str, field: str) -> str:
    is_of_each_read = field in ("actor", "filter") and op in ("probe", "timeline", "list")
    where = " in a request that has a 'read'" if is_of_each_read else ""
    return f"'{op}' never sends {{{{{field}}}}}{where}"


def _sent_by(requests: list[Compiled]) -> set[str]:
    """The fields that the requests send. Of `metadata` and `filter`, a single key is given as `filter.kind`."""
    sent = {name for request in requests for name in request.names}
    for field in ("actor", "filter"):
        # Every request that reads has to send it. One that does not would return too much, and that looks like a leak.
        chosen = _chosen(requests, field, is_given=True)
        reached = _reached(chosen, [it for it in chosen if field in it.names])
        if not reached or any(request.read and request not in reached for request in chosen):
            sent.discard(field)
    labels = sent & {"metadata", "filter"}
    parts = parts_in([[it.path, it.query, it.headers, it.body] for it in requests])
    slots = [part for part in parts if isinstance(part, TemplateSlot)]
    # A `when` that chooses a route by `shared` tells the system as much as the field would.
    routed = {"shared" for request in requests if request.when and "shared" in request.when.fields()}
    return sent - labels | routed | {slot.name for slot in slots if slot.trail[0] in labels}


def _unsent_features(sent: dict[str, frozenset[str]], supports: frozenset[str]) -> dict[str, str]:
    """The claimed features whose field is never sent, each with the reason to show."""
    return {
        feature: never_sends(op, field)
        for feature, op, field in _NEEDS
        if feature in supports
        and (op in sent or op == "write")
        and field not in {name.partition(".")[0] for name in sent.get(op, ())}
    }


def _erases_members(requests: list[Compiled]) -> bool:
    """Refuses an `erase` that names the member in one request, and would take the whole tenant in another."""
    chosen = _chosen(requests, "actor", is_given=True)
    reached = _reached(chosen, [it for it in chosen if it.names_member])
    for request in changes_among(chosen) if reached else ():
        if request not in reached:
            message = (
                "this request does not name {{actor}}, so a member's erasure could take the whole tenant. "
                """If it is meant for a tenant's, add when: "!actor"."""
            )
            raise FieldError(message, *request.trail)
    return bool(reached)


def _erases_tenants(requests: list[Compiled]) -> bool:
    chosen = _chosen(requests, "actor", is_given=False)
    return any(it in chosen for it in changes_among(requests)) and not any(it.names_member for it in chosen)


def _chosen(requests: list[Compiled], field: str, *, is_given: bool) -> list[Compiled]:
    """The requests that may be sent for a step that has the field, or for one that lacks it."""
    step = {field: "given"} if is_given else {}
    return [it for it in requests if not it.when or set(it.when.fields()) != {field} or it.when.holds(step)]


def _reached(requests: list[Compiled], direct: list[Compiled]) -> list[Compiled]:
    """Those of `direct`, and the requests that use a value which one of them saved, such as a member's token."""
    reached: list[Compiled] = []
    for request in requests:
        if request in direct or request.names & saved_by(reached):
            reached.append(request)
    return reached


def _fixed_numbers(requests: list[Compiled]) -> frozenset[int]:
    """The numbers that are written into the requests. Each could be a limit of the adapter file's own."""
    unpaged = [request for request in requests if not request.pages]  # the size of a page is no limit
    parts = list(parts_in([[request.path, request.query, request.body] for request in unpaged]))
    numbers = [part for part in parts if isinstance(part, int)]
    numbers += [int(found) for part in parts if isinstance(part, str) for found in _NUMBER_IN_TEXT.findall(part)]
    # `page: 1` and `version: 1` are far more common than a limit of one.
    return frozenset(number for number in numbers if number > 1)
