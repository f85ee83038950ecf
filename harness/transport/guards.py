"""Refuses an adapter file whose requests could double a write, or reach the data of others."""

from harness.parsing.key_types import FieldError
from harness.transport.compiler import Compiled, Operations, saved_by
from harness.transport.secrets import is_credential
from harness.transport.template import names_in

_CONTENT = {"text", "utterance", "messages"}


def changes_among(requests: list[Compiled]) -> list[Compiled]:
    """The requests that make an operation's change. The others poll, or fetch an id or a token for one of these."""
    sure = [it for it in requests if it.name in ("DELETE", "PUT", "PATCH")]
    acting = [it for it in requests if it in sure or not (it.only_reads or it.pages or it.until)] or requests
    needed = {name for it in acting for name in it.names}
    return [it for it in acting if it in sure or it.names & _CONTENT or needed.isdisjoint(it.save)]


def saved_credentials(operations: Operations) -> set[str]:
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


def require_tenant(operations: Operations) -> None:
    """In a system with tenants, a request that names none goes to a default one, which is not ours to use."""
    of_namespace = {"namespace", *saved_by(operations.get("setup", []))}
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


def refuse_harm(operations: Operations, *, is_http: bool) -> None:
    """Refuses a request that could change or remove the data of others, or that would repeat a write."""
    of_namespace = {"namespace", *saved_by(operations.get("setup", []))}
    writes = operations.get("write", [])
    of_memory = saved_by(writes)
    _require_aim(operations, "cleanup", of_namespace, "the namespace nor a saved value")
    names_memory = {"id", "previous", *of_memory} - saved_credentials(operations)  # a member's token names none
    _require_aim(operations, "delete", names_memory, "the memory's id nor a value saved for it")
    # A scenario's own ids and texts are not enough, since they are the same in every trial and every tenant.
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


def _require_aim(operations: Operations, op: str, aims: set[str], what: str) -> None:
    """Each request but a look-up has to send one of `aims`, since a removal without a filter may wipe every tenant.

    A value that a request saves is an aim too, but only if that request sent one.
    """
    requests, aims = operations.get(op, []), set(aims)
    for request in requests:
        is_last = request is requests[-1]
        is_look_up = request.only_reads or (request.save and request not in changes_among(requests) and not is_last)
        if request.names & aims:
            aims |= request.save.keys()
        elif not is_look_up or (is_last and all(other.only_reads for other in requests)):
            raise FieldError(f"this {op} names neither {what}, so it could reach other data.", *request.trail)
