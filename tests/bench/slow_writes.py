"""A correct memory whose writes take as long as a quick model's would."""

import time

from harness.reference.extraction import Extracting
from harness.reference.memory import ReferenceMemory


class SlowWrites(Extracting):
    seconds = 0.05
    concurrency = 8

    def __init__(self):
        super().__init__(ReferenceMemory())

    def write(self, request):
        time.sleep(self.seconds)
        return super().write(request)

    def update(self, request):
        time.sleep(self.seconds)
        return super().update(request)


class WithoutActions(SlowWrites):
    """Like most services under test, it cannot be told to restart or consolidate. So no scenario has to run alone."""

    actions = ()
