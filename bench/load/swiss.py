"""A Swiss at Discord's speed and within its limits: `python -m bench.load.swiss`.

Each round is timed from the last result of the one before, until all of its games are posted and
their players pinged. Meanwhile people on other servers go on with their games. The
tournament's own games are then confirmed and resigned on a Discord that answers at once.
"""

import argparse
import asyncio
from random import Random
from statistics import median
from time import monotonic

from bench.load import rig
from tests.loopback import Channel, Discord, Message, Process, Route, until
from tests.loopback.party import Party, is_running
from tests.loopback.payloads import Json, snowflake
from tests.loopback.realism import Limit

_NEIGHBOURS = 8
_QUIET_SECONDS = 15


class _Neighbours:
    """Games on other servers. A move's wait runs from the tap until the board shows it."""

    def __init__(self, discord: Discord) -> None:
        self.parties = [
            Party(discord, discord.channel(snowflake()), [snowflake(), snowflake()])
            for _ in range(_NEIGHBOURS)
        ]

    async def play_during(self, work: asyncio.Future[object]) -> list[float]:
        waits = []

        async def play(party: Party) -> None:
            while not work.done():
                await party.sit_down()
                tapped = monotonic()
                await party.play()
                waits.append(monotonic() - tapped)
                await asyncio.sleep(1)

        await asyncio.gather(work, *map(play, self.parties))
        return waits


def _summary(waits: list[float]) -> str:
    return f"median {median(waits):.2f} s, slowest {max(waits):.2f} s, of {len(waits)}"


def _pinged(thread: Channel) -> list[int]:
    """For its latest game, since a thread is used in every round."""
    later = (each for each in thread.messages.values() if each.id >= thread.board.id)
    return [user for message in later for user in message.pinged]


async def _ask_to_resign(
    discord: Discord, thread: Channel, rng: Random
) -> tuple[int, Message, Json]:
    """Play until the game counts. Returns the tap that will end it."""
    party = Party(discord, thread, _pinged(thread))
    for user in party.people:
        await discord.tap(user, thread.board, "join")
    await until(lambda: is_running(thread.board))
    await party.play(2)
    loser = rng.choice(party.people)
    question = await (await discord.slash(loser, thread, "game resign")).reply()
    return loser, question, question.controls("resigned")[0]


async def _run(bot: Process, players: int, most_rounds: int | None) -> None:
    discord, rng, organiser = bot.discord, Random(0), snowflake()
    hall, neighbours = discord.channel(), _Neighbours(discord)
    discord.role(organiser, manage_events=True)
    await rig.seat(neighbours.parties)
    await discord.slash(organiser, hall, "tournament start", game="boop", format="swiss")
    card = await until(hall.latest)
    for _ in range(players):
        await discord.tap(snowflake(), card, "tournament-join")
    discord.realistic = True
    quiet = await neighbours.play_during(asyncio.ensure_future(asyncio.sleep(_QUIET_SECONDS)))
    last = discord.tap(organiser, card, "tournament-start")
    seen, busy, times = set[Message](), list[float](), list[float]()

    def fresh() -> list[Channel]:
        return [
            e
            for e in hall.threads
            if e.latest() and e.board not in seen and e.board.controls("join") and _pinged(e)
        ]

    async def opened() -> object:
        began = monotonic()
        await last
        await until(fresh)
        first = monotonic() - began
        await until(lambda: len(fresh()) == players // 2)
        times.append(monotonic() - began)
        print(f"round {len(times)}: first game {first:.1f} s, all {times[-1]:.1f} s", flush=True)
        return None

    for _ in range(most_rounds or max(3, (players - 1).bit_length())):
        discord.realistic = True
        busy += await neighbours.play_during(asyncio.ensure_future(opened()))
        discord.realistic = False
        threads = fresh()
        seen.update(each.board for each in threads)
        questions = await asyncio.gather(*(_ask_to_resign(discord, each, rng) for each in threads))
        for user, question, control in questions[1:]:
            await discord.tap(user, question, control)
        last = discord.tap(*questions[0])
    await last
    if not most_rounds:
        await until(lambda: "🥇" in hall.board.text)
    [(games, pairs)] = bot.sql(
        """SELECT count(*), count(DISTINCT min(first, second) * 1000 + max(first, second))
           FROM tournament_pairings WHERE table_id"""
    )
    print(f"{games} games between {pairs} pairs, in {len(hall.threads)} threads")
    print(f"a round opens in: {_summary(times)}")
    print(f"a move elsewhere, with nothing else: {_summary(quiet)}")
    print(f"a move elsewhere, while a round opens: {_summary(busy)}")
    print(f"429s: {discord.realism.refused.total()}; peak memory {bot.megabytes('VmHWM'):.0f} MB")


async def main(players: int, rounds: int | None, threads: int) -> None:
    async with rig.unstarted() as bot:
        if threads:
            bot.discord.realism.per_channel[Route.CREATE_THREAD] = Limit(threads, 1)
        async with bot.serving():
            await _run(bot, players, rounds)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=128)
    parser.add_argument("--rounds", type=int, help="stop after so many")
    parser.add_argument(
        "--threads",
        type=int,
        default=50,
        help="new threads a second that Discord announces as its limit. With 0 it announces none, "
        "and discord.py makes one at a time",
    )
    asyncio.run(main(**vars(parser.parse_args())))
