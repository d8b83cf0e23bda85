"""The level that players see, through the app: what moves it, and the race that it makes."""

import asyncio
import sqlite3
from dataclasses import replace
from itertools import count
from pathlib import Path
from random import Random

import pytest

import data
from ai.thought import Verdict
from ai.worker import WorkerError
from data.models.learners import FIRST, LearnerId, Mascot
from data.models.periods import Period
from data.models.rankings import Measure
from play.caller import Caller
from play.tables.drafts import TableOptions
from play.time.units import DAY
from render.text.grades import at_end
from render.words import words_for
from rules.farm import FARM
from rules.game import Setup
from rules.grade import GradeChange
from rules.level import Level
from rules.record import Record
from rules.table import Ending, First, Proposal
from rules.venue import Venue
from tests.play.hall import ORGANISER

OPENING = ("K@a1", "K@f6", "K@a4", "K@f3", "K@c1", "K@d6", "K@c4", "K@e1")


class Player:
    """Each game has a channel of its own. `chance` is what the computer makes of any position."""

    def __init__(self, hall):
        self.hall, self.app, self.chance, self.channels = hall, hall.app, 0.5, count(100)
        self.app.engines.judge = self.judge

    async def judge(self, view):
        if self.chance is None:
            raise WorkerError("no worker")
        return Verdict(self.chance, None)

    async def begin(
        self, computer=Level.ADAPTIVE, *, game="boop", user=1, server=10, moves=8, **options
    ):
        caller = Caller(user, Venue(server, next(self.channels)))
        options = TableOptions(game, computer=computer, first=First.ME, **options)
        table = await self.app.lobbies.open(caller, await self.app.lobbies.draft(caller, options))
        if game == "farm":
            return await self.app.tables.change(table.id, lambda old: replace(old, under_way=True))
        record = Record(table.game, table.setup, OPENING[:moves])
        return await self.app.tables.change(table.id, lambda old: replace(old, record=record))

    async def win(self, table=None, *, assisted=False):
        def won(old):
            beaten = old.with_seat(1, replace(old.seats[1], left=1))
            return replace(beaten, assisted=assisted).over(Ending.RESIGNED)

        return await self.app.tables.change((table or await self.begin()).id, won)

    async def grades(self):
        return (await self.app.scores.stats(Caller(2, Venue(77, 78)), 1, None))[0].grades

    async def race(self, period=Period.ALL):
        page = await self.app.scores.leaderboard(ORGANISER, "boop", Measure.GRADE, period, None)
        return [(each.place, each.user, each.grade_beaten) for each in page.ranking.entries]


@pytest.fixture
def ann(hall):
    return Player(hall)


async def resign(ann, table):
    await ann.app.games.resign(Caller(1, table.venue), table.id)


async def stay_away(ann, table):
    await ann.hall.wait(DAY + 60)


async def delete_the_thread(ann, table):
    await ann.app.games.abandon(table.venue.channel)


async def end_it_as_a_moderator(ann, table):
    await ann.app.games.stop_here(Caller(1, table.venue, moderator=True))


async def begin_another(ann, table):
    await ann.begin(server=11)


async def switch_learner_and_stay_away(ann, table):
    caller = Caller(1, table.venue)
    await ann.app.learners.add(caller, Mascot.HEN)
    assert (await ann.begin()).grade == 4
    await stay_away(ann, table)
    await ann.app.learners.switch(caller, FIRST)


async def take_it_back_and_leave(ann, table):
    await ann.app.games.offer(Caller(1, table.venue), table.id, Proposal.UNDO, None, confirmed=True)
    ann.chance = 0.5
    await delete_the_thread(ann, table)


@pytest.mark.parametrize(
    "leave",
    [
        stay_away,
        delete_the_thread,
        end_it_as_a_moderator,
        begin_another,
        switch_learner_and_stay_away,
        take_it_back_and_leave,
    ],
)
@pytest.mark.parametrize(("chance", "grades"), [(0.02, [7, 4]), (0.4, [7]), (None, [7])])
async def test_leaving_costs_a_level_only_in_a_lost_game(ann, leave, chance, grades):
    await ann.win()
    table, ann.chance = await ann.begin(), chance
    await leave(ann, table)
    assert await ann.grades() == ([4, *grades], 7)


@pytest.mark.parametrize(("chance", "grades"), [(0.005, ([4, 1], 4)), (0.05, None)])
async def test_a_game_of_kittens_is_lost_only_when_hardly_a_chance_is_left(ann, chance, grades):
    table, ann.chance = await ann.begin(rules="kittens"), chance
    await delete_the_thread(ann, table)
    assert await ann.grades() == grades


async def test_a_result_says_why_the_level_stayed(ann):
    await ann.app.store.db.write("INSERT INTO dials VALUES (1, 0, 'farm', 0.41, 40)")
    table = await ann.begin(game="farm", players=4)
    await resign(ann, table)
    said = at_end(await ann.app.store.games.load(table.id), words_for("en"))
    assert said == "🪜 Still level 9\n-# At a larger table it can take two losses to go down."
    earlier = await ann.begin()
    await ann.win()
    assert "began at a lower level" in at_end(await ann.win(earlier), words_for("en"))


async def test_resigning_is_a_loss_once_the_game_has_begun(ann):
    ann.chance = 0
    await resign(ann, await ann.begin(moves=0))
    assert await ann.grades() is None
    await resign(ann, await ann.begin(moves=2))
    assert await ann.grades() == ([4, 1], 4)


@pytest.mark.parametrize(
    ("end", "grades"),
    [
        (resign, [4, 7, 4]),
        (delete_the_thread, [4, 7, 4]),
        (Player.win, [4, 7, 10]),
        (lambda ann, table: ann.win(table, assisted=True), [4, 7, 4]),
    ],
)
async def test_a_lost_game_left_standing_counts_once_and_can_still_be_won(ann, end, grades):
    await ann.win()
    left, ann.chance = await ann.begin(), 0
    other = await ann.begin(moves=0)
    assert (other.grade, other.terms.grade_change) == (4, GradeChange(7, 4))
    assert (await ann.begin(moves=0)).terms.grade_change is None
    await end(ann, left)
    assert (await ann.grades()).grades == grades


async def test_wins_in_games_begun_together_rise_once(ann):
    tables = [await ann.begin(server=server) for server in (10, 11, 12)]
    await asyncio.gather(*map(ann.win, tables))
    assert await ann.grades() == ([4, 7, 7, 7], 7)


async def test_a_released_strength_carries_over_and_help_raises_nothing(ann):
    await ann.app.store.db.write("INSERT INTO dials VALUES (1, 0, 'boop', 0.41, 40)")
    assert await ann.grades() == ([9], 9)
    assert (await ann.win(assisted=True)).terms.grade_change == GradeChange(9, 9)
    assert (await ann.win()).terms.grade_change == GradeChange(9, 10)
    assert await ann.app.store.strengths.load(LearnerId(1), "boop") == (pytest.approx(0.46), 41)


def test_a_farm_match_is_lost_by_a_lead_that_shrinks_towards_the_end():
    start = Record(FARM, Setup("box")).stocked(Random(0)).state
    scores = [(0, 0), (0, 3), (0, 5), (9, 10), (8, 10), (10, 2)]
    lost = [each for each in scores if FARM.is_far_behind(replace(start, scores=each), 0)]
    assert lost == [(0, 5), (8, 10)]


async def test_the_race_is_by_the_best_level_beaten(ann):
    best = await ann.win(await ann.begin(Level.EXPERT, user=3))
    await ann.win(await ann.begin(Level.MEDIUM, user=3))
    await ann.win(await ann.begin(Level.HARD, user=2, rules="kittens"))
    await ann.hall.wait(7 * DAY)
    await ann.win()
    await ann.win()
    await ann.win(assisted=True)
    await ann.win(await ann.begin(Level.EXPERT, rated=False))
    await ann.win(await ann.begin(Level.EXPERT, server=11))
    await resign(ann, await ann.begin(Level.EXPERT))
    assert await ann.race() == [(1, 3, 20), (2, 2, 9), (3, 1, 7)]
    assert await ann.race(Period.WEEK) == [(1, 1, 7)]
    assert await ann.race(Period.LAST_WEEK) == [(1, 3, 20), (2, 2, 9)]

    await ann.app.tables.void(best)
    assert await ann.race() == [(1, 2, 9), (2, 3, 7), (2, 1, 7)]
    await ann.app.forgetting.forget(2)
    assert await ann.race() == [(1, 3, 7), (1, 1, 7)]


async def test_the_upgrade_gives_earlier_wins_the_grade_that_new_ones_get(ann):
    for rules in ("standard", "kittens"):
        for level in Level:
            await ann.win(await ann.begin(level, rules=rules))
    for level in (Level.EXPERT, Level.ADAPTIVE):  # In farm, luck alone can beat the expert.
        await ann.win(await ann.begin(level, game="farm"))
    [script] = (Path(data.__file__).parent / "migrations").glob("*_grades.sql")
    [update] = [part for part in script.read_text().split(";") if "UPDATE results" in part]
    db = sqlite3.connect(ann.hall.path)
    stored = db.execute("SELECT grade_beaten FROM results").fetchall()
    db.execute("UPDATE results SET grade_beaten = NULL")
    db.execute(update)
    upgraded = db.execute("SELECT grade_beaten FROM results").fetchall()
    db.close()
    assert upgraded == stored == [(grade,) for grade in (4, 7, 11, 20, 4, 4, 6, 9, 20, 7, None, 4)]
