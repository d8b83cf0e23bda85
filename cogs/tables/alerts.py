"""Pings for those who want to know when somebody opens a seat."""

from contextlib import suppress
from http import HTTPStatus

from cogs.core import places
from cogs.core.base import BaseCog
from cogs.core.context import Context
from cogs.core.taps import tap
from cogs.delivery.attempt import DeliveryError
from cogs.screens.finding import alert_screen
from cogs.tables import lists
from play.refusal import RefusalError
from play.tables.events import TableChanged
from play.tasks import Work
from play.time.units import HOUR
from rules.table import Phase, Table

_MOST_PINGED = 20
"""For one lobby. Those who have waited longest go first."""


class Alerts(BaseCog):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.app.tables.events.subscribe(self._on_change)

    async def cog_unload(self) -> None:
        await super().cog_unload()
        self.app.tables.events.unsubscribe(self._on_change)

    @tap("alerts")
    async def switch(self, ctx: Context, on: bool) -> None:
        if not ctx.venue.in_server:
            raise RefusalError("unknown-button")
        await self.app.store.alerts.switch(ctx.venue.server, ctx.user, on=on)
        if ctx.tapped_privately:
            await lists.live_here(self.services, ctx)
        await ctx.responder.tell(ctx.words("note-alerts-on" if on else "note-alerts-off"))

    def _on_change(self, event: TableChanged) -> Work | None:
        table = event.after
        opened = event.before is None and table.free_seats and table.venue.in_server
        return self._ping(table) if opened else None

    async def _ping(self, table: Table) -> None:
        services, server, now = self.services, table.venue.server, self.app.clock.now()
        waiting = await services.app.store.alerts.not_pinged_since(server, now - HOUR, _MOST_PINGED)
        seeing = [u for u in waiting if u not in table.people and await self._sees(u, table)]
        with suppress(RefusalError, DeliveryError):
            if not seeing or (await services.app.tables.get(table.id)).phase is not Phase.LOBBY:
                return
            if users := await services.app.store.alerts.claim(server, seeing, now - HOUR, now):
                boards = self.presenter.boards
                async with boards.turn_at(table.id) as (table, board):  # After the lobby's post.
                    words = (await boards.viewer(table, board)).words
                    screen = alert_screen(table, users, await boards.link(table), words)
                await services.messenger.send(table.venue, screen, users)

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
                await self.app.store.alerts.switch(server, user, on=False)
            return False
        return places.can_see(member, table.venue)
