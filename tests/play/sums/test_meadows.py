from collections import Counter
from dataclasses import replace
from datetime import date
from itertools import combinations
from random import Random

import pytest

from play.sums import learner as steps
from play.sums import meadows
from play.sums.meadows import GRADES, addends_of
from rules.farm import DECK

DAY = date(2026, 6, 3)


def check(exercise):
    """By trying every set of cards, and not with the rules that dealt it."""
    meadow, hand, answer = exercise.meadow, exercise.hand, exercise.answer
    assert not Counter([*meadow, *hand]) - Counter(DECK)
    assert answer.card in hand
    assert not Counter(answer.taken) - Counter(meadow)
    sets = (cards for size in range(1, len(meadow) + 1) for cards in combinations(meadow, size))
    sums = {addends_of(cards) for cards in sets}
    takings = {each for each in sums if sum(each) in [card.value for card in hand]}
    assert all(len(each) > 1 for each in takings), "an equal card needs no addition"
    assert exercise.addends in takings
    assert sum(exercise.addends) == answer.card.value
    assert len(hand) > 1 if exercise.is_sweep else takings == {exercise.addends}


@pytest.mark.parametrize("grade", GRADES)
def test_every_meadow_needs_a_real_addition_and_has_its_grades_size(grade):
    rng = Random(1)
    for exercise in (meadows.deal(grade, rng) for _ in range(100)):
        check(exercise)
        assert len(exercise.addends) == grade.addends
        assert exercise.answer.card.value in grade.totals
        assert (len(exercise.hand), len(exercise.meadow)) == (
            grade.hand,
            grade.meadow or grade.addends,
        )


def test_any_sum_that_the_deck_can_make_can_come_back_at_any_grade():
    rng, small = Random(2), [card for card in DECK if card.value < 10]
    sums = {addends_of(cards) for size in (2, 3) for cards in combinations(small, size)}
    sums = {each for each in sums if sum(each) <= 10} | {(1, 1, 1, 1, 2, 2, 2), (1, 2, 3, 4)}
    for grade in GRADES:
        for addends in sorted(sums):
            exercise = meadows.deal_again(grade, addends, rng)
            check(exercise)
            assert exercise.addends == addends


def solve(learner):
    exercise = learner.question.exercise
    wanted = list(exercise.answer.taken)
    for place, card in enumerate(() if exercise.is_sweep else exercise.meadow):
        if card in wanted:
            wanted.remove(card)
            learner = steps.tick(learner, place, on=True)
    learner = steps.answer(learner, exercise.hand.index(exercise.answer.card), 0)
    assert learner.question.solved
    return learner


def reveal(learner):
    return steps.hint(steps.hint(steps.hint(learner, 1), 2), 3)


def test_grades_grow_with_right_answers_and_ease_with_wrong_ones():
    rng = Random(3)
    learner, grades = steps.begin(DAY, rng), []
    for known in [True] * 30 + [False] * 20:
        learner = steps.deal_next(solve(learner if known else reveal(learner)), DAY, rng)
        grades.append(learner.grade)
    assert grades[:7] == [0, 0, 1, 1, 1, 2, 2]
    assert grades[29:34] == [8, 8, 7, 7, 6]
    assert grades[-1] == 0


def test_a_small_hint_costs_nothing_but_does_not_raise_the_grade():
    learner = solve(steps.hint(replace(steps.begin(DAY, Random(4)), run=2), 1))
    assert (learner.grade, learner.run, learner.missed) == (0, 2, ())
    assert not learner.question.slipped


def test_a_sum_comes_back_until_it_is_right_and_never_twice_running():
    rng = Random(5)
    learner = steps.begin(DAY, rng)
    hard, asked = learner.question.exercise.addends, []
    for _ in range(8):
        asked.append(learner.question.exercise.addends == hard)
        failing = asked[-1] and sum(asked) < 3
        learner = steps.deal_next(solve(reveal(learner) if failing else learner), DAY, rng)
    assert asked[:5] == [True, False, True, False, True]
    assert learner.missed == ()


@pytest.mark.parametrize("grade", [each for each in GRADES if not each.meadow])
def test_no_place_in_the_hand_is_usually_the_answer(grade):
    rng = Random(6)
    dealt = [meadows.deal(grade, rng) for _ in range(300)]
    places = Counter(each.hand.index(each.answer.card) for each in dealt)
    assert max(places.values()) < 0.55 * len(dealt)
