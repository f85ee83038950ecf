"""Puts a log's chats into one history: in order of time, each turn once, and each with its own user."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cache
from itertools import accumulate, takewhile
from typing import TypeVar

from harness.tools.importer.chat_messages import Chat, Turn, User

_MOST_CANDIDATES = 50  # only so many requests with one reply, such as "Noted.", are remembered
_Item = TypeVar("_Item", Chat, Turn)
_UserFinder = Callable[[str | None, User], User]


@dataclass(eq=False)
class Thread:
    """One conversation, however many records it took."""

    session: str | None
    system: list[Turn] = field(default_factory=list)  # of its latest request
    turns: list[Turn] = field(default_factory=list)
    told: set[Hashable] = field(default_factory=set)  # the `words` of its turns


@dataclass(eq=False)
class Exchange:
    """A user's turn, with what followed it."""

    thread: Thread
    user: User
    first: Turn  # the user's, if there is one
    turns: list[Turn]


def history(chats: list[Chat], left_out: Counter[str]) -> list[Exchange]:
    chats = oldest_first(sorted((chat for chat in chats if chat.turns), key=lambda chat: chat.turns[0].position))
    whose, threads = _user_finder(chats), _Threads(left_out)
    for chat in chats:
        named = chat.user.union(*(turn.user for turn in chat.turns if turn.role == "user"))
        threads.add(chat, (whose(chat.session, named), chat.session))

    placed: list[tuple[tuple[float, int], Exchange]] = []
    positions = sorted((it.position, it.at) for thread in threads.all for it in thread.system + thread.turns)
    times = dict(zip((position for position, _ in positions), _filled(at for _, at in positions), strict=True))
    for thread in threads.all:
        exchanges = _exchanges(thread, whose, left_out)
        moments = ((times[at], at) for at in (exchange.first.position for exchange in exchanges))
        placed += zip(accumulate(moments, max), exchanges, strict=True)  # a wrong clock must not reorder a chat
    return [exchange for _, exchange in sorted(placed, key=lambda pair: pair[0])]


def oldest_first(items: list[_Item]) -> list[_Item]:
    times = [item.at for item in items if item.at]
    if times and times[0] > times[-1]:
        items = items[::-1]  # so that a question and an answer of the same second keep their order
    return [item for _, item in sorted(zip(_filled(it.at for it in items), items, strict=True), key=lambda it: it[0])]


def _filled(times: Iterable[datetime | None]) -> Iterator[float]:
    """Times to sort by. An item with no time gets that of the item before it."""
    return accumulate((at.timestamp() if at else 0 for at in times), lambda before, time: time or before)


def _user_finder(chats: list[Chat]) -> _UserFinder:
    """A record may give only some of a user's names, or only a session. It is that user's if no other user fits."""
    by_name: dict[str, set[User]] = defaultdict(set)
    by_session: dict[str | None, set[User]] = defaultdict(set)
    for chat in chats:
        for user in filter(None, {chat.user | turn.user for turn in chat.turns if turn.role == "user"}):
            by_session[chat.session].add(user)
            for name in user:
                by_name[name].add(user)

    @cache
    def whose(session: str | None, user: User) -> User:
        known = min((by_name[name] for name in user), key=len, default=by_session[session] if session else set())
        fitting = [other for other in known if user <= other]
        fullest = max(fitting, key=len, default=user)
        if not all(other <= fullest for other in fitting):
            return user
        return fullest if fullest == user else whose(None, fullest)

    return whose


class _Threads:
    """Joins chats into threads. A request repeats its chat so far, or the end of it, and only the rest is added."""

    def __init__(self, left_out: Counter[str]) -> None:
        self.all: list[Thread] = []
        self._left_out = left_out
        self._by_session: dict[Hashable, Thread] = {}
        self._by_request: dict[Hashable, tuple[Thread, Chat]] = {}
        # By owner and the turn that a request ended with: the thread, and the question that was sent.
        self._by_last_turn: dict[Hashable, deque[tuple[Thread, str]]] = defaultdict(
            lambda: deque(maxlen=_MOST_CANDIDATES)
        )

    def add(self, chat: Chat, owner: Hashable) -> None:
        """`owner` is the chat's user and session. Only chats with one owner are joined."""
        system = list(takewhile(lambda turn: turn.role == "system", chat.turns))
        turns = chat.turns[len(system) :]
        asked_at = max((at for at, turn in enumerate(turns) if turn.role == "user"), default=None)
        # The request's history, and its last question with what followed.
        past, latest = turns[: asked_at or 0], replace(chat, turns=turns[asked_at or 0 :])
        request = None
        if asked_at is not None:
            # System turns do not count, since they hold the time or the retrieved memories, and so differ by request.
            request = (owner, hash(tuple(turn.words for turn in _spoken(turns[: asked_at + 1]))))

        thread, new = self._by_session.get(owner), turns
        earlier = self._by_request.get(request)
        if earlier and (_spoken(past) or _is_same_call(earlier[1], latest)):
            thread, new = earlier[0], _without(latest.turns, earlier[1].turns)
        elif found := self._continued(chat, owner, past):
            thread, end = found
            untold = [it for it in turns[:end] if it.words not in thread.told and it.role != "system"]
            new = untold + turns[end:]
        if thread is None:
            self.all.append(thread := Thread(chat.session))
        repeats_a_request = new is not turns
        if system or repeats_a_request:
            self._left_out["earlier system prompt"] += len(_without(thread.system, system))
            thread.system = [replace(turn, user=turn.user | chat.user) for turn in system]
        self._left_out["repeat of an earlier turn"] += len(_spoken(turns)) - len(_spoken(new))

        at = chat.at
        for turn in new:
            at = turn.at or at
            thread.turns.append(replace(turn, at=at, user=turn.user | chat.user))
            thread.told.add(turn.words)
        if chat.session:
            self._by_session[owner] = thread
        if request:
            self._by_request[request] = thread, latest
            self._by_last_turn[owner, _spoken(turns)[-1].words].append((thread, latest.turns[0].content))

    def _continued(self, chat: Chat, owner: Hashable, past: list[Turn]) -> tuple[Thread, int] | None:
        """The thread of the latest request that ended within `past`, and how many turns of `past` that covers."""
        asked = list(accumulate(past, _latest_of_user))
        opening = next((turn for turn in past if turn.role == "user"), None)
        for at in reversed(range(len(past))):
            for thread, sent in reversed(self._by_last_turn.get((owner, past[at].words), ())):
                # An application may send retrieved text with the user's words, and keep only the words as history.
                is_its_answer = asked[at].role != "user" or asked[at].content.strip() in sent
                # With no session to go by, the two must also begin alike.
                begins_alike = opening and (opening is asked[at] or opening.words in thread.told)
                if is_its_answer and (chat.session or begins_alike):
                    thread.told.add(asked[at].words)
                    return thread, at + 1
        return None


def _latest_of_user(before: Turn, turn: Turn) -> Turn:
    return turn if turn.role == "user" else before


def _spoken(turns: list[Turn]) -> list[Turn]:
    return [turn for turn in turns if turn.role in ("user", "assistant")]


def _is_same_call(earlier: Chat, later: Chat) -> bool:
    """Whether a request with no history is a retry, a copy or a tool's next round. If not, the user asked again."""
    before, now = ([turn.words for turn in it.turns if turn.role != "left out"] for it in (earlier, later))
    return now[: len(before)] == before and (len(now) > len(before) or bool(later.at and later.at == earlier.at))


def _without(turns: list[Turn], others: list[Turn]) -> list[Turn]:
    counts = Counter(turn.words for turn in others)
    kept = []
    for turn in turns:
        counts[turn.words] -= 1
        if counts[turn.words] < 0:
            kept.append(turn)
    return kept


def _exchanges(thread: Thread, whose: _UserFinder, left_out: Counter[str]) -> list[Exchange]:
    exchanges: list[Exchange] = []
    latest: dict[User, Exchange] = {}
    # A system prompt or a greeting waits for its user's next turn.
    waiting: dict[User, list[Turn]] = defaultdict(list)
    users = {whose(thread.session, turn.user) for turn in thread.turns if turn.role == "user"}
    for turn in thread.system + thread.turns:
        # In a chat with one user, another name on an answer is the assistant's own.
        user = min(users) if len(users) == 1 else turn.user and whose(thread.session, turn.user)
        if turn.role == "left out":
            left_out[turn.content] += 1
        elif turn.role == "user":
            latest[user] = Exchange(thread, user, turn, [*waiting.pop(User(), ()), *waiting.pop(user, ()), turn])
            exchanges.append(latest[user])
        elif turn.role != "system" and exchanges and (user in latest or not user):
            (latest[user] if user else exchanges[-1]).turns.append(turn)
        else:
            waiting[user].append(turn)
    return exchanges + [Exchange(thread, user, turns[0], turns) for user, turns in waiting.items()]
