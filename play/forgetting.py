"""Forgetting a person."""

from contextlib import AsyncExitStack, suppress

from data.games import UnreadableGameError
from data.store import Store
from play import lobby, turns
from play.refusal import RefusalError
from play.tables import Tables
from rules.table import Phase, Table


async def forget(tables: Tables, store: Store, user: int) -> list[int]:
    """Take someone out of their live games, then out of the database. Returns those games."""

    def walk_out(table: Table) -> Table:
        return (lobby.leave if table.phase is Phase.LOBBY else turns.resign)(table, user)

    left = await store.erasure.live_tables_naming(user)
    for table_id in left:
        with suppress(RefusalError, UnreadableGameError):
            await tables.change(table_id, walk_out)
    async with tables.held(await store.erasure.live_tables_naming(user)), AsyncExitStack() as stack:
        for server in await store.erasure.servers_naming(user):
            await stack.enter_async_context(tables.scorer.locks[server])
        await store.erasure.forget(user)
    store.choices.clear_cache()
    return left
