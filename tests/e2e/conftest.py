import asyncio
import logging
import pkgutil
from importlib import import_module

import pytest

from ai.pool import EnginePool
from render import pictures
from render.pictures import png
from tests.e2e.driver import UNPAINTED, World


class SharedPool(EnginePool):
    """Real workers that outlive each test's bot, since starting one takes seconds."""

    async def close(self):
        pass

    async def warm_up(self):
        pass

    def is_ready(self, game_name):
        return True


@pytest.fixture(scope="session")
def engines():
    pool = SharedPool(1)
    yield pool
    asyncio.run(EnginePool.close(pool))


@pytest.fixture
def painted():
    """For a test that looks at a picture. Without it, scenes are only laid out."""


@pytest.fixture(scope="session")
def picture_caches():
    """Every function that keeps a finished picture, or its strips."""
    found = pkgutil.walk_packages(pictures.__path__, f"{pictures.__name__}.")
    modules = [pictures, *(import_module(each.name) for each in found)]
    kept = (each for m in modules for each in vars(m).values() if hasattr(each, "cache_clear"))
    finished = (bytes, "bytes", list[png.Strip])
    return [each for each in kept if each.__annotations__.get("return") in finished]


@pytest.fixture(autouse=True)
def _unpainted(request, picture_caches, monkeypatch):
    if "painted" not in request.fixturenames:
        monkeypatch.setattr(png, "strips", lambda scene, palette: [])
        monkeypatch.setattr(png, "join", lambda strips, palette: UNPAINTED)
    yield
    for each in picture_caches:
        each.cache_clear()


@pytest.fixture
def make_world():
    return World


@pytest.fixture
async def world(make_world, tmp_path, engines, quick_start, caplog):
    """A test that expects an error in the log reads it, and then clears `caplog`."""
    async with make_world(tmp_path, engines).running() as running:
        yield running
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not errors, "\n".join(map(logging.Formatter().format, errors))
