import gc
import logging
import os
import sys
from logging.handlers import BufferingHandler

import pytest

# Every test's bot loads its extensions afresh, and many tests start Python.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
gc.set_threshold(50_000)


def pytest_collection_finish():
    """What is imported stays to the end, so the garbage collector can skip it."""
    gc.freeze()


@pytest.fixture(autouse=True)
def every_sentence_is_translated():
    """The bot only logs a sentence that falls back to English. Here that fails the test."""
    logger, handler = logging.getLogger("render.words"), BufferingHandler(1_000)
    logger.addHandler(handler)
    yield
    logger.removeHandler(handler)
    assert not [record.getMessage() for record in handler.buffer]
