"""Reads an adapter file, and opens the adapter that it describes."""

import re
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from harness.contract.errors import ContractError
from harness.contract.protocol import COMMON_FIELDS, DEFAULT_FEATURES, ModelLine, ops_of_a_function
from harness.parsing.key_types import FieldError, validate
from harness.parsing.times import is_duration
from harness.parsing.user_files import read_text
from harness.parsing.yaml_documents import Document, read_documents
from harness.transport.abilities import note_abilities
from harness.transport.adapter import DEFAULT_TIMEOUT, HTTP_CONCURRENCY, Adapter, Overrides, Traits, fingerprint_of
from harness.transport.adapter_format import AdapterFile, ModelSpec
from harness.transport.compiler import Operations, compile_operations, compile_step_tests
from harness.transport.deadline import RateLimit
from harness.transport.declarative import DeclarativeAdapter
from harness.transport.endpoint import Endpoint, find_endpoint
from harness.transport.guards import refuse_harm, require_tenant
from harness.transport.http_wire import HttpWire
from harness.transport.login import Login, TokenRequest
from harness.transport.mcp_command import ServerCommand
from harness.transport.misplaced_keys import refuse_misplaced_keys
from harness.transport.native import over_http
from harness.transport.python_adapter import import_target, open_python, source_of
from harness.transport.remote import Remote
from harness.transport.secrets import Secrets
from harness.transport.template import (
    VARIABLE,
    Scope,
    Template,
    TemplateParser,
    Variables,
    fill,
    names_in,
    names_nothing,
)
from harness.transport.tracing import checked_link
from harness.transport.wire import NOTHING, Wire

_OWN_KEYS = {
    "http": {"url", "headers", "auth", "tls", "traceLink", "operations", "actions"},
    "python": {"target", "options"},
}
_OWN_KEYS["mcp"] = _OWN_KEYS["http"] | {"command", "env", "processPerNamespace"}
_POOL_NEEDS_CLEANUP = "a pool needs a 'cleanup', which wipes a tenant after each use."
_KEY_AND_VALUE = re.compile(r"""([\w-]+)["']?:\s+["']?(?=((?:[^"'${},\n]|\$\{\w+:-)+))""")
_HOST_AND_PORT = re.compile(r"(?:([\w.-]+)|\[([0-9A-Fa-f:.]+)\]):([0-9]{1,5})")
_NUMBERS = ("timeout", "concurrency", "rateLimit", "settleDelay", "secondLook")
_AFFECTS_VERDICTS = {
    *("type", "settleDelay", "ownFields", "brief"),
    *("operations", "actions", "headers"),
    *("target", "options"),
    *("command", "env", "processPerNamespace"),
}


class AdapterSource:
    """A checked adapter file. Checking needs no credentials or network, and runs none of the user's code."""

    def __init__(self, path: Path, name: str, overrides: Overrides) -> None:
        self._path, self._overrides = path, overrides
        secrets = Secrets()
        self._variables = Variables(secrets)
        try:
            documents = list(read_documents(read_text(path), str(path), exact=("pool", "ownFields", "checks")))
            if (count := len(documents)) != 1:
                raise ContractError(f"{path}: an adapter file holds one YAML document, and this one has {count}.")
            file = self._file = validate(AdapterFile, self._with_numbers(documents[0]))
            refuse_misplaced_keys(documents[0])
            self._traits = Traits(
                name=name,
                timeout=overrides.timeout or file.timeout or DEFAULT_TIMEOUT,
                settle_delay=file.settleDelay,
                second_look=file.secondLook,
                brief=file.brief,
                lacks=frozenset(file.lacks),
                cannot_take=compile_step_tests(file.cannotTake),
                leaves=file.leaves,
                known_failures={key: entry.model_dump(exclude_none=True) for key, entry in file.knownFailures.items()},
                own_fields=frozenset(file.ownFields),
                secrets=secrets,
            )
            self._code = b""
            self._check_keys()
            self._traits.pool = self._pool()
            self._open = self._python() if file.type == "python" else self._remote()
            if file.model:
                self._open = self._with_relay(file.model, self._open)
            # Keys at their defaults are left out, so that a key that a later release adds changes no fingerprint.
            keys = file.model_dump(mode="json", by_alias=True, include=_AFFECTS_VERDICTS, exclude_defaults=True)
            self._traits.fingerprint = fingerprint_of({"keys": keys, "variables": self._variables.used}, self._code)
        except FieldError as error:
            located = documents[0].error(error.trail, str(error), at_key=error.at_key)
            raise _without_secrets(located, secrets) from None
        except ContractError as error:
            raise _without_secrets(error, secrets) from None

    @property
    def unset(self) -> list[str]:
        """The variables that opening it needs and that are not set."""
        return self._variables.unset

    @property
    def known_failures(self) -> tuple[str, ...]:
        return tuple(self._file.knownFailures)

    def open(self) -> Adapter:
        if self.unset:
            names = ", ".join(self.unset)
            raise ContractError(f"the adapter {self._traits.name} needs a value in the environment for: {names}")
        return self._opened()

    def traits_while_unset(self) -> Traits:
        """The traits for a dry run. A remote system's file says all that matters, but Python code is imported."""
        if self._file.type == "python":
            # If the target itself needs an unset variable, `open` raises the error that names it.
            adapter = self._opened() if self._variables.are_set_in(self._file.target or "") else self.open()
            adapter.close()
        return self._traits

    def _opened(self) -> Adapter:
        try:
            adapter = self._open()
        except ContractError as error:
            raise ContractError(self._traits.secrets.hide(str(error))) from None
        if self._traits.pool and "cleanup" not in self._traits.ops:  # only now is a Python class's list of ops known
            adapter.close()
            raise ContractError(f"{self._path}: {_POOL_NEEDS_CLEANUP}")
        return adapter

    def _with_numbers(self, document: Document) -> Document:
        """Variables that stand for numbers are filled in first, so that the numbers can be checked."""
        for key in _NUMBERS if isinstance(document.value, dict) else ():
            if isinstance(text := document.value.get(key), str) and re.search(VARIABLE, text):
                expanded = self._variables.expand(text, is_secret=False)
                is_set = expanded and expanded not in self.unset
                if is_set and not is_duration(expanded):
                    raise FieldError(f"{key}: this variable holds no number.", key)  # it may hold a secret
                document.value[key] = expanded if is_set else None
        return document

    def _check_keys(self) -> None:
        file = self._file
        for key in sorted(file.model_fields_set & set().union(*_OWN_KEYS.values()) - _OWN_KEYS[file.type]):
            raise FieldError(f"'{key}' does not belong in an adapter of type {file.type}.", key, at_key=True)
        if file.type == "python" and self._overrides.url:
            raise ContractError(f"--url does not apply to {self._traits.name}, which is a Python adapter.")
        if file.type == "python" and not file.target:
            raise FieldError("'target' is missing: path/file.py:name, or package.module:name.")
        if file.type == "http" and not (file.url or self._overrides.url):
            raise FieldError("'url' is missing. Add it, or pass --url.")
        if file.type == "mcp" and bool(file.command) == bool(file.url) and not self._overrides.url:
            raise FieldError("an adapter of type mcp has either a 'command' or a 'url'.")
        if not file.operations and (file.type == "mcp" or file.actions):
            raise FieldError("'operations' is missing.")
        if file.processPerNamespace and (self._overrides.url or not file.command):
            raise FieldError("this needs a 'command' to start, and no URL.", "processPerNamespace", at_key=True)
        if "model-faults" in (file.supports or ()) and not file.model:
            raise FieldError("'model-faults' comes with the key 'model', which this file lacks.", "supports")
        if file.tls and file.tls.key and not file.tls.cert:
            raise FieldError("a 'key' needs its 'cert'.", "tls", "key", at_key=True)

    def _pool(self) -> tuple[str, ...]:
        file, names = self._file, {}
        for index, given in enumerate(file.pool or ()):
            name = self._variables.expand(given, is_secret=False).strip()
            if names_nothing(name):
                raise FieldError(f"'{name}' names no tenant.", "pool", index)
            if name.casefold() in names:
                raise FieldError(f"'{name}' is in the pool twice, so two trials could share it.", "pool", index)
            names[name.casefold()] = name
        if names and file.operations and not vars(file.operations)["cleanup"]:
            raise FieldError(_POOL_NEEDS_CLEANUP, "pool", at_key=True)
        return tuple(names.values())

    def _with_relay(self, model: ModelSpec, open_adapter: Callable[[], Adapter]) -> Callable[[], Adapter]:
        """Checks `model`, and returns what starts the relay and then opens the adapter."""
        traits, line = self._traits, ModelLine()
        traits.model = line
        listen = self._variables.expand(model.listen, is_secret=False).strip()
        url = self._variables.expand_url(model.upstream)
        if not self._variables.are_set_in(f"{model.listen} {model.upstream}"):
            return open_adapter  # only a dry run opens it, since variables are missing
        found = _HOST_AND_PORT.fullmatch(listen)
        if not found or not 0 < int(found[3]) < 65536:
            raise FieldError("model.listen: this takes a host and a port, such as 127.0.0.1:8900.", "model", "listen")
        address = (found[1] or found[2], int(found[3]))
        try:
            upstream = find_endpoint(url, {}, traits.secrets)
        except ContractError as error:
            raise FieldError(f"model.upstream: {error}", "model", "upstream") from None
        hosts = {address[0], upstream.url.host}
        if upstream.url.port == address[1] and (len(hosts) == 1 or hosts <= {"localhost", "127.0.0.1", "0.0.0.0"}):
            raise FieldError("model.upstream: this is the relay's own address, not the model's.", "model", "upstream")

        def open_relayed() -> Adapter:
            if not (find_spec("starlette") and find_spec("uvicorn")):
                raise ContractError("'model' needs an extra: pip install 'memory-replay-harness[serve]'")
            from harness.transport.relay import Relayed

            return Relayed(open_adapter, address, upstream, line, traits.timeout)

        return open_relayed if self._overrides.constructs else open_adapter

    def _python(self) -> Callable[[], Adapter]:
        """Checks the keys of a Python adapter, and returns what opens it."""
        file, folder = self._file, self._path.parent
        target = self._variables.expand(file.target or "")
        if not self.unset:
            try:
                self._code = source_of(target, folder)
            except ContractError as error:
                raise FieldError(str(error), "target") from None
        options = fill(TemplateParser(self._variables).data(file.options, ("options",)), Scope({}))
        return partial(
            open_python,
            partial(import_target, target, folder),
            self._traits,
            options=None if options is NOTHING else options,
            concurrency=self._overrides.concurrency or file.concurrency,
            supports=file.supports,
            rate_limit=file.rateLimit,
            constructs=self._overrides.constructs,
        )

    def _remote(self) -> Callable[[], Adapter]:
        """Checks the keys of an HTTP service or an MCP server, and returns what opens its adapter."""
        file, overrides, traits, variables = self._file, self._overrides, self._traits, self._variables
        url = overrides.url or variables.expand_url(file.url or "")
        login_url = variables.expand_url(file.auth.url) if file.auth and file.auth.url else url
        tls = {key: variables.expand(path) for key, path in (vars(file.tls) if file.tls else {}).items() if path}
        tls = {key: str(self._path.parent / path) for key, path in tls.items() if path}
        for key in ("auth", "traceLink"):
            if getattr(file, key) and not url:
                raise FieldError(f"'{key}' needs a server at a 'url'.", key, at_key=True)
        link = variables.expand(file.traceLink or "", is_secret=False).strip()
        traits.secrets.add_setting("traceLink", link)
        traits.trace_link = checked_link(link) if link and not variables.unset else None
        for address in dict.fromkeys([url, login_url]) if url and not variables.unset else ():
            find_endpoint(address, {}, traits.secrets)
        is_http = file.type == "http"
        names = [*((*COMMON_FIELDS, "actor") if is_http else ()), *(file.auth.save if file.auth else ())]
        headers = TemplateParser(variables, names).headers(file.headers, ("headers",))
        token_request = TokenRequest(file, file.auth, variables, headers) if file.auth else None
        traits.concurrency = overrides.concurrency or file.concurrency or (HTTP_CONCURRENCY if is_http else 1)
        operations = self._operations(headers)
        if token_request:
            token_request.require_use(names_in(headers).union(*(traits.sent_fields or {}).values()))
        command = None if url or is_http else ServerCommand(file, self._path.parent, variables)

        def open_adapter() -> Adapter:
            server, login = command or find_endpoint(url, tls, traits.secrets), None
            if isinstance(server, Endpoint):
                traits.target = traits.secrets.hide_address(server.address)
                if token_request:
                    login = Login(token_request, find_endpoint(login_url, tls, traits.secrets), server, traits)
            wire: Wire
            if is_http and isinstance(server, Endpoint):
                wire = HttpWire(server)
            else:
                from harness.transport.mcp_wire import McpWire  # needs an optional extra

                wire = McpWire(server, headers, traits, login)
            remote = Remote(traits, wire, RateLimit(file.rateLimit), login)
            return DeclarativeAdapter(remote, operations) if operations else over_http(remote, headers)

        return open_adapter

    def _operations(self, headers: dict[str, Template]) -> Operations:
        """Compiles and checks the operations, and notes what they can do. The native protocol has none."""
        file, traits = self._file, self._traits
        if not file.operations:
            traits.supports = frozenset(DEFAULT_FEATURES if file.supports is None else file.supports)
            traits.ops = ops_of_a_function(traits.supports)
            return {}
        operations = compile_operations(file, self._variables, headers, needs_read=self._overrides.needs_read)
        refuse_harm(operations, is_http=file.type == "http")
        if not file.processPerNamespace:
            require_tenant(operations)
        note_abilities(traits, file, operations)
        return operations


def _without_secrets(error: ContractError, secrets: Secrets) -> ContractError:
    """An error quotes a line of the file, which may not have been read as far as a key on that line."""
    for name, value in _KEY_AND_VALUE.findall(str(error).partition("\n")[2]):
        secrets.add_written(name, value, is_whole=value.lower().startswith("bearer "), any_key_counts=False)
    return ContractError(secrets.hide(str(error)))


def check_url(url: str, overrides: Overrides) -> Callable[[], Adapter]:
    """Checks an adapter that is only a URL, and returns what opens it. It speaks the native protocol."""
    secrets = Secrets()
    endpoint = find_endpoint(url, {}, secrets)
    traits = Traits(
        name=secrets.hide_address(endpoint.address),
        target=secrets.hide_address(endpoint.address),
        concurrency=overrides.concurrency or HTTP_CONCURRENCY,
        timeout=overrides.timeout or DEFAULT_TIMEOUT,
        ops=ops_of_a_function(()),
        supports=frozenset(DEFAULT_FEATURES),
        secrets=secrets,
    )
    return lambda: over_http(Remote(traits, HttpWire(endpoint), RateLimit(None)), {})
