"""A table that waits for players, or that never began."""

from discord import ButtonStyle

from cogs.core.taps import tap_id
from cogs.screens.screen import Button, Screen, button
from play.tables import lobby
from render.text import status
from render.words import Words
from rules.game import Ability
from rules.level import Level
from rules.table import Ending, Phase, Table

ELSEWHERE = "aside"
"""In an id: the button is on a message that does not show the table."""
LEVELS = (Level.ADAPTIVE, *(level for level in Level if level is not Level.ADAPTIVE))
"""In the order in which menus offer them."""


def lobby_screen(table: Table, expires: float, words: Words) -> Screen:
    heading = status.heading(table, words)
    if table.phase is Phase.OVER:
        paired = table.terms.tournament and table.ending in (Ending.EXPIRED, Ending.DECLINED)
        winner = table.forfeit_winner
        return Screen(
            heading,
            words("ending-forfeited" if paired else f"ending-{table.ending}"),
            None if winner is None else status.headline(table, [winner], words),
            status.earnings(table, words),
        )

    seats, sizes = table.record.setup.players, table.game.players
    invited = not all(seat.joined for seat in table.seats)
    screen = Screen(heading, status.lobby(table, expires, words))
    join = button(words("button-join"), tap_id("join", table.id), ButtonStyle.success)
    ready = button(words("button-ready"), tap_id("join", table.id, None), ButtonStyle.success)
    if table.terms.tournament:
        return screen.buttons(ready)
    if any(seat.away for seat in table.seats):
        screen.buttons(ready)
    screen.buttons(
        join if lobby.can_be_joined(table) else None,
        button(words("button-decline" if invited else "button-leave"), tap_id("leave", table.id)),
        button(words("button-cancel"), tap_id("cancel", table.id)),
        more_button(table, words) if table.venue.external else None,
    )
    screen.buttons(
        button(words("button-start-now"), tap_id("start", table.id), ButtonStyle.primary)
        if seats > sizes[0]
        else None,
        button(words("button-add-seat"), tap_id("seat", table.id)) if seats < sizes[-1] else None,
    )
    if table.free_seats and table.game.has(Ability.COMPUTER):
        levels = {level: words(f"level-{level}.about") for level in LEVELS}
        screen.menu(tap_id("fill", table.id), words("menu-fill", count=table.free_seats), levels)
    return screen


def join_button(table: Table, words: Words) -> Button:
    """For a message that leads to the table."""
    return button(words("button-join"), tap_id("join", table.id, ELSEWHERE), ButtonStyle.success)


def more_button(table: Table, words: Words) -> Button:
    return button(words("button-more"), tap_id("more", table.id))
