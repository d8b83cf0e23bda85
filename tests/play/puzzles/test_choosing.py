import json
from datetime import date, timedelta
from random import Random

import pytest

from play.puzzles import collection
from play.puzzles.collection import daily, next_puzzle, puzzle_by_id
from play.puzzles.rating import FIRST_RATINGS, rate

FIRST_RATING = FIRST_RATINGS["standard"]
MONDAY = date(2027, 1, 4)


def days(count):
    return [MONDAY + timedelta(number) for number in range(count)]


def standard_ids():
    return [each.id for each in collection.all_puzzles() if each.rules == "standard"]


def test_every_week_runs_from_an_easy_monday_to_a_hard_sunday():
    puzzles = [daily(day) for day in days(7 * 260)]
    for monday in range(0, len(puzzles), 7):
        week = puzzles[monday : monday + 7]
        assert [each.rating for each in week] == sorted(each.rating for each in week)
        assert week[0].rating < 1100
        assert week[6].wins_in == 3


def test_no_daily_puzzle_comes_again_for_five_years():
    assert len({daily(day).id for day in days(7 * 260)}) == 7 * 260


def test_appending_puzzles_moves_no_daily_one(tmp_path, monkeypatch):
    before, text = [daily(day) for day in days(30)], collection.FILE.read_text()
    row = json.loads(text.splitlines()[0]) | {"id": text.count("\n") + 1}
    row.pop("day", None)
    (longer := tmp_path / "boop.jsonl").write_text(text + json.dumps(row) + "\n")
    monkeypatch.setattr(collection, "FILE", longer)
    collection.all_puzzles.cache_clear()
    try:
        assert puzzle_by_id(row["id"]).position == row["position"]
        assert [daily(day) for day in days(30)] == before
    finally:
        collection.all_puzzles.cache_clear()


@pytest.mark.parametrize("rating", [700, 1200, 1700, 2200])
def test_an_extra_puzzle_stays_near_the_rating_without_repeats_or_coming_dailies(rating):
    seen, rng = [], Random(0)
    for _ in range(40):
        puzzle = next_puzzle(rating, seen, MONDAY, rng, "standard")
        assert puzzle.rules == "standard"
        assert abs(puzzle.rating - rating) <= 100
        seen.append(puzzle.id)
    assert len(set(seen)) == 40
    assert not set(seen) & {daily(day).id for day in days(365)}


def test_a_child_can_ask_for_kittens():
    assert next_puzzle(700, [], MONDAY, Random(0), "kittens").rules == "kittens"


def test_a_coming_daily_puzzle_is_better_than_a_repeat():
    last = daily(MONDAY + timedelta(9))
    seen = [each for each in standard_ids() if each != last.id]
    assert next_puzzle(1500, seen, MONDAY, Random(0), "standard") == last


def test_a_player_who_has_seen_all_gets_those_seen_longest_ago():
    seen, rng = standard_ids(), Random(0)
    for _ in range(30):
        puzzle = next_puzzle(1500, seen, MONDAY, rng, "standard")
        assert puzzle.id not in seen[-1000:]
        seen.append(puzzle.id)


def test_a_hard_puzzle_gains_more_and_costs_less_than_an_easy_one():
    values = [
        rate(FIRST_RATING, puzzle, solved=solved).value
        for solved in (False, True)
        for puzzle in (700, 1300)
    ]
    assert values[0] < values[1] < FIRST_RATING.value == 1000 < values[2] < values[3]


@pytest.mark.parametrize("strength", [700, 1500, 2200])
def test_the_rating_finds_a_players_strength_and_keeps_moving(strength):
    rating, rng = FIRST_RATING, Random(0)
    for _ in range(100):
        chance = 1 / (1 + 10 ** ((rating.value - strength) / 400))
        rating = rate(rating, rating.value, solved=rng.random() < chance)
    assert rating.games == 100
    assert abs(rating.value - strength) < 150
    assert 5 <= rate(rating, rating.value, solved=True).value - rating.value <= 25


def test_a_run_of_failures_stops_at_a_floor():
    rating = FIRST_RATING
    for _ in range(100):
        rating = rate(rating, 600, solved=False)
    assert rating.value == 400
