"""/preferences and /forget-me."""

from typing import Literal

from discord import app_commands

from cogs.screens.choices import chosen_value, preferences_screen
from cogs.screens.confirm import confirm_screen
from cogs.screens.screen import Screen
from cogs.taps import tap, tap_id
from cogs.visit import Visit
from cogs.yard import YardCog, visited
from play import forgetting
from rules.choices import Preferences


class Player(YardCog):
    @app_commands.command()
    @visited
    async def preferences(self, visit: Visit) -> None:
        await visit.answer.tell(preferences_screen(visit.preferences, visit.words))

    @tap("prefer")
    async def prefer(
        self, visit: Visit, name: Literal["language", "look", "reminders", "autoplay"]
    ) -> None:
        change = {name: chosen_value(Preferences, name, visit.values)}
        visit.preferences = await self.yard.store.choices.change_preferences(visit.user, **change)
        await visit.answer.replace(preferences_screen(visit.preferences, visit.words))

    @app_commands.command(name="forget-me")
    @visited
    async def forget_me(self, visit: Visit) -> None:
        await visit.answer.tell(confirm_screen("ask-forget", tap_id("forgotten"), visit.words))

    @tap("forgotten")
    async def forgotten(self, visit: Visit) -> None:
        tables, store, stage = self.yard.tables, self.yard.store, self.yard.stage
        left = await forgetting.walk_out(tables, store, visit.user)
        # The games of a direct conversation are deleted, so their boards are closed beforehand.
        await stage.catch_up(table.id for table in left if table.venue.direct)
        await forgetting.erase(tables, store, visit.user)
        try:
            await visit.answer.replace(Screen(visit.words("note-forgotten")))
        finally:
            await stage.catch_up(table.id for table in left if not table.venue.direct)
