"""Play at Discord's speed and within its limits: `python -m bench.load.realistic [SCENARIO ...]`.

Each scenario is set up on a Discord that answers at once, and measured on a realistic one. A time
ends when the change has taken effect on Discord.
"""

import argparse
import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from bench.load import backlogs, waits

SCENARIOS: dict[str, tuple[Callable[[int], Awaitable[str]], int]] = {
    "hands": (waits.next_hand, 20),
    "hands-limited": (partial(waits.next_hand, limited=True), 20),
    "redraw": (backlogs.redraw, 2000),
    "reminders": (backlogs.reminders, 2000),
    "limited-reminder": (waits.move_behind_a_reminder, 20),
    "clocks": (waits.low_clocks, 200),
}
"""Each with its usual number of games."""


async def main(names: list[str], games: int | None) -> None:
    for name in names or SCENARIOS:
        scenario, usual = SCENARIOS[name]
        print(f"{name}: {await scenario(games or usual)}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="SCENARIO", help=", ".join(SCENARIOS))
    parser.add_argument("--games", type=int, help="in place of each scenario's usual number")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - SCENARIOS.keys():
        parser.error(f"no such scenario: {', '.join(sorted(unknown))}")
    if arguments.games is not None and arguments.games < 1:
        parser.error("--games must be at least 1")
    asyncio.run(main(**vars(arguments)))
