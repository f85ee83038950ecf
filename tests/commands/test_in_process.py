"""Most tests run the command in their own process. That must show what a real process shows, and leave no trace."""

import os
import signal
import sys
from pathlib import Path

import pytest

from tests.support.staging import recall, replay

NOISY = """\
import logging, os, sys
from sibling import CITY

sys.stdin.read()
os.chdir("..")
os.environ["LEFT_BEHIND"] = "yes"
print("printed", os.environ["GIVEN"], flush=True)
os.write(1, b"written\\n")
logging.getLogger("library").warning("logged")


def memory(request):
    return CITY if request["op"] == "probe" else None
"""


def play(folder, city, **options):
    folder.mkdir(exist_ok=True)
    (folder / "noisy.py").write_text(NOISY, encoding="utf-8")
    (folder / "sibling.py").write_text(f"CITY = {city!r}", encoding="utf-8")
    return replay(folder, {"one": recall()}, "--adapter", "noisy.py:memory", "--json", env={"GIVEN": 7}, **options)


@pytest.mark.parametrize("process", [False, True])
def test_either_way_each_stream_gets_the_same(tmp_path, process):
    run = play(tmp_path, "Oslo", process=process)
    assert (run.code, run.json) == (1, run.results)
    assert run.err.startswith("printed 7\nwritten\nlogged\n")


def test_a_command_leaves_nothing_to_the_next(tmp_path):
    def state():
        files = [os.fstat(number).st_ino for number in range(3)]
        return Path.cwd(), dict(os.environ), list(sys.path), sys.stdout, files, signal.getsignal(signal.SIGTERM)

    before = state()
    assert [play(tmp_path / city, city).code for city in ("Oslo", "Lisbon")] == [1, 0]
    assert state() == before
