"""CPU and Discord calls for a move, beside the bare bot's: `python -m bench.load.cost`.

The bots take turns under the same beat, so that both meet the same conditions. A move bears its
share of all else that the process does: starting and ending games, and the scheduler.
"""

import argparse
import asyncio
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

from bench.load import rig
from tests.loopback import Process
from tests.loopback.party import Party

ROUND_SECONDS = 5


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


async def main(games: int, rounds: int, rate: float) -> None:
    async with rig.bare_bot() as (bare, taps), rig.unstarted() as bot:
        kinds = {
            name: [rig.party(bot.discord, name) for _ in range(games)] for name in ("boop", "farm")
        }
        async with bot.serving():
            meters = {"bare bot": Meter(bare, taps)}
            for name, parties in kinds.items():
                await rig.seat(parties, moves=40 if name == "boop" else 6)
                meters[name] = Meter(bot, rig.steps(parties), parties)
            for _ in range(rounds):
                for meter in meters.values():
                    await meter.run(rate)
    for name, meter in meters.items():
        print(
            f"{name}: {meter.moves} moves; {meter.milliseconds:.2f} ms of CPU each, "
            f"{meter.milliseconds / meters['bare bot'].milliseconds:.1f} times the bare bot's; "
            f"{meter.calls / meter.moves:.2f} calls"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=250, help="of each kind")
    parser.add_argument("--rounds", type=int, default=6)
    parser.add_argument("--rate", type=float, default=rig.RATE, help="taps a second")
    asyncio.run(main(**vars(parser.parse_args())))
