"""Moving and giving up. Each function takes a table and returns the changed one, or refuses."""

from dataclasses import replace

from play.refusal import RefusalError, StaleError
from rules.game import Ability, IllegalMoveError, Move
from rules.level import Level
from rules.table import Ending, Happening, News, Phase, Proposal, Table

STAND_IN = Level.MEDIUM
"""Plays on for someone who leaves a table of three or four."""


def seat_of(table: Table, user: int, position_id: int | None = None) -> int:
    """The seat from which `user` plays a running game. A tap says which position it was for."""
    if table.phase is not Phase.PLAYING:
        raise RefusalError("not-begun" if table.phase is Phase.LOBBY else "game-is-over")
    index = table.seat_of(user)
    if index is None:
        raise RefusalError("not-your-game")
    if table.seats[index].left:
        raise RefusalError("you-left")
    if position_id is not None and position_id != table.position_id:
        raise StaleError
    return index


def seat_on_turn(table: Table, user: int, position_id: int | None = None) -> int:
    """The user's seat, if it may move now."""
    index = seat_of(table, user, position_id)
    if index != table.state.turn:
        raise RefusalError("not-your-turn", mover=table.mover)
    return index


def move(table: Table, chosen: Move) -> Table:
    """Make a move for whoever is on turn."""
    try:
        record = table.record.then(chosen)
    except IllegalMoveError as illegal:
        raise RefusalError(illegal.reason, **illegal.facts) from None
    if mode := table.game.mode_of(table.state, chosen):
        table = with_mode(table, table.turn, mode)
    # A draw offer outlives its maker's own move. Any other offer is answered by moving.
    offer = table.offer
    stands = offer and offer.proposal is Proposal.DRAW and offer.seat == table.state.turn
    news = table.news if table.automatic else None  # The bot moves before anybody has read it.
    if offer and not stands:
        own = offer.seat == table.turn
        news = News(Happening.WITHDRAWN if own else Happening.PLAYED_ON, table.turn, offer.proposal)
    table = replace(table, record=record, offer=offer if stands else None, news=news)
    if is_under_way(table) and not table.under_way:
        table = replace(table, under_way=True)
    return table.over(Ending.PLAYED) if record.state.outcome else table


def with_mode(table: Table, index: int, mode: str) -> Table:
    return table.with_seat(index, replace(table.seats[index], mode=mode))


def is_under_way(table: Table) -> bool:
    return table.under_way or len(table.moves) >= len(table.seats)


def turn_goes_on(old: Table, new: Table) -> bool:
    """Whether a move has left its maker a second step to take."""
    onward = len(new.moves) > len(old.moves)
    return onward and new.state.turn == old.state.turn and new.game.has(Ability.TWO_STEP_TURNS)


def resign(table: Table, user: int, side: int | None = None) -> Table:
    """Somebody who has every seat names the `side` that gives up, or else calls the game off."""
    index = seat_of(table, user)
    if not table.terms.hotseat:
        return give_up(table, index, Ending.RESIGNED)
    if side is None:
        return table.over(Ending.CANCELLED)
    if side not in range(len(table.seats)):
        raise RefusalError("unknown-button")
    return give_up(table, side, Ending.RESIGNED)


def give_up(table: Table, index: int, ending: Ending) -> Table:
    """The game ends if too few people are left. Otherwise a computer takes the seat over."""
    leaver = replace(
        table.seats[index],
        left=1 + max(seat.left for seat in table.seats),
        points_on_leaving=table.state.points[index],
        moves_on_leaving=len(table.moves),
        timed_out=ending is Ending.TIMED_OUT,
    )
    table = table.with_seat(index, leaver)
    people_needed = 1 if table.opponents else 2
    too_few = sum(seat.present for seat in table.seats) < people_needed
    if too_few or table.terms.hotseat or not table.game.has(Ability.COMPUTER):
        return table.over(ending)
    table = replace(table, news=News(Happening.LEFT, index))
    return table.with_seat(index, replace(leaver, computer=STAND_IN))


def stop(table: Table, ending: Ending) -> Table:
    """End a lobby or a game without a result."""
    if table.phase is Phase.OVER:
        raise RefusalError("game-is-over")
    return table.over(ending)


def allows_hints(table: Table) -> bool:
    friendly = not table.terms.rated or table.opponents is not None
    return friendly and table.game.has(Ability.COMPUTER)


def help_has_a_price(table: Table) -> bool:
    """Whether a hint or a takeback would now take a win off the leaderboard."""
    return table.terms.rated and table.opponents is not None and not table.assisted


def take_hint(table: Table, user: int, position_id: int) -> Table:
    seat_on_turn(table, user, position_id)
    if not allows_hints(table):
        raise RefusalError("no-hints-when-rated")
    return replace(table, assisted=True)
