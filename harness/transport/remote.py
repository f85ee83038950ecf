"""Checks an adapter file for an HTTP service or an MCP server, and puts its adapter together."""

import shlex
from collections.abc import Callable
from pathlib import Path
from typing import Any

from harness.core.operations import COMMON_FIELDS, ops_of_a_function
from harness.core.protocol import DEFAULT_FEATURES
from harness.parsing.fields import FieldError
from harness.transport.adapter import HTTP_CONCURRENCY, Adapter, Overrides, Traits
from harness.transport.deadline import RateLimit
from harness.transport.declarative.adapter import DeclarativeAdapter
from harness.transport.declarative.compiler import compile_operations
from harness.transport.declarative.fixed_numbers import fixed_numbers
from harness.transport.declarative.guards import refuse_harm, require_tenant, sent_fields, unsent_features
from harness.transport.declarative.request import Compiled
from harness.transport.declarative.token_request import TokenFetcher, compile_auth, require_use
from harness.transport.declarative.values import compile_data, compile_headers
from harness.transport.file_format import AdapterFile
from harness.transport.http.endpoint import find_endpoint
from harness.transport.http.wire import HttpWire
from harness.transport.login import Login
from harness.transport.native import over_http
from harness.transport.template import slots_in
from harness.transport.variables import Variables


def check_remote(
    file: AdapterFile, folder: Path, overrides: Overrides, traits: Traits, variables: Variables
) -> Callable[[], Adapter]:
    """Fills in `traits`, and returns what opens the adapter. `folder` is the file's."""
    url = overrides.url or variables.expand_url(file.url or "")
    login_url = variables.expand_url(file.auth.url) if file.auth and file.auth.url else url
    tls = {key: variables.expand(path) for key, path in (vars(file.tls) if file.tls else {}).items() if path}
    tls = {key: str(folder / path) for key, path in tls.items() if path}
    if file.auth and not url:
        raise FieldError("'auth' needs a server at a 'url'.", "auth", at_key=True)
    for address in dict.fromkeys([url, login_url]) if url and not variables.unset else ():
        find_endpoint(address, {}, traits.secrets)
    is_http = file.type == "http"
    names = [*(COMMON_FIELDS if is_http else ()), *(file.auth.save if file.auth else ())]
    headers = compile_headers(file.headers, names, variables, ("headers",))
    token_request = compile_auth(file, file.auth, variables, headers) if file.auth else None
    traits.concurrency = overrides.concurrency or file.concurrency or (HTTP_CONCURRENCY if is_http else 1)

    operations = compile_operations(file, variables, needs_read=overrides.needs_read) if file.operations else {}
    if operations:
        _check_operations(file, operations, traits)
    else:
        traits.supports = frozenset(DEFAULT_FEATURES if file.supports is None else file.supports)
        traits.ops = ops_of_a_function(traits.supports)
    if token_request:
        in_headers = {slot.trail[0] for slot in slots_in(headers)}
        require_use(token_request, in_headers.union(*sent_fields(operations).values()))
    process = None if url or is_http else _process(file, folder, variables)

    def open_adapter() -> Adapter:
        endpoint = None if process else find_endpoint(url, tls, traits.secrets)
        traits.target = traits.secrets.hide(endpoint.address) if endpoint else None
        rate_limit, login = RateLimit(file.rateLimit), None
        if token_request:
            login_wire = HttpWire(find_endpoint(login_url, tls, traits.secrets), RateLimit(None))
            login = Login(TokenFetcher(token_request, login_wire, traits), token_request.save, rate_limit)
            rate_limit = RateLimit(None)
        if is_http and endpoint:
            wire = HttpWire(endpoint, rate_limit)
            return (
                DeclarativeAdapter(traits, operations, wire, login)
                if operations
                else over_http(traits, wire, headers, login)
            )

        from harness.transport.mcp.wire import McpWire

        return DeclarativeAdapter(traits, operations, McpWire(process, endpoint, headers, rate_limit, login), login)

    return open_adapter


def _check_operations(file: AdapterFile, operations: dict[str, list[Compiled]], traits: Traits) -> None:
    refuse_harm(operations, is_http=file.type == "http")
    if not file.processPerNamespace:
        require_tenant(operations)
    traits.ops = frozenset(name.partition(":")[0] for name in operations)
    traits.actions = frozenset(file.actions)
    traits.supports = frozenset(file.supports or ()) | (traits.ops & {"timeline"})
    traits.sent_fields = sent_fields(operations)
    traits.list_numbers = fixed_numbers(operations.get("list", []))
    traits.unsent = unsent_features(traits.sent_fields, traits.supports)
    traits.may_decline = False


def _process(file: AdapterFile, folder: Path, variables: Variables) -> dict[str, Any]:
    """The server's `command` and `env` as templates, and the `folder` of the adapter file."""
    names = ("tempDir", "namespace") if file.processPerNamespace else ("tempDir",)
    words = file.command or []
    try:
        # Split before anything is filled in, so that a value with a space in it stays one word.
        words = shlex.split(words[0]) if len(words) == 1 else words
    except ValueError as error:
        raise FieldError(f"cannot split the command into words: {error}.", "command") from None
    return {
        "command": compile_data(words, names, variables, ("command",)),
        "env": compile_data(file.env, names, variables, ("env",)),
        "folder": folder,
        "per_namespace": file.processPerNamespace,
    }
