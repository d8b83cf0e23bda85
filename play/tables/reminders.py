"""Who is to be pinged about a table."""

from dataclasses import dataclass

from play.tables import pace
from rules.table import Phase, Table


@dataclass(frozen=True, slots=True)
class Reminder:
    kind: str
    users: list[int]

    @property
    def invites(self) -> bool:
        """It calls people to the table, so it goes also to those who want no reminders."""
        return self.kind in ("challenge", "rematch", "ready", "come", "start")


def due_for(table: Table) -> Reminder | None:
    """What the table is waiting for, if anybody should be told."""
    if table.phase is Phase.LOBBY:
        return _in_lobby(table)
    if table.phase is Phase.OVER or table.terms.hotseat:
        return None
    just_begun = not table.moves and not table.under_way and not table.assisted
    others = [user for user in table.people if user != table.mover.user]
    # Whoever makes an offer in place of a claim is waiting for an answer, and needs no ping.
    if table.claimable and not (table.offer and table.offer.seat != table.turn):
        return Reminder("claim", others)
    if table.offer and table.reminded:
        asker = table.seats[table.offer.seat].user
        return Reminder(table.offer.proposal, [user for user in table.people if user != asker])
    if just_begun and (not table.reminded or pace.reminds_at_once(table)) and not table.news:
        return Reminder("start", table.people)
    if table.reminded and not table.automatic and table.mover.user:
        return Reminder("turn", [table.mover.user])
    return None


def _in_lobby(table: Table) -> Reminder | None:
    if invited := [seat.user for seat in table.seats if seat.user and not seat.joined]:
        terms = table.terms
        kind = "ready" if terms.tournament else "rematch" if terms.rematch else "challenge"
        return Reminder(kind, invited)
    if not table.free_seats:
        return Reminder("come", [seat.user for seat in table.seats if seat.user and seat.away])
    return Reminder("lonely", table.people) if table.reminded and len(table.seats) == 1 else None
