"""Installs and starts real memory systems on loopback, replays the corpus on each, and stops them.

python -m tests.live [SYSTEM...]            check the systems (all five unless named)
python -m tests.live --scoreboard           check all five with three trials each, and rewrite docs/scoreboard.md
python -m tests.live SYSTEM -- COMMAND...   keep one up while a command runs, such as `harness doctor` or a shell
"""

import argparse
import json
import signal
import subprocess
import sys
import time
from pathlib import Path

from tests.live import scoreboard
from tests.live.checks import behaviour_problems, run_problems
from tests.live.install import ROOT
from tests.live.processes import LiveError, say
from tests.live.systems import SYSTEMS, running

OUT = ROOT / "artifacts" / "live"
BEHAVIOUR = Path(__file__).parent / "behaviour.yaml"
# A busy two-core machine can stall a request, and that must not read as an outage.
PATIENCE = ["--timeout", "180s"]


def call(command, **options):
    """Like `subprocess.call`, but an interrupted command gets the time to remove its namespaces."""
    with subprocess.Popen(command, **options) as process:
        try:
            return process.wait()
        except SystemExit:
            process.terminate()
            raise
        finally:
            process.wait()


def replay(path, out, trials, scratch, env):
    out.mkdir(parents=True, exist_ok=True)
    command = ["harness", "replay", path, "--skip-unsupported", "--repeat", str(trials), "--out", out, *PATIENCE]
    log = out / "console.txt"
    with log.open("wb") as console:
        code = call(command, cwd=scratch, env=env, stdin=subprocess.DEVNULL, stdout=console, stderr=console)
    if code not in (0, 1, 2):
        raise LiveError(f"harness replay exited with {code}:\n{log.read_text('utf-8', 'replace')[-3000:]}")
    return json.loads((out / "results.json").read_text("utf-8"))


def check(names, trials):
    runs, problems = {}, []
    for name in names:
        started = time.monotonic()
        try:
            with running(name) as (scratch, env):
                behaviour = replay(BEHAVIOUR, OUT / f"{name}-behaviour", 1, scratch, env)
                problems += [f"{name}: {problem}" for problem in behaviour_problems(behaviour)]
                runs[name] = replay("builtin:", OUT / name, trials, scratch, env)
                problems += [f"{name}: {problem}" for problem in run_problems(runs[name])]
        except LiveError as error:
            problems.append(f"{name}: {error}")
        say(f"{name} took {time.monotonic() - started:.0f} s")
    return runs, problems


def parse(arguments):
    split = arguments.index("--") if "--" in arguments else len(arguments)
    parser = argparse.ArgumentParser(
        prog="python -m tests.live", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("systems", nargs="*", metavar="SYSTEM", help=", ".join(SYSTEMS))
    parser.add_argument("--scoreboard", action="store_true")
    options = parser.parse_args(arguments[:split])
    options.command = arguments[split + 1 :]
    if unknown := [name for name in options.systems if name not in SYSTEMS]:
        parser.error(f"no system is called {unknown[0]}: choose from {', '.join(SYSTEMS)}")
    if options.command and len(options.systems) != 1:
        parser.error("a command runs against exactly one system")
    if options.scoreboard and options.systems:
        parser.error("the scoreboard covers every system")
    return options


def main():
    options = parse(sys.argv[1:])
    if options.command:
        with running(options.systems[0]) as (_, env):
            return call(options.command, env=env)
    runs, problems = check(options.systems or SYSTEMS, trials=3 if options.scoreboard else 1)
    print(f"\n{scoreboard.tables(runs)}\n\nEach system's reports are in {OUT}.")
    for problem in problems:
        print(f"PROBLEM {problem}")
    if problems:
        return 1
    if options.scoreboard:
        scoreboard.write_page(runs)
    print(f"As expected: {', '.join(runs)}.")
    return 0


if __name__ == "__main__":
    # Leaving by an exception stops the servers, which are in sessions of their own.
    for ending in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(ending, lambda number, _: sys.exit(128 + number))
    try:
        sys.exit(main())
    except (LiveError, FileNotFoundError) as error:
        sys.exit(f"live: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
