"""Secrets that no `${VAR}` in a header gives: in a URL's query, from the service itself, and from the environment."""

import base64
import stat

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.transport.secrets import Secrets, is_credential
from tests.support.misbehave import altered, hang, reply
from tests.support.service import Service
from tests.support.staging import probe, recall, replay, save_adapter, save_scenarios, started, write

KEY = "Zq7tumbleweed-Kx9marzipan"


def leaks(folder, *outcomes):
    files = [path for path in folder.rglob("*") if path.is_file() and path.suffix not in (".yaml", ".py", ".pyc")]
    texts = {path.name: path.read_text("utf-8") for path in files} | {"console": "".join(it.text for it in outcomes)}
    return [name for name, text in texts.items() if "tumbleweed" in text.lower()]


@pytest.mark.parametrize(
    ("query", "env"),
    [("?api_key=${K}", {"K": KEY}), ("?t=${T}", {"T": KEY}), (f"?v=1&access_token={KEY}", {}), (f"?sig={KEY}", {})],
)
def test_a_key_in_the_query_is_sent_and_never_shown(tmp_path, query, env):
    with Service() as service:
        service.on("probe", lambda exchange: exchange.reply(401, {"refused": exchange.seen.target}))
        run = replay(tmp_path, {"one": recall()}, *save_adapter(tmp_path, service.url + query), "-vv", env=env)
    assert all(KEY in seen.target for seen in service.seen)
    assert (run.ending("one"), leaks(tmp_path, run)) == ("rejected", [])


@pytest.mark.parametrize("start", ["htp://127.0.0.1", "http:/127.0.0.1", "http//127.0.0.1", "127.0.0.1"])
def test_a_mistyped_url_is_refused_without_its_key(harness, tmp_path, start):
    outcomes = [
        harness("validate", *save_adapter(tmp_path, start + "/?api_key=${K}"), env={"K": KEY}),
        harness("validate", "--adapter", f"{start}/?api_key={KEY}"),
    ]
    assert ([outcome.code for outcome in outcomes], leaks(tmp_path, *outcomes)) == ([3, 3], [])


def with_tokens(tmp_path, service, field="token", header="Authorization"):
    """Gives each space a token, without which it cannot be removed."""

    def clean_up(exchange):
        exchange.serve() if KEY in exchange.seen.headers[header.lower()] else exchange.reply(401)

    service.on("setup", altered(lambda data: data | {field: KEY}), always=True)
    service.on("cleanup", clean_up, always=True)
    setup = {"request": "POST /spaces", "json": {"name": "{{namespace}}"}, "save": {"space": "id", "mine": field}}
    cleanup = {"request": "DELETE /spaces/{{space}}", "headers": {header: "Bearer {{mine}}"}}
    return save_adapter(tmp_path, service.url, {"setup": setup, "cleanup": cleanup})


@pytest.mark.parametrize(("field", "header"), [("accessToken", "X-Space"), ("handle", "X-Api-Key")])
def test_a_saved_token_reaches_no_output(harness, tmp_path, tmp_path_factory, field, header):
    state = tmp_path_factory.mktemp("state")
    with Service() as service:
        adapter = with_tokens(tmp_path, service, field, header)
        doctor = harness("doctor", "-v", *adapter)
        service.on("probe", reply(403, f"bad token {KEY}".encode()))
        run = replay(tmp_path, {"one": recall()}, *adapter, "-vv", env={"XDG_STATE_HOME": state})
    assert (doctor.code, run.ending("one"), service.namespaces) == (0, "rejected", set())
    assert (leaks(tmp_path, doctor, run), leaks(state)) == ([], [])


def test_clean_has_the_token_after_a_kill_and_says_so_where_it_has_not(harness, tmp_path, tmp_path_factory):
    here, elsewhere = ({"XDG_STATE_HOME": tmp_path_factory.mktemp("state")} for _ in range(2))
    save_scenarios(tmp_path, {"one": recall()})
    with Service() as service:
        adapter = with_tokens(tmp_path, service)
        service.on("probe", hang)
        with started(tmp_path, "replay", "cases.yaml", "--out", "run", *adapter, env=here):
            service.wait_for("probe")
        [kept] = here["XDG_STATE_HOME"].rglob("*.jsonl")
        assert stat.S_IMODE(kept.stat().st_mode) == 0o600

        refused = harness("clean", "run", *adapter, env=elsewhere)
        assert (refused.code, "on another machine" in refused.out, service.requests("cleanup")) == (2, True, [])
        cleaned = harness("clean", "run", *adapter, "-vv", env=here)
    assert (cleaned.code, service.namespaces, kept.exists()) == (0, set(), False)
    assert leaks(tmp_path, refused, cleaned) == []


@pytest.mark.parametrize(
    ("code", "env"),
    [
        ("def call(request): raise ValueError(os.environ['VENDOR_API_KEY'])", {"VENDOR_API_KEY": KEY}),
        ("raise ValueError(os.environ['DB_PASSWORD'])", {"DB_PASSWORD": KEY}),
        ("def call(request): raise ValueError(os.environ['DB_URL'])", {"DB_URL": f"pg://me:{KEY}@db/x"}),
        (f"os.environ['LATE_TOKEN'] = '{KEY}'\ndef call(request): return os.environ['LATE_TOKEN']", {}),
    ],
)
def test_a_key_from_the_environment_is_hidden_in_what_python_says(tmp_path, code, env):
    (tmp_path / "memory.py").write_text(f"import os\n{code}")
    run = replay(tmp_path, {"one": recall()}, "--adapter", "memory.py:call", env=env)
    assert ("[secret:" in run.text, leaks(tmp_path, run)) == (True, [])


def test_a_scenario_may_hold_a_word_that_is_some_other_programs_password(tmp_path):
    steps = [write("The wifi password is quince."), probe("wifi", {"mustContain": ["password is quince"]})]
    assert replay(tmp_path, {"one": steps}, env={"POSTGRES_PASSWORD": "password"}).ending("one") == "pass"


@given(
    st.text("aZ09+/=?>~é", min_size=8, max_size=24),
    st.text("us:", max_size=5),
    st.text("x:", max_size=3),
    st.sampled_from([base64.b64encode, base64.urlsafe_b64encode, base64.b16encode]),
)
def test_a_secret_is_found_inside_a_text_that_was_encoded_whole(secret, before, after, encode):
    secrets = Secrets()
    secrets.add("KEY", secret)
    encoded = encode(f"{before}{secret}{after}".encode()).decode()
    hidden = secrets.hide(f"Basic {encoded}")
    assert "[secret:KEY]" in hidden
    assert len(hidden) <= len("Basic [secret:KEY]==") + 2 * len(before + after) + 2


def test_names_of_credentials():
    assert all(map(is_credential, ["OPENAI_API_KEY", "x-api-key", "accessToken", "PGPASSWORD", "Authorization"]))
    assert not any(map(is_credential, ["key", "nextPageToken", "SSH_KEY_PATH", "TOKENIZERS_PARALLELISM", "PWD"]))
