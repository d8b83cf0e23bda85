"""A player's results in `/sums`: the parent's chart, and what they may post of them."""

from collections.abc import Sequence
from typing import Any

import discord

from cogs.core.taps import tap_id
from cogs.players.learners import switch_buttons
from cogs.screens.screen import Plain, Screen, Viewer, button, with_fallbacks
from cogs.sums.screens import farm_button
from data.models.learners import Learners
from play.sums.progress import A_DAY
from play.sums.skills import Standing
from play.sums.view import Report
from render import pictures
from render.text import dotted, lines, names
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


def add_chart(
    screen: Screen, report: Report, viewer: Viewer, *, private: bool, shared: bool = False
) -> Screen:
    """A public message gets only a button, which shows whoever taps it their own chart."""
    words = viewer.words
    if not private:
        return screen.buttons(button(words("button-my-sums"), tap_id("sums-chart"), emoji="🧮"))
    learner = report.learners.id.number
    _chart(screen.text(dotted(words("sums-chart"), report.learners.badge)), report, viewer)
    share = button(words("button-share-sums"), tap_id("sums-chart-share", learner))
    screen.buttons(None if shared else share, farm_button(learner, words))
    return screen.buttons(*switch_buttons(report.learners, "sums-chart"))


@with_fallbacks
def shared_chart(report: Report, viewer: Viewer) -> Screen:
    screen = _PlainWithPicture(f"{viewer.words('sums-chart')} · {_name(report.learners)}")
    screen.alt = text.accuracy_alt_text(report.weeks, viewer.words)
    return _chart(screen, report, viewer)


def shared_day(
    learners: Learners, marks: Sequence[bool], streak: str | None, words: Words, *, invite: bool
) -> Screen:
    """It names no card. With `invite`, a button opens the reader's own sums."""
    said = words("sums-shared", player=_name(learners))
    screen = Plain(said, text.stars(marks, A_DAY), streak)
    return screen.buttons(button(words("button-try-sums"), tap_id("sums")) if invite else None)


def _name(learners: Learners) -> str:
    return f"{names.mention(learners.id.user)} {learners.badge or ''}".rstrip()


def _by_kind(report: Report, words: Words) -> str:
    """Under each standing its kinds, with how many of the latest tasks were right."""
    rows = []
    for standing in Standing:
        kinds = [
            f"{words(f'sums-kind.{kind}')} · {sum(skill.marks)}/{len(skill.marks)}"
            for kind, skill in report.skills.items()
            if skill.standing is standing
        ]
        rows += [words(f"sums-standing.{standing}"), *kinds] if kinds else []
    return lines(*rows)


def _chart(screen: Screen, report: Report, viewer: Viewer) -> Screen:
    weeks = report.weeks
    if viewer.sees_pictures():
        screen.picture(pictures.accuracy_chart(weeks), text.accuracy_alt_text(weeks, viewer.words))
    screen.text(text.accuracy(weeks, viewer.words, bars=not viewer.sees_pictures()))
    return screen.text(_by_kind(report, viewer.words))
