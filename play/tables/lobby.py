"""Filling the seats. Each function takes a table and returns the changed one, or refuses."""

from dataclasses import replace
from random import Random

from play.refusal import RefusalError
from rules.game import Ability
from rules.level import Level
from rules.record import Record
from rules.table import Ending, First, Phase, Seat, Table


def is_rematch_of(table: Table, last: Table) -> bool:
    if table.terms.follows:
        return table.terms.follows == last.id
    # A rematch that was stored in format 1 does not name its game.
    same_players = {seat.user for seat in table.seats} == {seat.user for seat in last.seats}
    alike = table.game is last.game and table.venue == last.venue and same_players
    return table.terms.rematch and alike


def has_seat_for(table: Table, user: int) -> bool:
    """Whether `join` would seat the user."""
    index = table.seat_of(user)
    free = bool(table.free_seats) if index is None else not table.seats[index].joined
    return table.phase is Phase.LOBBY and free


def can_be_joined(table: Table) -> bool:
    """Whether it has a seat that is free, or held for somebody."""
    unfilled = bool(table.free_seats) or not all(seat.joined for seat in table.seats)
    return table.phase is Phase.LOBBY and unfilled


def others_joined(table: Table, user: int) -> bool:
    return any(seat.joined and seat.user not in (None, user) for seat in table.seats)


def join(table: Table, user: int) -> Table:
    """Whoever is `away` joins a second time, at the table."""
    _require_lobby(table)
    index = table.seat_of(user)
    if index is None:
        if not table.free_seats:
            raise RefusalError("seats-are-held")
        return replace(table, seats=(*table.seats, Seat(user)))
    if table.seats[index].joined and not table.seats[index].away:
        raise RefusalError("already-seated")
    return table.with_seat(index, replace(table.seats[index], joined=True))


def seen_in(table: Table, user: int, channel: int) -> Table:
    """Note where a player has acted. No clock starts for one who is not at the table."""
    index = table.seat_of(user)
    if index is None or not table.terms.pace.timed:
        return table
    return table.with_seat(index, replace(table.seats[index], away=channel != table.venue.channel))


def leave(table: Table, user: int) -> Table:
    """Give a seat up or decline an invitation. A leaving host hands the table on."""
    _require_lobby(table)
    index = table.seat_of(user)
    if index is None:
        raise RefusalError("not-seated")
    if table.terms.fixed_seats:
        return table.with_seat(index, replace(table.seats[index], left=1)).over(Ending.DECLINED)
    if not table.seats[index].joined and table.record.setup.players == 2:
        return table.over(Ending.DECLINED)
    rest = replace(table, seats=(*table.seats[:index], *table.seats[index + 1 :]))
    if not table.seats[index].host:
        return rest
    for heir, seat in enumerate(rest.seats):
        if seat.present and seat.joined:
            rest = replace(rest, terms=replace(rest.terms, first=First.LOT))
            return rest.with_seat(heir, replace(seat, host=True))
    return table.over(Ending.CANCELLED)


def cancel(table: Table, user: int) -> Table:
    require_host(table, user)
    return table.over(Ending.CANCELLED)


def start_now(table: Table, user: int) -> Table:
    """Drop the seats that are free or only held, so that the game can begin."""
    require_host(table, user)
    seats = tuple(seat for seat in table.seats if seat.joined)
    if len(seats) not in table.game.players:
        raise RefusalError("too-few-players")
    return _resized(replace(table, seats=seats), len(seats))


def add_seat(table: Table, user: int) -> Table:
    require_host(table, user)
    players = table.record.setup.players + 1
    if players not in table.game.players:
        raise RefusalError("no-more-seats")
    return _resized(table, players)


def fill(table: Table, user: int, level: Level) -> Table:
    """Seat computers in the free seats. One table's computers are all of one level."""
    require_host(table, user)
    if not table.game.has(Ability.COMPUTER):
        raise RefusalError("no-computer")
    computer = Seat(computer=level)
    seats = [computer if seat.user is None else seat for seat in table.seats]
    return replace(table, seats=(*seats, *[computer] * table.free_seats))


def begin_if_full(table: Table, rng: Random) -> Table:
    if table.free_seats or any(seat.away or not seat.joined for seat in table.seats):
        return table
    in_order = table.terms.rematch or table.terms.fixed_seats
    order = table.seats if in_order else rng.sample(table.seats, len(table.seats))
    if table.terms.first is not First.LOT:
        opener = next(seat for seat in order if seat.host == (table.terms.first is First.ME))
        start = order.index(opener)
        order = [*order[start:], *order[:start]]
    return replace(table, phase=Phase.PLAYING, seats=tuple(order))


def _resized(table: Table, players: int) -> Table:
    setup = replace(table.record.setup, players=players)
    return replace(table, record=Record(table.game, setup))


def _require_lobby(table: Table) -> None:
    if table.phase is not Phase.LOBBY:
        raise RefusalError("already-begun" if table.phase is Phase.PLAYING else "game-is-over")


def require_host(table: Table, user: int) -> None:
    _require_lobby(table)
    if not table.host or table.host.user != user:
        raise RefusalError("host-only")
