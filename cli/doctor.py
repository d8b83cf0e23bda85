"""A check of the settings and the database that changes nothing and calls nobody."""

import asyncio
import os
from pathlib import Path

from ai.pool import EnginePool
from data import backups, file
from data.models.errors import UnreadableGameError
from data.store import Store
from play.tables.tables import Tables
from play.time.clock import Clock
from settings import ConfigError, Settings, load_settings


def examine() -> bool:
    """Print a line for each check. Returns whether all is well."""
    try:
        settings = load_settings()
    except ConfigError as error:
        print(f"PROBLEM  {error}")
        return False
    print("ok       The settings can be read.")
    if proxy := settings.discord_proxy:
        print(f"ok       Discord is reached through the proxy {proxy.address}.")
    well = True
    for check in (_token, _sqlite, _folder, _database):
        try:
            print(f"ok       {check(settings)}")
        except (ConfigError, file.DatabaseFileError) as error:
            print(f"PROBLEM  {error}")
            well = False
    return well


def _token(settings: Settings) -> str:
    if mix_up := settings.token_mix_up():
        raise ConfigError(mix_up)
    if settings.require_token().count(".") != 2:
        return "DISCORD_TOKEN is set, though a bot token usually has three parts joined by dots."
    return "DISCORD_TOKEN is set. Only Discord can tell whether it is valid."


def _sqlite(settings: Settings) -> str:
    return f"SQLite {file.check_sqlite()} is new enough."


def _folder(settings: Settings) -> str:
    path = settings.database_path.resolve()
    if file.exists(path) and path.is_dir():
        raise ConfigError(f"The database path {path} is a folder, not a file.")
    folder = next(parent for parent in path.parents if parent.exists())
    places = [folder, path] if path.exists() else [folder]
    if not folder.is_dir() or not all(os.access(place, os.W_OK) for place in places):
        raise ConfigError(f"The database {path} cannot be written.")
    return f"The database {path} can be written."


def _database(settings: Settings) -> str:
    path = settings.database_path
    backups.refuse_if_lost(path)
    if not (file.exists(path) and path.is_file()) or not (version := file.check(path)):
        return "There is no database yet. Serving creates it."
    if version < len(file.migrations()):
        return f"The database is sound, in format {version}. Serving backs it up and upgrades it."
    live, unreadable = asyncio.run(_live_games(path))
    if unreadable:
        raise ConfigError(
            f"These live games cannot be read, and /admin end frees their channels: {unreadable}."
        )
    return f"The database is sound, in format {version}. Live games: {live}."


async def _live_games(path: Path) -> tuple[int, list[int]]:
    store, unreadable = Store(path), []
    tables = Tables(store, Clock(), EnginePool(1))
    await store.db.open_to_read()
    try:
        live = await store.games.live()
        for table_id in live:
            try:
                await tables.get(table_id)
            except UnreadableGameError:
                unreadable.append(table_id)
    finally:
        await store.db.close()
    return len(live), unreadable
