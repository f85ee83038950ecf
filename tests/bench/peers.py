"""The benchmark's job without the harness. Usage: peers.py bare|fresh-connections|pydantic-evals URL COUNT OUT"""

import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx

WORKERS = 32
local = threading.local()
ssl_context = httpx.create_ssl_context()


def play(number):
    """The same six requests as a scenario's, on a client of this thread's own."""
    if not hasattr(local, "client"):
        limits = httpx.Limits(max_keepalive_connections=0 if sys.argv[1] == "fresh-connections" else 1)
        local.client = httpx.Client(base_url=sys.argv[2], verify=ssl_context, timeout=60, limits=limits)
    client, space = local.client, f"/spaces/peer-{number}"
    for key, text in (("home", "lives in Lisbon"), ("m1", "keeps bees"), ("m2", "plays the oboe")):
        client.post(f"{space}/notes", json={"id": key, "text": f"Person {number} {text}."}).raise_for_status()
    client.put(f"{space}/notes/home", json={"text": f"Person {number} lives in Oslo."}).raise_for_status()
    found = client.post(f"{space}/search", json={"q": f"Where does Person {number} live?", "k": 10}).json()["found"]
    client.delete(space).raise_for_status()
    return "\n".join(hit["text"] for hit in found)


def is_right(answer):
    return "Oslo" in answer and "Lisbon" not in answer


def bare(count):
    with ThreadPoolExecutor(WORKERS) as pool:
        assert all(map(is_right, pool.map(play, range(count))))


def pydantic_evals(count):
    from pydantic_evals import Case, Dataset
    from pydantic_evals.evaluators import Evaluator
    from pydantic_evals.reporting import EvaluationReportAdapter

    class Current(Evaluator):
        def evaluate(self, ctx):
            return is_right(ctx.output)

    cases = [Case(name=str(number), inputs=number) for number in range(count)]
    report = Dataset(name="bench", cases=cases, evaluators=[Current()]).evaluate_sync(
        play, max_concurrency=WORKERS, progress=False
    )
    Path(sys.argv[4]).write_bytes(EvaluationReportAdapter.dump_json(report))
    assert (len(report.cases), report.averages().assertions) == (count, 1)


if __name__ == "__main__":
    (pydantic_evals if sys.argv[1] == "pydantic-evals" else bare)(int(sys.argv[3]))
