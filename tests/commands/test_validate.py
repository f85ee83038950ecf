import pytest


@pytest.mark.parametrize(
    ("adapter", "cause"),
    [
        (
            "type: http\nurl: http://127.0.0.1:1\ntimeout: ${TOKEN}",
            "a.yaml:3:10: timeout: this variable holds no number",
        ),
        ("type: http\nurl: http://bob:${TOKEN}@@[127.0.0.1:1", "the URL 'http://[127.0.0.1:1' is not valid"),
    ],
)
def test_a_secret_in_the_wrong_place_is_refused_and_not_shown(harness, tmp_path, adapter, cause):
    (tmp_path / "a.yaml").write_text(adapter, encoding="utf-8")
    done = harness("validate", "--adapter", "a.yaml", env={"TOKEN": "hunter2-hunter2"})
    assert (done.code, cause in done.err, "hunter2" in done.text) == (3, True, False)
