"""A tournament's threads: one for each table, used again in every round."""

import math
from collections.abc import Collection

import discord

from cogs.core import venues
from cogs.core.services import Services
from cogs.delivery.attempt import DeliveryError
from cogs.delivery.queue import Priority
from data.models.tournaments import Pairing, Tournament
from render.text import tournaments as text
from render.words import Words

_CHATTER = 200
"""Messages that people may have written among Discord's notices."""


class TableThreads:
    """Every method raises `DeliveryError`. `cogs/tables/threads.py` archives what is left."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._messenger = services.messenger

    async def find(
        self, parent: discord.TextChannel, tournament: Tournament, pairing: Pairing, words: Words
    ) -> int:
        name, nameless = text.thread_names(tournament, pairing, words)
        names = (await self._messenger.thread_name(name, parent.guild.id), nameless)
        if (earlier := await self._earlier(tournament, pairing)) and earlier.name in names:
            return earlier.id
        for thread in parent.threads:  # One may have been made just before a crash.
            own = thread.owner_id == parent.guild.me.id and thread.name in names
            if own and await self._services.app.director.is_unused(thread.id):
                return thread.id
        made = await venues.create_thread(self._services, parent, name, nameless, math.inf)
        return made.channel

    async def notices(self, parent: discord.TextChannel, threads: Collection[int]) -> list[int]:
        """The "started a thread" messages, whose text is the thread's name.

        Where the history does not show all, the threads' ids are tried: no other message has one.
        """
        me = parent.guild.me

        async def read() -> list[int]:
            after = discord.Object(min(threads) - 1)
            return [
                each.id
                async for each in parent.history(after=after, limit=len(threads) + _CHATTER)
                if each.type is discord.MessageType.thread_created
                and each.author == me
                and each.content.startswith(text.THREAD_MARK)
            ]

        found = []
        if parent.permissions_for(me).read_message_history:
            found = await self._messenger.request(("history", parent.id), read, Priority.CLEAN_UP)
        return found if len(found) >= len(threads) else sorted({*found, *threads})

    async def _earlier(self, tournament: Tournament, pairing: Pairing) -> discord.Thread | None:
        """The last thread of the game's table, if it is free and has not just failed this game."""
        client, table = self._services.client, tournament.table_number(pairing)
        used = (each for each in reversed(tournament.pairings) if each.thread)
        last = next((each.thread for each in used if tournament.table_number(each) == table), None)
        if not last or pairing.replay or await self._services.app.postings.free_since(last) is None:
            return None
        try:
            thread = client.get_channel(last) or await self._messenger.request(
                ("channel", last), lambda: client.fetch_channel(last)
            )  # An archived one is not in the cache.
        except DeliveryError as error:
            if error.passing:
                raise
            return None
        return thread if isinstance(thread, discord.Thread) and not thread.locked else None
