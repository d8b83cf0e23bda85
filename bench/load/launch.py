"""From launch to connected, and to the first moves: `python -m bench.load.launch`.

A game of each kind is live. Its players tap the moment that the bot has connected, and their wait
runs until the move shows.
"""

import argparse
import asyncio
from statistics import median
from time import monotonic

from bench.load import rig


async def main(starts: int) -> None:
    async with rig.unstarted() as bot:
        parties = [rig.party(bot.discord, game) for game in ("boop", "farm")]
        async with bot.serving():
            await rig.seat(parties)
            await bot.stop()
        runs = []
        for _ in range(starts):
            launched = monotonic()
            async with bot.serving():
                connected, cpu = monotonic() - launched, bot.cpu_seconds()
                runs.append((connected, cpu, max(await asyncio.gather(*map(rig.move, parties)))))
                await bot.stop()
    for what, seconds in zip(
        ("launch to connected", "its CPU", "the first moves"), zip(*runs, strict=True), strict=True
    ):
        print(f"{what}: median {median(seconds):.2f} s, slowest {max(seconds):.2f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=5)
    asyncio.run(main(**vars(parser.parse_args())))
