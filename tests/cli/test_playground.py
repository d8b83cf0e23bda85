"""The playground as a process. Its page is tested in tests/browser."""

import os
import signal
import socket
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
PLAYGROUND = (sys.executable, "-m", "cli.main", "playground")
AS_ON_WINDOWS = """
import asyncio, sys
import discord
for name in ("fcntl", "grp", "pwd", "resource", "termios"):
    sys.modules[name] = None
def missing(*arguments):
    raise NotImplementedError
asyncio.SelectorEventLoop.add_signal_handler = missing
sys.modules["uvloop"] = asyncio  # Stands for bot.py's choice by sys.platform.
from cli.main import main
main(["playground"])
"""


def test_a_port_that_is_taken_gets_one_sentence():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        command = [*PLAYGROUND, "--empty", "--port", str(port)]
        done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert done.returncode == 1
    assert done.stderr == f"The playground cannot listen on port {port}: Address already in use.\n"


def test_it_starts_and_stops_without_posix_modules_signal_handlers_or_system_time_zones(tmp_path):
    with subprocess.Popen(
        [sys.executable, "-c", AS_ON_WINDOWS],
        cwd=ROOT,
        env={**os.environ, "PYTHONTZPATH": "", "TMPDIR": str(tmp_path)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A shell starts its background jobs with Ctrl+C ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as playground:
        said = playground.stdout.readline()
        playground.send_signal(signal.SIGINT)
        _, complaints = playground.communicate(timeout=60)
    assert said.startswith("The playground is at http://127.0.0.1:"), complaints
    assert (playground.returncode, complaints) == (0, "")
    assert not list(tmp_path.rglob("*.sqlite3*"))
