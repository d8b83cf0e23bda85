"""The program that a worker runs: pickled questions on stdin, pickled answers on stdout."""

import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable, Sequence
from queue import SimpleQueue
from threading import Thread
from typing import Any

from ai import players
from ai.thought import Budget, Verdict
from ai.worker import WorkerError
from rules.game import View

NICENESS = 5
_BACKGROUND_NICENESS = 19


def _judge_all(views: Sequence[View], budget: Budget) -> list[Verdict]:
    return [players.judge(view, budget) for view in views]


_TASKS: dict[str, Callable[..., object]] = {
    "warm_up": players.warm_up,
    "think": players.think,
    "think_at": players.think_at,
    "hint": players.hint,
    "judge_all": _judge_all,
}


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(_BACKGROUND_NICENESS if "--background" in sys.argv else NICENESS)
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # A stray print must not spoil an answer.
    questions: SimpleQueue[Any] = SimpleQueue()
    Thread(target=_listen, args=(questions,), daemon=True).start()
    while True:
        pickle.dump(_answer(*questions.get()), answers)
        answers.flush()


def _listen(questions: SimpleQueue[Any]) -> None:
    """Read the questions, and exit even during a search once the bot's end of the pipe closes."""
    try:
        with os.fdopen(os.dup(sys.stdin.fileno()), "rb") as pipe:
            while True:
                questions.put(pickle.load(pipe))
    finally:
        os._exit(0)


def _answer(task: str, arguments: Sequence[object]) -> object:
    try:
        return _TASKS[task](*arguments)
    except Exception as error:
        # The error's own message stays here, since it may name a card in somebody's hand.
        where = "".join(traceback.format_tb(error.__traceback__))
        return WorkerError(f"{task} raised {type(error).__name__} in\n{where}")


if __name__ == "__main__":
    main()
