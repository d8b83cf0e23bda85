"""The garbage collector's pauses in the real process: `python -m bench.load.garbage`.

They are CPU times, taken while people start 1,000 games and make their first moves.
"""

import asyncio
import gc
import re
import sys
from time import thread_time

from bench.load import rig
from cli.main import main

_GAMES = 1000


def serve() -> None:
    """The bot, which prints the pause of each full collection."""
    began = 0.0

    def note(phase: str, info: dict[str, int]) -> None:
        nonlocal began
        if phase == "stop" and info["generation"] == 2:
            print(f"Collected in {1000 * (thread_time() - began):.0f} ms", flush=True)
        began = thread_time()

    gc.callbacks.append(note)
    main()


async def measure() -> None:
    async with rig.unstarted((sys.executable, "-m", "bench.load.garbage")) as bot:
        parties = [rig.party(bot.discord, ("boop", "farm")[n % 2]) for n in range(_GAMES)]
        async with bot.serving():
            bot.output = ""
            await rig.seat(parties, moves=1)
            pauses = [int(each) for each in re.findall(r"Collected in (\d+) ms", bot.output)]
    print(f"{len(pauses)} full collections, the longest {max(pauses)} ms")


if __name__ == "__main__":
    if "serve" in sys.argv:
        serve()
    else:
        asyncio.run(measure())
