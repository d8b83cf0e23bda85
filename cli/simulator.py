"""What the playground and the tests both need of simcord, which reaches into discord.py."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

from simcord import interactions


@contextmanager
def speaking(user_locale: Callable[[int], str], server_locale: Callable[[], str]) -> Iterator[None]:
    """Give interactions their locales. simcord by itself says `en-US` for everybody."""
    plain = interactions.base_payload

    def localised(*arguments: Any, **options: Any) -> Any:
        record, payload = plain(*arguments, **options)
        payload["locale"] = user_locale(options["user_id"])
        if "guild_locale" in payload:
            payload["guild_locale"] = server_locale()
        return record, payload

    with patch.object(interactions, "base_payload", localised):
        yield
