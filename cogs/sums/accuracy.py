"""A player's results in `/sums`: the weekly chart, and what they may post of them."""

from collections.abc import Sequence
from typing import Any

import discord

from cogs.core.taps import tap_id
from cogs.screens.screen import Plain, Screen, Viewer, button
from play.sums.service import A_DAY, Week
from render import pictures
from render.text import names
from render.text import sums as text
from render.words import Words


class _PlainWithPicture(Plain):
    """Discord forwards text and attachments, but not a message that is made of components."""

    alt = ""

    def to_send(self, ping: Any = ()) -> dict[str, Any]:
        return super().to_send(ping) | {"files": self._described()}

    def to_edit(self) -> dict[str, Any]:
        return super().to_send() | {"view": None, "attachments": self._described()}

    def _described(self) -> list[discord.File]:
        files = self._uploads()
        for each in files:
            each.description = self.alt
        return files


def add_chart(screen: Screen, weeks: Sequence[Week], viewer: Viewer, *, private: bool) -> Screen:
    """A public message gets only a button, which shows whoever taps it their own chart."""
    words = viewer.words
    if not private:
        return screen.buttons(button(words("button-my-sums"), tap_id("sums-chart"), emoji="🧮"))
    _chart(screen.text(words("sums-chart")), weeks, viewer)
    return screen.buttons(button(words("button-share-sums"), tap_id("sums-chart-share")))


def shared_chart(user: int, weeks: Sequence[Week], viewer: Viewer) -> Screen:
    screen = _PlainWithPicture(f"{viewer.words('sums-chart')} · {names.mention(user)}")
    screen.alt = text.accuracy_alt_text(weeks, viewer.words)
    return _chart(screen, weeks, viewer)


def shared_day(
    user: int, marks: Sequence[bool], streak: str | None, words: Words, *, invite: bool
) -> Screen:
    """It names no card. With `invite`, a button opens the reader's own sums."""
    said = words("sums-shared", player=names.mention(user))
    screen = Plain(said, text.stars(marks, A_DAY), streak)
    return screen.buttons(button(words("button-try-sums"), tap_id("sums")) if invite else None)


def _chart(screen: Screen, weeks: Sequence[Week], viewer: Viewer) -> Screen:
    if viewer.sees_pictures():
        screen.picture(pictures.accuracy_chart(weeks), text.accuracy_alt_text(weeks, viewer.words))
    return screen.text(text.accuracy(weeks, viewer.words, bars=not viewer.sees_pictures()))
