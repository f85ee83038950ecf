"""Secrets whose names do not end in "key", or that are only a part of a value."""

import json

import pytest

import harness as api

KEY = "Zq7tumbleweed-Kx9marzipan"


def results_of(tmp_path, quoted, setup=None):
    def memory(request):
        if request["op"] == "probe":
            raise RuntimeError(f"refused {quoted}")
        return setup if request["op"] == "setup" else None

    (tmp_path / "one.yaml").write_text("steps: [{probe: {prompt: Who, expect: {mustContain: [Mara]}}}]")
    text = json.dumps(api.replay(tmp_path / "one.yaml", memory, retries=0))
    assert "refused" in text
    return text


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *((name, KEY) for name in ("OPENAI_KEY_BACKUP", "API_KEY_OPENAI", "OPENAIKEY", "MYSQL_PWD")),
        *((name, KEY) for name in ("REDIS_CACHE_PASSWORD", "NEXT_AUTH_SECRET")),
        ("MEMORY_URL", f"http://127.0.0.1/?v=1&api_key={KEY}"),
        ("STORAGE", f"AccountName=notes;AccountKey={KEY};Port=1"),
    ],
)
def test_a_key_in_the_environment_is_hidden(tmp_path, monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    assert "tumbleweed" not in results_of(tmp_path, KEY)


@pytest.mark.parametrize(
    ("name", "value"),
    [("KEY_PREFIX", "memories"), ("TOKEN_ENCODING", "cl100k_base"), ("API_KEY_FILE", "/run/secrets/memory-key-2025")],
)
def test_a_setting_that_is_about_a_key_is_shown(tmp_path, monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    assert value in results_of(tmp_path, value)


@pytest.mark.parametrize(
    "issued",
    [
        {"apiKeys": [KEY]},
        {"tokens": [{"value": KEY}]},
        {"credentials": {"id": KEY}},
        {"users": [{"password": KEY}]},
        {"url": f"http://127.0.0.1/notes?token={KEY}"},
    ],
)
def test_a_token_anywhere_in_the_reply_to_setup_is_hidden(tmp_path, issued):
    assert "tumbleweed" not in results_of(tmp_path, KEY, issued)
