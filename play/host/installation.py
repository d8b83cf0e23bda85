"""Which Discord application the database belongs to, and where that has commands of its own."""

from collections.abc import Set

from data.store import Store


class OtherApplicationError(Exception):
    """The arguments are the database's application, and the one that has logged in."""


class Installation:
    """To another application every server looks absent, so the database serves only its own."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.application = 0
        self.unconfirmed: set[int] = set()
        """The servers of a database that names no application, as older releases left it."""

    async def log_in(self, application: int) -> None:
        """Raises `OtherApplicationError`, with nothing changed."""
        owner = await self._store.recall("application")
        if owner not in (None, str(application)):
            raise OtherApplicationError(owner, application)
        self.application = application
        if owner is None:
            places = await self._store.erasure.places()
            self.unconfirmed = {each.id for each in places if each.id > 0}
            if not self.unconfirmed:
                await self.adopt(application)

    async def confirm(self, reached: Set[int]) -> None:
        """A database that names no application becomes this one's with half of its servers.

        One server would not be enough, as a host's test bot may share it.
        """
        if self.unconfirmed and 2 * len(self.unconfirmed & reached) >= len(self.unconfirmed):
            await self.adopt(self.application)

    async def adopt(self, application: int) -> None:
        """What the previous one saw of a server's absence no longer counts."""
        await self._store.erasure.cancel_all()
        await self._store.remember("application", str(application))
        self.unconfirmed = set()

    async def servers_with_commands(self) -> set[int]:
        """Discord cannot list them."""
        names = await self._store.recall_names(f"commands:{self.application}:")
        return {int(name) for name in names if name.isdigit()}

    async def note_commands(self, server: int, *, registered: bool) -> None:
        name = f"commands:{self.application}:{server}"
        await self._store.remember(name, "" if registered else None)
