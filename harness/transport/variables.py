"""`${VAR}` in adapter files."""

import os
import re

from harness.transport.secrets import Secrets, is_credential, without_credentials

VARIABLE = r"\$(?P<escaped>\$)?\{(?P<variable>[A-Za-z_][A-Za-z0-9_]*)(?::-(?P<fallback>[^}]*))?\}"


class Variables:
    """Looks variables up, and keeps track of the secrets that it gave out and of the names that were not set."""

    def __init__(self, secrets: Secrets) -> None:
        self._secrets = secrets
        self.unset: list[str] = []
        self.used: dict[str, str] = {}  # the values that could change a verdict. A key, a limit or an address cannot

    def value_of(self, found: re.Match[str], *, is_secret: bool = True) -> str:
        if found["escaped"]:
            return found[0][1:]
        name = found["variable"]
        # CI systems hand over a secret that does not exist as an empty one.
        value = os.environ.get(name, "")
        if value.strip():
            is_key = is_credential(name, is_bare_key_one=True)
            if is_secret or is_key:
                self._secrets.add(name, value)
            if is_secret and not is_key:
                self.used[name] = without_credentials(value) if "://" in value else value
            return value
        if found["fallback"] is not None:
            return found["fallback"]
        if name not in self.unset:
            self.unset.append(name)
        return name

    def expand(self, text: str, *, is_secret: bool = True) -> str:
        return re.sub(VARIABLE, lambda found: self.value_of(found, is_secret=is_secret), text)

    def expand_url(self, url: str) -> str:
        """An address is shown in reports, but a variable in its query is a secret like any other."""
        address, *query = re.split(r"(\?)(?![^{]*\})", url, maxsplit=1)
        return self.expand(address, is_secret=False) + self.expand("".join(query))
