"""What all of Discord's JSON shares: ids, errors, and the bot's own identity."""

from itertools import count
from time import time
from typing import Any

Json = dict[str, Any]

BOT = 900_000_000_000_000_001
"""The id of both the application and its user."""
TOKEN = "made-up.for-loopback.never-valid"
EVERYTHING = str(2**50 - 1)
"""As permissions."""
LONG_AGO = "2020-01-01T00:00:00+00:00"

_EPOCH = 1_420_070_400
_serials = count(2**38)
_increments = count()


def snowflake() -> int:
    """Ids grow, and consecutive ones belong to consecutive shards."""
    return next(_serials) << 22


def dated_snowflake() -> int:
    """An id from which discord.py reads the present as `created_at`."""
    return int((time() - _EPOCH) * 1000) << 22 | next(_increments) % 2**22


class ApiError(Exception):
    def __init__(self, status: int, code: int = 0, **more: object) -> None:
        self.status = status
        self.body = {"code": code, "message": f"Error {code}", **more}


def invalid(path: str, code: str, message: str) -> ApiError:
    """A refusal that names the field at fault, such as `components.0.emoji.id`."""
    errors: Json = {"_errors": [{"code": code, "message": message}]}
    for key in reversed(path.split(".")):
        errors = {key: errors}
    return ApiError(400, 50035, message="Invalid Form Body", errors=errors)
