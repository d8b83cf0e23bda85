"""Dealing tasks from the farm's deck. No capture can be made with an equal card."""

from collections.abc import Collection, Iterable
from functools import cache
from itertools import combinations
from random import Random

from play.sums.course import Kind, Step
from play.sums.tasks import Addends, Task, addends_of
from rules.farm import DECK, Card, Cards
from rules.farm.cards import without

_TRIES = 50
_NEAR = 3
"""How far from the answer the other hand cards should be, so that it cannot be told by size."""
_GAPS = (Kind.MISSING, Kind.TEN, Kind.MORE)
_CARDS, _BEYOND_TEN = range(1, 11), range(11, 21)


def deal(step: Step, rng: Random, avoid: Collection[Addends] = ()) -> Task:
    """With any of the step's sums. One in `avoid` is taken only if there is no other."""
    sums = [each for each in _sums(step) if each not in avoid] or _sums(step)
    # The total is drawn first. Most sums are large, so the largest card would be a good guess.
    total = rng.choice(sorted(set(map(sum, sums))))
    return _fullest(step, [each for each in sums if sum(each) == total], rng)


def deal_again(step: Step, addends: Addends, rng: Random) -> Task:
    """New cards for a given sum."""
    return _fullest(step, [addends], rng)


def _fullest(step: Step, sums: list[Addends], rng: Random) -> Task:
    """The deal nearest to the step's sizes: some sums leave no room for so many other cards."""
    if step.kind is not Kind.ADD and not step.kind.is_capture:
        return _equation(step, rng.choice(sums), rng)

    def shortfall(task: Task) -> tuple[int, ...]:
        lacking = step.ways - len(task.captures()) if step.ways > 1 else 0
        return max(lacking, 0), max(step.meadow - len(task.meadow), 0), step.hand - len(task.hand)

    tried = []
    for _ in range(_TRIES):
        tried.append(task := _meadow(step, rng.choice(sums), rng))
        if not any(shortfall(task)):
            return task
    return min(tried, key=shortfall)


@cache
def _sums(step: Step) -> list[Addends]:
    """Every sum of the step that the deck can make."""
    (low, high), (least, most) = step.totals, step.largest
    values = [card.value for card in DECK if card.value <= min(most, high - step.addends + 1)]
    sums = {
        each
        for each in combinations(values, step.addends)
        if low <= sum(each) <= high and each[-1] >= least
    }
    if step.kind is Kind.WAYS:  # Its cards all differ, so that each way is one set of buttons.
        sums = {each for each in sums if len(set(each)) == len(each)}
    if step.kind in _GAPS:
        sums = {(*s[:n], *s[n + 1 :], s[n]) for s in sums for n in range(step.addends)}
    return sorted(sums)


def _ways(meadow: Addends, hand: Addends) -> set[Addends]:
    """The sums that the hand can take. A deal tries hundreds, so it goes by values alone."""
    sums: set[Addends] = {()}
    for value in meadow:
        sums |= {(*each, value) for each in sums if sum(each) + value <= hand[-1]}
    return {each for each in sums if sum(each) in hand}


def _draw(values: Iterable[int], rng: Random, drawn: Cards = ()) -> Cards:
    """A card of each value, while the deck has one besides those already `drawn`."""
    deck, cards = list(without(DECK, drawn)), []
    for value in values:
        if fitting := [card for card in deck if card.value == value]:
            cards.append(rng.choice(fitting))
            deck.remove(cards[-1])
    return tuple(cards)


def _equation(step: Step, addends: Addends, rng: Random) -> Task:
    """The choices are neighbours, since most slips are by one or two."""
    gap = step.kind in _GAPS
    known = addends[:-1] if gap else addends
    result, possible = (addends[-1], _CARDS) if gap else (sum(addends), _BEYOND_TEN)
    runs = [possible[start : start + step.hand] for start in range(len(possible) - step.hand + 1)]
    choices = rng.choice([run for run in runs if result in run])
    meadow = _draw(rng.sample(known, len(known)), rng)
    if not gap:
        return Task(step.kind, addends, meadow, (), tuple(choices), counters=step.counters)
    goal = sum(addends)
    tens_and_ones = (10, goal - 10) if goal > 10 else (goal,)
    compared = _draw(tens_and_ones, rng, meadow) if step.kind is Kind.MORE else ()
    hand = _draw(choices, rng, (*meadow, *compared))
    return Task(step.kind, addends, meadow, hand, (), goal, compared, step.counters)


def _meadow(step: Step, addends: Addends, rng: Random) -> Task:
    kind, total = step.kind, sum(addends)
    drawn = _draw((total, *addends), rng)
    deck = without(tuple(rng.sample(DECK, len(DECK))), drawn)
    hand, meadow = list(drawn[:1]), list(drawn[1:])

    def is_fair(hand: list[Card], meadow: list[Card]) -> bool:
        values = {card.value for card in meadow}
        if values & {card.value for card in hand}:
            return False
        if kind is Kind.ADD:
            return True
        sums = _ways(addends_of(tuple(meadow)), addends_of(tuple(hand))) - {addends}
        if kind is Kind.WAYS:
            return len(values) == len(meadow) and len(sums) < step.ways
        return all(len(each) < len(addends) for each in sums) if kind is Kind.MOST else not sums

    for card in sorted(deck, key=lambda card: max(abs(card.value - total), _NEAR)):
        is_new = all(card.value != held.value for held in hand)
        if len(hand) < step.hand and is_new and is_fair([*hand, card], meadow):
            hand.append(card)
    size = max(step.meadow, len(addends) + 1) if step.meadow else 0
    for card in sorted(deck, key=lambda card: card.value > total):  # Larger ones are too easy.
        if len(meadow) < size and is_fair(hand, [*meadow, card]):
            meadow.append(card)
    rng.shuffle(meadow)
    rng.shuffle(hand)
    return Task(kind, addends, tuple(meadow), tuple(hand))
