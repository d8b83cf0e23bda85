"""Cards as buttons, for adding up: in `/sums`, and in arithmetic mode."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs.screens.screen import Button, Screen, button
from render.text import emoji, names
from rules.farm import Card

_IN_A_ROW = 4
"""More would wrap on a phone."""


def card_button(card: Card, custom_id: str, style: ButtonStyle, sign: str = "") -> Button:
    own = emoji.own_card(card)
    return button(f"{sign}{card.value if own else names.face(card)}", custom_id, style, emoji=own)


def tick_button(card: Card, custom_id: str, *, ticked: bool) -> Button:
    """With our emoji a ticked one keeps its width, so that no button moves under the next tap."""
    if not ticked:
        return card_button(card, custom_id, ButtonStyle.secondary)
    own = emoji.own_card(card)
    label = "✓" if own else f"✓ {names.face(card)}"
    return button(label, custom_id, ButtonStyle.success, emoji=own)


def add_rows(screen: Screen, buttons: Sequence[Button]) -> None:
    for start in range(0, len(buttons), _IN_A_ROW):
        screen.buttons(*buttons[start : start + _IN_A_ROW])
