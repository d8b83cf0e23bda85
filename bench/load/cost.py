"""CPU and Discord calls for a move, beside the bare bot's: `python -m bench.load.cost`.

The bots take turns under the same beat, so that both meet the same conditions. A move bears its
share of all else that the process does: starting and ending games, and the scheduler.
"""

import argparse
import asyncio
import os
from collections import deque
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

from bench.load import rig
from tests.loopback import Process
from tests.loopback.party import Party
from tests.loopback.process import ROOT

ROUND_SECONDS = 5
MOVES_MADE = {"boop": 40, "farm": 6}
"""The most that a game has behind it when the measurement begins."""


@dataclass
class Meter:
    bot: Process
    steps: deque[rig.Step]
    parties: Sequence[Party] = ()
    seconds: float = 0
    calls: int = 0
    moves: int = 0

    async def run(self, rate: float) -> None:
        calls = self.bot.discord.rest.calls
        before = self.bot.cpu_seconds(), calls.total(), rig.moves_made(self.parties)
        made = await rig.beat(self.steps, ROUND_SECONDS, rate)
        await asyncio.sleep(0.2)  # The edits that follow the last answer.
        self.seconds += self.bot.cpu_seconds() - before[0]
        self.calls += calls.total() - before[1]
        self.moves += rig.moves_made(self.parties) - before[2] if self.parties else len(made)

    @property
    def milliseconds(self) -> float:
        return 1000 * self.seconds / self.moves

    def __str__(self) -> str:
        calls = self.calls / self.moves
        return (
            f"{self.moves} moves, each of {calls:.2f} calls and {self.milliseconds:.2f} ms of CPU"
        )


@asynccontextmanager
async def playing(checkout: str, games: int) -> AsyncIterator[dict[str, Meter]]:
    """That checkout's bot, with games of both kinds under way, and a meter for each kind."""
    async with rig.unstarted(PYTHONPATH=checkout) as bot:
        kinds = {name: [rig.party(bot.discord, name) for _ in range(games)] for name in MOVES_MADE}
        async with bot.serving():
            for name, parties in kinds.items():
                await rig.seat(parties, moves=MOVES_MADE[name])
            await rig.players_loaded(bot)
            yield {name: Meter(bot, rig.steps(each), each) for name, each in kinds.items()}


async def main(games: int, rounds: int, rate: float, against: str | None) -> None:
    async with AsyncExitStack() as stack:
        bare = Meter(*await stack.enter_async_context(rig.bare_bot()))
        ours = await stack.enter_async_context(playing(str(ROOT), games))
        theirs = await stack.enter_async_context(playing(against, games)) if against else {}
        meters = [bare, *(each[name] for name in ours for each in (ours, theirs) if each)]
        for _ in range(rounds):
            for meter in meters:
                await meter.run(rate)
    print(f"bare bot: {bare}")
    for name, meter in ours.items():
        print(f"{name}: {meter}; {meter.milliseconds / bare.milliseconds:.1f} times the bare bot's")
        if other := theirs.get(name):
            change = meter.milliseconds / other.milliseconds - 1
            print(f"{name} in {against}: {other}; ours is {change:+.0%}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=250, help="of each kind")
    parser.add_argument("--rounds", type=int, default=6)
    parser.add_argument("--rate", type=float, default=rig.RATE, help="taps a second")
    parser.add_argument(
        "--against", type=os.path.abspath, help="another checkout, whose bot takes turns"
    )
    asyncio.run(main(**vars(parser.parse_args())))
