"""The ping for whoever a table waits for."""

from discord import ButtonStyle

from cogs.core.taps import tap_id
from cogs.screens.screen import Button, Plain, button
from play.tables import results, turns
from play.tables.reminders import Reminder
from render.text import names
from render.words import Words
from rules.level import Level
from rules.table import Ending, Seat, Table


def reminder_screen(table: Table, reminder: Reminder, link: str, words: Words) -> Plain:
    screen = Plain(
        words(
            f"reminder.{reminder.kind}",
            player=", ".join(map(names.mention, reminder.users)),
            other=names.who(_other(table, reminder), words),
            game=names.link(table, link, words),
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
