"""Checks an adapter file for requests that could double a write, reach others' data, or cause a false verdict."""

import re
from collections.abc import Iterable

from harness.parsing.key_types import FieldError
from harness.transport.compiler import Compiled
from harness.transport.secrets import is_credential
from harness.transport.template import TemplateSlot, names_in, parts_in

_CONTENT = {"text", "utterance", "messages"}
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


def sent_fields(operations: dict[str, list[Compiled]]) -> dict[str, frozenset[str]]:
    """By operation. Of `metadata` and `filter`, a single key is given as `filter.kind`."""
    return {op: frozenset(_sent_by(requests)) for op, requests in operations.items()}


def _sent_by(requests: list[Compiled]) -> set[str]:
    sent = {name for request in requests for name in request.names}
    for field in ("actor", "filter"):
        # One reply that ignores who asks would be taken for a leak, and so for a fault of the system.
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


def unsent_features(sent: dict[str, frozenset[str]], supports: frozenset[str]) -> dict[str, str]:
    """The claimed features whose field is never sent. A system cannot be blamed for ignoring such a field."""
    return {
        feature: never_sends(op, field)
        for feature, op, field in _NEEDS
        if feature in supports
        and (op in sent or op == "write")
        and field not in {name.partition(".")[0] for name in sent.get(op, ())}
    }


def never_sends(op: str, field: str) -> str:
    is_of_each_read = field in ("actor", "filter") and op in ("probe", "timeline", "list")
    return f"'{op}' never sends {{{{{field}}}}}" + " in a request that has a 'read'" * is_of_each_read


def changes_among(requests: list[Compiled]) -> list[Compiled]:
    """The requests that make an operation's change. The others poll, or fetch an id or a token for one of these."""
    sure = [it for it in requests if it.name in ("DELETE", "PUT", "PATCH")]
    acting = [it for it in requests if it in sure or not (it.only_reads or it.pages or it.until)] or requests
    needed = {name for it in acting for name in it.names}
    return [it for it in acting if it in sure or it.names & _CONTENT or needed.isdisjoint(it.save)]


def erases_members(requests: list[Compiled]) -> bool:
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


def erases_tenants(requests: list[Compiled]) -> bool:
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
        if request in direct or request.names & _saved_by(reached):
            reached.append(request)
    return reached


def fixed_numbers(requests: list[Compiled]) -> frozenset[int]:
    """The numbers that are written into the requests. Each could be a limit of the adapter file's own."""
    unpaged = [request for request in requests if not request.pages]  # the size of a page is no limit
    parts = list(parts_in([[request.path, request.query, request.body] for request in unpaged]))
    numbers = [part for part in parts if isinstance(part, int)]
    numbers += [int(found) for part in parts if isinstance(part, str) for found in _NUMBER_IN_TEXT.findall(part)]
    # `page: 1` and `version: 1` are far more common than a limit of one.
    return frozenset(number for number in numbers if number > 1)


def saved_credentials(operations: dict[str, list[Compiled]]) -> set[str]:
    """The saved values that are secrets: by their own name, by where they come from, or by where they are sent."""
    requests = [request for requests in operations.values() for request in requests]
    saved = {name: path.source for request in requests for name, path in request.save.items()}
    found = {name for name, source in saved.items() if is_credential(name) or is_credential(source)}
    for request in requests:
        form = request.body if request.is_form else {}
        for key, template in (*request.headers.items(), *request.query.items(), *form.items()):
            if is_credential(key):
                found |= names_in(template)
    return found & saved.keys()


def require_tenant(operations: dict[str, list[Compiled]]) -> None:
    """In a system with tenants, a request that names none goes to a default one, which is not ours to use."""
    of_namespace = {"namespace", *_saved_by(operations.get("setup", []))}
    _require_aim(operations, "erase", of_namespace, "the namespace nor a saved value")
    if not any("namespace" in request.names for requests in operations.values() for request in requests):
        return
    for op in ("write", "probe", "timeline", "list"):
        aims, requests = set(of_namespace), operations.get(op, [])
        aimed = []
        for request in requests:
            if request.names & aims:
                aims |= request.save.keys()
                aimed.append(request)
        # One request may serve the others, by choosing the tenant or by moving a new memory into it. A poll cannot.
        is_served = any(not (request.when or request.until or request.read or request.only_reads) for request in aimed)
        for request in requests:
            is_the_point = request.read or (request.names & _CONTENT and not request.until)
            feeds_another = any(request.save.keys() & other.names and not other.until for other in aimed)
            if request not in aimed and not is_served and ((is_the_point and not feeds_another) or not aimed):
                message = (
                    f"this {op} names neither the namespace nor a value that 'setup' saved, though another operation "
                    "does. It would reach the system's default tenant."
                )
                raise FieldError(message, *request.trail)


def refuse_harm(operations: dict[str, list[Compiled]], *, is_http: bool) -> None:
    """Refuses a request that could change or remove the data of others, or that would repeat a write."""
    of_namespace = {"namespace", *_saved_by(operations.get("setup", []))}
    writes = operations.get("write", [])
    of_memory = _saved_by(writes)
    _require_aim(operations, "cleanup", of_namespace, "the namespace nor a saved value")
    names_memory = {"id", "previous", *of_memory} - saved_credentials(operations)  # a member's token names none
    _require_aim(operations, "delete", names_memory, "the memory's id nor a value saved for it")
    # A scenario's own ids and texts are the same in every trial, and may be someone else's too.
    if is_http and any(request.names & of_namespace for request in writes):
        for op in ("update", "delete"):
            _require_aim(operations, op, of_namespace | of_memory, "the namespace nor a saved value such as remoteId")

    for op in ("write", "update"):
        for index, request in enumerate(operations.get(op, [])):
            # A search for the text that an earlier request wrote is a poll like any other.
            is_the_change = request.names & _CONTENT and all(
                earlier.only_reads or earlier.when for earlier in operations[op][:index]
            )
            if request.until and is_the_change and not (request.only_reads or request.idempotent):
                message = f"'until' would send this {op} again and again. Poll with a second request."
                raise FieldError(message, *request.trail, "until", at_key=True)
            if request.pages and is_the_change and not request.only_reads:
                message = f"'pages' would send this {op} again and again. Look its ids up with a second request."
                raise FieldError(message, *request.trail, "pages", at_key=True)


def _require_aim(operations: dict[str, list[Compiled]], op: str, aims: set[str], what: str) -> None:
    """A removal without a filter may wipe every tenant. A looked-up id counts only if the look-up was filtered."""
    requests, aims = operations.get(op, []), set(aims)
    for request in requests:
        is_last = request is requests[-1]
        is_look_up = request.only_reads or (request.save and request not in changes_among(requests) and not is_last)
        if request.names & aims:
            aims |= request.save.keys()
        elif not is_look_up or (is_last and all(other.only_reads for other in requests)):
            raise FieldError(f"this {op} names neither {what}, so it could reach other data.", *request.trail)


def _saved_by(requests: Iterable[Compiled]) -> set[str]:
    return {name for request in requests for name in request.save}
