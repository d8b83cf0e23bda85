"""The announcements, and the page on which a moderator sets them up."""

from collections.abc import Sequence

import discord
from discord import ButtonStyle, ui

from cogs.core.taps import tap_id
from cogs.scores.screens import overview_screen
from cogs.screens.screen import Screen, button
from data.models.tournaments import Agenda
from play.scores.service import Overview
from play.seasons.announcements import Month, Morning
from render.text import lines, seasons, small, tournament_news
from render.words import Words


def post_screen(
    news: Morning | Overview | Month, agenda: Agenda, words: Words, *, role_passed: bool
) -> Screen:
    if isinstance(news, Morning):
        return _morning_screen(news, words).text(tournament_news.agenda(agenda, words))
    if isinstance(news, Month):
        return _champions_screen(news, words, role_passed=role_passed)
    return overview_screen(news, words, words("week-title"))


def _morning_screen(morning: Morning, words: Words) -> Screen:
    today, solvers, streak = morning
    solved = [
        words(f"morning-solvers.{kind}", players=seasons.people(users, words))
        for kind, users in solvers.items()
        if users
    ]
    screen = Screen(words("morning-title", day=seasons.day(today, words)), *solved)
    screen.text(
        words("streak-of.shared", streak=seasons.streak(streak, words)) if streak.days else None,
        words("morning-keep" if streak.days else "morning-begin"),
    )
    return screen.buttons(button(words("morning-button"), tap_id("puzzle"), ButtonStyle.primary))


def _champions_screen(month: Month, words: Words, *, role_passed: bool) -> Screen:
    key = "champions-role" if role_passed else "champions-no-role"
    note = words(key, role=f"<@&{month.role}>") if month.role else None
    screen = Screen(words("champions-title", month=seasons.month(month.first, words)))
    for game, (users, wins) in month.champions.items():
        screen.text(
            f"**{words(f'game-{game}')}**",
            f"👑 {seasons.people(users, words)} · {words('board-wins', count=wins)}",
        )
    return screen.text(small(words("champions-rule")), small(note))


def channel_menu(custom_id: str, chosen: int | None, words: Words) -> ui.Item[ui.LayoutView]:
    return ui.ChannelSelect[ui.LayoutView](
        custom_id=custom_id,
        placeholder=words("announcements-channel.none"),
        channel_types=[discord.ChannelType.text, discord.ChannelType.news],
        min_values=0,
        default_values=[discord.Object(chosen)] if chosen else [],
    )


def announcements_screen(
    channel: int | None,
    role: int | None,
    warnings: Sequence[str],
    words: Words,
    *,
    stored_role: int | None = None,
    unchecked: int | None = None,
) -> Screen:
    """`stored_role` may have been deleted. `unchecked` is one that waits to be confirmed."""
    channels = channel_menu(tap_id("announcements", "channel"), channel, words)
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
    if unchecked or not role:
        style = ButtonStyle.primary if unchecked else ButtonStyle.secondary
        screen.buttons(
            button(words("announcements-role.new"), tap_id("new-role", stored_role), style)
        )
    if unchecked:
        sure = tap_id("announcements", "role", unchecked)
        screen.buttons(button(words("announcements-role.confirm"), sure, ButtonStyle.danger))
    return screen.buttons(button(words("announcements-back"), tap_id("settings")))
