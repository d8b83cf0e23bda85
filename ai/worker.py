"""One worker process, as the bot sees it.

It is a fresh interpreter rather than a child of `multiprocessing`, which would import the whole
bot again in every worker and could not kill one that hangs.
"""

import os
import pickle
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from threading import Lock, Timer
from typing import Any

COMMAND = (sys.executable, "-P", "-m", "ai.worker_main")
WARM_UP_SECONDS = 300.0
"""Enough to compile a game's search on a slow and busy machine."""
ANSWER_SECONDS = 5.0
"""A warm worker that is silent for this long has hung."""


class WorkerError(RuntimeError):
    """A question went unanswered. The message never shows a hand."""


class Worker:
    """One process that answers questions. It starts when first asked, and again after a failure.

    A `background` worker runs at the lowest priority, so that it slows no other.
    """

    def __init__(self, *, background: bool = False) -> None:
        self._background = background
        self._process: subprocess.Popen[bytes] | None = None
        self._warm: set[type] = set()
        self._retired = False
        self._lock = Lock()

    def ask(self, view_type: type, task: str, *arguments: object) -> Any:
        """Blocks until the answer comes. For one thread at a time."""
        seconds = ANSWER_SECONDS if view_type in self._warm else WARM_UP_SECONDS
        try:
            answer = self._exchange((view_type, task, arguments), seconds)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            self.stop()
            raise WorkerError(f"the worker died, hung or did not start: {error}") from None
        if isinstance(answer, WorkerError):
            raise answer
        self._warm.add(view_type)
        return answer

    def retire(self) -> None:
        """Kill the process and allow no other. Safe while another thread waits in `ask`."""
        with self._lock:
            self._retired = True
            if self._process:
                self._process.kill()

    def stop(self) -> None:
        with self._lock:
            process, self._process = self._process, None
        self._warm.clear()
        if process:
            with suppress(OSError), process:  # Leaving closes the pipes and reaps the process.
                process.kill()
            process.wait()

    def _exchange(self, question: object, seconds: float) -> Any:
        process = self._running()
        assert process.stdin
        assert process.stdout
        watchdog = Timer(seconds, process.kill)
        watchdog.start()
        try:
            pickle.dump(question, process.stdin)
            process.stdin.flush()
            return pickle.load(process.stdout)
        finally:
            watchdog.cancel()

    def _running(self) -> subprocess.Popen[bytes]:
        with self._lock:
            if self._retired:
                raise WorkerError("the worker is retired")
            self._process = self._process or _spawn(self._background)
            return self._process


def _spawn(background: bool) -> subprocess.Popen[bytes]:
    paths = [str(Path(__file__).parent.parent), os.environ.get("PYTHONPATH")]
    flags = 0
    if sys.platform == "win32" and background:
        flags = subprocess.IDLE_PRIORITY_CLASS
    return subprocess.Popen(
        (*COMMAND, "--background") if background else COMMAND,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ
        | {"PYTHONPATH": os.pathsep.join(filter(None, paths)), "OPENBLAS_NUM_THREADS": "1"},
        creationflags=flags,
        # Ctrl-C must reach only the bot, which then closes its workers. A new session would do
        # that too, but Linux shares the CPU equally between sessions, whatever their niceness.
        process_group=0,
    )
