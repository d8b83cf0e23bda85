"""Simulated children take the course of `/sums`: `python -m bench.sums`.

Each does five tasks a day, and is right first time with a fixed chance, whatever is asked. So this
shows how the course paces and mixes its tasks, and not what a child learns from them.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from random import Random
from statistics import median

from play.sums import questions
from play.sums.progress import A_DAY, Progress, begin, deal_next, with_question
from play.sums.questions import HINT_STEPS, Question

WEEKS = 12
CHILDREN = 10
_MONDAY = date(2026, 9, 7)


@dataclass(frozen=True, slots=True)
class Day:
    number: int
    """From 0."""
    questions: list[Question]
    progress: Progress


def right_taps(question: Question) -> Iterator[tuple[list[int], int]]:
    """For each answer that a task needs, the places to tick and the choice to tap."""
    task = question.task
    if not task.kind.is_capture:
        yield [], task.choices.index(task.result)
        return
    for move in task.solutions().values():
        places: list[int] = []
        for card in move.taken:
            places += [next(n for n, c in enumerate(task.meadow) if c == card and n not in places)]
        yield places, task.hand.index(move.card)


def solve(progress: Progress, *, right: bool = True) -> Progress:
    """A child who does not know the answer has it shown."""
    for step in () if right else range(1, HINT_STEPS + 1):
        progress = with_question(progress, questions.hint(progress.question, step))
    for places, choice in right_taps(progress.question):
        question = progress.question
        for place in places:
            question = questions.tick(question, place, on=True)
        progress = with_question(progress, questions.answer(question, choice, question.fingerprint))
    return progress


def term(chance: float, rng: Random, weeks: int = WEEKS, tasks: int = A_DAY) -> Iterator[Day]:
    progress = begin(_MONDAY, rng)
    for number in range(7 * weeks):
        asked = []
        for done in range(tasks):
            if number or done:
                progress = deal_next(progress, _MONDAY + timedelta(days=number), done, rng)
            progress = solve(progress, right=rng.random() < chance)
            asked.append(progress.question)
        yield Day(number, asked, progress)


def steps_met(day: Day) -> int:
    return sum(skill.top + 1 for skill in day.progress.skills.values())


def largest_share(days: list[Day]) -> float:
    """Of one kind among a week's tasks."""
    weeks = (days[start : start + 7] for start in range(0, len(days), 7))
    counts = (Counter(q.task.kind for day in week for q in day.questions) for week in weeks)
    return max(max(count.values()) / count.total() for count in counts)


def waits(days: list[Day]) -> Iterator[int]:
    """Days from each mistake until its sum was asked again."""
    missed: dict[object, int] = {}
    for day in days:
        for question in day.questions:
            key = question.task.kind, question.task.addends
            if key in missed:
                yield day.number - missed.pop(key)
            if question.slipped:
                missed[key] = day.number


def main() -> None:
    for chance in (1.0, 0.8, 0.6):
        terms = [list(term(chance, Random(seed))) for seed in range(CHILDREN)]
        print(f"Right {chance:.0%} of the time, {CHILDREN} children, {WEEKS} weeks")
        for week in (1, 3, 5, 6, 9, WEEKS):
            ends = [days[7 * week - 1] for days in terms]
            steps, kinds = (
                median(map(steps_met, ends)),
                median(len(d.progress.skills) for d in ends),
            )
            print(f"  median after week {week}: {steps:g} steps of {kinds:g} kinds")
        fewest = min(len({q.task.kind for q in day.questions}) for days in terms for day in days)
        print(f"  fewest kinds in a day: {fewest}")
        share = max(largest_share(days[14:]) for days in terms)
        print(f"  largest share of one kind in a week, from the third: {share:.0%}")
        if found := [wait for days in terms for wait in waits(days)]:
            print(f"  days until a mistake is back: median {median(found):g}, most {max(found)}")


if __name__ == "__main__":
    main()
