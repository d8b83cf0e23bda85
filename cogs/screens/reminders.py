"""Who is to be pinged about a table, and in what words."""

from dataclasses import dataclass

from discord import ButtonStyle

from cogs.core.taps import tap_id
from cogs.screens.screen import Button, Plain, button
from play.tables import pace, results, turns
from render.text import names
from render.words import Words
from rules.level import Level
from rules.table import Ending, Phase, Seat, Table


@dataclass(frozen=True, slots=True)
class Reminder:
    kind: str
    users: list[int]

    @property
    def invites(self) -> bool:
        """It calls people to the table, so it goes also to those who want no reminders."""
        return self.kind in ("challenge", "rematch", "ready", "start")


def due_for(table: Table) -> Reminder | None:
    """What the table is waiting for, if anybody should be told."""
    if table.phase is Phase.LOBBY:
        return _in_lobby(table)
    if table.phase is Phase.OVER:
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


def reminder_screen(table: Table, reminder: Reminder, link: str, words: Words) -> Plain:
    screen = Plain(
        words(
            f"reminder.{reminder.kind}",
            player=", ".join(map(names.mention, reminder.users)),
            other=names.who(_other(table, reminder), words),
            game=names.link(table.view(), link, words),
        )
    )
    if reminder.kind == "claim":
        screen.buttons(claim_button(table, words))
    if reminder.kind == "lonely":
        fill = tap_id("computer", table.id, Level.ADAPTIVE)
        screen.buttons(button(words("button-play-computer"), fill, ButtonStyle.success))
    return screen


def claim_button(table: Table, words: Words) -> Button:
    """It promises no win where a computer would play on, or where the game has hardly begun."""
    claimed = turns.give_up(table, table.turn, Ending.TIMED_OUT)
    label = "button-claim" if results.crowned(claimed) else "button-stop-waiting"
    return button(words(label), tap_id("claim", table.id), ButtonStyle.primary)


def _other(table: Table, reminder: Reminder) -> Seat:
    """Whom a reminder speaks of: who asks something, who is to move, or a lobby's host."""
    if table.offer and reminder.kind != "claim":
        return table.seats[table.offer.seat]
    if table.dealt:
        return table.mover
    return next((seat for seat in table.seats if seat.host), table.seats[0])


def _in_lobby(table: Table) -> Reminder | None:
    if invited := [seat.user for seat in table.seats if seat.user and not seat.joined]:
        terms = table.terms
        kind = "ready" if terms.tournament else "rematch" if terms.rematch else "challenge"
        return Reminder(kind, invited)
    return Reminder("lonely", table.people) if table.reminded and len(table.seats) == 1 else None
