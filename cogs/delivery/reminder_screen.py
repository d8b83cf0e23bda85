"""The ping for whoever a table waits for."""

from discord import ButtonStyle

from cogs.core.taps import tap_id
from cogs.screens.screen import Plain, button
from cogs.screens.table import claim_button
from play.tables.reminders import Reminder
from render.text import lines, names, small, status
from render.words import Words
from rules.level import Level
from rules.table import Seat, Table


def reminder_text(table: Table, reminder: Reminder, link: str, words: Words) -> str:
    return lines(
        words(
            f"reminder.{reminder.kind}",
            player=", ".join(map(names.mention, reminder.users)),
            other=names.who(_other(table, reminder), words),
            game=names.link(table, link, words),
        ),
        small(status.terms_of(table, words)) if reminder.invites and not table.dealt else None,
    )


def reminder_screen(table: Table, reminder: Reminder, link: str, words: Words) -> Plain:
    screen = Plain(reminder_text(table, reminder, link, words))
    if reminder.kind == "claim":
        screen.buttons(claim_button(table, words))
    if reminder.kind == "lonely":
        fill = tap_id("computer", table.id, Level.ADAPTIVE)
        screen.buttons(button(words("button-play-computer"), fill, ButtonStyle.success))
    return screen


def _other(table: Table, reminder: Reminder) -> Seat:
    """Whom a reminder speaks of: who asks something, who is to move, or a lobby's host."""
    if table.offer and reminder.kind != "claim":
        return table.seats[table.offer.seat]
    return table.mover if table.dealt else table.host or table.seats[0]
