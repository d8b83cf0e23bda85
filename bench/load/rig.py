"""What the measurements share: bots to start, parties to seat, and a steady beat of taps."""

import asyncio
import sys
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import monotonic

from bench.random_games import random_boop
from render import pictures
from tests.loopback import Discord, Interaction, Process, until
from tests.loopback.party import Party
from tests.loopback.payloads import snowflake
from tests.loopback.process import PURRNYARD
from tests.loopback.server import DEADLINE

RATE = 50
"""Taps a second."""

Step = Callable[[], Awaitable[Interaction | None]]


@asynccontextmanager
async def unstarted(program: Sequence[str] = PURRNYARD, **settings: str) -> AsyncIterator[Process]:
    """A bot with a Discord and a folder of its own."""
    with TemporaryDirectory() as folder:
        async with Discord(deadline=DEADLINE).running() as discord:
            yield Process(discord, Path(folder), program, DAILY_BACKUPS="0", **settings)


@asynccontextmanager
async def bare_bot() -> AsyncIterator[tuple[Process, deque[Step]]]:
    """It serves a board from the middle of a game. Each step taps one of its messages."""
    async with unstarted((sys.executable, "-m", "bench.load.bare")) as bot:
        (bot.folder / "bed.png").write_bytes(pictures.boop_board(list(random_boop(Random(0)))[30]))
        discord = bot.discord
        channels = [discord.channel() for _ in range(100)]
        async with bot.serving():
            for channel in channels:
                await discord.slash(snowflake(), channel, "start")
            yield bot, deque(partial(discord.tap, 1, each.board, "tap") for each in channels)


def party(
    discord: Discord, game: str, *, expert: bool = False, size: int = 2, **options: object
) -> Party:
    """In a channel of its own, ten channels to a server."""
    channels = discord.channels
    server = next(reversed(channels.values())).server if len(channels) % 10 else snowflake()
    people = [snowflake() for _ in range(1 if expert else size)]
    options |= {"computer": "expert"} if expert else {}
    return Party(discord, discord.channel(server), people, game, options)


async def seat(parties: Sequence[Party], moves: int = 0) -> None:
    """Start every game, and play up to so many moves in each, so that they are at all stages."""
    rng, room = Random(0), asyncio.Semaphore(8)

    async def seat_one(party: Party) -> None:
        async with room:
            await party.sit_down()
            await party.play(rng.randint(0, moves))

    await asyncio.gather(*map(seat_one, parties))


async def move(party: Party) -> float:
    """Seconds from a tap until its move shows."""
    await party.sit_down()
    tapped = monotonic()
    await party.play()
    return monotonic() - tapped


async def players_loaded(bot: Process) -> None:
    """Wait for the end of the process that loads the computer players, which takes a core."""
    await until(lambda: not bot.workers(), patience=120)


async def beat(waiting: deque[Step], seconds: float, rate: float = RATE) -> list[Interaction]:
    """Take the steps in turn, at random moments and however slowly the bot answers."""
    made, rng = list[Interaction](), Random(0)

    async def take_one() -> None:
        for _ in range(len(waiting)):  # Past those that wait for a computer.
            if not waiting:
                break
            step = waiting.popleft()
            asked = await step()
            waiting.append(step)
            if asked:
                return made.append(asked)
        return None

    due = monotonic()
    async with asyncio.TaskGroup() as tasks:
        for _ in range(round(seconds * rate)):
            due += rng.expovariate(rate)
            await asyncio.sleep(due - monotonic())
            tasks.create_task(take_one())
    return made


def steps(parties: Iterable[Party]) -> deque[Step]:
    return deque(each.step for each in parties)


def moves_made(parties: Iterable[Party]) -> int:
    return sum(len(each.chosen) for each in parties)


def latencies(made: Sequence[Interaction]) -> str:
    answered = [1000 * each.latency for each in made if each.latency is not None]
    return (
        f"median {median(answered):.1f} ms, "
        f"99th percentile {quantiles(answered, n=100)[-1]:.0f} ms, "
        f"slowest {max(answered):.0f} ms; {len(made) - len(answered)} of {len(made)} past 3 s"
    )
