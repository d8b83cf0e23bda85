"""Start-up, a move and `/leaderboard` as the database grows: `python -m bench.load.scale`."""

import argparse
import asyncio
import shutil
from collections import deque
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import monotonic

from bench.load import rig, seeding
from tests.loopback import Process
from tests.loopback.party import Party
from tests.loopback.payloads import snowflake

SERVER = snowflake()
"""It holds all the games."""
PLAYERS = range(1, 2001)
"""Those who played the finished games."""
PLAYED = 500
"""Of the live games, so many are moved in while the cost is measured."""
SECONDS = 10
STARTS = 3


async def start_up(bot: Process) -> str:
    waits, cpu = [], []
    for _ in range(STARTS):
        began = monotonic()
        async with bot.serving():
            waits.append(monotonic() - began)
            cpu.append(bot.cpu_seconds())
            await bot.stop()
    return f"{median(waits):.2f} s, {median(cpu):.2f} s of CPU"


async def cost(bot: Process, steps: deque[rig.Step], rate: float) -> str:
    before = bot.cpu_seconds()
    made = await rig.beat(steps, SECONDS, rate)
    return f"{1000 * (bot.cpu_seconds() - before) / len(made):.1f} ms of CPU; {rig.latencies(made)}"


async def measure(history: Path, live: int) -> None:
    async with rig.unstarted() as bot:
        discord = bot.discord
        parties = [
            Party(discord, discord.channel(SERVER), [snowflake(), snowflake()]) for _ in range(live)
        ]
        shutil.copy(history, bot.database)
        await seeding.add_live(bot.database, parties)
        [(finished,)] = bot.sql("SELECT count(*) FROM games WHERE phase = 'over'")
        print(f"{finished} finished and {live} live games")
        print(f"  start-up: {await start_up(bot)}")

        hall = discord.channel(SERVER)
        async with bot.serving():
            await rig.seat(parties[:PLAYED])
            moves = rig.steps(parties[:PLAYED])
            print(f"  a move: {await cost(bot, moves, rig.RATE)}")
            asks = deque[rig.Step](
                partial(discord.slash, user, hall, "leaderboard") for user in PLAYERS
            )
            print(f"  /leaderboard: {await cost(bot, asks, rate=10)}", flush=True)


async def main(finished_games: int, live_games: int) -> None:
    with TemporaryDirectory() as folder:
        for finished, lives in (
            (finished_games // 10, [live_games // 10]),
            (finished_games, [live_games // 10, live_games]),
        ):
            history = Path(folder, f"{finished}.sqlite3")
            await seeding.add_crowded(history, SERVER, finished, len(PLAYERS))
            for live in lives:
                await measure(history, live)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--finished-games", type=int, default=100_000, help="and a tenth of that")
    parser.add_argument("--live-games", type=int, default=10_000, help="and a tenth of that")
    asyncio.run(main(**vars(parser.parse_args())))
