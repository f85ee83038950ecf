"""Starts servers on loopback, and makes sure that they end."""

import os
import pwd
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx

START_SECONDS = 300
STOP_SECONDS = 20


class LiveError(Exception):
    """A system could not be installed, started or stopped."""


def say(text):
    print(f"live: {text}", file=sys.stderr, flush=True)


def is_root():
    return os.geteuid() == 0


def as_server_user():
    """Arguments for `subprocess`. Postgres refuses to run as root."""
    if not is_root():
        return {}
    nobody = pwd.getpwnam("nobody")
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


def server_users_folder(folder):
    folder.mkdir(exist_ok=True)
    if user := as_server_user():
        os.chown(folder, user["user"], user["group"])
    return folder


def free_port():
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return listener.getsockname()[1]


@contextmanager
def server(command, *, home, env, ready, **options):
    """Runs a server until the block ends. It inherits nothing, so it finds none of the user's keys or settings."""
    name = Path(command[0]).name
    log = home / "server.log"
    with log.open("wb") as output:
        process = subprocess.Popen(
            [str(part) for part in command],
            cwd=home,
            env={"PATH": os.defpath, "HOME": str(home), "LANG": "C.UTF-8"} | {k: str(v) for k, v in env.items()},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
            **options,
        )
    try:
        wait_for(lambda: process.poll() is not None or answers(ready), START_SECONDS)
        if process.poll() is not None or not answers(ready):
            raise LiveError(f"{name} did not start. Its log ends:\n{log.read_text('utf-8', 'replace')[-3000:]}")
        yield
        if process.poll() is not None:
            raise LiveError(f"{name} died. Its log ends:\n{log.read_text('utf-8', 'replace')[-3000:]}")
    finally:
        process.terminate()
        wait_for(lambda: process.poll() is not None, STOP_SECONDS)
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def answers(url):
    try:
        return httpx.get(url, timeout=10, trust_env=False).is_success
    except httpx.TransportError:
        return False


def wait_for(condition, seconds):
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.2)
    return True


def stop_postgres(home):
    """Postgres detaches from the server that started it, so it survives if that server had to be killed."""
    for pid_file in home.rglob("postmaster.pid"):
        with suppress(ProcessLookupError, FileNotFoundError):
            os.kill(int(pid_file.read_text("utf-8").split()[0]), signal.SIGQUIT)
            wait_for(lambda path=pid_file: not path.exists(), STOP_SECONDS)


def working_in(folder):
    """The processes whose working folder is under `folder`. Where there is no /proc, none are found."""
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if (process / "cwd").readlink().is_relative_to(folder):
                found.append(f"{(process / 'comm').read_text('utf-8').strip()} ({process.name})")
    return found
