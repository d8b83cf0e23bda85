"""Forgetting a person: first out of their live games, then out of the database."""

from contextlib import AsyncExitStack, suppress

from data.models.errors import UnreadableGameError
from data.store import Store
from play.refusal import RefusalError
from play.tables import lobby, turns
from play.tables.tables import Tables
from rules.table import Phase, Table


async def walk_out(tables: Tables, store: Store, user: int) -> list[Table]:
    """Resign or leave all of the user's live tables. Returns them."""

    def leave(table: Table) -> Table:
        return (lobby.leave if table.phase is Phase.LOBBY else turns.resign)(table, user)

    left = []
    for table_id in await store.forgetting.live_tables_naming(user):
        with suppress(RefusalError, UnreadableGameError):
            left.append(await tables.get(table_id))
            await tables.change(table_id, leave)
    return left


async def erase(tables: Tables, store: Store, user: int) -> bool:
    """Returns whether the id has left the file too, which a backup in progress can delay."""
    async with (
        tables.held(await store.forgetting.live_tables_naming(user)),
        AsyncExitStack() as stack,
    ):
        for server in await store.forgetting.servers_naming(user):
            await stack.enter_async_context(tables.scorer.locks[server])
        await store.forgetting.forget(user, patience=0)
    store.clear_caches()
    return await store.db.scrub()
