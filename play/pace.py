"""How long a lobby or a turn may last, and what happens then."""

from dataclasses import dataclass, replace
from datetime import timedelta

from play import turns
from play.refusal import RefusalError
from rules.table import Ending, Pace, Phase, Table

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR


@dataclass(frozen=True, slots=True)
class Timing:
    """Seconds from the start of the lobby, or of the turn."""

    lobby: float
    reminder: float | None
    claim: float | None
    limit: float


TIMINGS = {
    Pace.CASUAL: Timing(lobby=15 * MINUTE, reminder=2 * MINUTE, claim=15 * MINUTE, limit=DAY),
    Pace.BLITZ: Timing(lobby=15 * MINUTE, reminder=None, claim=None, limit=MINUTE),
    Pace.DAILY: Timing(lobby=DAY, reminder=0, claim=2 * DAY, limit=14 * DAY),
}


def limit(table: Table) -> float:
    """When the lobby expires, or the turn runs out."""
    timing = TIMINGS[table.terms.pace]
    return table.since + (timing.lobby if table.phase is Phase.LOBBY else timing.limit)


def next_due(table: Table) -> float | None:
    if table.phase is Phase.OVER:
        return None
    reminder = TIMINGS[table.terms.pace].reminder
    if table.phase is Phase.PLAYING and reminder is not None and not table.reminded:
        return table.since + reminder
    return limit(table)


def lapse(table: Table, now: float) -> Table:
    """What the passing of time does to a table."""
    due = next_due(table)
    if due is None or now < due:
        return table
    if now < limit(table):
        return replace(table, reminded=True)
    if table.phase is Phase.LOBBY:
        return table.over(Ending.EXPIRED)
    if table.terms.pace is Pace.BLITZ:
        return turns.give_up(table, table.state.turn, Ending.TIMED_OUT)
    return table.over(Ending.ABANDONED)


def claim(table: Table, user: int, now: float) -> Table:
    """Hold a player who has gone quiet to have timed out."""
    wait = TIMINGS[table.terms.pace].claim
    if turns.seat_of(table, user) == table.state.turn:
        raise RefusalError("claim-own-turn")
    if not table.mover.present:
        raise RefusalError("claim-computer")
    if wait is None:
        raise RefusalError("claim-in-blitz")
    if now < table.since + wait:
        raise RefusalError("claim-too-soon", wait=timedelta(seconds=table.since + wait - now))
    return turns.give_up(table, table.state.turn, Ending.TIMED_OUT)
