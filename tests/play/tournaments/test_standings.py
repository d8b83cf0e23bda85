"""Tie-breaks and champions, on results worked out by hand."""

import re
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from data.models.tournaments import Entrant, Format, Outcome, Pairing, Status, Tournament
from data.store import Store
from play.tournaments import progress, standings
from rules.venue import Venue
from tests.released import FIXTURES

OUTCOMES = {">": Outcome.FIRST, "=": Outcome.DRAW, "f": Outcome.FIRST, "b": Outcome.BYE}


def finished(kind, *rounds):
    """`1>2` is a win, `1=2` a draw, `1f2` a win by forfeit and `1b` a bye."""
    pairings = tuple(
        Pairing(n, slot, int(a), int(b) if b else None, outcome=OUTCOMES[how], forfeit=how == "f")
        for n, games in enumerate(rounds, 1)
        for slot, (a, how, b) in enumerate(re.findall(r"(\d)(\S)(\d?)", games))
    )
    numbers = sorted({number for each in pairings for number in each.players})
    entrants = tuple(Entrant(number, number) for number in numbers)
    terms = {"format": kind, "status": Status.FINISHED, "entrants": entrants, "pairings": pairings}
    return standings.crowned(Tournament(Venue(1, 2), "boop", **terms))


def table(tournament):
    return [(e.place, e.entrant.number, e.decided_by) for e in standings.placings(tournament)]


def test_sonneborn_berger_in_a_swiss_values_the_rounds_that_were_not_played():
    # 5 comes late. 4 forfeits and leaves, and so is worth 0 + ½ + ½ to 2, who beat them.
    tournament = finished(Format.SWISS, "1>3 2>4", "1=2 3f4 5b", "1>5 2>3")
    assert {e.entrant.number: (e.points, e.tiebreak) for e in standings.placings(tournament)} == {
        1: (2.5, 1 + 1.25 + 1),
        2: (2.5, 1 + 1.25 + 1),
        3: (1, 1),
        4: (0, 0),
        5: (1, 1),
    }
    assert [each.number for each in tournament.champions] == [1, 2]


def test_a_bye_is_worth_the_players_own_score_and_a_forfeit_between_games_nothing():
    tournament = finished(Format.SWISS, "1>3 2>4 5b", "1b 2f3 5>4", "2=1 3>5 4b")
    berger = {each.entrant.number: each.tiebreak for each in standings.placings(tournament)}
    assert berger == {1: 1 + 2.5 + 1.25, 2: 1 + 2.5 + 1.25, 3: 2, 4: 1, 5: 2 + 1}


@pytest.mark.parametrize(
    ("rounds", "expected"),
    [
        (
            ["4>3 2>1", "4>2 3>1", "1>4 3>2"],
            [(1, 4, "berger"), (2, 3, None), (3, 1, "berger"), (4, 2, None)],
        ),
        (["1>2", "2>3", "3>1"], [(1, 1, None), (1, 2, None), (1, 3, None)]),
        (["1>2", "2>3", "3f1"], [(1, 2, "mutual"), (2, 3, "forfeits"), (3, 1, None)]),
        (
            ["1=2 3>4", "1=3 4>2", "1=4 2>3"],
            [(1, 2, "wins"), (1, 3, "wins"), (1, 4, "wins"), (4, 1, None)],
        ),
    ],
)
def test_the_tie_break_is_named_and_those_level_on_everything_share(rounds, expected):
    assert table(finished(Format.ROUND_ROBIN, *rounds)) == expected


def test_an_announced_winner_stays_until_a_void():
    level = finished(Format.ROUND_ROBIN, "1>2", "2>3", "3>1")
    entrants = tuple(replace(each, champion=each.number == 1) for each in level.entrants)
    stored = progress.advance(replace(level, entrants=entrants))
    assert table(stored) == [(1, 1, "earlier-rules"), (2, 2, None), (2, 3, None)]
    voided = progress.void(stored, stored.pairings[0])
    assert ([each.number for each in voided.champions], voided.corrections) == ([2], 1)


async def test_the_upgrade_keeps_a_stored_trophy(tmp_path):
    path = shutil.copy(FIXTURES / "format-7.db", tmp_path / "old.db")
    with closing(sqlite3.connect(path)) as db, db:
        [(key,)] = db.execute("SELECT id FROM tournaments WHERE status = 'running'")
        sql = "UPDATE tournaments SET status = 'finished', ended = 1, champion = 3 WHERE id = ?"
        db.execute(sql, (key,))
    store = Store(path)
    await store.db.open()
    stored = progress.advance(await store.tournaments.load(key))
    won = await store.tournaments.won_by(stored.venue.server, stored.entrant(3).user)
    await store.db.close()
    assert [each.entrant.number for each in standings.podium(stored) if each.place == 1] == [3]
    assert [each.id for each in won] == [key]
