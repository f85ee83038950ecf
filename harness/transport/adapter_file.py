"""Reads an adapter file, and opens the adapter that it describes."""

import hashlib
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from harness.core.errors import ContractError
from harness.parsing.document import Document
from harness.parsing.fields import FieldError, validate
from harness.parsing.files import read_text
from harness.parsing.times import is_duration
from harness.parsing.yaml_reader import read_documents
from harness.transport.adapter import DEFAULT_TIMEOUT, Adapter, Overrides, Traits, digest_of_inputs
from harness.transport.declarative.values import compile_data
from harness.transport.file_format import AdapterFile
from harness.transport.python.adapter import open_python
from harness.transport.python.importing import import_target, source_of
from harness.transport.remote import check_remote
from harness.transport.secrets import Secrets
from harness.transport.template import Scope, fill, names_nothing
from harness.transport.variables import VARIABLE, Variables
from harness.transport.wire import NOTHING

_OWN_KEYS = {
    "http": {"url", "headers", "auth", "tls", "operations", "actions"},
    "python": {"target", "options"},
    "mcp": {"url", "headers", "auth", "tls", "operations", "actions", "command", "env", "processPerNamespace"},
}
_POOL_NEEDS_CLEANUP = "a pool needs a 'cleanup', which wipes a tenant before and after each use."
_NUMBERS = ("timeout", "concurrency", "rateLimit", "settleDelay", "secondLook")
_AFFECTS_VERDICTS = {"type", "operations", "actions", "target", "options", "command", "settleDelay"}
# The first release left these out of its fingerprint, so they go into the digest of the inputs.
_ALSO_AFFECTS_VERDICTS = {"headers", "env", "processPerNamespace", "ownFields"}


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
            if file.type == "python":
                self._open = self._python()
            else:
                self._open = check_remote(file, path.parent, overrides, self._traits, self._variables)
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
        return self._opened()

    def traits_while_unset(self) -> Traits:
        """For a dry run. A remote system's file says all that matters, but Python code has to be imported."""
        if self._file.type == "python":
            # If the target itself needs an unset variable, `open` raises the error that names it.
            adapter = self._opened() if self._is_target_known else self.open()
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
        self._is_target_known = not any(it["variable"] in self.unset for it in re.finditer(VARIABLE, file.target or ""))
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
            constructs=self._overrides.constructs,
        )
