"""docs/systems.md says what the adapters say."""

import re

import pytest
import yaml

from tests.support.command import ROOT

PAGE = (ROOT / "docs" / "systems.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("path", sorted((ROOT / "adapters").glob("*.yaml")), ids=lambda path: path.stem)
def test_the_page_has_each_adapters_features_variables_and_defaults(path):
    text = path.read_text(encoding="utf-8")
    proof = next(line for line in PAGE.splitlines() if line.startswith(f"| `{path.stem}` |"))
    if "supports" in (document := yaml.safe_load(text)):  # otherwise the class works them out from its options
        assert re.findall("`(.+?)`", proof.split("|")[-2]) == document["supports"]
    for variable, default in re.findall(r"\$\{(\w+)(?::-([^}]*))?\}", text):
        rows = [line for line in PAGE.splitlines() if line.startswith("|") and f"`{variable}`" in line]
        assert any(default in row for row in rows), variable
