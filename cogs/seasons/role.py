"""Passing the chosen role to the latest champions."""

from contextlib import suppress
from http import HTTPStatus

import discord

from cogs.core.services import Services
from cogs.delivery.attempt import DeliveryError
from cogs.seasons import guards
from data.champions import Holder, RoleChoice, Roles, Titles
from data.models.periods import Period
from play.refusal import RefusalError
from rules.registry import GAMES

_REASON = "Purrnyard: champion of the month"


class ChampionRole:
    """It takes a role only from those to whom it gave it. Every step can be repeated."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._roles = Roles(services.app.store.db)
        self._titles = Titles(services.app.store.db)

    async def pass_on(self, guild: discord.Guild) -> bool:
        """Returns whether the champions have it. A passing failure raises `DeliveryError`."""
        choice, holders = await self._roles.chosen(guild.id), await self._roles.holders(guild.id)
        month, champions = await self._reigning(guild.id, holders) if choice else ("", set())
        due = {(user, choice.role) for user in champions} if choice else set()
        given = set()
        for holder in holders:
            if (holder.user, holder.role) not in due:
                await self._take(holder)
            elif holder.given and holder.month == month:
                given.add(holder.user)
        if not choice or champions == given:
            return True
        try:
            await self.require_usable(guild, choice)
        except RefusalError:
            return False
        owed = (Holder(guild.id, user, choice.role, month, False) for user in champions - given)
        return all([await self._give(holder) for holder in owed])

    async def require_usable(self, guild: discord.Guild, choice: RoleChoice) -> None:
        """The moderator who chose the role may have left, or lost their rank, since."""
        moderator = None
        if user := choice.moderator:
            try:
                moderator = await self._services.messenger.request(
                    ("user", user), lambda: guild.fetch_member(user)
                )
            except DeliveryError as error:
                if error.passing:
                    raise
        guards.require_role(guild, choice.role, moderator)

    async def forget(self, user: int) -> None:
        """Once the user is forgotten, nothing would say that the role is to be taken back."""
        for holder in await self._roles.held_by(user):
            with suppress(DeliveryError):
                await self._take(holder)

    async def _reigning(self, server: int, holders: list[Holder]) -> tuple[str, set[int]]:
        """Last month's champions. After a month without any, the earlier ones keep the role."""
        zone = await self._services.app.store.scores.zones.of(server)
        last = Period.LAST_MONTH.around(self._services.app.clock.now(), zone)
        for month in sorted({last, *(holder.month for holder in holders)}, reverse=True):
            found = [await self._titles.champions(server, game, month) for game in GAMES]
            if users := {user for each in found if each for user in each.users}:
                return month, users
        return last, set()

    async def _give(self, holder: Holder) -> bool:
        """The row comes first, so that a crash cannot leave a role that nobody will take back."""
        await self._roles.add(holder)
        status = await self._request(holder, give=True)
        if status == HTTPStatus.OK and not await self._roles.confirm(holder):
            await self._take(holder)  # The champion was forgotten meanwhile.
        return status in (HTTPStatus.OK, HTTPStatus.NOT_FOUND)  # The champion may have left.

    async def _take(self, holder: Holder) -> None:
        """What the bot may not take now stays on record, and is tried again the next day."""
        guild = self._services.client.get_guild(holder.server)
        if guild is None:
            return
        if role := guild.get_role(holder.role):
            if not guards.can_give(guild.me, role):
                return
            if await self._request(holder, give=False) not in (HTTPStatus.OK, HTTPStatus.NOT_FOUND):
                return
        await self._roles.remove(holder)

    async def _request(self, holder: Holder, *, give: bool) -> int | None:
        """Returns Discord's status."""
        http = self._services.client.http
        change = http.add_role if give else http.remove_role
        try:
            await self._services.messenger.request(
                ("role", holder.server),
                lambda: change(holder.server, holder.user, holder.role, reason=_REASON),
            )
        except DeliveryError as error:
            if error.passing:
                raise
            return error.status
        return HTTPStatus.OK
