"""What farm's arithmetic mode adds to a hand: buttons for the sums, praise, hints and the shout."""

from functools import partial

from discord import ButtonStyle

from cogs.core.taps import tap_id
from cogs.farm.cards import add_rows, card_button, tick_button
from cogs.screens.screen import Button, Screen, Viewer, button, with_fallbacks
from render import pictures
from render.pictures.farm.exercise import MOST_CARDS
from render.text import farm as farm_text
from render.text import names
from render.text import sums as text
from rules.farm import Cards, FarmMove, FarmView
from rules.table import Table


def is_asked(table: Table, viewer: Viewer) -> bool:
    return table.terms.arithmetic and table.waits_for(viewer.user)


def cards(screen: Screen, table: Table, view: FarmView, viewer: Viewer) -> None:
    """As in `/sums`, with the ticked ones lit."""
    words, meadow = viewer.words, view.meadow
    if len(meadow) > MOST_CARDS:  # A phone then has room only for the buttons, which show them too.
        return
    if viewer.sees_pictures(table):
        picture = pictures.meadow(meadow, view.hand, lit=_places(meadow, viewer.ticks))
        screen.picture(picture, farm_text.cards_alt_text(meadow, view.hand, words))
    else:
        screen.text(farm_text.cards(view, words))


def controls(screen: Screen, table: Table, view: FarmView, viewer: Viewer) -> None:
    """A button for every card, with nothing to tell what adds up. Ids hold the ticks as drawn."""
    words, ticks = viewer.words, viewer.ticks
    tick_id, take_id, leave_id = (
        partial(tap_id, action, table.id, table.position_id) for action in ("tick", "take", "sum")
    )
    on = _places(view.meadow, ticks)
    meadow = [
        tick_button(card, tick_id(place, int(place not in on), ticks), ticked=place in on)
        for place, card in enumerate(view.meadow)
    ]
    add_rows(screen, meadow)
    hand, chosen = {view.hand.index(card): card for card in view.hand}, ticked(view.meadow, ticks)
    if meadow:
        style = ButtonStyle.primary if chosen else ButtonStyle.secondary
        screen.text(f"### {text.addition(chosen)} = ❓" if chosen else None)
        screen.buttons(
            *(card_button(card, take_id(n, ticks), style, "= ") for n, card in hand.items())
        )
    if not chosen:
        screen.buttons(
            *(
                button(words("farm-leave", card=names.face(card)), leave_id(place, "leave"))
                for place, card in hand.items()
            )
        )
    screen.text(None if table.mover.slipped else farm_text.replies(table, view, words))


def ticked(meadow: Cards, ticks: int) -> Cards:
    return tuple(meadow[place] for place in _places(meadow, ticks))


@with_fallbacks
def partial_hint(table: Table, move: FarmMove, step: int, viewer: Viewer) -> Screen:
    """The first step reads the same whether the card is to take something or to be left."""
    words = viewer.words
    card = words("sums-hint-card", card=names.face(move.card))
    more = button(words("button-more-help"), tap_id("hint", table.id, 1), emoji="💡")
    return Screen(card if step == 1 else f"💡 {text.with_a_gap(move)}").buttons(more)


def praise(table: Table, view: FarmView, viewer: Viewer) -> str | None:
    """For the viewer's latest capture. It outlasts the replies, which may come at once."""
    ply = _own_latest(table, view, viewer)
    if ply is None or table.seats[view.plays[ply].seat].slipped:
        return None
    move = view.plays[ply].move
    if len(move.taken) == 1:
        return viewer.words("sums-praise-equal", card=names.face(move.card))
    return text.praise(move, ply // view.players, viewer.words) if move.taken else None


def shout_button(table: Table, view: FarmView, viewer: Viewer) -> Button | None:
    ply = _own_latest(table, view, viewer)
    if ply is None or not view.plays[ply].sweep:
        return None
    label = viewer.words("sums-shout")
    return button(label, tap_id("shout", table.id, ply), ButtonStyle.success, emoji="📣")


def _own_latest(table: Table, view: FarmView, viewer: Viewer) -> int | None:
    """The index of the viewer's latest play, if they are playing in this mode."""
    if not (table.terms.arithmetic and viewer.user and viewer.user in table.people):
        return None
    movers = [table.seats[play.seat].user for play in view.plays]
    return next((n for n in reversed(range(len(movers))) if movers[n] == viewer.user), None)


def _places(meadow: Cards, ticks: int) -> list[int]:
    return [place for place in range(len(meadow)) if ticks >> place & 1]
