"""Which Discord application the database belongs to, and where that has commands of its own."""

import logging
from collections.abc import Set

from data.store import Store

log = logging.getLogger(__name__)


class OtherApplicationError(Exception):
    def __init__(self, owner: int, other: int) -> None:
        super().__init__(f"the database belongs to the application {owner}, and not to {other}")
        self.owner = owner
        self.other = other


class Installation:
    """To another application every server looks absent, so the database serves only its own."""

    def __init__(self, store: Store) -> None:
        self._registrations = store.registrations
        self._erasure = store.erasure
        self._application = 0
        self._unconfirmed: set[int] = set()
        """The servers of a database that names no application, as older releases left it."""

    async def log_in(self, application: int) -> None:
        """Raises `OtherApplicationError`, with nothing changed."""
        owner = await self._registrations.application()
        if owner not in (None, application):
            raise OtherApplicationError(owner, application)
        self._application = application
        if owner is None:
            self._unconfirmed = {each.id for each in await self._erasure.places() if each.id > 0}
            if not self._unconfirmed:
                await self.adopt(application)

    async def confirm(self, reached: Set[int]) -> bool:
        """Whether the database is known to be this application's.

        One that names none becomes so once half of its servers are reached. One server would not
        be enough, as a host's test bot may share it.
        """
        if self._unconfirmed and 2 * len(self._unconfirmed & reached) >= len(self._unconfirmed):
            await self.adopt(self._application)
        return not self._unconfirmed

    def warn_if_unconfirmed(self) -> None:
        if self._unconfirmed:
            log.warning(
                "This bot is not in most of the database's servers, so nothing will be erased."
                " If DISCORD_TOKEN is the right one, stop the bot and run: purrnyard adopt %d",
                self._application,
            )

    async def adopt(self, application: int) -> None:
        await self._registrations.set_application(application)
        self._unconfirmed = set()

    async def servers_with_commands(self) -> set[int]:
        return await self._registrations.servers(self._application)

    async def note_commands(self, server: int, *, registered: bool) -> None:
        note = self._registrations.add if registered else self._registrations.remove
        await note(self._application, server)
