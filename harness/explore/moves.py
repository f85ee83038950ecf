"""The moves that a history may make, and what each needs of an adapter."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from harness.core.errors import ContractError, did_you_mean

if TYPE_CHECKING:
    from harness.transport.adapter import Traits

# Each move with the operations, features and fields that it cannot do without.
EPISODE_MOVES: dict[str, tuple[str, ...]] = {
    "near-repeat": (),
    "rewrite": ("update",),
    "odd-names": (),
    "odd-ids": (),
    "odd-prompts": (),
    "speakers": ("speaker",),
    "tight-limit": (),
    "many-hits": (),
    "full-store": (),
    "chat": (),
    "extract": ("extraction",),
}
MOVES: dict[str, tuple[str, ...]] = {
    "update": ("update",),
    "delete": ("delete",),
    "supersede": (),
    "revert": (),
    "backfill": ("event-time",),
    "repeat": (),
    "look-alike": (),
    "scopes": (),
    "timeline": ("timeline", "event-time"),
    "expire": ("expiry",),
    "together": ("concurrent-writes",),
    **EPISODE_MOVES,
}


def parse_moves(text: str, flag: str = "--moves") -> tuple[str, ...]:
    """The moves of a comma-separated list, in one fixed order. `write` is always in, so alone it means no others."""
    named = {name.strip() for name in text.split(",")} - {""}
    if not named:
        raise ContractError(f"{flag} names no move. Choose from write, {', '.join(MOVES)}.")
    if name := min(named - {"write", *MOVES}, default=None):
        raise ContractError(f"{flag}: there is no move '{name}'.{did_you_mean(name, list(MOVES))}")
    if flag == "--without" and "write" in named:
        raise ContractError("--without: 'write' cannot be left out, since every history needs it.")
    return tuple(move for move in MOVES if move in named)


def playable_moves(asked: tuple[str, ...] | None, can: Callable[[str], bool]) -> tuple[str, ...]:
    """The moves that were asked for, or else all that the adapter supports."""
    if asked is None:
        return tuple(move for move, needs in MOVES.items() if all(map(can, needs)))
    for move in asked:
        if lacking := [need for need in MOVES[move] if not can(need)]:
            raise ContractError(f"--moves: '{move}' needs {' and '.join(lacking)}, which the adapter does not support.")
    return asked


def offers(traits: "Traits", need: str) -> bool:
    """Whether the adapter has that operation or feature. For `speaker`, whether its writes say who speaks."""
    if need == "speaker":
        sent = None if traits.sent_fields is None else traits.sent_fields.get("write", frozenset())
        return sent is None or not sent.isdisjoint(("speaker", "utterance", "messages"))
    return need in traits.ops or traits.can(need)
