"""Pings for those who want to know when somebody opens a seat."""

from collections.abc import Sequence
from contextlib import suppress
from http import HTTPStatus

from cogs.core import places
from cogs.core.base import BaseCog
from cogs.core.context import Context
from cogs.core.taps import tap, tap_id
from cogs.delivery.attempt import DeliveryError
from cogs.screens.lobby import join_button
from cogs.screens.screen import Plain, button
from cogs.tables import lists
from play.caller import Caller
from play.refusal import RefusalError
from play.tables.events import TableChanged
from play.tasks import Work
from render.text import archive, names
from render.words import Words
from rules.table import Table


class Alerts(BaseCog):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.app.events.subscribe(self._on_change)

    async def cog_unload(self) -> None:
        await super().cog_unload()
        self.app.events.unsubscribe(self._on_change)

    @tap("alerts")
    async def switch(self, ctx: Context, on: bool) -> None:
        await self.app.alerts.switch(ctx.caller, on=on)
        if ctx.tapped_privately:
            await lists.live_here(self.services, ctx)
        await ctx.responder.tell(ctx.words("note-alerts-on" if on else "note-alerts-off"))

    def _on_change(self, event: TableChanged) -> Work | None:
        return self._ping(event.after) if event.before is None else None

    async def _ping(self, table: Table) -> None:
        alerts, boards = self.app.alerts, self.presenter.boards
        seeing = [user for user in await alerts.candidates(table) if await self._sees(user, table)]
        with suppress(RefusalError, DeliveryError):
            if users := await alerts.claim(table, seeing):
                async with boards.locked(table.id) as (table, _):  # After the lobby's post.
                    link, words = await boards.link(table), await boards.words(table)
                screen = _alert_screen(table, users, link, words)
                await self.services.messenger.send(table.venue, screen, users)

    async def _sees(self, user: int, table: Table) -> bool:
        """Without a privileged intent, a member's roles are known only by asking."""
        server = table.venue.server
        if not (guild := self.services.client.get_guild(server)):
            return False
        try:
            member = await self.services.messenger.request(
                ("user", user), lambda: guild.fetch_member(user)
            )
        except DeliveryError as error:
            if error.status == HTTPStatus.NOT_FOUND:  # They have left.
                await self.app.alerts.switch(Caller(user, table.venue), on=False)
            return False
        return places.can_see(member, table.venue)


def _alert_screen(table: Table, users: Sequence[int], link: str, words: Words) -> Plain:
    game = archive.open_game(table, link, words)
    said = words("alert", players=" ".join(map(names.mention, users)), game=game)
    stop = button(words("button-alerts-off"), tap_id("alerts", 0))
    return Plain(said).buttons(join_button(table, words), stop)
