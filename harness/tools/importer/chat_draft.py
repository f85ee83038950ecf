"""Turns a chat log into a draft scenario, which lacks only its `expect`."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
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
    earlier, asking, answer = _split_at_last_question(read_chat_log(file, reader), reader.left_out)
    chats = _sittings(earlier)
    sessions, scopes = _session_names(chats), _scope_names(chats, asking.user)
    whose = {user: f"as: {name or _ASKER}" if members else name and f"scope: {name}" for user, name in scopes.items()}
    probe = _probe_step(asking.first, sessions.get(asking.thread, asking.thread.session), whose[asking.user], answer)

    # The asker's chats come first, and the newest first among equals.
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


def _split_at_last_question(
    exchanges: list[Exchange], left_out: Counter[str]
) -> tuple[list[Exchange], Exchange, list[Turn]]:
    """All that was said before the question, the question, and what followed it in its own chat."""
    asking, rest_of_chat = _last_question(exchanges)
    at, asked_at = exchanges.index(asking), asking.turns.index(asking.first)
    answer = [turn for exchange in rest_of_chat for turn in exchange.turns][asked_at + 1 :]
    greeting = [turn for turn in asking.turns[:asked_at] if turn.role != "system"]
    left_out["turn after the question"] += sum(len(it.turns) for it in exchanges[at:] if it not in rest_of_chat)
    left_out["system prompt of the question"] += asked_at - len(greeting)
    earlier = exchanges[:at]
    if greeting:
        earlier.append(replace(asking, turns=greeting))
    return earlier, asking, answer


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
            sitting = latest[exchange.user] = replace(exchange, turns=[])
            sittings.append(sitting)
        sitting.turns += exchange.turns
    return sittings


def _session_names(chats: list[Exchange]) -> dict[Thread, str]:
    threads = dict.fromkeys(chat.thread for chat in chats)
    taken = {thread.session for thread in threads}
    free = (name for number in count(1) if (name := f"chat-{number}") not in taken)
    return {thread: thread.session or next(free) for thread in threads}


def _scope_names(chats: list[Exchange], asker: User) -> dict[User, str]:
    """The user who asks has the main scope, which needs no name."""
    others = dict.fromkeys(chat.user for chat in chats if chat.user and chat.user != asker)
    return {User(): "unnamed"} | {user: f"user-{number}" for number, user in enumerate(others, 2)} | {asker: ""}


def _require_fit(chats: list[list[str]], rest: str, file: Path) -> None:
    """Refuses a draft that is past a limit of scenarios. Each chat is given as its steps."""

    def how_many_fit(room: int, size_of: Callable[[str], int]) -> int:
        totals = accumulate((sum(map(size_of, steps)) for steps in chats), initial=0)
        return sum(total <= room for total in totals) - 1

    free_bytes = MAX_FILE_BYTES - len(rest.encode()) - _ROOM
    fitting = {
        f"{MAX_FILE_BYTES // 2**20} MB": how_many_fit(free_bytes, lambda step: len(step.encode())),
        f"{MAX_STEPS:,} steps": how_many_fit(MAX_STEPS - 1, lambda _: 1),
        # A line is at most three values: a mapping, a key and its text.
        f"{MAX_VALUES:,} values": how_many_fit(MAX_VALUES - _ROOM, lambda step: 3 * step.count("\n")),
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


def _probe_step(question: Turn, session: str | None, whose: str, answer: list[Turn]) -> str:
    lines = ["  - probe:", f"      prompt: {_quoted(question.content)}"]
    if whose:
        lines.append(f"      {whose}")
    if session:
        lines.append(f"      session: {_quoted(session)}")
    lines.append("      # What the log has next:" if answer else "      # The log has no answer.")
    for turn in answer:
        lines += [f"      #   {printable(line)}".rstrip() for line in f"{turn.role}: {turn.content}".splitlines()]
    return "\n".join([*lines, _EXPECT])


def _quoted(text: str) -> str:
    """One line of YAML that reads back as exactly this text."""
    line = json.dumps(text, ensure_ascii=False)
    return line if line.isprintable() else spelled_out(line)  # a log may have hundreds of megabytes
