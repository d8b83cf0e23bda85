"""/preferences and /forget-me."""

from typing import Literal

from discord import app_commands

from cogs.core.base import BaseCog, extension, with_context
from cogs.core.context import Context
from cogs.core.taps import tap, tap_id
from cogs.players.learners import learners_screen
from cogs.screens.choices import choice_menu, chosen_value
from cogs.screens.confirm import confirm_screen
from cogs.screens.screen import Screen, button
from cogs.zones.chooser import ZoneChooser
from data.models.learners import Mascot
from render.text import seasons, small
from render.words import LANGUAGES, Words
from rules.choices import Preferences
from rules.table import Look

_ZONE = ZoneChooser("own-zone-form", "ask-own-zone", "own-zone", back=tap_id("preferences"))


class Player(BaseCog):
    @app_commands.command()
    @with_context
    async def preferences(self, ctx: Context) -> None:
        await self.open_preferences(ctx)

    @tap("preferences")
    async def open_preferences(self, ctx: Context) -> None:
        await ctx.reply(await self._preferences_screen(ctx))

    @tap("prefer")
    async def prefer(
        self, ctx: Context, name: Literal["language", "look", "reminders", "autoplay", "confirm"]
    ) -> None:
        change = {name: chosen_value(name, ctx.values)}
        ctx.preferences = await self.app.choices.change_preferences(ctx.caller, **change)
        await ctx.responder.replace(await self._preferences_screen(ctx))
        for table in await self.app.archive.own_live(ctx.caller):
            await self.presenter.panels.restyle(table, ctx)

    @tap("ask-own-zone")
    async def ask_zone(self, ctx: Context) -> None:
        await _ZONE.ask(ctx)

    @tap("own-zone")
    async def set_zone(self, ctx: Context) -> None:
        if name := await _ZONE.read(ctx, self.app.clock.now()):
            ctx.preferences = await self.app.streaks.choose_zone(ctx.caller, name)
            await self.open_preferences(ctx)

    @tap("learners")
    async def open_learners(self, ctx: Context) -> None:
        await ctx.reply(learners_screen(await self.app.learners.of(ctx.user), ctx.words))

    @tap("learner")
    async def switch_learner(self, ctx: Context, number: int) -> None:
        await self.app.learners.switch(ctx.caller, number)
        await self.open_learners(ctx)

    @tap("learner-add")
    async def add_learner(self, ctx: Context, mascot: Mascot) -> None:
        await self.app.learners.add(ctx.caller, mascot)
        await self.open_learners(ctx)

    @tap("learner-remove")
    async def ask_to_remove_learner(self, ctx: Context) -> None:
        learners = await self.app.learners.of(ctx.user, ctx.choice(int))
        removed = tap_id("learner-removed", learners.id.number)
        name = f"### {learners.mascot.emoji} {ctx.words(f'learner.{learners.mascot}')}"
        await ctx.reply(confirm_screen("ask-remove-learner", removed, ctx.words, name))

    @tap("learner-removed")
    async def remove_learner(self, ctx: Context, number: int) -> None:
        await self.app.learners.remove(ctx.caller, number)
        await self.open_learners(ctx)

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

    async def _preferences_screen(self, ctx: Context) -> Screen:
        zone = await self.app.choices.zone(ctx.user)
        said = seasons.zone(zone, self.app.clock.now(), ctx.words) if ctx.preferences.zone else None
        return _preferences_screen(ctx.preferences, said, ctx.words)


def _preferences_screen(chosen: Preferences, zone: str | None, words: Words) -> Screen:
    screen = Screen(words("preferences-title"))
    choice_menu(screen, "prefer", "language", (None, *LANGUAGES), chosen.language, words)
    choice_menu(screen, "prefer", "look", (None, *Look), chosen.look, words)
    choice_menu(screen, "prefer", "reminders", (True, False), chosen.reminders, words)
    choice_menu(screen, "prefer", "autoplay", (False, True), chosen.autoplay, words)
    choice_menu(screen, "prefer", "confirm", (None, True, False), chosen.confirm, words)
    forget = button(words("ask-forget.confirm"), tap_id("forget"))
    learners = button(words("button-learners"), tap_id("learners"))
    screen.text(zone, small(words("own-zone-form.about")) if zone else None)
    screen.buttons(button(words("zone-button"), tap_id("ask-own-zone")), learners)
    return screen.text(small(words("choices-saved"))).buttons(forget)


setup, teardown = extension(Player)
