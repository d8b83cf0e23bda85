"""Every step is held to the rules, and to its sentence."""

import re

import pytest

from cogs.screens.games import GAME_UIS
from play.course.steps import course_of, courses
from render.words import LANGUAGES, words_for
from rules.boop import MIDDLE, parse_move
from rules.registry import GAMES

STEPS = [(game, step) for game, each in courses().items() for step in each.steps + each.extras]
RIGHT = {
    "push": "K@b3 K@b4 K@b5",
    "block": "K@b3 K@e3",
    "graduate": "K@a3 K@d3",
    "weight": "C@c3 C@c4 C@c5 C@d3 C@d5 C@e3 C@e4 C@e5",
    "win": "C@a1 C@d4",
    "equal": "H5xP5",
    "sum": "H8xH3+S5",
    "leave": "H3 P2",
    "sweep": "S10xH1+P2+S3+H4",
    "cow": "H7xC7",
    "herd": "S6xP2+P4",
    "scopa": "P1",
}


def right_moves(step):
    return {str(move) for move in step.start.legal_moves() if step.play(move)[1]}


@pytest.mark.parametrize(("game", "step"), STEPS, ids=lambda each: getattr(each, "name", each))
def test_a_step_is_one_move_of_a_real_position(game, step):
    legal, right = {str(move) for move in step.start.legal_moves()}, right_moves(step)
    assert step.start.turn == 0
    assert step.answer in right
    if step.name == "place":
        assert right == legal
    elif step.name == "waiting":  # Along the line's own row, its pieces hold each other.
        assert {"K@a3", "K@e3", "K@f6"} <= right
        assert {"K@b2", "K@c4"} <= legal - right
    else:
        assert right == set(RIGHT[step.name].split())
        assert right < legal
    for move in right:
        after, _ = step.play(GAMES[game].parse_move(move))
        assert after.outcome or after.turn == 1 or step.name == "waiting", "a second move is needed"


def test_a_hint_in_boop_points_at_a_button():
    course = course_of("boop")
    assert all(parse_move(step.answer).cell in MIDDLE for step in course.steps + course.extras)


def test_what_is_said_after_a_step_is_what_the_rules_did():
    def after(game, name):
        step = course_of(game).step(name)
        return step.start.apply(GAMES[game].parse_move(step.answer))

    assert after("boop", "graduate").position.cats == (3, 0)
    assert after("boop", "win").outcome.winners == (0,)
    assert after("farm", "sweep").scores == (1, 0)
    assert [card.value for card in after("farm", "equal").piles[0]] == [5, 5]


@pytest.mark.parametrize("game", GAMES)
def test_a_course_has_six_steps_and_one_for_every_page(game):
    course = course_of(game)
    assert len(course.steps) == 6
    pages = {step.page for step in course.steps + course.extras}
    assert pages == {*GAME_UIS[game].LESSONS, f"{game}-rare"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_task_is_one_sentence_of_at_most_15_words(language):
    words = words_for(language)
    for game, step in STEPS:
        task, done = (words(f"step-{game}-{step.name}{part}") for part in ("", ".done"))
        assert len(re.findall(r"[.!?]", task)) == 1, task
        assert max(len(re.findall(r"[\w’-]+", said)) for said in (task, done)) <= 15, step.name
