"""The program that a worker runs: pickled questions on stdin, pickled answers on stdout."""

import os
import pickle
import signal
import sys
import traceback
from collections.abc import Sequence
from queue import SimpleQueue
from threading import Thread
from typing import Any

from ai.players import player_for
from ai.worker import WorkerError

NICENESS = 5
_BACKGROUND_NICENESS = 19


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


def _answer(view_type: type, task: str, arguments: Sequence[Any]) -> object:
    """`task` names a function of `Engine`, or is `judge_all`, which judges several views."""
    try:
        player = player_for(view_type)
        if task == "judge_all":
            views, budget = arguments
            return [player.judge(view, budget) for view in views]
        return getattr(player, task)(*arguments)
    except Exception as error:
        # The error's own message stays here, since it may name a card in somebody's hand.
        where = "".join(traceback.format_tb(error.__traceback__))
        return WorkerError(f"{task} raised {type(error).__name__} in\n{where}")


if __name__ == "__main__":
    main()
