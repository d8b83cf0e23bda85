"""Who wants to know when somebody on their server opens a seat."""

from data.alerts import SeatAlerts
from play.caller import Caller
from play.refusal import RefusalError
from play.tables.tables import Tables
from play.time.clock import Clock
from play.time.units import HOUR
from rules.table import Phase, Table

_MOST = 20
"""Pinged for one lobby. Those who have waited longest go first."""


class AlertService:
    """Nobody is pinged more than once an hour."""

    def __init__(self, alerts: SeatAlerts, tables: Tables, clock: Clock) -> None:
        self._alerts = alerts
        self._tables = tables
        self._clock = clock

    async def is_on(self, caller: Caller) -> bool | None:
        """`None` where there can be no pings."""
        venue = caller.venue
        return await self._alerts.is_on(venue.server, caller.user) if venue.in_server else None

    async def switch(self, caller: Caller, *, on: bool) -> None:
        if not caller.venue.in_server:
            raise RefusalError("unknown-button")
        await self._alerts.switch(caller.venue.server, caller.user, on=on)

    async def candidates(self, table: Table) -> list[int]:
        """Those who may be told of a new table, if they can see its channel."""
        if not (table.free_seats and table.venue.in_server):
            return []
        waiting = await self._alerts.ready(table.venue.server, self._clock.now(), HOUR, _MOST)
        return [user for user in waiting if user not in table.people]

    async def claim(self, table: Table, users: list[int]) -> list[int]:
        """Whom of them to ping: nobody once the game has begun, nor whom another lobby has."""
        if not users or (await self._tables.get(table.id)).phase is not Phase.LOBBY:
            return []
        return await self._alerts.claim(table.venue.server, self._clock.now(), HOUR, users)
