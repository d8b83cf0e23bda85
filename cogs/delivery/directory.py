"""Finding the display names of the people whom a message mentions."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial

import discord
from cachetools import LRUCache

from cogs.delivery.attempt import DeliveryError
from cogs.screens.screen import Screen
from play.players.names import NameService
from render.text import people

_LOOK_UP_SECONDS = 1.0

_Fetch = Callable[[int], Awaitable[discord.User | discord.Member]]
_Request = Callable[..., Awaitable[discord.abc.User]]


class Directory:
    """Names come from interactions. Discord is asked only for one that was never seen."""

    def __init__(self, client: discord.Client, names: NameService, request: _Request) -> None:
        self._client = client
        self._names = names
        self._request = request
        self._unknown = LRUCache[tuple[int, int], bool](1_000)

    async def note(self, server: int, user: discord.abc.User) -> None:
        await self._names.note(server, user.id, _name(user))

    async def fill(
        self, screen: Screen, server: int, ping: Sequence[int] = (), *, look_up: bool = False
    ) -> None:
        """Name everybody on a screen, but those whom it pings."""
        if users := screen.mentions.difference(ping):
            names = await self._names.of(server, users)
            if look_up and server > 0 and len(names) < len(users):
                await self._look_up(server, users - names.keys())
                names = await self._names.of(server, users)
            screen.show_names(names, but=ping)

    async def named(self, text: str, server: int, *, markdown: bool = True) -> str:
        """For text about another server, or for a label, which has no markdown."""
        names = await self._names.of(server, people.mentioned(text))
        return people.with_names(text, names, markdown=markdown)

    async def _look_up(self, server: int, users: Iterable[int]) -> None:
        """Whoever is not found in time is shown as a mention, and looked up again next time."""
        wanted = [user for user in users if (server, user) not in self._unknown]
        with suppress(TimeoutError):
            async with asyncio.timeout(_LOOK_UP_SECONDS):
                await asyncio.gather(*(self._fetch(server, user) for user in wanted))

    async def _fetch(self, server: int, user: int) -> None:
        guild = self._client.get_guild(server)
        as_member: list[_Fetch] = [guild.fetch_member] if guild else []
        for fetch in (*as_member, self._client.fetch_user):  # The second finds those who left.
            try:
                found = await self._request(("user", user), partial(fetch, user))
            except DeliveryError as error:
                if error.passing:  # They are looked up again next time.
                    return
            else:
                await self._names.note_looked_up(server, user, _name(found))
                return
        self._unknown[server, user] = True


def _name(user: discord.abc.User) -> str:
    return people.cleaned(user.display_name) or people.cleaned(user.name)
