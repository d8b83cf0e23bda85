"""How fast a crowd is answered, with experts thinking: `python -m bench.load.crowd`.

Half of the games are boop and half are farm, and one in five is against the expert. A latency runs
from the tap's leaving Discord to the first response's arriving there.
"""

import argparse
import asyncio
from random import Random

from bench.load import rig
from tests.loopback.interactions import Response


async def main(games: int, rate: float, seconds: float) -> None:
    async with rig.bare_bot() as (bare, taps):
        print(f"bare bot: {rig.latencies(await rig.beat(taps, seconds / 4, rate))}")
        print(f"  {bare.megabytes('VmHWM'):.0f} MB at most")

    async with rig.unstarted() as bot:
        parties = [
            rig.party(bot.discord, ("boop", "farm")[index % 2], expert=index % 5 == 0)
            for index in range(games)
        ]
        Random(0).shuffle(parties)
        async with bot.serving():
            await rig.seat(parties)
            steps = rig.steps(parties)
            await rig.beat(steps, min(games / rate, 20), rate)
            cpu, moves = bot.cpu_seconds(), rig.moves_made(parties)
            made = await rig.beat(steps, seconds, rate)
            cpu, moves = bot.cpu_seconds() - cpu, rig.moves_made(parties) - moves
            deferred = sum(each.response in (Response.SILENT, Response.THINKING) for each in made)
            [(thinking,)] = bot.sql("SELECT count(*) FROM games WHERE automatic")
            print(f"{games} live games: {rig.latencies(made)}; {deferred} deferred")
            print(
                f"  {moves / seconds:.1f} moves a second by people; {cpu / seconds:.0%} of a core; "
                f"{bot.megabytes('VmHWM'):.0f} MB at most; {thinking} computers to move at the end"
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--rate", type=float, default=rig.RATE, help="taps a second")
    parser.add_argument("--seconds", type=float, default=60)
    asyncio.run(main(**vars(parser.parse_args())))
