"""Scenarios of `realistic`: how long a player waits after a tap, or for a warning."""

import asyncio
import math
from collections.abc import Sequence
from functools import partial
from random import Random
from statistics import median
from time import monotonic

from bench.load import rig
from tests.loopback import Message, Route, until
from tests.loopback.party import Party, Position

TAPS = 10
"""At each farm table. Its first round is longer than this."""
PATIENCE = 60
"""Seconds after which a wait counts as endless."""
REMINDER_HELD = 11
"""Seconds for which a channel takes no new message."""
WARNING_MISSED = 8
"""Seconds after which a clock's warning is of no use."""


async def next_hand(games: int, *, limited: bool = False) -> str:
    """Farm for four, from a tap to the next playable hand.

    If `limited`, the board's tokens have expired, and each tap finds its channel over its limits.
    """
    async with rig.unstarted() as bot:
        discord = bot.discord
        parties = [rig.party(discord, "farm", size=4, players=4) for _ in range(games)]
        async with bot.serving():
            await rig.seat(parties)
            for party in parties:
                for person in party.people:
                    await (await discord.tap(person, party.channel.board, "panel")).reply()
            for asked in discord.rest.interactions.values():
                if limited and not (asked.original and asked.original.reader):
                    asked.life = 0
            discord.realistic = True
            tables = await asyncio.gather(*(_pass_the_turn(each, limited) for each in parties))
    return _summary([wait for waits in tables for wait in waits])


async def _pass_the_turn(party: Party, limited: bool) -> list[float]:
    """The players go by their hands alone, since the board may be behind."""
    rng, waits = Random(party.channel.id), list[float]()
    hand = await until(lambda: _playable_hand(party))
    for _ in range(TAPS):
        await asyncio.sleep(rng.uniform(0.5, 1.5))
        if limited:
            party.discord.realism.exhaust(party.channel)
        position = party.position_on(hand)
        asked = await party.discord.tap(hand.reader or 0, hand, *rng.choice(party.moves(hand)))
        try:
            hand = await until(partial(_playable_hand, party, position), PATIENCE)
        except TimeoutError:
            return [*waits, math.inf]
        waits.append(hand.changed - asked.sent)
    return waits


def _playable_hand(party: Party, after: Position | None = None) -> Message | None:
    for hand in map(party.channel.latest, party.people):
        if (position := party.position_on(hand)) and (not after or position > after):
            return hand
    return None


async def move_behind_a_reminder(games: int) -> str:
    """Daily boop, where each move brings a reminder: from a tap to its board, while one is held."""
    async with rig.unstarted() as bot:
        parties = [rig.party(bot.discord, "boop", pace="daily") for _ in range(games)]
        async with bot.serving():
            await rig.seat(parties)
            for party in parties:
                await _turn_confirming_off(party)
            await asyncio.sleep(1)  # The first reminders.
            bot.discord.realistic = True
            waits = await asyncio.gather(*map(_answer_at_once, parties))
    return f"{_summary(waits)}; {bot.discord.realism.refused['user']} 429s from channels"


async def low_clocks(games: int) -> str:
    """Blitz games in which nobody moves, and two taps a second in casual ones beside them."""
    async with rig.unstarted() as bot:
        timed = [rig.party(bot.discord, "boop", pace="blitz") for _ in range(games)]
        casual = [rig.party(bot.discord, "boop") for _ in range(10)]
        async with bot.serving():
            await rig.seat([*casual, *timed])
            bot.discord.realistic = True
            taps = asyncio.create_task(rig.beat(rig.steps(casual), seconds=50, rate=2))
            late = await asyncio.gather(*(_lateness(each) for each in timed))
            made = await taps
    delays = [delay for each in late for delay in each]
    return f"{_summary(delays, 'warnings')}; taps beside them: {rig.latencies(made)}"


async def _lateness(party: Party) -> list[float]:
    """Of the warnings at 30 s and at 10 s."""
    began, delays = party.channel.board.changed, []
    for left in (30, 10):
        due = began + 60 - left
        await asyncio.sleep(due + WARNING_MISSED - monotonic())
        board = party.channel.board
        warned = "⏰" in board.text and board.changed > due - WARNING_MISSED
        delays.append(board.changed - due if warned else math.inf)
    return delays


async def _turn_confirming_off(party: Party) -> None:
    for person in party.people:
        panel = await (await party.discord.slash(person, party.channel, "preferences")).reply()
        [menu] = [each for each in panel.controls("prefer") if "confirm" in each["custom_id"]]
        await party.discord.tap(person, panel, menu, "off")


async def _answer_at_once(party: Party) -> float:
    party.discord.realism.exhaust(party.channel, Route.SEND, seconds=REMINDER_HELD)
    await party.play()
    await asyncio.sleep(2)  # By now the bot has tried the reminder.
    position = party.position
    asked = await party.discord.tap(party.mover or 0, party.channel.board, *party.moves()[0])
    try:
        await until(lambda: party.position != position, PATIENCE)
    except TimeoutError:
        return math.inf
    return party.channel.board.changed - asked.sent


def _summary(waits: Sequence[float], counted: str = "taps") -> str:
    ranked = sorted(waits)
    return (
        f"{len(waits)} {counted}; median {median(ranked):.2f} s, "
        f"95th percentile {ranked[math.ceil(0.95 * len(ranked)) - 1]:.2f} s, "
        f"slowest {ranked[-1]:.2f} s"
    )
