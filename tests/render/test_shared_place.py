from dataclasses import replace

from play.tables import results
from render.text import archive, status
from render.words import words_for
from rules.game import Outcome
from rules.level import Level
from rules.record import Record
from rules.registry import GAMES
from rules.table import Ending, Seat, Table, Terms
from rules.venue import Venue
from tests.games import random_game


def test_people_who_are_level_behind_a_stand_in_share_a_place_and_do_not_draw():
    setup, log, states = random_game("farm", 0, players=3, target=1)
    record, words = Record(GAMES["farm"], setup, tuple(log)), words_for("en")
    vars(record)["state"] = replace(states[-1], scores=(1, 1, 3), outcome=Outcome((2,)))
    seats = (Seat(1), Seat(2), Seat(3, Level.MEDIUM, left=1))
    table = Table(Venue(1, 2), record, Terms(), seats, position_id=1).over(Ending.PLAYED)
    table = replace(table, results=tuple(results.results(table, 0)))
    assert status.verdict(table, results.winners(table), words).splitlines() == [
        "### 🤝 First place is shared: 🥕 <@1>, 🍅 <@2>",
        "🌽 <@3> resigned.",
        "The computer reached the target for a player who left, so that is no win.",
        "The best of those who stayed are tied on points.",
    ]
    for said in (archive.past_game(table, 1, words), archive.summary(table, words)):
        assert "first place shared" in said
