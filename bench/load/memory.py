"""The bot's resident memory over many moves, flat out: `python -m bench.load.memory`.

One game in five is farm, and the rest are boop.
"""

import argparse
import asyncio
from collections import deque
from time import monotonic

from bench.load import rig

AT_ONCE = 8
READINGS = 10


async def main(games: int, moves: int) -> None:
    async with rig.unstarted() as bot:
        parties = [
            rig.party(bot.discord, "boop" if index % 5 else "farm") for index in range(games)
        ]
        waiting, made = deque(parties), 0

        async def play_until(goal: float) -> None:
            nonlocal made
            while made < goal:
                party = waiting.popleft()
                before = len(party.chosen)
                await party.step()
                made += len(party.chosen) - before
                waiting.append(party)

        async with bot.serving():
            began = monotonic()
            print(f"at the start: {bot.megabytes():.1f} MB", flush=True)
            for reading in range(1, READINGS + 1):
                goal = moves * reading / READINGS
                await asyncio.gather(*(play_until(goal) for _ in range(min(AT_ONCE, games))))
                print(f"{made} moves: {bot.megabytes():.1f} MB", flush=True)
            [(finished,)] = bot.sql("SELECT count(*) FROM games WHERE phase = 'over'")
            print(f"peak: {bot.megabytes('VmHWM'):.1f} MB; {finished} games finished")
            print(f"{made / (monotonic() - began):.0f} moves a second")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--moves", type=int, default=100_000)
    asyncio.run(main(**vars(parser.parse_args())))
