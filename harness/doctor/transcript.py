"""Collects what passes between the doctor and the system."""

from dataclasses import dataclass


@dataclass
class Exchange:
    sent: str
    reply: str
    meaning: str = ""  # what the harness took the reply for


class Transcript:
    def __init__(self) -> None:
        self.exchanges: list[Exchange] = []

    def exchanged(self, sent: str, reply: str) -> None:
        self.exchanges.append(Exchange(sent, reply))

    def understood(self, meaning: str) -> None:
        for exchange in self.exchanges[-1:]:
            exchange.meaning = meaning
