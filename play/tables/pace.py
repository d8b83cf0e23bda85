"""How long a lobby or a turn may last, and what happens then."""

from dataclasses import dataclass, replace
from datetime import timedelta

from play.refusal import RefusalError
from play.tables import turns
from play.time.units import DAY, MINUTE
from rules.game import Ability
from rules.table import Ending, Pace, Phase, Table


@dataclass(frozen=True, slots=True)
class Timing:
    """Seconds from the start of the lobby, or of the turn."""

    lobby: float
    reminder: float | None
    claim: float | None
    limit: float
    increment: float | None = None
    """If there is one, `limit` is for all of a player's turns together, and each adds this."""
    ready: float = 5 * MINUTE
    """In place of `lobby`, for the players of a tournament's game to say that they are ready."""


TIMINGS = {
    Pace.CASUAL: Timing(lobby=15 * MINUTE, reminder=2 * MINUTE, claim=15 * MINUTE, limit=DAY),
    Pace.BLITZ: Timing(lobby=15 * MINUTE, reminder=None, claim=None, limit=MINUTE),
    Pace.RAPID: Timing(lobby=15 * MINUTE, reminder=None, claim=None, limit=5 * MINUTE, increment=5),
    Pace.DAILY: Timing(lobby=DAY, reminder=0, claim=2 * DAY, limit=14 * DAY, ready=DAY),
}
_KEPT_WHEN_ALONE = 30 * DAY
"""The limit of a game in the bot's DM or on a shared phone, which keeps nobody waiting."""
_LONELY_AFTER = 2 / 3
"""Of a lobby's time. If nobody has joined by then, its host is offered the computer."""


def limit(table: Table) -> float:
    """When the lobby expires, or the turn runs out."""
    timing = TIMINGS[table.terms.pace]
    if table.phase is Phase.LOBBY:
        return table.since + (timing.ready if table.terms.tournament else timing.lobby)
    if table.phase is Phase.PLAYING and timing.increment is not None:
        return table.since + clock_of(table, table.turn)
    if table.terms.hotseat or (table.venue.direct and not table.terms.pace.timed):
        return table.since + _KEPT_WHEN_ALONE
    return table.since + timing.limit


def clock_of(table: Table, seat: int) -> float:
    """At a pace with an increment, the seconds that a seat had when the present turn began."""
    clock = table.seats[seat].clock
    return TIMINGS[table.terms.pace].limit if clock is None else clock


def time_left(table: Table, seat: int, now: float) -> float:
    """At a timed pace, the seconds that a seat has at this moment."""
    return max(0, limit(table) - now) if seat == table.turn else clock_of(table, seat)


def reminds_at_once(table: Table) -> bool:
    return TIMINGS[table.terms.pace].reminder == 0


def _claimable_at(table: Table) -> float | None:
    """`None` if nobody will be able to claim this turn."""
    wait = TIMINGS[table.terms.pace].claim
    contested = table.phase is Phase.PLAYING and table.mover.present and len(table.people) > 1
    return table.since + wait if contested and wait is not None else None


def deadline(table: Table) -> float:
    """When the mover first risks losing, or else when the table is closed."""
    claim = None if table.claimable else _claimable_at(table)
    return limit(table) if claim is None else claim


def next_due(table: Table) -> float | None:
    if table.phase is Phase.OVER:
        return None
    reminder = None if table.reminded else _reminder_at(table)
    claim = None if table.claimable else _claimable_at(table)
    return min(moment for moment in (reminder, claim, limit(table)) if moment is not None)


def lapse(table: Table, now: float) -> Table:
    """What the passing of time does to a table."""
    if table.phase is Phase.OVER:
        return table
    if now < limit(table):
        reminded, claimable = (
            moment is not None and now >= moment
            for moment in (_reminder_at(table), _claimable_at(table))
        )
        return replace(table, reminded=table.reminded or reminded, claimable=claimable)
    if table.phase is Phase.LOBBY:
        return table.over(Ending.EXPIRED)
    stalled = table.terms.pace is Pace.DAILY and turns.is_under_way(table)
    if table.terms.pace.timed or stalled or table.terms.tournament:
        return turns.give_up(table, table.turn, Ending.TIMED_OUT)
    return table.over(Ending.ABANDONED)


def charged(old: Table, new: Table, now: float) -> Table:
    """`new`, with the time that the mover of `old` has spent taken off their clock."""
    increment = TIMINGS[old.terms.pace].increment
    if increment is None or old.phase is not Phase.PLAYING:
        return new
    completed = len(new.moves) > len(old.moves) and not turns.turn_goes_on(old, new)
    left = max(0, clock_of(old, old.turn) - max(0, now - old.since)) + increment * completed
    return new.with_seat(old.turn, replace(new.seats[old.turn], clock=left))


def claim(table: Table, user: int, now: float) -> Table:
    """Time out a player who has gone quiet."""
    wait = TIMINGS[table.terms.pace].claim
    if turns.seat_of(table, user) == table.turn:
        raise RefusalError("claim-own-turn")
    if not table.mover.present:
        raise RefusalError("claim-computer")
    if wait is None:
        raise RefusalError("claim-in-blitz")
    if now < table.since + wait:
        raise RefusalError("claim-too-soon", wait=timedelta(seconds=table.since + wait - now))
    return turns.give_up(table, table.turn, Ending.TIMED_OUT)


def _reminder_at(table: Table) -> float | None:
    timing = TIMINGS[table.terms.pace]
    if table.terms.hotseat:
        return None
    if table.phase is Phase.PLAYING:
        return None if timing.reminder is None else table.since + timing.reminder
    lonely = len(table.seats) == 1 and table.game.has(Ability.COMPUTER)
    return table.since + timing.lobby * _LONELY_AFTER if lonely else None
