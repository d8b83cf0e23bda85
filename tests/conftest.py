import gc
import logging
import os
import pickle
import shutil
import sys
from importlib import import_module
from logging.handlers import BufferingHandler

import pytest

from bot import Bot
from cogs.core import internals
from data import file
from render import pictures, words

# Many tests start Python.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # More would only spin, beside the other test processes.
gc.set_threshold(50_000)


def pytest_collection_finish():
    """What is imported stays to the end, so the garbage collector can skip it."""
    gc.freeze()


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    file.prepare(path := tmp_path_factory.mktemp("empty") / "purrnyard.sqlite3")
    return path


@pytest.fixture
def quick_databases(empty_database, monkeypatch):
    """A new database is a copy, which spares the migrations, and writes wait for no disk."""
    prepare = file.prepare
    monkeypatch.setattr(file, "WRITER_SETTINGS", f"{file.WRITER_SETTINGS} PRAGMA synchronous = 0;")
    monkeypatch.setattr(
        file,
        "prepare",
        lambda path: prepare(path) if path.exists() else shutil.copy(empty_database, path),
    )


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
def quick_start(request, quick_databases, remembered_payloads, monkeypatch):
    """Spares each test's bot the work that is the same for all."""
    monkeypatch.setattr(pictures, "warm_up", lambda: None)  # It only moves work forward.
    monkeypatch.setattr(internals, "command_payloads", remembered_payloads)
    if "fresh_extensions" not in request.fixturenames:
        monkeypatch.setattr(Bot, "load_extension", lambda bot, name: import_module(name).setup(bot))


@pytest.fixture
def fresh_extensions():
    """Each extension's module is run anew, as in discord.py, and sees what the test changed."""


@pytest.fixture(autouse=True)
def every_sentence_is_translated():
    """The bot only logs a sentence that falls back to English. Here that fails the test."""
    logger, handler = logging.getLogger("render.words"), BufferingHandler(1_000)
    logger.addHandler(handler)
    yield
    logger.removeHandler(handler)
    assert not [record.getMessage() for record in handler.buffer]
