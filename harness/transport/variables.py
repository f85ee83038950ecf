"""`${VAR}` in adapter files."""

import os
import re

from harness.transport.secrets import Secrets

VARIABLE = r"\$(?P<escaped>\$)?\{(?P<variable>[A-Za-z_][A-Za-z0-9_]*)(?::-(?P<fallback>[^}]*))?\}"


class Variables:
    """Looks variables up, and keeps track of the secrets that it gave out and of the names that were not set."""

    def __init__(self, secrets: Secrets) -> None:
        self._secrets = secrets
        self.unset: list[str] = []

    def value_of(self, found: re.Match[str], *, is_secret: bool = True) -> str:
        if found["escaped"]:
            return found[0][1:]
        name = found["variable"]
        # CI systems hand over a secret that does not exist as an empty one.
        value = os.environ.get(name, "")
        if value.strip():
            if is_secret:
                self._secrets.add(name, value)
            return value
        if found["fallback"] is not None:
            return found["fallback"]
        if name not in self.unset:
            self.unset.append(name)
        return name

    def expand(self, text: str, *, is_secret: bool = True) -> str:
        return re.sub(VARIABLE, lambda found: self.value_of(found, is_secret=is_secret), text)
