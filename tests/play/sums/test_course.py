from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from itertools import combinations
from random import Random

import pytest

from bench.sums import largest_share, right_taps, solve, steps_met, term, waits
from play.sums import questions
from play.sums.course import COURSE, LEVELS, Kind
from play.sums.dealing import deal, deal_again
from play.sums.farmyard import MILESTONES, Farmyard
from play.sums.progress import begin, deal_next
from play.sums.questions import Question, Verdict
from play.sums.skills import Skill, Standing
from play.sums.tasks import addends_of
from render.pictures.farm.farmyard import ANIMALS
from rules.farm import DECK

DAY = date(2026, 6, 3)


def takings(task):
    """By trying every set of cards, and not with the rules that dealt it."""
    sets = (cards for size in range(1, 8) for cards in combinations(task.meadow, size))
    return {each for each in map(addends_of, sets) if sum(each) in task.choices}


def check(task):
    assert not Counter([*task.meadow, *task.hand, *task.compared]) - Counter(DECK)
    assert len(set(task.choices)) == len(task.choices)
    if not task.kind.is_capture:
        assert len(task.choices) > 1
        assert task.result in task.choices
        assert task.result == (task.addends[-1] if task.goal else sum(task.addends))
        return
    found = takings(task)
    assert min(map(len, found)) > 1, "an equal card needs no addition"
    assert set(task.solutions()) == (found if task.kind is Kind.WAYS else {task.addends})
    assert (len(found) == 1) == (task.kind is Kind.FIND)


@pytest.mark.parametrize("step", COURSE)
def test_every_step_deals_fair_tasks_whose_sums_can_come_back_at_any_level(step):
    rng = Random(1)
    for task in (deal(step, rng) for _ in range(10)):
        check(task)
        assert step.totals[0] <= sum(task.addends) <= step.totals[1]
        assert (len(task.choices), len(task.meadow) >= step.meadow) == (step.hand, True)
        check(deal_again(rng.choice(LEVELS[step.kind]), task.addends, rng))


@pytest.mark.parametrize("kind", [each for each in Kind if not each.is_capture])
def test_no_place_is_usually_the_answer(kind):
    rng, step = Random(6), LEVELS[kind][1]
    dealt = [deal(step, rng) for _ in range(100)]
    assert max(Counter(each.choices.index(each.result) for each in dealt).values()) < 55


@pytest.mark.parametrize("tasks", [5, 10])
def test_a_child_who_is_always_right_meets_a_new_kind_in_week_six(tasks):
    days = list(term(1.0, Random(1), weeks=6, tasks=tasks))
    asked = [{q.task.kind for day in days[:end] for q in day.questions} for end in (35, 42)]
    assert asked[0] < asked[1] == set(Kind)
    assert sum(q.new for day in days for q in day.questions) == steps_met(days[-1]) - 2


@pytest.mark.parametrize("chance", [0.8, 0.6])
def test_a_child_who_slips_has_mixed_days_and_keeps_moving(chance):
    days = list(term(chance, Random(2), weeks=8))
    assert min(len({q.task.kind for q in day.questions}) for day in days[14:]) >= 3
    assert largest_share(days[14:]) <= 0.4
    met = [steps_met(day) for day in days]
    assert all(early < late for early, late in zip(met, met[10:], strict=False))
    assert max(waits(days)) <= 7
    ducklings = [sum(each.mastered for each in day.progress.skills.values()) for day in days]
    assert ducklings == sorted(ducklings)


def test_a_child_who_is_never_right_is_given_nothing_harder():
    *_, last = term(0, Random(3), weeks=2)
    assert steps_met(last) == 2
    assert {each.standing for each in last.progress.skills.values()} == {Standing.NEEDS_HELP}


def test_a_mistake_comes_back_after_growing_gaps():
    rng = Random(4)
    progress = solve(begin(DAY, rng), right=False)
    hard, back = progress.question.task, []
    for number in range(1, 16):
        for done in range(5):
            progress = deal_next(progress, DAY + timedelta(days=number), done, rng)
            task = progress.question.task
            if progress.reviews and (task.kind, task.addends) == (hard.kind, hard.addends):
                back.append(number)
            progress = solve(progress)
    assert (back, progress.reviews) == ([1, 4, 11], ())


def test_a_kind_eases_and_recovers_and_stays_mastered():
    skill = Skill(level=2, top=2)
    for _ in range(8):
        assert not skill.mastered
        skill = skill.after(right=True, helped=False)
    assert skill.standing is Standing.SECURE
    for _ in range(4):
        skill = skill.after(right=False, helped=False)
    assert (skill.level, skill.standing, skill.mastered) == (0, Standing.NEEDS_HELP, True)
    assert skill.opened(3).level == 0
    assert replace(skill, run=1).after(right=True, helped=True).level == 0
    assert replace(skill, run=1).after(right=True, helped=False).level == 1


def play(question, places, choice):
    for place in places:
        question = questions.tick(question, place, on=True)
    return questions.answer(question, choice, question.fingerprint)


def first_of(kind):
    rng, step = Random(5), LEVELS[kind][0]
    return Question(1, deal(step, rng), DAY)


def test_a_way_counts_once_and_a_second_tap_changes_nothing():
    question = first_of(Kind.WAYS)
    (places, choice), other = right_taps(question)
    question = play(question, places, choice)
    assert questions.answer(question, choice, sum(1 << n for n in places)) == question
    question = play(question, places, choice)
    assert (question.tried.verdict, len(question.found)) == (Verdict.KNOWN, 1)
    question = play(question, *other)
    assert (question.solved, question.slipped) == (True, False)


def test_a_wrong_answer_counts_whatever_was_seen_where_nothing_is_ticked():
    question = first_of(Kind.ADD)
    [(_, right)] = right_taps(question)
    assert questions.answer(question, (right + 1) % 3, seen=1).slipped


def test_a_smaller_capture_adds_up_but_is_not_the_answer():
    question = first_of(Kind.MOST)
    as_any_way = replace(question, task=replace(question.task, kind=Kind.WAYS))
    question = play(question, *next(right_taps(as_any_way)))
    assert (question.tried.verdict, question.slipped) == (Verdict.FEWER, True)
    assert play(question, *next(right_taps(question))).solved


def test_each_milestone_has_its_animal():
    assert len(MILESTONES) == len(ANIMALS) == Farmyard(1000, 0).animals
    assert [(each.animals, each.days_to_next) for each in (Farmyard(0, 0), Farmyard(8, 0))] == [
        (0, 1),
        (5, 2),
    ]
