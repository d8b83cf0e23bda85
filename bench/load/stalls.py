"""The event loop's longest stall in every command and tap: `python -m bench.load.stalls`.

A stall is the CPU time of the loop's longest step, from one interaction until the next. It includes
the simulator's own work. The first use of each is cold, and the later ones are warm.
"""

import argparse
import asyncio
import gc
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from time import thread_time
from typing import Any
from unittest.mock import patch

import discord
from discord.app_commands import Command

from ai.pool import EnginePool
from bench.load.every_use import use_everything
from tests.e2e.driver import World


def _name(interaction: discord.Interaction) -> str:
    if not interaction.command:
        return str(dict(interaction.data or {})["custom_id"]).split(":")[1]
    typing = interaction.type is discord.InteractionType.autocomplete
    return f"/{interaction.command.qualified_name}{', autocomplete' if typing else ''}"


@contextmanager
def _timing(bot: discord.Client) -> Iterator[dict[str, list[float]]]:
    """The stall of each use, by the name of its command or tap."""
    stalls, latest = defaultdict[str, list[float]](list), [0.0]
    run, dispatch, script = asyncio.Handle._run, bot.dispatch, asyncio.current_task()

    def noted(event: str, /, *arguments: Any) -> None:
        nonlocal latest
        if event == "interaction":
            latest = stalls[_name(arguments[0])]
            latest.append(0)
        dispatch(event, *arguments)

    def timed(handle: Any) -> None:
        ours, began = getattr(handle._callback, "__self__", None) is script, thread_time()
        run(handle)
        if not ours:
            latest[-1] = max(latest[-1], thread_time() - began)

    with (
        patch.object(asyncio.Handle, "_run", timed),
        patch.object(bot._connection, "dispatch", noted),
    ):
        yield stalls


async def main(folder: Path, longest: int) -> None:
    world: Any = World(folder, EnginePool(1))  # type: ignore[no-untyped-call]
    async with world.running():
        bot = world.bot
        await bot.warm_up()
        gc.disable()  # It would mostly visit the simulator's objects. See `bench.load.garbage`.
        with _timing(bot) as stalls, patch("play.limits.BURST", 10**6):  # Its clock stands still.
            await use_everything(world)
        commands = (each for each in bot.tree.walk_commands() if isinstance(each, Command))
        taps = (action for action in bot.services.taps._routes if "/" not in action)
        known = {*(f"/{each.qualified_name}" for each in commands), *taps}
    print(f"{sum(map(len, stalls.values()))} uses of {len(stalls)} commands and taps")
    print(f"{'':40}{'Cold':>8}{'Warm':>8}{'Uses':>6}")
    for name in sorted(stalls, key=lambda name: -max(stalls[name]))[:longest]:
        cold, *warm = (1000 * each for each in stalls[name])
        print(f"{name:40}{cold:5.0f} ms{max(warm, default=0):5.0f} ms{1 + len(warm):6}")
    print("Not reached:", ", ".join(sorted(known - stalls.keys())) or "none")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--longest", type=int, default=15, help="how many to list")
    with TemporaryDirectory() as temporary:
        asyncio.run(main(Path(temporary), parser.parse_args().longest))
