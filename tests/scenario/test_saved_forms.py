"""Files as people save them give the same result as a clean file, or a message that names the cause."""

import codecs
import unicodedata

import pytest

SCENARIO = """\
category: forgetting
steps:
  - write: {id: home, text: Zoë wohnt in Köln., entity: Zoë, at: 2025-03-04}
  - update: {id: home, text: Zoë wohnt in 東京., entity: Zoë}
  - probe:
      prompt: Wo wohnt Zoë?
      expect: {mustContain: [東京], mustNotContain: [Köln]}
"""
MERGED = SCENARIO.replace("write: {", "write: &first {").replace("entity: Zoë}", "<<: *first}")
FORMS = {
    "clean.yaml": SCENARIO.encode(),
    "bom.yaml": SCENARIO.encode("utf-8-sig"),
    "utf16.yaml": SCENARIO.replace("\n", "\r\n").encode("utf-16"),
    "utf16be.yaml": codecs.BOM_UTF16_BE + SCENARIO.encode("utf-16-be"),
    "utf16 without a mark.yaml": SCENARIO.encode("utf-16-le"),
    "crlf.yml": SCENARIO.replace("\n", "\r\n").encode(),
    "fenced.YAML": f"# a comment\n---\n{SCENARIO}---\n".encode(),
    "ended.yaml": f"%YAML 1.2\n---\n{SCENARIO}...\n".encode(),
    "merged.yaml": MERGED.encode(),
    "spelled.yaml": SCENARIO.replace("2025-03-04", "4 March 2025").encode(),
    unicodedata.normalize("NFD", "café.yaml"): SCENARIO.encode(),
}


def test_every_form_of_a_scenario_and_an_adapter_gives_the_same_envelope(harness, tmp_path):
    folder = tmp_path / "my scénarios"
    folder.mkdir()
    for name, data in FORMS.items():
        (folder / name).write_bytes(data)
    adapter = "---\r\ntype: python  # comment\r\ntarget: harness.reference.faults:create\r\n---\r\n"
    (tmp_path / "mem.py").write_text("from harness.reference.faults import create\nmemory = create()\n")
    (tmp_path / "my adapter.YML").write_bytes(
        adapter.replace("harness.reference.faults:create", "mem.py:memory").encode("utf-16")
    )

    done = harness("replay", folder, "--adapter", "my adapter.YML", "--json")
    scenarios = done.json["scenarios"]
    assert (done.code, len(scenarios)) == (0, len(FORMS))
    assert "my scénarios/café" in [scenario["id"] for scenario in scenarios]
    for scenario in scenarios:
        trial = scenario["trials"][0]
        assert trial["probes"][0]["envelope"]["actual"] == {"answer": "Zoë wohnt in 東京."}
        assert trial["history"][1]["at"] == "2025-03-04T00:00:00+00:00"


def test_a_legacy_encoding_is_named(harness, tmp_path):
    (tmp_path / "old.yaml").write_bytes(SCENARIO.replace("東京", "Bonn").encode("cp1252"))
    done = harness("validate", "old.yaml")
    assert done.code == 3
    assert "old.yaml:3: byte 0xEB is not valid UTF-8" in done.err


def laughs(levels):
    rows = [f"  a{level}: &a{level} [{', '.join([f'*a{level - 1}'] * 9)}]" for level in range(1, levels)]
    return "\n".join(["steps:", "  a0: &a0 [lol]", *rows])


@pytest.mark.parametrize(
    ("make", "expected"),
    [
        (lambda: "#" * (32 * 1024 * 1024 + 1), "limit of 32 MB"),
        (lambda: "steps: " + "[" * 200_000, "64 levels"),
        (lambda: "- " * 200_000, "64 levels"),
        (lambda: laughs(30), "aliases expand"),
        (lambda: f"a: &a {'x' * 1_000_000}\nsteps: [{'*a, ' * 100}]", "aliases expand"),
        (lambda: "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(99)), "aliases nest"),
        (lambda: "steps:\n" + "- wait: 0\n" * 20_001, "limit is 20,000"),
        (lambda: "steps: [" + "a, " * 5_000_000 + "]", "at most 400,000 values"),
    ],
)
def test_limits_hold_under_a_memory_cap(harness, tmp_path, make, expected):
    resource = pytest.importorskip("resource")
    (tmp_path / "big.yaml").write_text(make())
    done = harness("validate", "big.yaml", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (2**29, 2**29)))
    assert done.code == 3
    assert expected in done.err
    assert len(done.err) < 500
