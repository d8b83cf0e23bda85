"""/admin. A server can show it to anybody, so the permission is checked here too."""

from dataclasses import replace
from typing import Literal

import discord
from discord import app_commands

from cogs.lists import Lists
from cogs.screens.choices import chosen_value, settings_screen
from cogs.screens.screen import Screen
from cogs.taps import tap
from cogs.visit import Visit
from cogs.yard import Yard, YardCog, suggesting, visited
from data.games import UnreadableGameError
from play import turns
from play.refusal import RefusalError
from render.text import names
from rules.choices import ServerSettings
from rules.table import Ending


class Admin(YardCog):
    group = app_commands.Group(
        name="admin",
        description="…",
        default_permissions=discord.Permissions(manage_guild=True),
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=False),
    )

    def __init__(self, yard: Yard, lists: Lists) -> None:
        super().__init__(yard)
        self._lists = lists

    @group.command()
    @visited
    async def settings(self, visit: Visit) -> None:
        _require_moderator(visit)
        await visit.answer.tell(_settings_screen(visit))

    @tap("set")
    async def set(
        self, visit: Visit, name: Literal["language", "look", "pace", "channels"]
    ) -> None:
        _require_moderator(visit)
        change = {name: chosen_value(ServerSettings, name, visit.values)}
        visit.settings = await self.yard.store.choices.change_settings(visit.venue.server, **change)
        await visit.answer.replace(_settings_screen(visit))

    @group.command()
    @visited
    async def end(self, visit: Visit) -> None:
        _require_moderator(visit)
        try:
            table = await self.yard.table_here(visit)
        except UnreadableGameError as unreadable:
            await self.yard.store.games.set_aside(unreadable.table_id)
            await visit.answer.tell(visit.words("note-channel-freed"))
        else:
            await self.yard.act(visit, table.id, lambda table: turns.stop(table, Ending.STOPPED))

    @group.command()
    @visited
    async def void(self, visit: Visit, game: int) -> None:
        _require_moderator(visit)
        table = await self.yard.table(visit, await self._lists.find(visit, game))
        await self.yard.tables.scorer.void(table.id, visit.venue.server)
        try:
            await visit.answer.tell(
                visit.words("note-voided", game=names.title(table, visit.words))
            )
        finally:
            await self.yard.stage.announce(table)

    @void.autocomplete("game")
    @suggesting
    async def numbers(self, visit: Visit, so_far: str) -> dict[int, str]:
        _require_moderator(visit)
        return await self._lists.numbers(visit, so_far)


def _settings_screen(visit: Visit) -> Screen:
    return settings_screen(replace(visit.settings, channels=visit.allowed_channels), visit.words)


def _require_moderator(visit: Visit) -> None:
    granted = visit.interaction.permissions
    if visit.venue.direct or not (granted.manage_guild or granted.administrator):
        raise RefusalError("moderators-only")
