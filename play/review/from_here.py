"""A new game against the computer, from a position of a finished one."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

from ai.strength import LEVELS
from play.caller import Caller
from play.refusal import RefusalError
from play.tables import drafts
from play.tables.drafts import TableOptions
from rules.choices import ServerSettings
from rules.game import Ability, RulesError, State
from rules.grade import grade_of
from rules.level import Level
from rules.record import Record
from rules.table import Pace, Table


def state_at(table: Table, ply: int) -> State:
    """After that many moves."""
    if not 0 <= ply <= len(table.moves):
        raise RefusalError("unknown-button")
    return next(islice(table.record.states(), ply, None))


def state_after(table: Table, ply: int, moves: Iterable[str]) -> State:
    """As `state_at`, and then after moves that the game did not have."""
    state = state_at(table, ply)
    try:
        for move in moves:
            state = state.apply(table.game.parse_move(move))
    except RulesError:
        raise RefusalError("unknown-button") from None
    return state


def can_start(table: Table, state: State) -> bool:
    return table.game.has(Ability.POSITION | Ability.COMPUTER) and not state.outcome


def level_for(last: Table, strength: float) -> Level:
    """The game's own computer, or else the level nearest to the player's adaptive `strength`.

    It is never the adaptive one, which a game from a won or lost position would mislead.
    """
    if last.opponents in LEVELS:
        return last.opponents
    landmarks, grade = last.game.landmarks.get(last.setup.rules, {}), grade_of(strength)
    return min(landmarks, key=lambda level: abs(landmarks[level] - grade), default=Level.EASY)


def draft(
    last: Table, state: State, seat: int, caller: Caller, level: Level, settings: ServerSettings
) -> Table:
    """Unrated and without a clock. The caller takes that seat."""
    if seat not in range(len(last.seats)):
        raise RefusalError("unknown-button")
    if not can_start(last, state):
        raise RefusalError("cannot-start-here")
    setup = replace(last.setup, position=last.game.position_of(state))
    options = TableOptions(
        last.game.name, setup.rules, setup.players, computer=level, pace=Pace.CASUAL, rated=False
    )
    table = drafts.for_host(options, caller.user, caller.venue, settings)
    host, *computers = table.seats
    return replace(
        table,
        record=Record(last.game, setup),
        terms=replace(table.terms, fixed_seats=True),
        seats=(*computers[:seat], host, *computers[seat:]),
        under_way=True,  # Or a win with the first move would be too early to have a result.
    )
