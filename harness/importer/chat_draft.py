"""Turns a chat log into a draft scenario, which lacks only its `expect`."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from harness.core.display import printable
from harness.core.errors import ContractError
from harness.core.protocol import Message
from harness.importer.chat_log import ChatLog, LoggedChat, read_chat_log
from harness.scenario.file_format import MAX_TURNS
from harness.scenario.loader import SUFFIXES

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
    log: ChatLog
    writes: int
    question: str
    line_to_fill: int


def write_draft(file: Path, out: Path | None) -> ChatDraft:
    """`out` is a folder, by default the current one, or the name of the file."""
    log = read_chat_log(file)
    chats = [chat for chat in log.chats if any(turn["role"] == "user" for turn in chat.turns)]
    if not chats:
        raise ContractError(f"{file}: there is no message from a user in it, so there is no question to ask")
    *earlier, last = log.chats[: log.chats.index(chats[-1]) + 1]
    at = _last_question(last.turns)
    question, before, after = last.turns[at]["content"], last.turns[:at], last.turns[at + 1 :]
    has_begun = any(turn["role"] != "system" for turn in before)
    written = [*earlier, *([LoggedChat(last.session, last.user, last.at, before)] if has_begun else [])]

    sessions = [chat.session or f"chat-{number}" for number, chat in enumerate(written, 1)]
    others = dict.fromkeys(chat.user for chat in written if last.user and chat.user not in (None, last.user))
    scopes: dict[str | None, str] = {user: f"user-{number}" for number, user in enumerate(others, 2)}
    lines = [_HEAD, "steps:\n"]
    for chat, session in zip(written, sessions, strict=True):
        lines += _write_steps(chat, session, scopes.get(chat.user))
    lines += ["  - probe:\n", f"      prompt: {_quoted(question)}\n"]
    if session_that_asks := sessions[-1] if has_begun else last.session:
        lines.append(f"      session: {_quoted(session_that_asks)}\n")
    text = "".join([*lines, *_logged_answer(after), _EXPECT])

    path = out if out and out.suffix.lower() in SUFFIXES else (out or Path()) / f"{file.stem.lstrip('.#~')}.yaml"
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("x", encoding="utf-8", newline="\n") as draft:
            draft.write(text)
    except FileExistsError:
        raise ContractError(f"{path} exists already, and an import overwrites nothing. Choose another --out.") from None
    return ChatDraft(path, log, len(written), question, text.count("\n"))


def _last_question(turns: list[Message]) -> int:
    """A log of an incident often goes on past it, with a complaint or a thank-you."""
    of_user = [at for at, turn in enumerate(turns) if turn["role"] == "user"]
    return next((at for at in reversed(of_user) if _ASKS.search(turns[at]["content"])), of_user[-1])


def _write_steps(chat: LoggedChat, session: str, scope: str | None) -> Iterator[str]:
    for start in range(0, len(chat.turns), MAX_TURNS):
        yield f"  - write:\n      session: {_quoted(session)}\n"
        if scope:
            yield f"      scope: {scope}\n"
        if chat.at:
            yield f"      at: {chat.at.isoformat(timespec='seconds')}\n"
        yield "      messages:\n"
        for turn in chat.turns[start : start + MAX_TURNS]:
            yield f"        - {turn['role']}: {_quoted(turn['content'])}\n"
            if "name" in turn:
                yield f"          name: {_quoted(turn['name'])}\n"


def _logged_answer(turns: list[Message]) -> Iterator[str]:
    yield "      # What the log has next:\n" if turns else "      # The log has no answer.\n"
    for turn in turns:
        for line in f"{turn['role']}: {turn['content']}".splitlines():
            yield f"      #   {printable(line)}".rstrip() + "\n"


def _quoted(text: str) -> str:
    """One line of YAML that reads back as exactly this text."""

    def escaped(char: str) -> str:
        return f"\\u{ord(char):04x}" if ord(char) <= 0xFFFF else f"\\U{ord(char):08x}"

    return "".join(char if char.isprintable() else escaped(char) for char in json.dumps(text, ensure_ascii=False))
