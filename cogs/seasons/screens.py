"""The announcements, and the page on which a moderator sets them up."""

from collections.abc import Mapping, Sequence
from datetime import date

import discord
from discord import ButtonStyle, ui

from cogs.core.taps import tap_id
from cogs.screens.screen import Screen, button
from data.champions import Champions
from play.seasons.streaks import Kind, Streak
from render.text import lines, seasons, small, streaks
from render.words import Words

_LONGEST_ZONE = 60


def morning_screen(
    today: date, solvers: Mapping[Kind, Sequence[int]], streak: Streak, words: Words
) -> Screen:
    solved = [
        words(f"morning-solvers.{kind}", players=seasons.people(users, words))
        for kind, users in solvers.items()
        if users
    ]
    screen = Screen(words("morning-title", day=seasons.day(today, words)), *solved)
    screen.text(
        words("streak-of.shared", streak=streaks.line(streak, words)) if streak.days else None,
        words("morning-keep" if streak.days else "morning-begin"),
    )
    return screen.buttons(button(words("morning-button"), tap_id("puzzle"), ButtonStyle.primary))


def champions_screen(
    month: date, champions: Mapping[str, Champions], note: str | None, words: Words
) -> Screen:
    screen = Screen(words("champions-title", month=seasons.month(month, words)))
    for game, (users, wins) in champions.items():
        screen.text(
            f"**{words(f'game-{game}')}**",
            f"👑 {seasons.people(users, words)} · {words('board-wins', count=wins)}",
        )
    return screen.text(small(words("champions-rule")), small(note))


def announcements_screen(
    channel: int | None, role: int | None, warnings: Sequence[str], words: Words
) -> Screen:
    channels = ui.ChannelSelect[ui.LayoutView](
        custom_id=tap_id("announcements", "channel"),
        placeholder=words("announcements-channel.none"),
        channel_types=[discord.ChannelType.text, discord.ChannelType.news],
        min_values=0,
        default_values=[discord.Object(channel)] if channel else [],
    )
    roles = ui.RoleSelect[ui.LayoutView](
        custom_id=tap_id("announcements", "role"),
        placeholder=words("announcements-role.none"),
        min_values=0,
        default_values=[discord.Object(role)] if role else [],
    )
    screen = Screen(words("announcements-title"))
    for key, menu in (("announcements-channel", channels), ("announcements-role", roles)):
        screen.text(words(key), small(words(f"{key}.about"))).row(menu)
    screen.text(lines(*(f"⚠️ {warning}" for warning in warnings)))
    return screen.buttons(button(words("announcements-back"), tap_id("settings")))


def zone_modal(words: Words) -> ui.Modal:
    modal = ui.Modal(title=words("zone-form"), custom_id=tap_id("zone"))
    field = ui.TextInput[ui.Modal](
        custom_id="zone", placeholder=words("zone-form.example"), max_length=_LONGEST_ZONE
    )
    modal.add_item(
        ui.Label(
            text=words("zone-form.label"), description=words("zone-form.about"), component=field
        )
    )
    modal.stop()  # Or discord.py would keep it, to wait for the answer.
    return modal
