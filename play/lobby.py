"""Filling the seats. Each function takes a table and returns the changed one, or refuses."""

from dataclasses import dataclass, replace
from random import Random

from play.refusal import RefusalError
from rules.choices import ServerSettings
from rules.game import TARGET, Setup
from rules.level import Level
from rules.record import Record
from rules.registry import GAMES
from rules.table import Ending, Look, Pace, Phase, Seat, Table, Terms, Venue

DAILY_TARGET = 1


@dataclass(frozen=True, slots=True)
class Wish:
    """The game that somebody asks for. What is `None` is left to the defaults.

    Buttons carry these fields by their order, so a new one goes last.
    """

    game: str
    rules: str | None = None
    players: int | None = None
    target: int | None = None
    opponent: int | None = None
    computer: Level | None = None
    pace: Pace | None = None
    look: Look | None = None
    rated: bool = True
    arithmetic: bool = False


def lay(wish: Wish, host: int, venue: Venue, settings: ServerSettings) -> Table:
    if wish.opponent == host:
        raise RefusalError("challenged-self")
    if wish.opponent and wish.computer:
        raise RefusalError("opponent-and-computer")
    if venue.direct and not wish.computer:
        raise RefusalError("direct-needs-computer")
    game, pace = GAMES[wish.game], wish.pace or settings.pace
    setup = Setup(
        rules=wish.rules or game.rule_sets[0],
        players=wish.players or game.players[0],
        target=wish.target or (DAILY_TARGET if pace is Pace.DAILY else TARGET),
    )
    terms = Terms(pace, wish.look or settings.look, wish.rated, wish.arithmetic)
    invited = [Seat(wish.opponent, joined=False)] if wish.opponent else []
    table = Table(venue, Record(game, setup), terms, (Seat(host, host=True), *invited))
    return fill(table, host, wish.computer) if wish.computer else table


def rematch(last: Table, host: int) -> Table:
    """The same players on the same terms, with the first move passed on."""
    if last.seat_of(host) is None:
        raise RefusalError("not-your-game")
    seats = tuple(
        Seat(computer=seat.computer)
        if seat.user is None
        else Seat(seat.user, host=seat.user == host, joined=seat.user == host)
        for seat in (*last.seats[1:], last.seats[0])
        if seat.user is None or seat.user > 0
    )
    record = Record(last.game, replace(last.record.setup, decks=()))
    return Table(last.venue, record, replace(last.terms, rematch=True), seats)


def awaits(table: Table, user: int) -> bool:
    """Whether this is a rematch that holds a seat for the user."""
    return table.terms.rematch and any(s.user == user and not s.joined for s in table.seats)


def join(table: Table, user: int) -> Table:
    _require_lobby(table)
    index = table.seat_of(user)
    if index is None:
        if not table.free_seats:
            raise RefusalError("seats-are-held")
        return replace(table, seats=(*table.seats, Seat(user)))
    if table.seats[index].joined:
        raise RefusalError("already-seated")
    return table.with_seat(index, replace(table.seats[index], joined=True))


def leave(table: Table, user: int) -> Table:
    """Give a seat up or decline an invitation. A leaving host hands the table on."""
    _require_lobby(table)
    index = table.seat_of(user)
    if index is None:
        raise RefusalError("not-seated")
    if not table.seats[index].joined and table.record.setup.players == 2:
        return table.over(Ending.DECLINED)
    rest = replace(table, seats=(*table.seats[:index], *table.seats[index + 1 :]))
    if not table.seats[index].host:
        return rest
    for heir, seat in enumerate(rest.seats):
        if seat.present and seat.joined:
            return rest.with_seat(heir, replace(seat, host=True))
    return table.over(Ending.CANCELLED)


def cancel(table: Table, user: int) -> Table:
    _require_host(table, user)
    return table.over(Ending.CANCELLED)


def start_now(table: Table, user: int) -> Table:
    """Take the empty chairs away."""
    _require_host(table, user)
    seats = tuple(seat for seat in table.seats if seat.joined)
    if len(seats) not in table.game.players:
        raise RefusalError("too-few-players")
    return _resized(replace(table, seats=seats), len(seats))


def add_seat(table: Table, user: int) -> Table:
    _require_host(table, user)
    players = table.record.setup.players + 1
    if players not in table.game.players:
        raise RefusalError("no-more-seats")
    return _resized(table, players)


def fill(table: Table, user: int, level: Level) -> Table:
    """Seat computers in the free seats. One table's computers are all of one level."""
    _require_host(table, user)
    computer = Seat(computer=level)
    seats = [computer if seat.user is None else seat for seat in table.seats]
    return replace(table, seats=(*seats, *[computer] * table.free_seats))


def begin_if_full(table: Table, rng: Random) -> Table:
    if table.free_seats or not all(seat.joined for seat in table.seats):
        return table
    order = table.seats if table.terms.rematch else rng.sample(table.seats, len(table.seats))
    return replace(table, phase=Phase.PLAYING, seats=tuple(order))


def _resized(table: Table, players: int) -> Table:
    setup = replace(table.record.setup, players=players)
    return replace(table, record=Record(table.game, setup))


def _require_lobby(table: Table) -> None:
    if table.phase is not Phase.LOBBY:
        raise RefusalError("already-begun" if table.phase is Phase.PLAYING else "game-is-over")


def _require_host(table: Table, user: int) -> None:
    _require_lobby(table)
    if not any(seat.host and seat.user == user for seat in table.seats):
        raise RefusalError("host-only")
