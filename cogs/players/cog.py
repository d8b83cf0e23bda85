"""/preferences and /forget-me."""

from typing import Literal

from discord import app_commands

from cogs.core.base import BaseCog, extension, with_context
from cogs.core.context import Context
from cogs.core.taps import tap, tap_id
from cogs.screens.choices import choice_menu, chosen_value
from cogs.screens.confirm import confirm_screen
from cogs.screens.screen import Screen, button
from render.text import small
from render.words import LANGUAGES, Words
from rules.choices import Preferences
from rules.table import Look


class Player(BaseCog):
    @app_commands.command()
    @with_context
    async def preferences(self, ctx: Context) -> None:
        await self.open_preferences(ctx)

    @tap("preferences")
    async def open_preferences(self, ctx: Context) -> None:
        await ctx.reply(_preferences_screen(ctx.preferences, ctx.words))

    @tap("prefer")
    async def prefer(
        self, ctx: Context, name: Literal["language", "look", "reminders", "autoplay", "confirm"]
    ) -> None:
        change = {name: chosen_value(name, ctx.values)}
        ctx.preferences = await self.app.choices.change_preferences(ctx.caller, **change)
        await ctx.responder.replace(_preferences_screen(ctx.preferences, ctx.words))
        for table in await self.app.archive.own_live(ctx.caller):
            await self.presenter.panels.restyle(table, ctx)

    @app_commands.command(name="forget-me")
    @with_context
    async def forget_me(self, ctx: Context) -> None:
        await self.ask_to_forget(ctx)

    @tap("forget")
    async def ask_to_forget(self, ctx: Context) -> None:
        await ctx.reply(confirm_screen("ask-forget", tap_id("forgotten"), ctx.words))

    @tap("forgotten")
    async def forgotten(self, ctx: Context) -> None:
        clean, has_role = await self.app.forgetting.forget(ctx.user)
        notes = ["note-forgotten-role"] if has_role else []
        notes += [] if clean else ["note-forgotten-soon"]
        await ctx.reply("\n".join(map(ctx.words, notes or ["note-forgotten"])))


def _preferences_screen(chosen: Preferences, words: Words) -> Screen:
    screen = Screen(words("preferences-title"))
    choice_menu(screen, "prefer", "language", (None, *LANGUAGES), chosen.language, words)
    choice_menu(screen, "prefer", "look", (None, *Look), chosen.look, words)
    choice_menu(screen, "prefer", "reminders", (True, False), chosen.reminders, words)
    choice_menu(screen, "prefer", "autoplay", (False, True), chosen.autoplay, words)
    choice_menu(screen, "prefer", "confirm", (None, True, False), chosen.confirm, words)
    forget = button(words("ask-forget.confirm"), tap_id("forget"))
    return screen.text(small(words("choices-saved"))).buttons(forget)


setup, teardown = extension(Player)
