"""Learners on one account, and what the upgrade makes of a child's sums."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

import data
from ai.strength import EASY_STRENGTH
from bench.sums import right_taps
from data import backups
from data.file import APPLICATION_ID
from data.models.learners import FIRST, LearnerId, Mascot
from play.caller import Caller
from play.puzzles.attempt import Status
from play.refusal import RefusalError
from play.sums.course import Kind
from play.tables.drafts import TableOptions
from play.time.units import DAY, HOUR
from render.text.refusals import explain
from render.words import words_for
from rules.level import Level
from rules.table import First
from rules.venue import Venue, VenueKind
from tests.play.hall import HALL, Hall

ANN, ALONE = Caller(1, HALL), Caller(1, Venue(-5, 5, VenueKind.BOT_DM))


async def do_five(app, caller=ANN):
    """Returns the last view, and the tasks."""
    sums, tasks = await app.sums.open(caller), []
    learner = sums.learners.id.number
    while not sums.streak:
        if sums.question.solved:
            sums = await app.sums.open(caller, learner, sums.question.id)
        tasks.append((question := sums.question).task)
        for places, choice in right_taps(question):
            for place in places:
                await app.sums.tick(caller, learner, question.id, place, on=True)
            sums = await app.sums.answer(caller, learner, question.id, choice, 0)
    return sums, tasks


async def holding_a_user(app):
    """The tables that have a row of Ann's, with the learners in each."""
    sql = """SELECT t.name FROM sqlite_master t, pragma_table_info(t.name) c
             WHERE t.type = 'table' AND c.name = 'learner'"""
    return {
        table: set(found)
        for table in await app.store.db.column(sql)
        if (found := await app.store.db.column(f"SELECT learner FROM {table} WHERE user = 1"))
    }


async def begin_a_game(app):
    options = TableOptions("boop", computer=Level.ADAPTIVE, first=First.ME)
    return await app.lobbies.open(ANN, await app.lobbies.draft(ANN, options))


async def lose(app, table):
    """Under way, so that it has a result."""
    await app.tables.change(table.id, lambda old: replace(old, under_way=True))
    await app.games.resign(ANN, table.id)


async def test_what_one_learner_began_stays_theirs_and_goes_with_them(hall):
    app = hall.app
    await do_five(app)
    await app.puzzles.another(ANN, "standard")
    hen = (await app.learners.add(ANN, Mascot.HEN)).id.number
    assert (await app.learners.add(ANN, Mascot.HEN)).mascots == {FIRST: "pig", hen: "hen"}
    hall.error += DAY
    assert (await do_five(app))[0].streak.days == 1
    puzzle, game = await app.puzzles.another(ANN, "kittens"), await begin_a_game(app)

    await app.learners.switch(ANN, FIRST)
    assert (await do_five(app))[0].streak.days == 2
    assert (await app.puzzles.another(ANN, "kittens")).token != puzzle.token
    while puzzle.status is Status.PLAYING:
        _, hint = await app.puzzles.hint(ANN, puzzle.token, 3)
        puzzle = await app.puzzles.play(ANN, puzzle.token, hint.move)
    await lose(app, game)
    assert (puzzle.learners.badge, await app.puzzles.stats(1)) == ("🐔", {})
    game = await begin_a_game(app)
    assert game.terms.strength == EASY_STRENGTH
    await lose(app, game)

    await app.learners.switch(ANN, hen)
    assert (await app.puzzles.stats(1))["kittens"].solved == 1
    assert (await app.streaks.all_of(1, HALL))["sums"].days == 1
    game = await begin_a_game(app)
    assert game.terms.strength < EASY_STRENGTH
    assert [hen in each for each in (await holding_a_user(app)).values()] == [True] * 8

    await app.learners.remove(ANN, hen)
    await app.learners.remove(ANN, hen)
    await lose(app, game)
    assert set().union(*(await holding_a_user(app)).values()) == {FIRST}
    with pytest.raises(RefusalError, match="last-learner"):
        await app.learners.remove(ANN, FIRST)
    await app.learners.add(ANN, Mascot.COW)
    await app.forgetting.forget(1)
    assert await holding_a_user(app) == {}
    assert not (await app.learners.of(1)).several
    games = await app.tables.readable(await app.store.db.column("SELECT id FROM games"))
    assert [(each.terms.learner, each.terms.grade_change) for each in games] == [(0, None)] * 3


async def test_old_steps_go_but_for_the_best_and_those_of_running_games(hall):
    strengths, who, running = hall.app.store.strengths, LearnerId(1), await begin_a_game(hall.app)
    await strengths.save(who, running, (0.2, 1), (0.3, 0.2))
    for number, value in enumerate([0.9, *[0.5] * 40], 1):
        await strengths.save(who, replace(running, id=number), (value, number), (0.4, value))
    assert await hall.app.store.db.value("SELECT count(*) FROM strength_steps") == 32
    assert await strengths.step_of(who, running.id) == (0.3, 0.2)
    grades, best = await strengths.history(who, "boop")
    assert (len(grades), best) == (31, 19)


async def test_the_backups_with_a_removed_learner_expire_as_usual(hall):
    app, path = hall.app, hall.app.store.db.path
    for mascot in (Mascot.HEN, Mascot.COW):
        await app.learners.add(ANN, mascot)
        await do_five(app)
        await app.puzzles.another(ANN, "kittens")
    before = backups.keep_daily(path, 1, 0)
    for number in (await app.learners.of(1)).mascots.keys() - {FIRST}:
        await app.learners.remove(ANN, number)
    backups.keep_daily(path, 1, DAY)
    assert not before.exists()


async def test_removing_the_first_learner_keeps_the_accounts_own_puzzles(hall):
    app = hall.app
    await do_five(app)
    daily = await app.puzzles.today(ANN)
    await app.puzzles.hint(ANN, daily.token, 3)
    await app.learners.add(ANN, Mascot.COW)
    await app.learners.switch(ANN, FIRST)
    assert (await app.learners.remove(ANN, FIRST)).mascot is Mascot.COW
    assert list(await app.puzzles.stats(1)) == ["standard"]
    await app.learners.add(ANN, Mascot.PIG)
    assert (await app.sums.open(ANN)).marks == ()


@pytest.mark.parametrize(
    ("grade", "levels"),
    [(0, {"add": 0, "missing": 0}), (8, {"add": 4, "find": 3, "missing": 1})],
)
async def test_a_day_begun_before_the_course_is_finished_in_it(tmp_path, grade, levels):
    hall, cards = Hall(tmp_path / "old.sqlite3"), [[1, "H"], [1, "P"]]
    exercise = {
        "meadow": cards,
        "hand": [[4, "P"], [5, "S"], [2, "S"]],
        "answer": {"card": [2, "S"], "taken": cards},
    }
    day = datetime.fromtimestamp(hall.now(), UTC).date().isoformat()
    attempt = {"id": 7, "exercise": exercise, "day": day, "repeat": False, "ticked": [], "hints": 1}
    attempt |= {"slipped": False, "tried": None}
    state = {"attempt": attempt, "grade": grade, "run": 0, "missed": [[1, 1, 1, 1, 2, 2, 2]]}
    with closing(sqlite3.connect(hall.path)) as db, db:
        for script in sorted((Path(data.__file__).parent / "migrations").glob("*.sql"))[:7]:
            db.executescript(script.read_text())
        db.executescript(f"PRAGMA user_version = 7; PRAGMA application_id = {APPLICATION_ID}")
        db.execute("INSERT INTO sums_learners VALUES (1, ?)", (json.dumps(state),))
        days = [("2020-01-01", "11111"), (day, "0")]
        db.executemany("INSERT INTO sums_days VALUES (1, ?, ?, 0)", days)
    await hall.start()
    try:
        question = (await hall.app.sums.open(ANN)).question
        assert (question.id, question.hints, question.task.addends) == (7, 1, (1, 1))
        sums, tasks = await do_five(hall.app)
        assert (sums.marks, sums.farmyard.animals) == ((False, True, True, True, True), 2)
        assert (1, 1, 1, 1, 2, 2, 2) in [task.addends for task in tasks]
        skills = (await hall.app.sums.report(ANN)).skills
        assert {kind: skill.level for kind, skill in skills.items()} == levels
        hall.error += 2 * DAY
        await do_five(hall.app)
        hall.error += DAY
        assert (Kind.TEN in [task.kind for task in (await do_five(hall.app))[1]]) == bool(grade)
    finally:
        await hall.app.close()


@pytest.mark.parametrize("hour", [-11, 11])
@pytest.mark.parametrize("zone", ["Pacific/Pago_Pago", "Pacific/Kiritimati"])
async def test_a_change_of_zone_loses_no_streak_and_gives_no_day_twice(hall, zone, hour):
    app = hall.app
    hall.error += hour * HOUR
    first, _ = await do_five(app, ALONE)
    hall.error += DAY
    await app.streaks.choose_zone(ALONE, zone)
    assert (await app.streaks.all_of(1, ALONE.venue))["sums"].days == 1
    assert (await app.sums.open(ANN)).day == first.day + timedelta(days=1), "a server keeps its own"
    hall.error += 2 * HOUR * (hour != 11)
    days = {first.day}
    for each in (zone, "UTC", zone):
        await app.streaks.choose_zone(ALONE, each)
        sums, _ = await do_five(app, ALONE)
        days.add(sums.day)
        assert sums.streak.days == (await app.sums.farmyard(ALONE, FIRST)).days == len(days)
    assert (await app.puzzles.today(ALONE)).score.record.day == datetime.fromtimestamp(
        hall.now(), ZoneInfo(zone)
    ).date()


async def test_a_zone_that_would_end_a_streak_waits_for_the_days_sums(hall):
    app = hall.app
    await do_five(app)
    await app.streaks.choose_zone(ALONE, "America/Los_Angeles")
    await app.learners.add(ANN, Mascot.HEN)
    hall.error += DAY + 14 * HOUR
    with pytest.raises(RefusalError, match="zone-ends-streak") as refused:
        await app.streaks.choose_zone(ALONE, "Europe/London")
    assert explain(refused.value.reason, refused.value.facts, words_for("ru")).endswith(
        "`/примеры` 🐷"
    )
    await app.learners.switch(ANN, FIRST)
    await do_five(app, ALONE)
    await app.streaks.choose_zone(ALONE, "Europe/London")
    assert (await do_five(app, ALONE))[0].streak.days == 3


async def test_the_course_goes_on_for_a_child_who_always_leaves_one_more_sum_open(hall):
    app, kinds = hall.app, set()
    for _ in range(6):
        sums, tasks = await do_five(app)
        kinds |= {task.kind for task in tasks}
        await app.sums.open(ANN, FIRST, after=sums.question.id)
        hall.error += DAY
    assert Kind.FIND in kinds


async def test_the_chart_outlasts_a_wrong_clock_and_a_new_learner(hall):
    app = hall.app
    await do_five(app)
    hall.error += 1000 * DAY
    await do_five(app)
    hall.error -= 999 * DAY
    await do_five(app)
    await app.learners.add(ANN, Mascot.HEN)
    report = await app.sums.report(ANN)
    assert (report.learners.badge, [week.asked for week in report.weeks]) == ("🐷", [10])
