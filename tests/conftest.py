import gc
import logging
import os
import shutil
import sys
from logging.handlers import BufferingHandler

import pytest

from data import file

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


@pytest.fixture(autouse=True)
def every_sentence_is_translated():
    """The bot only logs a sentence that falls back to English. Here that fails the test."""
    logger, handler = logging.getLogger("render.words"), BufferingHandler(1_000)
    logger.addHandler(handler)
    yield
    logger.removeHandler(handler)
    assert not [record.getMessage() for record in handler.buffer]
