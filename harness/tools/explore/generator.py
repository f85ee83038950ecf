"""Makes up histories. The seed, the history's number and the moves decide everything.

A history has free moves, which are drawn by chance, and up to three episodes, which are fixed runs of steps. Episodes
take turns, so that a short run meets every kind. A facts file may have too few values for that. Its histories each have
a "shape" instead: a few moves that belong together.
"""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

from harness.contract.errors import ContractError, did_you_mean
from harness.engine.fitness import unsupported
from harness.scenario.loader import parse_scenarios
from harness.tools.explore import disturbances, episodes
from harness.tools.explore.correct_memory import Model
from harness.tools.explore.free_moves import Draft, FreeMoves, OutOfWordsError
from harness.tools.explore.histories import History, PlannedAsk
from harness.tools.explore.ingredients import ingredients_of
from harness.tools.explore.phrasebook import BUILT_IN, Words
from harness.tools.explore.script import write_script
from harness.transport.adapter import Traits

# Each episode, with the operations, features and fields that it needs of an adapter.
_EPISODES: dict[str, tuple[Callable[[Draft, int], None], tuple[str, ...]]] = {
    "near-repeat": (episodes.near_repeat, ()),
    "rewrite": (episodes.rewrite, ("update",)),
    "odd-names": (episodes.odd_names, ()),
    "odd-ids": (episodes.odd_ids, ()),
    "odd-prompts": (episodes.odd_prompts, ()),
    "speakers": (episodes.speakers, ("speaker",)),
    "tight-limit": (episodes.tight_limit, ()),
    "many-hits": (episodes.many_hits, ()),
    "full-store": (episodes.full_store, ()),  # takes a history of its own, and a count of fillers in place of a turn
    "aliases": (episodes.aliases, ()),
    "race": (disturbances.race, ("concurrent-writes",)),
    "background": (disturbances.background, ()),
    "recall": (disturbances.recall, ()),
    "chat": (episodes.plain_chats, ()),
    "extract": (episodes.tricky_chats, ("extraction",)),
    "store": (episodes.nothing_new, ("list",)),  # also ends each history with a look at the store
    "members": (episodes.members, ("members",)),
    "sharing": (episodes.sharing, ("members",)),
    "trespass": (episodes.trespass, ("members",)),
    "labels": (episodes.labels, ("filter",)),
    "relabel": (partial(episodes.labels, relabels=True), ("filter", "update")),
    "erase-member": (episodes.erase_member, ("erase", "members")),
    "erase-tenant": (episodes.erase_tenant, ("erase",)),
    "consolidate": (partial(episodes.act, "consolidate"), ("consolidate",)),
    "restart": (partial(episodes.act, "restart"), ("restart",)),
    "bad-extractor": (disturbances.bad_extractor, ("model-faults",)),
    "bad-embedder": (disturbances.bad_embedder, ("model-faults",)),
}
EPISODE_MOVES = {move: needs for move, (_, needs) in _EPISODES.items()}
# Every move, with what it needs.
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

# Each history plays the next episode from each of _PLOTS, _ODDITIES and _ENDINGS. A list starts again at its end.
# An episode with more cases is listed more often, and "write" stands for no episode.
_PLOTS = (
    "store",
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
_OF_MEMBERS = ("members", "sharing", "trespass", "erase-member")
_OF_FEATURES = (*_OF_MEMBERS, "labels", "consolidate", "relabel", "restart", "erase-tenant")
_DISTURBANCES = ("race", "background", "recall", "bad-extractor", "race", "aliases", "bad-embedder")
_ENDINGS = (*_OF_FEATURES, *_DISTURBANCES, *["write"] * 7)
# These come first in a history, because they need a tenant that is empty or has most of its room left.
_OPENINGS = ("tight-limit", "speakers", "many-hits", "store")


class Shape(NamedTuple):
    """A kind of short history, for a facts file. If its first move is an episode, the other moves are optional."""

    category: str
    moves: tuple[str, ...]
    needs: tuple[str, ...]  # the ingredients without which a history is not of this shape

    @property
    def episode(self) -> str | None:
        return self.moves[0] if self.moves and self.moves[0] in _EPISODES else None


def _shape(category: str, moves: str, needs: str | None = None) -> Shape:
    return Shape(category, tuple(moves.split()), tuple((needs or moves).split()))


# The first few cover the most, for a short run.
_SHAPES = (
    _shape("forgetting", "update"),
    _shape("forgetting", "delete"),
    _shape("forgetting", "supersede"),
    _shape("chronology", "timeline"),
    _shape("entity-confusion", "look-alike"),
    _shape("isolation", "scopes"),
    _shape("forgetting", "update delete"),
    _shape("chronology", "supersede backfill", "backfill time-zones"),
    _shape("forgetting", "update revert", "many-edits"),
    _shape("forgetting", "supersede revert"),
    _shape("entity-confusion", "look-alike update delete"),
    _shape("isolation", "scopes update delete"),
    _shape("members", "members update delete", "members"),
    _shape("forgetting", "supersede delete"),
    _shape("entity-confusion", "look-alike supersede"),
    _shape("isolation", "scopes supersede"),
    _shape("forgetting", "expire"),
    _shape("durability", "together"),
    _shape("durability", "repeat"),
    _shape("durability", "odd-ids delete", "odd-id"),
    _shape("erasure", "erase-tenant scopes update consolidate restart", "erase"),
    _shape("erasure", "erase-member consolidate restart", "erase"),
    _shape("members", "sharing"),
    _shape("members", "trespass update delete", "trespass"),
    _shape("members", "labels delete", "filter"),
    _shape("members", "relabel"),
    _shape("durability", "consolidate update delete", "consolidate"),
    _shape("durability", "restart update delete", "restart"),
    _shape("durability", ""),
)
_OF_LISTS = ("sharing", "labels", "relabel")  # these give one subject several values at once
ACTIONS = ("consolidate", "restart")
_TRIES_A_SHAPE = 200
_MOST_TEXTS = 9  # of one tenant. A list of ten memories may be only a page, and so shows no absence
_FAIR_ORDER = 4  # events; fewer can fall into place by chance


def shaped(seed: int, moves: tuple[str, ...], words: Words) -> Iterator[tuple[Shape, History]]:
    """Histories without end, of each shape in turn that the moves and the words allow."""
    allowed = {move for move in moves if not _lacks_words(move, words)}
    shapes = [
        shape._replace(moves=tuple(move for move in shape.moves if move in allowed))
        for shape in _SHAPES
        if allowed.issuperset([shape.episode] if shape.episode else shape.moves)
    ]
    for turn in count():
        for shape in list(shapes):
            for attempt in range(_TRIES_A_SHAPE):
                draft = Draft(seed, f"{','.join(shape.moves)}/{turn}/{attempt}", shape.moves, words)
                _play_shape(draft, shape, turn + attempt)
                if _has_shape(draft, shape):
                    yield shape, tuple(draft.steps)
                    break
            else:
                shapes.remove(shape)  # the facts have too few values or subjects for it


def _play_shape(draft: Draft, shape: Shape, turn: int) -> None:
    draft.is_dated = _needs_dates(shape.moves)
    with suppress(OutOfWordsError):
        if shape.episode in (None, *ACTIONS):  # an action needs earlier steps to act on
            FreeMoves(draft, [move for move in shape.moves if move != shape.episode]).play()
        if shape.episode:
            _play(draft, (shape.episode, turn))


def _has_shape(draft: Draft, shape: Shape) -> bool:
    """Chance may have left out one of the shape's moves, or spent the values before its turn."""
    history = tuple(draft.steps)
    if not set(shape.needs) <= set(ingredients_of(history)) or not isinstance(history[-1], PlannedAsk):
        return False
    if max(draft.model.texts.values()) > _MOST_TEXTS:
        return False
    timelines = [step for step in history if isinstance(step, PlannedAsk) and step.timeline]
    return "timeline" not in shape.moves or any(_is_hard_to_guess(ask, draft.model) for ask in timelines)


def _is_hard_to_guess(timeline: PlannedAsk, model: Model) -> bool:
    """Whether its order is long, and neither that of the alphabet nor that of arrival."""
    order = model.owed(timeline).required
    arrived = [memory.value for memory in model.memories.values() if memory.value in order]
    is_long = len(order) >= min(_FAIR_ORDER, len(timeline.slot.topic.values))
    return is_long and all(order not in (guess, guess[::-1]) for guess in (sorted(order, key=str), arrived))


def histories(seed: int, moves: tuple[str, ...], words: Words) -> Iterator[History]:
    """The histories of a search, without end. With a facts file, every second one mixes the free moves."""
    if words is BUILT_IN:
        yield from (generate(seed, number, moves) for number in count(1))
    free = tuple(move for move in moves if move not in EPISODE_MOVES or move == "store")
    for number, (_, history) in enumerate(shaped(seed, moves, words), 1):
        yield from (history, generate(seed, number, free, words))


def generate(seed: int, number: int, moves: tuple[str, ...], words: Words = BUILT_IN) -> History:
    draft = Draft(seed, number, moves, words)
    if fillers := episodes.fillers_for(number, moves):
        episodes.full_store(draft, draft.chance.choice(fillers))
        return tuple(draft.steps)

    ending = _turn(_ENDINGS, number, moves)
    if "sharing" not in moves:
        # A write by no member counts as shared. So without sharing, an episode of members has the history to itself.
        if ending[0] in _OF_MEMBERS:
            _play(draft, ending)
            return tuple(draft.steps)
        number = _number_among_those_without_members(number, moves)

    chance, free = draft.chance, [move for move in moves if move not in EPISODE_MOVES]
    # With all moves in every history, some would hide others: a delete ends each run of edits.
    drawn = chance.sample(free, min(len(free), chance.choice((1, 2, 3, 4, len(free)))))
    draft.is_dated = _needs_dates(drawn)
    plot, oddity = _turn(_PLOTS, number, moves), _turn(_ODDITIES, number, moves)
    before, after = ([plot, oddity], []) if plot[0] in _OPENINGS else ([oddity], [plot])
    _play(draft, *before)
    FreeMoves(draft, drawn).play()
    _play(draft, *after, ending)
    if "store" in moves:
        draft.add(PlannedAsk(next(iter(draft.model.slots)), is_list=True))
    return tuple(draft.steps)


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


def playable_moves(asked: tuple[str, ...] | None, traits: Traits, words: Words = BUILT_IN) -> tuple[str, ...]:
    """The moves that were asked for, or else all that the adapter and the words allow."""
    if asked is None:
        return tuple(move for move in MOVES if not (_lacks_words(move, words) or _obstacle_to(move, traits)))
    for move in asked:
        if obstacle := _lacks_words(move, words) or _obstacle_to(move, traits):
            raise ContractError(f"--moves: '{move}' {obstacle}.")
    return asked


def _lacks_words(move: str, words: Words) -> str | None:
    if words is BUILT_IN:
        return None
    if move in ("supersede", "backfill") and not any(topic.change for topic in words.facts):
        return "needs a fact with a 'change' sentence"
    if move in _OF_LISTS and words.cases.attribute:
        return "needs a fact with 'several: true'"
    is_playable = move == "store" or any(move in shape.moves for shape in _SHAPES)
    return None if is_playable else "has sentences of its own, so it cannot be played with --facts"


def _obstacle_to(move: str, traits: Traits) -> str | None:
    if lacking := [need for need in MOVES[move] if not offers(traits, need)]:
        return f"needs {' and '.join(lacking)}, which the adapter does not support"
    if move not in _OF_FEATURES:
        return None
    # An adapter may have only a part of a feature, such as members who cannot share. The engine knows, given a sample.
    draft = Draft(0, 0, tuple(each for each in ("update", "delete", "timeline") if offers(traits, each)))
    _play(draft, (move, 0), (move, 1))
    [sample] = parse_scenarios(write_script(tuple(draft.steps), supersedes=False).text(move), Path(move))
    return (reason := unsupported(sample, traits)) and f"cannot be played: {reason}"


def offers(traits: Traits, need: str) -> bool:
    """Whether the adapter has that operation, feature or action. For `speaker`, whether its writes say who speaks."""
    if need == "speaker":
        sent = None if traits.sent_fields is None else traits.sent_fields.get("write", frozenset())
        return sent is None or not sent.isdisjoint(("speaker", "utterance", "messages"))
    return need in traits.ops or traits.can(need) or need in (traits.actions or ())


def _turn(rota: tuple[str, ...], number: int, moves: tuple[str, ...]) -> tuple[str, int]:
    """The move whose turn it is, and how many turns it has had before."""
    playable = [move for move in rota if move in ("write", *moves)]
    rounds, place = divmod(number - 1, len(playable))
    move = playable[place]
    return move, rounds * playable.count(move) + playable[:place].count(move)


def _number_among_those_without_members(number: int, moves: tuple[str, ...]) -> int:
    """Counts only the histories that members do not have to themselves, so that no other episode misses a turn."""
    endings = [move for move in _ENDINGS if move in ("write", *moves)]
    is_counted = [move not in _OF_MEMBERS for move in endings]
    rounds, place = divmod(number - 1, len(endings))
    return rounds * sum(is_counted) + sum(is_counted[:place]) + 1


def _needs_dates(moves: Collection[str]) -> bool:
    return "backfill" in moves or "timeline" in moves


def _play(draft: Draft, *turns: tuple[str, int]) -> None:
    for move, turn in turns:
        if move in _EPISODES:
            episode, _ = _EPISODES[move]
            episode(draft, turn)
