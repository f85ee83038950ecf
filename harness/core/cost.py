"""What a run costs a memory system, counted alike before a run, after it, and in an audit.

A write is an operation that hands the system text to store, and so may cost a model call: a `write` or an `update`.
A conversation is one write, and so is each memory of a `filler` or a `together`. A delete is none.
"""

from collections.abc import Iterable

from typing_extensions import TypedDict

from harness.core.display import counted
from harness.core.operations import OPERATIONS

_WRITES = [op for op, operation in OPERATIONS.items() if "text" in operation.required]


class Cost(TypedDict):
    writes: int
    probes: int


def cost_of_ops(ops: list[str]) -> Cost:
    return {"writes": sum(map(ops.count, _WRITES)), "probes": ops.count("probe")}


def total_cost(costs: Iterable[Cost]) -> Cost:
    total: Cost = {"writes": 0, "probes": 0}
    for cost in costs:
        total["writes"] += cost["writes"]
        total["probes"] += cost["probes"]
    return total


def cost_in_words(cost: Cost) -> str:
    return f"{counted(cost['writes'], 'write')} and {counted(cost['probes'], 'probe')}"
