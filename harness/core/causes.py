"""The causes that a diagnosis can give, in the order in which they are tried."""

from typing import Literal, NamedTuple


class CauseOfFailure(NamedTuple):
    stage: Literal["store", "search", "answer"] | None
    advice: str  # one sentence on what to look at


CAUSES: dict[str, CauseOfFailure] = {
    "leaked": CauseOfFailure("search", "Another tenant's memory came back: look at the search's tenant filter."),
    "not-used": CauseOfFailure(
        "answer", "The search found it and the answer left it out: look at the answer's prompt."
    ),
    "not-from-hits": CauseOfFailure(
        "answer", "The answer says what no hit says: look for a cache, a profile or chat history that it also reads."
    ),
    "late": CauseOfFailure(
        "search", "It was right a little later: look at indexing lag, or make `settle` wait for it."
    ),
    "outranked": CauseOfFailure("search", "It was found, but below the probe's limit: look at the ranking."),
    "not-retrieved": CauseOfFailure(
        "search", "It is stored and the search misses it: look at the index and the query."
    ),
    "lost": CauseOfFailure("store", "It was there and is gone: look at what edits, merges, evicts or restarts."),
    "never-stored": CauseOfFailure(
        "store", "The write was accepted and not kept: look at extraction, deduplication and what replaces a fact."
    ),
    "stale-index": CauseOfFailure(
        "search", "It has left the store and is still found: look at reindexing after edits and deletes."
    ),
    "not-removed": CauseOfFailure(
        "store", "The old value is still stored: look at how edits, deletes and contradictions are applied."
    ),
    "missing": CauseOfFailure(None, "A value that should come back did not."),
    "stale": CauseOfFailure(None, "A value that should be gone came back."),
    "misordered": CauseOfFailure(None, "Events came back in the wrong order: look at how event times are kept."),
    "misattributed": CauseOfFailure(None, "A fact was pinned on the wrong entity: look at how names are resolved."),
    "other": CauseOfFailure(None, "Another kind of check failed: read its reason."),
}
