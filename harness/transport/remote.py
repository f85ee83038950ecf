"""Sends requests to a system outside this process, within the rate limit and with the login's token."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from harness.transport.adapter import Traits
from harness.transport.deadline import Deadline, RateLimit
from harness.transport.failure import Failure
from harness.transport.login import Login
from harness.transport.split_secrets import hide_across_events
from harness.transport.wire import Answer, Call, Wire


@dataclass(frozen=True)
class Remote:
    traits: Traits
    wire: Wire
    rate_limit: RateLimit
    login: Login | None = None

    def send(
        self,
        build: Callable[[dict[str, Any]], Call],
        find_secrets: Callable[[Any], None],
        deadline: Deadline,
        *,
        needs_token: bool = True,
    ) -> tuple[Call, Answer]:
        """`build` makes the call from what the login saved. `find_secrets` sees the reply before the watcher does."""

        def exchange(token: dict[str, Any]) -> tuple[Call, Answer]:
            call, sent_at = build(token), time.time()
            try:
                answer = self.wire.send(call, deadline)
            except Failure as failure:
                self.traits.show_failure(call, failure)
                raise
            self.traits.clock.learn(answer.headers, sent_at)
            if answer.is_stream:
                answer.data = hide_across_events(answer.data, self.traits.secrets)
            find_secrets(answer.data)
            self.traits.show_exchange(call, answer.text)
            return call, answer

        if self.login and needs_token:
            return self.login.send(exchange, deadline, self.rate_limit)
        self.rate_limit.wait_turn(deadline)
        return exchange({})

    def close(self) -> None:
        self.wire.close()
        if self.login:
            self.login.close()
