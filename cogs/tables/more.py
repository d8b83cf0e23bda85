"""A table's rarer buttons. With them, somebody who has no commands can do everything."""

from discord import ButtonStyle

from cogs.core.taps import tap_id
from cogs.screens.choices import choice_menu
from cogs.screens.confirm import confirm_screen
from cogs.screens.games import GAME_UIS
from cogs.screens.lobby import ELSEWHERE
from cogs.screens.screen import Button, Screen, button
from data.models.periods import Period
from data.models.rankings import Measure
from play.tables import offers
from render.text import names
from render.words import Words
from rules.game import Ability
from rules.table import Phase, Proposal, Table

_LEADERBOARD = tap_id("boards", Measure.POINTS, Period.ALL)


def more_screen(table: Table, user: int, confirm: bool | None, words: Words) -> Screen:
    game, screen = table.game, Screen(f"**{names.title(table, words)}**")
    if table.phase is Phase.PLAYING:
        watch = button(words("button-watch"), tap_id("watch", table.id))
        screen.buttons(*_for_players(table, user, words) if user in table.people else [watch])
    rules = button(words("button-rules"), tap_id("rules", game.name, 0))
    down = button(words("button-show"), tap_id("show", table.id))
    screen.buttons(
        rules if GAME_UIS[game.name].LESSONS else None,
        None if table.phase is Phase.OVER else down,
        button(words("button-preferences"), tap_id("preferences")),
        button(words("button-leaderboard"), _LEADERBOARD) if table.venue.external else None,
    )
    if game.has(Ability.CONFIRM) and table.phase is Phase.PLAYING and user in table.people:
        choice_menu(screen, "prefer", "confirm", (None, True, False), confirm, words)
    return screen


def resign_screen(table: Table, words: Words) -> Screen:
    """On a shared phone it asks which side."""
    if not table.terms.hotseat:
        return confirm_screen("ask-resign", tap_id("resigned", table.id), words)
    sides = (
        button(names.player(table, n, words), tap_id("resigned", table.id, n), ButtonStyle.danger)
        for n in range(len(table.seats))
    )
    keep = button(words("ask-resign.keep"), tap_id("never-mind"))
    return Screen(words("hotseat-resign")).buttons(*sides).buttons(keep)


def _for_players(table: Table, user: int, words: Words) -> list[Button | None]:
    undo, draw = (
        button(words(f"button-{proposal}"), tap_id("offer", table.id, proposal, None, ELSEWHERE))
        for proposal in (Proposal.UNDO, Proposal.DRAW)
    )
    own_view = button(words("button-my-view"), tap_id("panel", table.id))
    return [
        undo if offers.can_take_back(table, user) else None,
        draw if table.game.has(Ability.DRAW) and not table.opponents else None,
        None if table.game.hidden_cards or table.terms.hotseat else own_view,
        button(words("button-resign"), tap_id("resign", table.id), ButtonStyle.danger),
    ]
