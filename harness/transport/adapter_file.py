"""Reads an adapter file, and opens the adapter that it describes."""

import hashlib
import re
import shlex
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from harness.core.errors import ContractError
from harness.core.operations import COMMON_FIELDS, ops_of_a_function
from harness.core.protocol import DEFAULT_FEATURES
from harness.parsing.document import Document
from harness.parsing.fields import FieldError, validate
from harness.parsing.files import read_text
from harness.parsing.times import is_duration
from harness.parsing.yaml_reader import read_documents
from harness.transport.adapter import DEFAULT_TIMEOUT, HTTP_CONCURRENCY, Adapter, Overrides, Traits, digest_of_inputs
from harness.transport.deadline import RateLimit
from harness.transport.declarative.adapter import DeclarativeAdapter
from harness.transport.declarative.compiler import compile_operations
from harness.transport.declarative.fixed_numbers import fixed_numbers
from harness.transport.declarative.guards import refuse_harm, require_tenant, sent_fields, unsent_features
from harness.transport.declarative.values import compile_data, compile_headers
from harness.transport.file_format import AdapterFile
from harness.transport.http.endpoint import Endpoint, find_endpoint
from harness.transport.http.wire import HttpWire
from harness.transport.native import over_http
from harness.transport.python.adapter import import_target, open_python, source_of
from harness.transport.secrets import Secrets
from harness.transport.template import Scope, fill, names_nothing
from harness.transport.variables import VARIABLE, Variables
from harness.transport.wire import NOTHING, Wire

_OWN_KEYS = {
    "http": {"url", "headers", "tls", "operations", "actions"},
    "python": {"target", "options"},
    "mcp": {"url", "headers", "tls", "operations", "actions", "command", "env", "processPerNamespace"},
}
_POOL_NEEDS_CLEANUP = "a pool needs a 'cleanup', which wipes a tenant before and after each use."
_NUMBERS = ("timeout", "concurrency", "rateLimit", "settleDelay", "secondLook")
_AFFECTS_VERDICTS = {"type", "operations", "actions", "target", "options", "command", "settleDelay"}
_ALSO_AFFECTS_VERDICTS = {
    "headers",
    "env",
    "processPerNamespace",
    "ownFields",
}  # not in the first release's fingerprint


class AdapterSource:
    """A checked adapter file. Checking needs no credentials or network, and runs none of the user's code."""

    def __init__(self, path: Path, name: str, overrides: Overrides) -> None:
        self._path, self._overrides = path, overrides
        secrets = Secrets()
        self._variables = Variables(secrets)
        documents = list(read_documents(read_text(path), str(path)))
        if len(documents) != 1:
            raise ContractError(f"{path}: an adapter file holds one YAML document, and this one has {len(documents)}.")
        try:
            file = self._file = validate(AdapterFile, self._with_numbers(documents[0]))
            self._traits = Traits(
                name=name,
                timeout=overrides.timeout or file.timeout or DEFAULT_TIMEOUT,
                settle_delay=file.settleDelay,
                second_look=file.secondLook,
                known_failures={key: entry.model_dump(exclude_none=True) for key, entry in file.knownFailures.items()},
                fingerprint=hashlib.sha256(file.model_dump_json(include=_AFFECTS_VERDICTS).encode()).hexdigest()[:16],
                own_fields=frozenset(file.ownFields),
                secrets=secrets,
            )
            self._code = b""
            self._check_keys()
            self._traits.pool = self._pool()
            self._open = self._python() if file.type == "python" else self._remote()
            settings = {name: value for name, value in file.model_dump(include=_ALSO_AFFECTS_VERDICTS).items() if value}
            self._traits.inputs_digest = digest_of_inputs(settings | self._variables.used, self._code)
        except FieldError as error:
            raise ContractError(
                secrets.hide(str(documents[0].error(error.trail, str(error), at_key=error.at_key)))
            ) from None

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

    def _python(self) -> Callable[[], Adapter]:
        file, folder = self._file, self._path.parent
        target = self._variables.expand(file.target or "")
        if not self.unset:
            try:
                self._code = source_of(target, folder)
            except ContractError as error:
                raise FieldError(str(error), "target") from None
        options = fill(compile_data(file.options, (), self._variables, ("options",)), Scope({}))
        return partial(
            open_python,
            partial(import_target, target, folder),
            self._traits,
            options=None if options is NOTHING else options,
            concurrency=self._overrides.concurrency or file.concurrency,
            supports=file.supports,
            rate_limit=file.rateLimit,
        )

    def _remote(self) -> Callable[[], Adapter]:
        file, traits, variables = self._file, self._traits, self._variables
        url = self._overrides.url or variables.expand_url(file.url or "")
        tls = {key: variables.expand(path) for key, path in (vars(file.tls) if file.tls else {}).items() if path}
        tls = {key: str(self._path.parent / path) for key, path in tls.items() if path}
        if url and not self.unset:
            find_endpoint(url, {}, traits.secrets)
        is_http = file.type == "http"
        headers = compile_headers(file.headers, COMMON_FIELDS if is_http else (), variables, ("headers",))
        traits.concurrency = self._overrides.concurrency or file.concurrency or (HTTP_CONCURRENCY if is_http else 1)
        rate_limit = RateLimit(file.rateLimit)

        def endpoint() -> Endpoint:
            found = find_endpoint(url, tls, traits.secrets)
            traits.target = traits.secrets.hide(found.address)
            return found

        if not file.operations:
            traits.supports = frozenset(DEFAULT_FEATURES if file.supports is None else file.supports)
            traits.ops = ops_of_a_function(traits.supports)
            return lambda: over_http(traits, HttpWire(endpoint(), rate_limit), headers)

        operations = compile_operations(file, variables)
        refuse_harm(operations, is_http=is_http)
        if not file.processPerNamespace:
            require_tenant(operations)
        traits.ops = frozenset(name.partition(":")[0] for name in operations)
        traits.actions = frozenset(file.actions)
        traits.supports = frozenset(file.supports or ()) | (traits.ops & {"timeline"})
        traits.sent_fields = sent_fields(operations)
        traits.list_numbers = fixed_numbers(operations.get("list", []))
        traits.unsent = unsent_features(traits.sent_fields, traits.supports)
        traits.may_decline = False
        if is_http:
            return lambda: DeclarativeAdapter(traits, operations, HttpWire(endpoint(), rate_limit))

        process = None if url else self._process()

        def mcp_wire() -> Wire:
            from harness.transport.mcp.wire import McpWire

            return McpWire(
                process=process, endpoint=endpoint() if url else None, headers=headers, rate_limit=rate_limit
            )

        return lambda: DeclarativeAdapter(traits, operations, mcp_wire())

    def _process(self) -> dict[str, Any]:
        """The server's `command` and `env` as templates, and the `folder` of the adapter file."""
        file = self._file
        names = ("tempDir", "namespace") if file.processPerNamespace else ("tempDir",)
        words = file.command or []
        try:
            # Split before anything is filled in, so that a value with a space in it stays one word.
            words = shlex.split(words[0]) if len(words) == 1 else words
        except ValueError as error:
            raise FieldError(f"cannot split the command into words: {error}.", "command") from None
        return {
            "command": compile_data(words, names, self._variables, ("command",)),
            "env": compile_data(file.env, names, self._variables, ("env",)),
            "folder": self._path.parent,
            "per_namespace": file.processPerNamespace,
        }


def check_url(url: str, overrides: Overrides) -> Callable[[], Adapter]:
    """The native protocol at a URL, with no file."""
    secrets = Secrets()
    endpoint = find_endpoint(url, {}, secrets)
    traits = Traits(
        name=endpoint.address,
        target=endpoint.address,
        concurrency=overrides.concurrency or HTTP_CONCURRENCY,
        timeout=overrides.timeout or DEFAULT_TIMEOUT,
        ops=ops_of_a_function(()),
        supports=frozenset(DEFAULT_FEATURES),
        secrets=secrets,
    )
    return lambda: over_http(traits, HttpWire(endpoint, RateLimit(None)), {})
