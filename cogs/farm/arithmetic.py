"""What farm's arithmetic mode adds to a hand: menus for the sums, praise, hints and the shout."""

from discord import ButtonStyle

from cogs.core.taps import tap_id
from cogs.screens.screen import Button, Screen, Viewer, button
from render.text import emoji, names
from render.text import sums as text
from render.words import Words
from rules.farm import FarmMove, FarmView
from rules.table import Table


def menus(screen: Screen, table: Table, view: FarmView, words: Words) -> None:
    """The whole meadow under each card, with nothing to tell what adds up."""
    hand = {view.hand.index(card): card for card in view.hand}
    meadow = {
        place: names.card_name(card, words) if emoji.own_card(card) else names.face(card)
        for place, card in enumerate(view.meadow)
    }
    for place, card in hand.items() if meadow else ():
        screen.menu(
            tap_id("sum", table.id, table.position_id, place),
            words("menu-sum", card=names.face(card)),
            meadow,
            most=len(meadow),
            emojis=dict(enumerate(map(emoji.own_card, view.meadow))),
        )
    screen.buttons(
        *(
            button(
                words("farm-leave", card=names.face(card)),
                tap_id("sum", table.id, table.position_id, place, "leave"),
                emoji=emoji.own_card(card),
            )
            for place, card in hand.items()
        )
    )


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
    seat = table.seat_of(viewer.user)
    return next((n for n in reversed(range(len(view.plays))) if view.plays[n].seat == seat), None)
