"""The longest stall of the event loop in a command's first use: `python -m bench.stalls`.

It is the CPU time of the loop's longest step, and includes the simulator's own work.
"""

import asyncio
import gc
from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time, thread_time
from typing import Any
from unittest.mock import patch

from ai.pool import EnginePool
from render.words import LANGUAGES
from tests.e2e.driver import World
from tests.e2e.seasons.scripts import type_zone


def _uses(world: Any) -> Iterator[tuple[str, Callable[[], Awaitable[object]]]]:
    """In an order in which none has been warmed by an earlier one of its kind."""
    start = partial(world.mod.slash, "tournament start", game="boop")
    suggest = partial(world.mod.suggestions, "tournament start", "starts")
    yield "/tournament start starts:20m", partial(start, starts="20m")
    yield "Suggesting a time", partial(suggest, "tomorrow at 9")
    yield "Suggesting a time that no language reads", partial(suggest, "a la mar do soon")
    for language in LANGUAGES:
        person = world.person()
        person.speak("en-US" if language == "en" else "es-ES" if language == "es" else language)
        yield f"/sums, the first reply in {language}", partial(person.slash, "sums")
    for command in ("help", "rules", "play", "puzzle", "leaderboard", "stats", "preferences"):
        yield f"/{command}", partial(world.person().slash, command)
    for game in ("boop", "farm"):
        host = world.person(channel=world.new_channel())
        yield f"/{game} start", partial(host.slash, f"{game} start")
        yield "Joining it", partial(world.ann.at(host.channel).tap, "Join")
    for text in ("Berlin", "Portland", "14:00"):
        yield f"The zone {text}", partial(type_zone, world.mod, text)


async def _measure(folder: Path) -> None:
    steps: list[float] = []
    run = asyncio.Handle._run

    def timed(handle: asyncio.Handle) -> None:
        began = thread_time()
        run(handle)
        steps.append(thread_time() - began)

    world: Any = World(folder, EnginePool(1))  # type: ignore[no-untyped-call]
    async with world.running():
        await world.bot.warm_up()
        gc.freeze()  # As a serving bot does.
        print(f"{'':44}{'Stall':>8}{'All CPU':>10}")
        with patch.object(asyncio.Handle, "_run", timed):
            for name, use in _uses(world):
                steps.clear()
                began = process_time()
                await use()
                print(
                    f"{name:44}{max(steps) * 1e3:5.0f} ms{(process_time() - began) * 1e3:7.0f} ms"
                )


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        asyncio.run(_measure(Path(temporary)))
