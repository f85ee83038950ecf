"""Reads a chat log record by record, and hands each to the reader of its format."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any
from zipfile import is_zipfile

from harness.contract.errors import ContractError
from harness.parsing.json_records import logged_values
from harness.text.display import clip
from harness.tools.importer.chat_exports import exported_chat
from harness.tools.importer.chat_history import Exchange, history, oldest_first
from harness.tools.importer.chat_messages import (
    NO_CHAT_MODEL,
    Chat,
    MessageReader,
    Record,
    messages_in,
    object_at,
    objects_at,
)
from harness.tools.importer.chat_traces import Traces

_LISTS = ("conversations", "conversation", "chats", "sessions", "threads", "traces", "data", "items")
_ITEM_TYPE = re.compile(r"human|ai|system|tool|reasoning|\w+_call(_output)?")  # of the messages that have no role


def read_chat_log(path: Path, reader: MessageReader) -> list[Exchange]:
    if path.is_file() and is_zipfile(path):
        raise ContractError(f"{path} is a ZIP archive. Unpack it, and import its file of conversations.")
    log = _Log(reader)
    try:
        log.add_all(logged_values(path), Chat())
    except RecursionError:
        raise ContractError(f"{path}: it is nested too deeply to be a log of messages") from None
    log.join_responses()
    exchanges = history([*log.chats, *log.traces.chats()], reader.left_out)
    if not any(turn.role == "user" for exchange in exchanges for turn in exchange.turns):
        problem = f"{path}: there is no message from a user in it, so there is no question to ask."
        if found := +reader.left_out:
            problem += f" It has: {tally(found)}."
        if found["span with no chat"]:
            problem += " Does the instrumentation record their content?"
        raise ContractError(problem + log.first_unknown)
    return exchanges


def tally(left_out: Counter[str]) -> str:
    return ", ".join(f"{clip(kind, 60)} ({count:,})" for kind, count in left_out.most_common())


class _Log:
    def __init__(self, reader: MessageReader) -> None:
        self.chats: list[Chat] = []
        self.traces = Traces(reader)
        self.first_unknown = ""
        self._reader = reader
        self._unanswered: dict[Chat, None] = {}  # the requests whose response may follow as a record of its own
        self._by_response: dict[str, Chat] = {}
        self._follows: dict[Chat, str] = {}  # the id of the response that a request goes on from

    def add_all(self, records: Iterable[tuple[str, Any]], outer: Chat) -> None:
        """Adds a list of records. Its single messages make one chat for each session."""
        loose: dict[str | None, Chat] = {}
        session = None
        for place, record in records:
            if isinstance(record, list | Iterator):
                self.add_all(_items(record, place), outer)
            elif not isinstance(record, dict):
                self._skip(place, "It is not an object")
            elif message := _message_in(record):
                about = self._reader.about(record, message).within(outer)
                # An item with no role, such as a function's output, rarely names its session.
                session = about.session or (None if "role" in message else session)
                about.turns = list(self._reader.message(message, place, about))
                if self._unanswered and not loose and message.get("role") == "assistant" and "model" in message:
                    self._answer(about)
                else:
                    loose.setdefault(session, Chat(session)).turns += about.turns
            elif not self.traces.take(record, outer, place):
                self._add(record, outer, place)
        for chat in loose.values():
            # Where times are equal, positions decide, so they must follow the new order.
            in_order = zip(oldest_first(chat.turns), chat.turns, strict=True)
            chat.turns = [replace(turn, position=was_here.position) for turn, was_here in in_order]
            chat.at = next((turn.at for turn in chat.turns if turn.at), None)
            self.chats.append(chat)

    def join_responses(self) -> None:
        """A request with a `previous_response_id` has the session and the user of that response."""
        for chat in list(self._follows):
            chain = []
            while chat in self._follows:
                chain.append(chat)
                previous = self._follows.pop(chat)
                chat = self._by_response.get(previous, Chat())
                chat.session = chat.session or (None if chat in self._follows else previous)
            for later in reversed(chain):
                later.session, later.user = later.session or chat.session, later.user or chat.user
                chat = later

    def _add(self, record: Record, outer: Chat, place: str) -> None:
        chat = self._reader.about(record).within(outer)
        key = next((key for key in _LISTS if isinstance(record.get(key), list)), None)
        if exported := exported_chat(record):
            chat.session = chat.session or _id_of(record)
            chat.turns = self._reader.turns(exported, place)
            self.chats.append(chat)
        elif key and "messages" not in record:
            chat.session = chat.session or (_id_of(record) if key == "traces" else None)
            items = _page_in_order(record, place) if key == "data" and "first_id" in record else record[key]
            self.add_all(_items(items, place), chat)
        else:
            self._add_call(record, chat, place)

    def _add_call(self, record: Record, chat: Chat, place: str) -> None:
        """Adds a chat with `messages`, a request with or without its response, or a response by itself."""
        request, response = (object_at(record, key) or record for key in ("request", "response"))
        request, response = (object_at(it, "body") or it for it in (request, response))
        asks = any(request.get(key) for key in ("messages", "input", "contents"))
        answered = record.get("response") or next(
            ({key: record[key]} for key in ("choices", "candidates", "output") if record.get(key)), None
        )
        chat.at = chat.at or self._reader.about(request, response).at
        if isinstance(request.get("messages"), list) and not messages_in(request, "user"):
            self._reader.turns(request["messages"], place)  # says which message is wrong
        if not NO_CHAT_MODEL.search(str(request.get("model"))) and (not asks or messages_in(request, "user")):
            chat.turns = self._reader.request(request if asks else None, answered, place)
        if not chat.turns:
            self._skip(place, f"Its keys: {', '.join(list(record)[:8]) or 'none'}")
            return
        if not asks:
            chat = self._answer(chat)
        else:
            self.chats.append(chat)
            if not answered and chat.turns[-1].role != "assistant":
                self._unanswered[chat] = None
        if name := _id_of(response):
            self._by_response[name] = chat
        if previous := request.get("previous_response_id") or response.get("previous_response_id"):
            self._follows[chat] = str(previous)

    def _answer(self, reply: Chat) -> Chat:
        """Adds a response that has a record of its own to the request before it, unless it may be another user's."""
        fitting = [it for it in self._unanswered if reply.user <= it.user and reply.session in (None, it.session)]
        for chat in fitting:
            del self._unanswered[chat]
        if len({chat.user for chat in fitting}) != 1:
            self._reader.left_out["response whose request is unclear"] += 1
            return reply
        fitting[-1].turns += reply.turns
        fitting[-1].at = fitting[-1].at or reply.at
        return fitting[-1]

    def _skip(self, place: str, detail: str) -> None:
        self._reader.left_out["record that is no chat"] += 1
        self.first_unknown = self.first_unknown or f"\n{place}: expected a message with a 'role', or a chat. {detail}"


def _items(items: Iterable[Any], place: str) -> Iterator[tuple[str, Any]]:
    return ((f"{place}, item {number}", item) for number, item in enumerate(items, 1))


def _page_in_order(page: Record, place: str) -> list[Any]:
    """OpenAI lists a chat's items newest first unless it is asked not to, and gives them no times."""
    items = objects_at(page, "data")
    roles = [it["role"] for it in items if it.get("role") in ("user", "assistant") and "created_at" not in it]
    if len(roles) > 1 and roles[0] == roles[-1]:
        raise ContractError(
            f"{place}: this list does not show whether its oldest item is first. Import the items alone, oldest first: "
            "jq '.data | reverse', or jq .data if they were fetched with order=asc."
        )
    return page["data"][::-1] if roles[:1] == ["assistant"] else list(page["data"])


def _id_of(record: Record) -> str | None:
    return next((str(record[key]).strip() or None for key in ("id", "uuid") if record.get(key) is not None), None)


def _message_in(record: Record) -> Record | None:
    if "messages" in record:
        return None
    if "role" in (inner := object_at(record, "message")) and "role" not in record:
        return inner
    return record if "role" in record or _ITEM_TYPE.fullmatch(str(record.get("type"))) else None
