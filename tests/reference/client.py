"""Speaks the native protocol to a memory in this process."""

CITY = {"entity": "Mara", "attribute": "city"}


def day(number):
    return f"2025-01-{number:02}T00:00:00+00:00"


class Client:
    def __init__(self, memory, trial="1"):
        self.memory = memory
        self.trial = trial

    def send(self, op, scope="main", **fields):
        namespace = f"harness-run-{self.trial}-{scope}"
        return getattr(self.memory, op)({"version": 1, "op": op, "namespace": namespace, "requestId": "r", **fields})

    def write(self, id, text, **fields):
        self.send("write", id=id, text=text, **fields)

    def probe(self, prompt, **fields):
        return self.send("probe", prompt=prompt, **fields)

    def ids(self, prompt, **fields):
        return [hit["id"] for hit in self.probe(prompt, **fields)["hits"]]
