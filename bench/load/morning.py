"""Live moves while a crowd opens the day's puzzle: `python -m bench.load.morning`.

First the crowd comes at a steady rate, and then, to a fresh bot, all at once. A move's wait runs
from the tap until the board shows it.
"""

import argparse
import asyncio
from collections import Counter, deque
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from statistics import median

from bench.load import rig
from render.words import words_for
from tests.loopback import Interaction
from tests.loopback.interactions import Response
from tests.loopback.party import Party
from tests.loopback.payloads import snowflake

PAUSE = 0.3
"""Seconds between two moves of one game."""
SERVERS = 50

Crowd = Callable[[deque[rig.Step]], Awaitable[Sequence[Interaction]]]


async def at_once(steps: deque[rig.Step]) -> list[Interaction]:
    return [each for each in await asyncio.gather(*(step() for step in steps)) if each]


def fate(asked: Interaction) -> str:
    if not asked.response:
        return "unanswered"
    if asked.replies[0].text == words_for("en")("refused-too-busy"):
        return "told busy"
    return "served" if asked.response is Response.MESSAGE else "served after a deferral"


async def measure(people: int, crowd: Crowd, *, realistic: bool) -> None:
    async with rig.unstarted() as bot:
        discord, waits = bot.discord, list[float]()
        parties = [rig.party(discord, game) for game in ("boop", "farm")]
        halls = [discord.channel(snowflake()) for _ in range(SERVERS)]
        steps = deque[rig.Step](
            partial(discord.slash, snowflake(), halls[n % SERVERS], "puzzle") for n in range(people)
        )

        async def come() -> Sequence[Interaction]:
            asked = await crowd(steps)
            for each in asked:
                if each.response:
                    await each.reply()
            return asked

        async def play(party: Party) -> None:
            await asyncio.sleep(PAUSE)  # So that the first move is behind the crowd.
            while not coming.done():
                waits.append(await rig.move(party))
                await asyncio.sleep(PAUSE)

        async with bot.serving():
            await rig.seat(parties)
            await rig.players_loaded(bot)
            discord.realistic = realistic
            cpu, coming = bot.cpu_seconds(), asyncio.create_task(come())
            await asyncio.gather(*map(play, parties))
            asked = await coming
            cpu, peak = bot.cpu_seconds() - cpu, bot.megabytes("VmHWM")
            await bot.stop()
            opened = {user for (user,) in bot.sql("SELECT user FROM puzzle_records")}

    served = {each.user for each in asked if fate(each).startswith("served")}
    fates = ", ".join(f"{n} {what}" for what, n in Counter(map(fate, asked)).most_common())
    print(f"  a move: median {median(waits):.2f} s, slowest {max(waits):.2f} s, of {len(waits)}")
    print(f"  {fates}; {len(opened - served)} stored as opened but not shown")
    print(f"  first responses: {rig.latencies(asked)}")
    print(f"  {1000 * cpu / len(asked):.1f} ms of CPU a person, moves included; {peak:.0f} MB")


async def main(rate: int, seconds: int, burst: int, realistic: bool) -> None:
    if rate:
        print(f"{rate} a second for {seconds} s")
        steady = partial(rig.beat, seconds=seconds, rate=rate)
        await measure(rate * seconds, steady, realistic=realistic)
    if burst:
        print(f"{burst} at once")
        await measure(burst, at_once, realistic=realistic)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rate", type=int, default=200, help="people a second, or 0 to skip")
    parser.add_argument("--seconds", type=int, default=10)
    parser.add_argument("--burst", type=int, default=5000, help="people at once, or 0 to skip")
    parser.add_argument("--realistic", action="store_true", help="calls take 150 to 600 ms")
    asyncio.run(main(**vars(parser.parse_args())))
