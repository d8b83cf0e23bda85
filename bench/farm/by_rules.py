"""Checks a review's reasons by playing them out in `rules`, with none of the review's own code.

The setup must hold a deck more than the match used, since another line may need it.
"""

from collections.abc import Sequence
from dataclasses import replace

from play.review.farm.choices import FarmMoment
from rules.farm import COW, Card, Cards, FarmMove, FarmState


def holds(moment: FarmMoment, states: Sequence[FarmState]) -> bool:
    """A best play's reason must hold against some other play, and any other against `played`."""
    if moment.better:
        return _holds(moment, states, moment.better, moment.played)
    others = states[moment.ply].legal_moves()
    return any(_holds(moment, states, moment.played, other) for other in others)


def _holds(moment: FarmMoment, states: Sequence[FarmState], good: FarmMove, bad: FarmMove) -> bool:
    assert moment.why
    state, reason, reply, unseen, herd, follow_up = states[moment.ply], *moment.why
    (good_pile, good_sweep), (bad_pile, bad_sweep) = _gains(state, good), _gains(state, bad)
    if reason == "sweep":
        return good_sweep and not bad_sweep
    if reason == "cow":
        return COW in good_pile and COW not in bad_pile
    if reason == "last-capture":
        good_ends, bad_ends = (_captures_last(state, move, state.turn) for move in (good, bad))
        return good_ends and not bad_ends
    if reason == "set-up":
        then, otherwise = (
            replace(state.apply(m), turn=state.turn).legal_moves() for m in (good, bad)
        )
        assert follow_up
        return follow_up in then and all(len(m.taken) < len(follow_up.taken) for m in otherwise)
    if reason in ("cards", "herd"):

        def count(cards: Cards) -> int:
            return sum(herd in (None, card.animal) for card in cards)

        piles = [count(pile) for pile in state.piles]
        rest = count(state.deck + state.meadow + sum(state.hands, ()))
        own = piles.pop(state.turn)
        undecided = own + rest >= max(piles) and max(piles) + rest >= own
        return count(good_pile) > count(bad_pile) and undecided

    def threats(move: FarmMove) -> list[FarmMove]:
        after, found = state.apply(move), []
        for card in _possible(states, moment.ply):
            held = _holding(after, card, *after.hands[after.turn][1:])
            for answer in held.legal_moves():
                harms = _gains(held, answer)[1] if reason == "open-sweep" else COW in answer.taken
                found += [answer] * (harms and answer.card == card)
        return found

    allowed, prevented = threats(bad), threats(good)
    fewer = len(prevented) < len(allowed) == unseen if reason == "open-sweep" else not prevented
    return reply in allowed and fewer


def _gains(state: FarmState, move: FarmMove) -> tuple[Cards, bool]:
    """The cards that a play wins, and whether it earns a sweep."""
    after = state.apply(move)
    if after.sheets == state.sheets:
        return after.piles[state.turn][len(state.piles[state.turn]) :], after.plays[-1].sweep
    return (move.card, *move.taken) * bool(move.taken), after.plays[-1].sweep


def _captures_last(state: FarmState, move: FarmMove, seat: int) -> bool:
    after = state.apply(move)
    if after.sheets != state.sheets:
        return after.sheets[-1].last_capturer == seat
    lines = (_captures_last(after, reply, seat) for reply in after.legal_moves())
    return any(lines) if after.turn == seat else all(lines)


def _possible(states: Sequence[FarmState], ply: int) -> list[Card]:
    """The cards unseen by the mover with which the next seat's plays of this deal were legal."""
    state = states[ply]
    seat = (state.turn + 1) % len(state.hands)
    unseen = state.deck + sum((h for n, h in enumerate(state.hands) if n != state.turn), ())
    earlier = [
        (before, state.plays[number].move)
        for number, before in enumerate(states[:ply])
        if (before.round, before.deck, before.turn) == (state.round, state.deck, seat)
        and state.hands[seat]
    ]
    return [
        card
        for card in unseen
        if all(move in _holding(then, move.card, card).legal_moves() for then, move in earlier)
    ]


def _holding(state: FarmState, *cards: Card) -> FarmState:
    hands = [cards if seat == state.turn else hand for seat, hand in enumerate(state.hands)]
    return replace(state, hands=tuple(hands))
