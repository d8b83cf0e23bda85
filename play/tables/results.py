"""Who won, and what each person has earned."""

from rules.result import Finish, Result, Standing
from rules.table import Ending, Table

QUICK_MOVES = 20
"""A game of fewer moves is a quick one, of which only a few count."""
_DECIDED = (Ending.PLAYED, Ending.RESIGNED, Ending.TIMED_OUT, Ending.AGREED)


def places(table: Table) -> list[int]:
    """Each seat's place, from 1; equal seats share one. Empty if the game has no result.

    Those who gave up come last, the first to go lowest, whatever their stand-ins scored.
    """
    grace = table.game.grace_turns
    if grace or table.terms.tournament:  # There, giving up so early is a forfeit in every game.
        grace = max(grace, len(table.seats))
    too_early = len(table.moves) < grace and not table.under_way and not table.results
    too_early = too_early and table.ending is not Ending.PLAYED  # From a given position.
    resigned_first = table.ending is Ending.ABANDONED and any(seat.left for seat in table.seats)
    if too_early or not (table.ending in _DECIDED or resigned_first):
        return []
    state = table.state
    winners = state.outcome.winners if state.outcome else ()
    merits = [
        (0, seat.left, 0) if seat.left else (1, index in winners, state.points[index])
        for index, seat in enumerate(table.seats)
    ]
    return [1 + sum(other > merit for other in merits) for merit in merits]


def winners(table: Table) -> list[int]:
    """The seats in first place. Several have drawn."""
    if not (placed := places(table)) and table.forfeit_winner is not None:
        return [table.forfeit_winner]
    return [i for i, place in enumerate(placed) if place == 1 and not table.seats[i].left]


def crowned(table: Table) -> tuple[int, ...]:
    """The sole winner of a finished game, if it has one."""
    first = winners(table)
    return tuple(first) if len(first) == 1 else ()


def results(table: Table, ended: float) -> list[Result]:
    """One for each person, not yet rated. A game on a shared phone counts nowhere."""
    if table.terms.hotseat:
        return []
    first = winners(table)
    quick = len(table.moves) < table.game.short_games.get(table.setup.rules, QUICK_MOVES)
    found = []
    for index, place in enumerate(places(table)):
        seat = table.seats[index]
        if seat.user is None:
            continue
        finish = Finish.WIN if first == [index] else Finish.DRAW if index in first else Finish.LOSS
        points = seat.points_on_leaving if seat.left else table.state.points[index]
        stood_in = seat.computer is not None
        found.append(
            Result(
                table=table.id,
                seat=index,
                user=seat.user,
                ended=ended,
                opponents=table.opponents,
                place=place,
                finish=finish,
                points=points + table.game.points_for_win * (finish is Finish.WIN),
                quick=quick,
                standing=_standing(table, finish),
                feats={} if stood_in else table.state.feats(index),
                rated=table.terms.moves_rating,
                limited=quick or table.terms.tournament is None,
                grade_beaten=_grade_at_stake(table) if finish is Finish.WIN else None,
            )
        )
    return found


def _grade_at_stake(table: Table) -> int | None:
    """A fixed computer counts as its landmark, unless lucky cards can beat it."""
    if table.grade or table.game.hidden_cards or not table.opponents:
        return table.grade
    return table.game.landmarks.get(table.setup.rules, {}).get(table.opponents)


def _standing(table: Table, finish: Finish) -> Standing:
    if not table.terms.rated:
        return Standing.UNRATED
    helped = table.opponents and table.assisted and finish is not Finish.LOSS
    return Standing.ASSISTED if helped else Standing.COUNTED
