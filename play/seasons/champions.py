"""Who is champion, and so who is owed the champion's role and who must give it back."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import date
from typing import NamedTuple

from data.models.periods import Period
from data.models.seasons import Champions, Holder, RoleChoice
from data.store import Store
from play.caller import Caller
from play.seasons.calendar import Calendar
from play.time.clock import Clock
from rules.registry import GAMES


class RoleChanges(NamedTuple):
    choice: RoleChoice | None
    take: list[Holder]
    give: list[Holder]


class ChampionService:
    """The role is taken only from those to whom the bot gave it. Every step can be repeated."""

    def __init__(self, store: Store, clock: Clock, calendar: Calendar) -> None:
        self._titles = store.titles
        self._roles = store.roles
        self._zones = store.scores.zones
        self._clock = clock
        self._calendar = calendar
        self._forgetting = asyncio.Lock()

    async def of_month(self, server: int, month: str) -> dict[str, Champions]:
        """By game. The month is such as `2026-06`."""
        found = {game: await self._titles.champions(server, game, month) for game in GAMES}
        return {game: champions for game, champions in found.items() if champions}

    async def titles(self, caller: Caller, user: int) -> dict[str, list[date]]:
        """By game, the months that a player has won on the caller's server."""
        server = caller.venue.server
        last = await self._last_month(server)
        won = {game: await self._titles.months_won(server, game, user, last) for game in GAMES}
        return {game: months for game, months in won.items() if months}

    async def role_changes(self, server: int) -> RoleChanges:
        choice, holders = await self._roles.chosen(server), await self._roles.holders(server)
        due = (
            [Holder(server, user, choice.role) for user in await self._reigning(server)]
            if choice
            else []
        )
        take = {*await self._roles.removals(server), *(each for each in holders if each not in due)}
        return RoleChanges(choice, sorted(take), [each for each in due if not holders.get(each)])

    async def begin_giving(self, holder: Holder) -> bool:
        """Call it first, so that a crash cannot leave a role that nobody will take back.

        Returns `False` if the champion has been forgotten meanwhile.
        """
        async with self._forgetting:
            return await self._roles.add(holder)

    async def given(self, holder: Holder) -> None:
        await self._roles.confirm(holder)

    async def taken(self, holder: Holder) -> None:
        await self._roles.remove(holder)

    @asynccontextmanager
    async def forgetting(self, user: int) -> AsyncIterator[bool]:
        """Erase the user within this. It yields whether they have a role to be taken back.

        If so, their id is kept with that role alone, until it is off.
        """
        async with self._forgetting:
            servers = await self._roles.queue_removals(user)
            yield bool(servers)
        for server in servers:
            self._calendar.wake(server)

    async def _reigning(self, server: int) -> set[int]:
        """Last month's champions. After a month without any, the earlier ones still reign."""
        last = await self._last_month(server)
        months = [await self._titles.latest_month(server, game, last) for game in GAMES]
        found = await self.of_month(server, max(month or "" for month in months))
        return {user for champions in found.values() for user in champions.users}

    async def _last_month(self, server: int) -> str:
        return Period.LAST_MONTH.around(self._clock.now(), await self._zones.of(server))
