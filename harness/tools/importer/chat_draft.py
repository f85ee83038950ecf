"""Turns a chat log into a draft scenario, which lacks only its `expect`."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from itertools import accumulate, count
from pathlib import Path

from harness.contract.errors import ContractError
from harness.parsing.user_files import MAX_FILE_BYTES
from harness.parsing.yaml_documents import MAX_VALUES
from harness.scenario.loader import SUFFIXES
from harness.scenario.scenario_format import MAX_STEPS, MAX_TURNS
from harness.text.display import counted, printable, spelled_out
from harness.tools.importer.chat_history import Exchange, Thread
from harness.tools.importer.chat_log import read_chat_log
from harness.tools.importer.chat_messages import MessageReader, Turn, User

_ONE_SITTING = timedelta(hours=6)  # what is said later than this is a new write, so that it keeps its time
_ASKER = "user-1"
_ROOM = 1000  # the bytes and values that are kept free for the `expect`
_ASKS = re.compile(r"[?？؟]|^\W*(what|when|where|which|who|whose|why|how|tell me|remind me|list)\b", re.IGNORECASE)
_HEAD = """\
# A draft, made by `harness import chat`. It holds real people's words: take out what is private before you commit it.
# Delete the turns that do not matter. If a system turn holds memories that were retrieved, delete that too.
"""
_EXPECT = """\
      # Say what a right answer holds, such as {current: {is: Oslo, was: [Lisbon]}} or {mustContain: [Oslo]}.
      expect:
"""


@dataclass(frozen=True)
class ChatDraft:
    path: Path
    writes: int
    scopes: list[str]  # beside that of the user who asks
    question: str
    line_to_fill: int
    left_out: Counter[str]
    unread_times: list[str]


def write_draft(file: Path, out: Path | None, limit: int | None = None, *, members: bool = False) -> ChatDraft:
    """`out` is the draft's file or its folder. The default is the current folder. `limit` is the most chats to keep.

    Each user is a tenant, or with `members` a member of the one tenant.
    """
    reader = MessageReader()
    exchanges = read_chat_log(file, reader)
    asking, next_in_chat = _last_question(exchanges)
    at = exchanges.index(asking)
    reader.left_out["turn after the question"] += sum(len(it.turns) for it in exchanges[at:] if it not in next_in_chat)
    asked_at = asking.turns.index(asking.first)
    answer = [turn for exchange in next_in_chat for turn in exchange.turns][asked_at + 1 :]
    if greeting := [turn for turn in asking.turns[:asked_at] if turn.role != "system"]:
        exchanges.insert(at, Exchange(asking.thread, asking.user, asking.first, greeting))
        at += 1
    reader.left_out["system prompt of the question"] += asked_at - len(greeting)
    chats = _sittings(exchanges[:at])

    sessions = _session_names(chats)
    others = dict.fromkeys(chat.user for chat in chats if chat.user and chat.user != asking.user)
    scopes = {User(): "unnamed"} | {user: f"user-{number}" for number, user in enumerate(others, 2)} | {asking.user: ""}
    probe = f"  - probe:\n      prompt: {_quoted(asking.first.content)}\n"
    if members:
        probe += f"      as: {_ASKER}\n"
    whose = {user: f"as: {name or _ASKER}" if members else name and f"scope: {name}" for user, name in scopes.items()}
    if session := sessions.get(asking.thread, asking.thread.session):
        probe += f"      session: {_quoted(session)}\n"
    probe += "".join([*_logged_answer(answer), _EXPECT])

    most_wanted = sorted(chats, key=lambda chat: chat.user == asking.user)[::-1][:limit]
    kept = {chat: list(_write_steps(chat, sessions[chat.thread], whose[chat.user])) for chat in most_wanted}
    _require_fit(list(kept.values()), _HEAD + probe, file)
    reader.left_out["chat beyond --limit"] += len(chats) - len(kept)
    text = "".join([_HEAD, "steps:\n", *(step for chat in chats for step in kept.get(chat, ())), probe])

    path = out if out and out.suffix.lower() in SUFFIXES else (out or Path()) / f"{file.stem.lstrip('.#~')}.yaml"
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("x", encoding="utf-8", newline="\n") as draft:
            draft.write(text)
    except FileExistsError:
        raise ContractError(f"{path} exists already, and an import overwrites nothing. Choose another --out.") from None
    used = list(filter(None, dict.fromkeys(scopes[chat.user] for chat in chats if chat in kept)))
    unread = list(reader.unread_times.values())
    return ChatDraft(path, len(kept), used, asking.first.content, text.count("\n"), +reader.left_out, unread)


def _last_question(exchanges: list[Exchange]) -> tuple[Exchange, dict[Exchange, None]]:
    """The last chat's last question, and that chat from there on. It often goes on with a complaint or a thank-you."""
    last = next(it for it in reversed(exchanges) if it.first.role == "user")
    rest: list[Exchange] = []
    for exchange in (it for it in reversed(exchanges) if it.user == last.user):
        if exchange.thread is last.thread:
            rest.append(exchange)
            if exchange.first.role == "user" and _ASKS.search(exchange.first.content):
                return exchange, dict.fromkeys(reversed(rest))
        elif last in rest:
            break
    return last, dict.fromkeys(reversed(rest[: rest.index(last) + 1]))


def _sittings(exchanges: list[Exchange]) -> list[Exchange]:
    """Joins what a user said in one chat, until they turned to another chat or stayed away for long."""
    sittings: list[Exchange] = []
    latest: dict[User, Exchange] = {}
    for exchange in exchanges:
        sitting, at = latest.get(exchange.user), exchange.first.at
        is_late = sitting and at and sitting.first.at and at - sitting.first.at > _ONE_SITTING
        if not sitting or sitting.thread is not exchange.thread or is_late:
            sitting = latest[exchange.user] = Exchange(exchange.thread, exchange.user, exchange.first, [])
            sittings.append(sitting)
        sitting.turns += exchange.turns
    return sittings


def _session_names(chats: list[Exchange]) -> dict[Thread, str]:
    threads = dict.fromkeys(chat.thread for chat in chats)
    taken = {thread.session for thread in threads}
    free = (name for number in count(1) if (name := f"chat-{number}") not in taken)
    return {thread: thread.session or next(free) for thread in threads}


def _require_fit(chats: list[list[str]], rest: str, file: Path) -> None:
    """Refuses a draft that is past a limit of scenarios. Each chat is given as its steps."""
    lines = [sum(step.count("\n") for step in steps) for steps in chats]
    limits = {
        f"{MAX_FILE_BYTES // 2**20} MB": (
            MAX_FILE_BYTES - len(rest.encode()) - _ROOM,
            [len("".join(steps).encode()) for steps in chats],
        ),
        f"{MAX_STEPS:,} steps": (MAX_STEPS - 1, [len(steps) for steps in chats]),
        f"{MAX_VALUES:,} values": (MAX_VALUES - _ROOM, [3 * it for it in lines]),  # a mapping, a key and its text
    }
    fitting = {
        name: sum(size <= room for size in accumulate(sizes, initial=0)) - 1 for name, (room, sizes) in limits.items()
    }
    name = min(fitting, key=lambda name: fitting[name])
    if (most := fitting[name]) < len(chats):
        way = f"Add --limit {most} or less, to keep only the newest chats." if most > 0 else "Shorten its last chats."
        raise ContractError(
            f"{file}: a draft of its {counted(len(chats), 'chat')} would pass a scenario's limit of {name}. {way}"
        )


def _write_steps(chat: Exchange, session: str, whose: str) -> Iterator[str]:
    for start in range(0, len(chat.turns), MAX_TURNS):
        lines = ["  - write:", f"      session: {_quoted(session)}"]
        if whose:
            lines.append(f"      {whose}")
        if chat.first.at:
            lines.append(f"      at: {chat.first.at.isoformat(timespec='seconds')}")
        lines.append("      messages:")
        for turn in chat.turns[start : start + MAX_TURNS]:
            lines.append(f"        - {turn.role}: {_quoted(turn.content)}")
            if turn.name:
                lines.append(f"          name: {_quoted(turn.name)}")
        yield "\n".join([*lines, ""])


def _logged_answer(turns: list[Turn]) -> Iterator[str]:
    yield "      # What the log has next:\n" if turns else "      # The log has no answer.\n"
    for turn in turns:
        for line in f"{turn.role}: {turn.content}".splitlines():
            yield f"      #   {printable(line)}".rstrip() + "\n"


def _quoted(text: str) -> str:
    """One line of YAML that reads back as exactly this text."""
    return spelled_out(json.dumps(text, ensure_ascii=False))
