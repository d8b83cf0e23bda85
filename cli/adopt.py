"""Handing the database over to another Discord application, on purpose."""

import asyncio
from pathlib import Path

from data import file
from data.store import Store
from play.host.installation import Installation
from play.time.retention import GRACE
from play.time.units import DAY
from settings import ConfigError


def hand_over(database: Path, application: int) -> None:
    if not 0 < application < 2**63:
        raise ConfigError(
            "An Application ID is the number under General Information in the portal."
        )
    if not file.exists(database):
        raise ConfigError(f"There is no database at {database}.")
    asyncio.run(_adopt(Store(database), application))
    print(
        f"{database} now belongs to the application {application}. Invite its bot to each server:"
        f" the data of one without it is erased after {GRACE // DAY} days online."
    )


async def _adopt(store: Store, application: int) -> None:
    await store.db.open()
    try:
        await Installation(store).adopt(application)
    finally:
        await store.db.close()
