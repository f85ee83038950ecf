"""`auth` gets a token, shares it between workers, renews it, and never shows it."""

import json
import threading

import pytest

from harness.transport import login
from tests.support.guarded_service import CLIENT_SECRET, CREDENTIALS, GuardedService
from tests.support.misbehave import reply
from tests.support.staging import doubled_changes, move, probe, recall, replay, save_file, write


@pytest.fixture
def service():
    with GuardedService(token_seconds=3600) as service:
        yield service


def play(tmp_path, adapter, cases=None, *flags, env=CREDENTIALS):
    return replay(tmp_path, cases or {"one": recall()}, *save_file(tmp_path, adapter), *flags, env=env)


def with_auth(service, **keys):
    adapter = service.adapter()
    adapter["auth"] = {key: value for key, value in (adapter["auth"] | keys).items() if value is not None}
    return adapter


def expiring(service):
    def fault(exchange):
        service.revoke_tokens()
        service.serve(exchange)

    return fault


def everything_written(folder, *outcomes):
    files = [path.read_text("utf-8") for path in folder.rglob("*") if path.is_file()]
    return "".join([*(outcome.text for outcome in outcomes), *files])


def test_one_login_serves_a_run_with_pages_and_a_stream(tmp_path, service):
    many = [*(write(f"Mara lives in Lisbon, at number {number}.") for number in range(5)), probe()]
    run = play(tmp_path, service.adapter(), {"many": many, "move": move()})
    assert (run.code, len(service.tokens), service.refused, service.namespaces) == (0, 1, [], set())
    assert len(service.requests("probe", "many")) == 3


def test_workers_that_meet_a_401_together_fetch_one_token(tmp_path, service):
    together = threading.Barrier(6, action=service.revoke_tokens, timeout=60)

    def expire_together(exchange):
        together.wait()
        service.serve(exchange)

    service.on("write", *[expire_together] * 6)
    run = play(tmp_path, service.adapter(), {f"s{number}": recall() for number in range(6)}, "--retries", "0")
    assert (run.code, len(service.refused), len(service.tokens), doubled_changes(service)) == (0, 6, 2, [])


def test_a_second_401_is_unknown(tmp_path, service):
    service.on("probe", expiring(service), always=True)
    run = play(tmp_path, service.adapter())
    assert (run.ending("one"), len(service.requests("probe"))) == ("rejected", 2)
    assert "also with a new token" in run.trial("one")["cause"]["message"]


def test_there_is_no_third_try_however_old_the_second_token_is(tmp_path, service, monkeypatch):
    monkeypatch.setattr(login, "_SURELY_FRESH", -1)
    service.on("probe", expiring(service), always=True)
    assert (play(tmp_path, service.adapter()).ending("one"), len(service.requests("probe"))) == ("rejected", 2)


def test_a_service_that_takes_no_token_does_not_cost_a_login_for_every_request(tmp_path, service, monkeypatch):
    monkeypatch.setattr(login, "_PAUSE_AFTER_REFUSAL", 600)
    for op in ("write", "cleanup"):
        service.on(op, reply(401), always=True)
    run = play(tmp_path, service.adapter(), {f"s{number}": recall() for number in range(8)}, "--concurrency", "1")
    assert (run.code, len(service.tokens)) == (2, 4)


def test_a_token_is_renewed_before_it_expires_even_in_a_poll(tmp_path, service):
    adapter = with_auth(service, expiresIn=0.05)
    adapter["operations"]["settle"] = {"request": "GET /users/{{namespace}}/facts", "until": "items"}
    service.on("list", *[reply(200, {"items": []})] * 3)
    assert play(tmp_path, adapter).code == 0
    assert len({seen.headers["authorization"] for seen in service.requests("list")}) == 4
    assert not service.refused


def test_a_token_is_chosen_after_the_rate_limits_queue(tmp_path, service):
    adapter = with_auth(service, expiresIn=0.01) | {"rateLimit": 20}
    assert play(tmp_path, adapter, {f"s{number}": recall() for number in range(3)}).code == 0
    # Taken before the queue, one token would go with the first write of each worker.
    assert len({seen.headers["authorization"] for seen in service.requests("write")}) > 1


def test_no_token_is_shown_even_long_after_it_expired(tmp_path, service, harness):
    def echo_all(exchange):
        exchange.reply(400, {"seen": [CLIENT_SECRET, *service.tokens][:4]})

    service.on("write", expiring(service), None, expiring(service))
    service.on("probe", echo_all, scope="last")
    service.on("cleanup", echo_all, scope="last", always=True)
    cases = {"first": recall(), "last": recall()}
    run = play(tmp_path, service.adapter(), cases, "-vv", "--concurrency", "1")
    assert "[secret:token]" in run.text
    service.heal()
    cleaned = harness("clean", "run", "--adapter", "adapter.yaml", env=CREDENTIALS)
    doctor = harness("doctor", "-v", "--adapter", "adapter.yaml", env=CREDENTIALS)
    assert (cleaned.code, doctor.code, service.namespaces, len(service.tokens)) == (0, 0, set(), 5)
    written = everything_written(tmp_path, run, cleaned, doctor)
    assert [secret for secret in (CLIENT_SECRET, *service.tokens) if secret in written] == []


def test_a_run_resumes_with_a_new_login(tmp_path, service):
    play(tmp_path, service.adapter(), {"one": recall(), "two": recall()}, "--max-time", "0.001", "--concurrency", "1")
    service.revoke_tokens()
    resumed = replay(tmp_path, None, "--adapter", "adapter.yaml", "--resume", env=CREDENTIALS)
    assert (resumed.verdicts, service.refused) == ({"one": "pass", "two": "pass"}, [])


def test_a_wrong_secret_is_not_tried_for_every_request(tmp_path, service, monkeypatch):
    monkeypatch.setattr(login, "_PAUSE_AFTER_REFUSAL", 600)
    cases = {f"s{number}": recall() for number in range(4)}
    run = play(tmp_path, service.adapter(), cases, env=CREDENTIALS | {"CLIENT_SECRET": "not-the-secret"})
    assert (run.code, run.leftovers, [seen.op for seen in service.seen]) == (2, set(), ["login"])
    assert "the login failed: POST /oauth/token: HTTP 401" in run.text


def test_a_login_that_is_briefly_down_is_retried(tmp_path, service):
    service.on("login", reply(503))
    assert (play(tmp_path, service.adapter()).code, len(service.requests("write"))) == (0, 1)


def test_a_404_from_the_login_does_not_mean_that_a_namespace_is_gone(tmp_path, service):
    service.on("cleanup", expiring(service))
    service.on("login", None, reply(404), always=True)
    assert play(tmp_path, service.adapter()).leftovers == service.namespaces != set()


@pytest.mark.parametrize(
    "body", [{"value": "tumbleweed-token"}, b"access_token=tumbleweed-token", b"<a>tumbleweed</a>"]
)
def test_a_reply_with_the_token_elsewhere_is_not_quoted(tmp_path, service, harness, body):
    service.on("login", reply(200, body), always=True)
    run = play(tmp_path, service.adapter())
    doctor = harness("doctor", "-v", "--adapter", "adapter.yaml", env=CREDENTIALS)
    assert (run.ending("one"), doctor.code) == ("unreadable", 2)
    assert "tumbleweed" not in everything_written(tmp_path, run, doctor)


def test_a_login_at_another_address_gets_none_of_the_services_headers(tmp_path, service):
    with GuardedService() as issuer:
        issuer.tokens = service.tokens
        adapter = with_auth(service, url=issuer.url)
        adapter["headers"]["X-Gateway"] = "ours"
        assert play(tmp_path, adapter).code == 0
    assert {(seen.op, "x-gateway" in seen.headers) for seen in issuer.seen} == {("login", False)}


def test_the_native_protocol_logs_in_too(tmp_path, service):
    adapter = {key: value for key, value in service.adapter().items() if key not in ("operations", "actions")}
    service.on("write", expiring(service))
    assert (play(tmp_path, adapter).code, len(service.tokens), doubled_changes(service)) == (0, 2, [])


def test_a_form_can_name_the_namespace_and_keeps_text_as_text(tmp_path, service):
    adapter, text = service.adapter(), "Mara lives in Lisbon & says a=b+ü 100%."
    form = {"user": "{{namespace}}", "text": "{{text}}", "at": "{{at}}"}
    adapter["operations"]["write"] = {"request": "POST /facts", "form": form}
    service.on("other", reply(200, {}))
    play(tmp_path, adapter, {"one": [write(text), probe()]})
    assert service.requests("other")[0].body == {"user": service.requests("probe")[0].namespace, "text": text}


@pytest.mark.parametrize(
    ("change", "says"),
    [
        (lambda it: it.pop("headers"), "no request sends what 'auth' saves"),
        (lambda it: it["auth"]["save"].update(namespace="sub"), "cannot be saved"),
        (lambda it: it["auth"].update(json={}), "either 'json' or 'form'"),
        (lambda it: it["auth"].update(request="POST /token/{{namespace}}"), "neither a field"),
        (lambda it: it["operations"]["write"].update(save={"token": "id"}), "already stands for another value"),
        (lambda it: it["operations"].update(cleanup={"request": "DELETE /{{token}}"}), "could reach other data"),
        (lambda it: it["operations"]["write"].update(request="POST /{{token}}"), "default tenant"),
    ],
)
def test_a_mistake_is_named_before_anything_is_sent(tmp_path, service, change, says):
    adapter = json.loads(json.dumps(service.adapter()))
    change(adapter)
    assert says in play(tmp_path, adapter).err
    assert not service.seen
