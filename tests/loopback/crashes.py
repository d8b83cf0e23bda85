"""`kill -9` in busy play, and the audit of what is left."""

import asyncio
import json
import signal
from collections.abc import Iterable, Sequence
from random import Random

from rules.game import Setup
from rules.registry import GAMES
from tests.loopback.party import Party
from tests.loopback.payloads import snowflake
from tests.loopback.process import Process
from tests.loopback.server import Discord
from tests.loopback.waiting import until


def mixed_parties(discord: Discord, count: int) -> list[Party]:
    """Short games of both kinds, so that many of them end."""
    kinds: list[tuple[str, int, dict[str, object]]] = [
        ("boop", 2, {"rules": "kittens"}),
        ("farm", 2, {"target": 1}),
        ("boop", 2, {}),
        ("farm", 3, {"target": 1, "players": 3}),
    ]
    return [
        Party(discord, discord.channel(), [snowflake() for _ in range(size)], game, options)
        for game, size, options in (kinds[index % len(kinds)] for index in range(count))
    ]


async def crash(bot: Process, parties: Sequence[Party], rng: Random) -> int:
    """Let all play flat out, and kill the bot. Returns how many taps it left unanswered."""
    goals = {party: len(party.chosen) + 2 for party in parties}
    playing, cut_short = True, 0

    async def keep_playing(party: Party) -> None:
        nonlocal cut_short
        while playing:
            if (asked := await party.step()) and not asked.response:
                cut_short += 1

    async with asyncio.TaskGroup() as tasks:
        for party in parties:
            tasks.create_task(keep_playing(party))
        await until(lambda: all(len(party.chosen) >= goal for party, goal in goals.items()))
        await asyncio.sleep(rng.uniform(0, 0.3))
        playing = False
        await bot.stop(signal.SIGKILL)
    return cut_short


def audit(bot: Process, parties: Iterable[Party]) -> None:
    """Hold the file to what people have tapped and seen."""
    for party in parties:
        _audit_moves(bot, party)
    _audit_results(bot)


def _audit_moves(bot: Process, party: Party) -> None:
    games = bot.sql(
        "SELECT id, revision, phase, setup, moves FROM games WHERE channel = ?", party.channel.id
    )
    revisions = {game: revision for game, revision, *_ in games}
    for seen in filter(None, [*party.chosen, party.position]):
        assert revisions.get(seen.game, 0) >= seen.revision, f"{seen} was shown and is lost"
    over = {game for game, _, phase, *_ in games if phase == "over"}
    for message in party.channel.messages.values():
        for rematch in message.controls("rematch"):
            assert int(rematch["custom_id"].split(":")[2]) in over, "an ending is lost"
    for game, _, _, setup, log in games:
        moves = log.split()
        states = GAMES[party.game].states(_setup(setup), moves)
        tapped = [move for position, move in sorted(party.chosen.items()) if position.game == game]
        assert len(tapped) - len(moves) in (0, 1), f"game {game} has lost or gained a move"
        for move, tap, state in zip(moves, tapped, states, strict=False):  # A lobby has no state.
            meant = str(state.legal_moves()[int(tap)]) if tap.isdigit() else tap
            assert move == meant, f"game {game} has a move that nobody made"


def _audit_results(bot: Process) -> None:
    seats = "SELECT game_id, seat FROM seats JOIN games ON id = game_id WHERE phase = 'over'"
    assert sorted(bot.sql(seats)) == sorted(bot.sql("SELECT game_id, seat FROM results"))
    counted = bot.sql(
        """SELECT game, user, count(*), sum(points), sum(finish = 'win') FROM results
           WHERE standing = 'counted' GROUP BY game, user ORDER BY game, user"""
    )
    assert counted == bot.sql(
        """SELECT game, user, wins + losses + draws, points, wins FROM totals
           WHERE period = 'all' ORDER BY game, user"""
    ), "the totals are not the sum of the results"
    rated = bot.sql("SELECT game, user, games FROM ratings ORDER BY game, user")
    assert rated == bot.sql(
        """SELECT game, user, count(*) FROM results
           WHERE standing = 'counted' AND rated GROUP BY game, user ORDER BY game, user"""
    ), "a rating counts another number of games"


def _setup(column: str) -> Setup:
    setup = json.loads(column)
    return Setup(**setup | {"decks": tuple(tuple(deck.split()) for deck in setup["decks"])})
