import logging
from logging.handlers import BufferingHandler

import pytest


@pytest.fixture(autouse=True)
def every_sentence_is_translated():
    """The bot only logs a sentence that falls back to English. Here that fails the test."""
    logger, handler = logging.getLogger("render.words"), BufferingHandler(1_000)
    logger.addHandler(handler)
    yield
    logger.removeHandler(handler)
    assert not [record.getMessage() for record in handler.buffer]
