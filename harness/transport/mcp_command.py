"""The command that starts an MCP server. It is apart from `mcp_wire.py` so that it can be checked without the SDK."""

import os
import re
import shlex
import shutil
from itertools import pairwise
from pathlib import Path

from harness.contract.errors import ContractError
from harness.parsing.key_types import FieldError
from harness.transport.adapter_format import AdapterFile
from harness.transport.template import Scope, TemplateParser, Variables, fill
from harness.transport.wire import NOTHING


class ServerCommand:
    def __init__(self, file: AdapterFile, folder: Path, variables: Variables) -> None:
        """`folder` is the adapter file's. The server runs in it, and a path to its program starts from it."""
        self.folder, self.is_per_namespace = folder, file.processPerNamespace
        words = file.command or []
        try:
            # Split before anything is filled in, so that a value with a space in it stays one word.
            words = shlex.split(words[0]) if len(words) == 1 else words
        except ValueError as error:
            raise FieldError(f"cannot split the command into words: {error}.", "command") from None
        for flag, value in pairwise(part for word in words for part in word.split("=", 1)):
            if flag.startswith("--") and not re.search(r"^-|[{}]", value):
                variables.secrets.add_setting(flag.lstrip("-"), value, any_key_counts=False)
        parser = TemplateParser(variables, ("tempDir", "namespace") if self.is_per_namespace else ("tempDir",))
        self._words, self._env = parser.data(words, ("command",)), parser.data(file.env, ("env",))

    def filled(self, namespace: str, temp_dir: Path) -> tuple[list[str], dict[str, str]]:
        """The command with its program found, and its variables. Raises ContractError if there is no such program."""
        scope = Scope({"namespace": namespace, "tempDir": str(temp_dir)})
        program, *arguments = fill(self._words, scope) or [""]
        env = fill(self._env, scope)
        env = {} if env is NOTHING else env
        is_path = "/" in program or os.sep in program
        found = shutil.which(self.folder.absolute() / program if is_path else program, path=env.get("PATH"))
        if not found:
            raise ContractError(f"cannot start the MCP server: there is no program '{program}'. Is it installed?")
        return [str(Path(found).absolute()), *arguments], env
