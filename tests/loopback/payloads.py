"""The JSON that Discord sends, with no more fields than discord.py needs."""

from itertools import count
from typing import Any

Json = dict[str, Any]

BOT = 900_000_000_000_000_001
"""The id of both the application and its user."""
TOKEN = "made-up.for-loopback.never-valid"
EVERYTHING = str(2**50 - 1)
"""As permissions."""
LONG_AGO = "2020-01-01T00:00:00+00:00"

_serials = count(2**38)


def snowflake() -> int:
    """Ids grow, and consecutive ones belong to consecutive shards."""
    return next(_serials) << 22


def user(user_id: int) -> Json:
    return {
        "id": str(user_id),
        "username": f"user{user_id}",
        "discriminator": "0",
        "avatar": None,
        "bot": user_id == BOT,
    }


def member(user_id: int) -> Json:
    return {"user": user(user_id), "roles": [], "flags": 0, "joined_at": LONG_AGO}


def application() -> Json:
    return {
        "id": str(BOT),
        "name": "Purrnyard",
        "description": "",
        "icon": None,
        "bot_public": False,
        "bot_require_code_grant": False,
        "owner": user(1),
        "verify_key": "",
    }


def channel(channel_id: int) -> Json:
    return {"id": str(channel_id), "type": 0, "name": "games", "position": 0}


def server(server_id: int, channels: list[int]) -> Json:
    return {
        "id": str(server_id),
        "name": "Loopback",
        "unavailable": False,
        "members": [member(BOT)],
        "channels": [channel(each) for each in channels],
    }


def command(name: str, options: Json) -> Json:
    """`name` may have a subcommand after a space."""
    kinds = {str: 3, int: 4, bool: 5}
    given: list[Json] = [
        {"name": k, "type": kinds[type(v)], "value": v} for k, v in options.items()
    ]
    top, _, sub = name.partition(" ")
    nested = [{"name": sub, "type": 1, "options": given}] if sub else given
    return {"id": "1", "type": 1, "name": top, "options": nested}


class ApiError(Exception):
    def __init__(self, status: int, code: int = 0, **more: object) -> None:
        self.status = status
        self.body = {"code": code, "message": f"Error {code}", **more}
