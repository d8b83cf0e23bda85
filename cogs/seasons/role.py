"""Passing the chosen role to the latest champions."""

from http import HTTPStatus

import discord

from cogs.core.services import Services
from cogs.delivery.attempt import DeliveryError
from cogs.seasons import guards
from data.models.seasons import Holder, RoleChoice
from play.refusal import RefusalError

_REASON = "Purrnyard: champion of the month"
_SETTLED = (HTTPStatus.OK, HTTPStatus.NOT_FOUND)
"""The latter is for a member who has left."""


class ChampionRole:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._champions = services.app.champions

    async def pass_on(self, guild: discord.Guild) -> bool:
        """Returns whether the champions have it. A passing failure raises `DeliveryError`."""
        choice, take, give = await self._champions.role_changes(guild.id)
        for holder in take:
            await self._take(guild, holder)
        if choice and give:
            try:
                await self.require_usable(guild, choice)
            except RefusalError:
                return False
        return all([await self._give(holder) for holder in give])

    async def require_usable(self, guild: discord.Guild, choice: RoleChoice) -> None:
        """The moderator who chose the role may have left, or lost their rank, since."""
        moderator = await self._member(guild, choice.moderator) if choice.moderator else None
        guards.require_role(guild, choice.role, moderator)

    async def _give(self, holder: Holder) -> bool:
        if not await self._champions.begin_giving(holder):
            return True
        status = await self._request(holder, give=True)
        if status == HTTPStatus.OK:
            await self._champions.given(holder)
        return status in _SETTLED

    async def _take(self, guild: discord.Guild, holder: Holder) -> None:
        """What the bot may not take now stays on record, and is tried again the next morning."""
        role = guild.get_role(holder.role)
        if role and guards.can_give(guild.me, role):
            if await self._request(holder, give=False) not in _SETTLED:
                return
        elif role and (member := await self._member(guild, holder.user)) and role in member.roles:
            return  # If a moderator has taken it off, a forgotten champion's id must not stay.
        await self._champions.taken(holder)

    async def _member(self, guild: discord.Guild, user: int) -> discord.Member | None:
        try:
            return await self._services.messenger.request(
                ("user", user), lambda: guild.fetch_member(user)
            )
        except DeliveryError as error:
            if error.passing:
                raise
            return None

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
