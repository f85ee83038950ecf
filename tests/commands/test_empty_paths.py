"""An unset variable in a script gives an empty path, which must not stand for the current folder."""

import pytest


@pytest.mark.parametrize(
    "arguments",
    [
        ["replay", "builtin:forgetting/moved-city.yaml", "--out", ""],
        ["explore", "--out", ""],
        ["clean", ""],
        ["report", ""],
        ["report", "run", "--out", ""],
        ["report", "run", "--baseline", ""],
        ["compare", "", "run"],
        ["import", "babi", "story.txt", "--out", ""],
    ],
)
def test_an_empty_path_is_refused(harness, tmp_path, arguments):
    (tmp_path / "story.txt").write_text("1 Ines went to the attic.\n2 Where is Ines?\tattic\t1\n", encoding="utf-8")
    done = harness(*arguments)
    assert (done.code, [path.name for path in tmp_path.iterdir()]) == (3, ["story.txt"])
    assert "it is empty" in done.err
