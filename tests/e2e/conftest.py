import asyncio
import logging
import pickle

import pytest

from ai.pool import EnginePool
from cogs.core import internals
from render import pictures, words
from tests.e2e.driver import World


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


@pytest.fixture(scope="session")
def remembered_payloads():
    """Translates a list of commands once, and not again for every test's bot."""
    translate, known = internals.command_payloads, {}

    async def command_payloads(tree, translator):
        key = words._FOLDER, repr([command.to_dict(tree) for command in tree.get_commands()])
        if key not in known:
            known[key] = pickle.dumps(await translate(tree, translator))
        return pickle.loads(known[key])

    return command_payloads


@pytest.fixture
def make_world():
    return World


@pytest.fixture
async def world(make_world, tmp_path, engines, remembered_payloads, caplog, monkeypatch):
    """A test that expects an error in the log reads it, and then clears `caplog`."""
    monkeypatch.setattr(pictures, "warm_up", lambda: None)  # It only moves work forward.
    monkeypatch.setattr(internals, "command_payloads", remembered_payloads)
    async with make_world(tmp_path, engines).running() as running:
        yield running
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not errors, "\n".join(map(logging.Formatter().format, errors))
