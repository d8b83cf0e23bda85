"""Passing the chosen role to the latest champions."""

import logging
from contextlib import suppress
from http import HTTPStatus

import discord

from cogs.core import internals
from cogs.core.services import Services
from cogs.delivery.attempt import DeliveryError
from cogs.seasons import guards
from data.models.seasons import Holder, RoleChoice
from play.refusal import RefusalError

log = logging.getLogger(__name__)

_REASON = "Purrnyard: champion of the month"
_PATIENCE = 3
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
            except RefusalError as why:
                log.warning("The champion's role is withheld on %d: %s", guild.id, why.reason)
                return False
        return all([await self._give(holder) for holder in give])

    async def require_usable(self, guild: discord.Guild, choice: RoleChoice) -> None:
        """The moderator who chose the role may have left, or lost their rank, since."""
        moderator = await self._member(guild, choice.moderator) if choice.moderator else None
        guards.require_role(guild, choice.role, moderator, confirmed=choice.confirmed)

    async def make(self, moderator: discord.Member, name: str) -> int:
        """A new role with no permissions, which no channel can have an overwrite for."""
        guards.require_may_make_role(moderator)
        guild, none = moderator.guild, discord.Permissions.none()
        try:
            role = await self._services.messenger.request(
                ("new role", guild.id),
                lambda: guild.create_role(name=name, permissions=none, reason=_REASON),
                patience=_PATIENCE,
            )
        except DeliveryError:
            raise RefusalError("role-not-made") from None
        if not guild.get_role(role.id):  # The gateway tells of it a moment later.
            with suppress(TimeoutError):
                await self._services.client.wait_for(
                    "guild_role_create", check=lambda new: new == role, timeout=_PATIENCE
                )
        return role.id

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
        client, ids = self._services.client, (holder.server, holder.user, holder.role)
        try:
            await self._services.messenger.request(
                ("role", holder.server),
                lambda: internals.change_role(client, *ids, _REASON, give=give),
            )
        except DeliveryError as error:
            if error.passing:
                raise
            if error.status not in _SETTLED:
                log.warning("Discord refused to give or take a champion's role: %s", error)
            return error.status
        return HTTPStatus.OK
