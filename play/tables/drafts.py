"""A table as somebody asks for it, before it is stored."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from play.refusal import RefusalError
from play.tables import lobby
from rules.choices import ServerSettings
from rules.game import TARGET, Ability, Setup, SetupError
from rules.level import Level
from rules.record import Record
from rules.registry import GAMES
from rules.table import First, Look, Pace, Phase, Seat, Table, Terms
from rules.venue import Venue

ONE_ROUND = 1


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
    rated: bool | None = None
    arithmetic: bool = False
    first: First | None = None
    hotseat: bool = False

    @property
    def is_rated(self) -> bool:
        """Arithmetic mode is for learning, so unless asked it is unrated, and has hints."""
        return not self.arithmetic if self.rated is None else self.rated


def for_host(options: TableOptions, host: int, venue: Venue, settings: ServerSettings) -> Table:
    """A new lobby with its host, and any invited opponent or computers. It is not yet stored."""
    if (options.opponent or options.hotseat) and options.computer:
        raise RefusalError("opponent-and-computer")
    if options.hotseat or options.opponent == host:
        return _hotseat(options, host, venue, settings)
    if venue.direct and not options.computer:
        raise RefusalError("direct-needs-computer")
    invited = [Seat(options.opponent, joined=False)] if options.opponent else []
    table = _table(options, (Seat(host, host=True), *invited), venue, settings)
    return lobby.fill(table, host, options.computer) if options.computer else table


def for_players(
    options: TableOptions,
    players: Sequence[int],
    venue: Venue,
    settings: ServerSettings,
    tournament: int,
) -> Table:
    """A table with no host, for players who move in the order given, once all have joined."""
    if len(set(players)) != len(players) or len(players) not in GAMES[options.game].players:
        raise ValueError(f"{options.game} cannot be played by {len(set(players))} people")
    options = replace(options, players=len(players))
    seats = tuple(Seat(user, joined=False) for user in players)
    table = _table(options, seats, venue, settings)
    terms = replace(table.terms, fixed_seats=True, first=First.LOT, tournament=tournament)
    return replace(table, terms=terms)


def target_of(options: TableOptions, pace: Pace) -> int:
    return options.target or (ONE_ROUND if pace is Pace.DAILY or options.arithmetic else TARGET)


def rematch(last: Table, host: int) -> Table:
    """The same players on the same terms, with the first move passed on."""
    if last.seat_of(host) is None:
        raise RefusalError("not-your-game")
    if last.phase is not Phase.OVER:
        raise RefusalError("not-over-yet")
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
        fixed_seats=False,
        first=First.LOT,
        moves_rating=last.setup.rules not in last.game.unrated_rule_sets,
        strength=None,
        learner=0,
        grade_change=None,
        lost_before_takeback=False,
        follows=last.id,
        tournament=None,
    )
    return Table(last.venue, record, terms, seats)


def require_playable(table: Table) -> None:
    """Commands offer only what the game has, but a button's id or a program can ask for more."""
    game, setup = table.game, table.setup
    try:
        game.start(table.record.stocked(Random()).setup)
    except SetupError:
        raise RefusalError("unknown-choice") from None
    if not (
        setup.rules in game.rule_sets
        and setup.players in game.players
        and table.free_seats >= 0
        and (game.has(Ability.ARITHMETIC) or not table.terms.arithmetic)
    ):
        raise RefusalError("unknown-choice")


def require_fresh(draft: Table, host: int) -> None:
    """A host seats nobody else, stacks no deck, and earns nothing from a position of theirs."""
    prepared = draft.moves or draft.setup.decks or (draft.setup.position and draft.terms.rated)
    if prepared or draft.terms.tournament or lobby.others_joined(draft, host):
        raise RefusalError("unknown-choice")


def _hotseat(options: TableOptions, host: int, venue: Venue, settings: ServerSettings) -> Table:
    """Whatever was asked for, it has no clock and is unrated."""
    table = _table(replace(options, pace=Pace.CASUAL, rated=False, first=None), (), venue, settings)
    if table.setup.players not in table.game.players:
        raise RefusalError("unknown-choice")
    seats = (Seat(host, host=True),) * table.setup.players
    return replace(table, terms=replace(table.terms, hotseat=True), seats=seats)


def _table(
    options: TableOptions, seats: tuple[Seat, ...], venue: Venue, settings: ServerSettings
) -> Table:
    if options.game not in GAMES:
        raise RefusalError("unknown-choice")
    game, pace = GAMES[options.game], options.pace or settings.pace
    setup = Setup(
        rules=options.rules or game.rule_sets[0],
        players=options.players or game.players[0],
        target=target_of(options, pace),
    )
    terms = Terms(
        pace,
        options.look or settings.look,
        options.is_rated,
        options.arithmetic,
        first=options.first or First.LOT,
        moves_rating=setup.rules not in game.unrated_rule_sets,
    )
    return Table(venue, Record(game, setup), terms, seats)
