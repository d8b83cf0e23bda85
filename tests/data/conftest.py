import pytest

from data.store import Store


@pytest.fixture
async def opened(tmp_path, quick_databases):
    """Opens a store by name, and closes them all after the test."""
    stores = []

    async def open_one(name="games.db"):
        stores.append(store := Store(tmp_path / name))
        await store.db.open()
        return store

    yield open_one
    for store in stores:
        await store.db.close()


@pytest.fixture
async def store(opened):
    return await opened()
