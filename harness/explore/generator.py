"""Makes up histories. The seed, the history's number and the moves decide everything.

A history is free moves, drawn by chance, and up to two episodes. An episode is a few steps that belong together,
such as a sentence and its near-repeat. Episodes take turns, so that a short run meets every kind.
"""

from collections.abc import Callable

from harness.explore.draft import Draft
from harness.explore.episodes import chats, crowds, near_repeats, odd_text, rewrites, speakers
from harness.explore.free_moves import FreeMoves
from harness.explore.history import History
from harness.explore.moves import EPISODE_MOVES

# An episode adds its steps to the draft. Its second argument counts the turns that it has had before in this run.
Episode = Callable[[Draft, int], None]

_EPISODES: dict[str, Episode] = {
    "near-repeat": near_repeats.near_repeat,
    "rewrite": rewrites.rewrite,
    "odd-names": odd_text.odd_names,
    "odd-ids": odd_text.odd_ids,
    "odd-prompts": odd_text.odd_prompts,
    "speakers": speakers.speakers,
    "tight-limit": crowds.tight_limit,
    "many-hits": crowds.many_hits,
    "chat": chats.plain_chats,
    "extract": chats.tricky_chats,
}
# Each history takes the next turn of both rotas. A move with more cases has more turns, and "write" is a turn with no
# episode.
_PLOTS = (
    "near-repeat",
    "tight-limit",
    "extract",
    "near-repeat",
    "speakers",
    "chat",
    "near-repeat",
    "many-hits",
    "extract",
    "near-repeat",
    "rewrite",
    "write",
    "write",
)
_ODDITIES = ("write", "odd-prompts", "odd-ids", "write", "odd-names", "write")
# These need a tenant that is still empty, or most of its room.
_OPENINGS = ("tight-limit", "speakers", "many-hits")


def generate(seed: int, number: int, moves: tuple[str, ...]) -> History:
    draft = Draft(seed, number, moves)
    if fillers := crowds.fillers_for(number, moves):
        crowds.full_store(draft, draft.chance.choice(fillers))
        return tuple(draft.steps)

    chance, free = draft.chance, [move for move in moves if move not in EPISODE_MOVES]
    # With all moves in every history, some would hide others: a delete ends each run of edits.
    drawn = chance.sample(free, min(len(free), chance.choice((1, 2, 3, 4, len(free)))))
    draft.is_dated = bool({"backfill", "timeline"} & set(drawn))
    plot, oddity = _turn(_PLOTS, number, moves), _turn(_ODDITIES, number, moves)
    is_plot_first = plot[0] in _OPENINGS
    _play(draft, [plot, oddity] if is_plot_first else [oddity])
    FreeMoves(draft, drawn).play()
    _play(draft, [] if is_plot_first else [plot])
    return tuple(draft.steps)


def _turn(rota: tuple[str, ...], number: int, moves: tuple[str, ...]) -> tuple[str, int]:
    """The move whose turn it is, and how many turns it has had before."""
    playable = [move for move in rota if move in ("write", *moves)]
    rounds, place = divmod(number - 1, len(playable))
    move = playable[place]
    return move, rounds * playable.count(move) + playable[:place].count(move)


def _play(draft: Draft, turns: list[tuple[str, int]]) -> None:
    for move, turn in turns:
        if move in _EPISODES:
            _EPISODES[move](draft, turn)
