"""Filling the seats. Each function takes a table and returns the changed one, or refuses."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from play.refusal import RefusalError
from rules.choices import ServerSettings
from rules.game import TARGET, Ability, Setup
from rules.level import Level
from rules.record import Record
from rules.registry import GAMES
from rules.table import Ending, First, Look, Pace, Phase, Seat, Table, Terms, Venue

DAILY_TARGET = 1


@dataclass(frozen=True, slots=True)
class TableOptions:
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
    first: First | None = None


def lay(options: TableOptions, host: int, venue: Venue, settings: ServerSettings) -> Table:
    """A new lobby with its host, and any invited opponent or computers. It is not yet stored."""
    if options.opponent == host:
        raise RefusalError("challenged-self")
    if options.opponent and options.computer:
        raise RefusalError("opponent-and-computer")
    if venue.direct and not options.computer:
        raise RefusalError("direct-needs-computer")
    invited = [Seat(options.opponent, joined=False)] if options.opponent else []
    table = _table(options, (Seat(host, host=True), *invited), venue, settings)
    return fill(table, host, options.computer) if options.computer else table


def lay_for(
    options: TableOptions,
    players: Sequence[int],
    venue: Venue,
    settings: ServerSettings,
    tournament: int | None = None,
) -> Table:
    """A table with no host, for players who move in the order given.

    It begins at once or, in a tournament, when all of them have joined to say that they are ready.
    """
    if len(set(players)) != len(players) or len(players) not in GAMES[options.game].players:
        raise ValueError(f"{options.game} cannot be played by {len(set(players))} people")
    options = replace(options, players=len(players))
    seats = tuple(Seat(user, joined=tournament is None) for user in players)
    table = _table(options, seats, venue, settings)
    terms = replace(table.terms, arranged=True, first=First.LOT, tournament=tournament)
    return replace(table, terms=terms)


def usual_target(pace: Pace) -> int:
    return DAILY_TARGET if pace is Pace.DAILY else TARGET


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
    terms = replace(
        last.terms,
        rematch=True,
        arranged=False,
        first=First.LOT,
        moves_rating=last.setup.rules not in last.game.unrated_rule_sets,
        strength=None,
        follows=last.id,
        tournament=None,
    )
    return Table(last.venue, record, terms, seats)


def awaits(table: Table, user: int) -> bool:
    """Whether this is a rematch that holds a seat for the user."""
    return table.terms.rematch and any(s.user == user and not s.joined for s in table.seats)


def is_rematch_of(table: Table, last: Table) -> bool:
    if table.terms.follows:
        return table.terms.follows == last.id
    same_players = {seat.user for seat in table.seats} == {seat.user for seat in last.seats}
    return table.terms.rematch and table.game is last.game and same_players


def has_seat_for(table: Table, user: int) -> bool:
    """Whether `join` would seat the user."""
    index = table.seat_of(user)
    free = bool(table.free_seats) if index is None else not table.seats[index].joined
    return table.phase is Phase.LOBBY and free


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
    if table.terms.arranged:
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
    if table.free_seats or not all(seat.joined for seat in table.seats):
        return table
    in_order = table.terms.rematch or table.terms.arranged
    order = table.seats if in_order else rng.sample(table.seats, len(table.seats))
    if table.terms.first is not First.LOT:
        opener = next(seat for seat in order if seat.host == (table.terms.first is First.ME))
        start = order.index(opener)
        order = [*order[start:], *order[:start]]
    return replace(table, phase=Phase.PLAYING, seats=tuple(order))


def _table(
    options: TableOptions, seats: tuple[Seat, ...], venue: Venue, settings: ServerSettings
) -> Table:
    game, pace = GAMES[options.game], options.pace or settings.pace
    setup = Setup(
        rules=options.rules or game.rule_sets[0],
        players=options.players or game.players[0],
        target=options.target or usual_target(pace),
    )
    terms = Terms(
        pace,
        options.look or settings.look,
        options.rated,
        options.arithmetic,
        first=options.first or First.LOT,
        moves_rating=setup.rules not in game.unrated_rule_sets,
    )
    return Table(venue, Record(game, setup), terms, seats)


def _resized(table: Table, players: int) -> Table:
    setup = replace(table.record.setup, players=players)
    return replace(table, record=Record(table.game, setup))


def _require_lobby(table: Table) -> None:
    if table.phase is not Phase.LOBBY:
        raise RefusalError("already-begun" if table.phase is Phase.PLAYING else "game-is-over")


def require_host(table: Table, user: int) -> None:
    _require_lobby(table)
    if not any(seat.host and seat.user == user for seat in table.seats):
        raise RefusalError("host-only")
