"""The routes that loopback serves, and one request on its way through."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from typing import Any

from tests.loopback.channels import Channel, Message
from tests.loopback.interactions import Interaction


class Route(Enum):
    ME = "GET /users/@me"
    GATEWAY = "GET /gateway/bot"

    APPLICATION = "GET /oauth2/applications/@me"
    GET_APPLICATION = "GET /applications/@me"
    EDIT_APPLICATION = "PATCH /applications/@me"
    GET_COMMANDS = "GET /applications/{application}/commands"
    COMMANDS = "PUT /applications/{application}/commands"
    GET_GUILD_COMMANDS = "GET /applications/{application}/guilds/{guild}/commands"
    GUILD_COMMANDS = "PUT /applications/{application}/guilds/{guild}/commands"
    GET_EMOJIS = "GET /applications/{application}/emojis"
    CREATE_EMOJI = "POST /applications/{application}/emojis"
    DELETE_EMOJI = "DELETE /applications/{application}/emojis/{emoji}"

    RESPOND = "POST /interactions/{interaction}/{token}/callback"
    FOLLOW_UP = "POST /webhooks/{application}/{token}"
    GET_BY_TOKEN = "GET /webhooks/{application}/{token}/messages/{message}"
    EDIT_BY_TOKEN = "PATCH /webhooks/{application}/{token}/messages/{message}"
    DELETE_BY_TOKEN = "DELETE /webhooks/{application}/{token}/messages/{message}"

    SEND = "POST /channels/{channel}/messages"
    HISTORY = "GET /channels/{channel}/messages"
    GET_MESSAGE = "GET /channels/{channel}/messages/{message}"
    EDIT = "PATCH /channels/{channel}/messages/{message}"
    DELETE = "DELETE /channels/{channel}/messages/{message}"

    GET_CHANNEL = "GET /channels/{channel}"
    EDIT_CHANNEL = "PATCH /channels/{channel}"
    DELETE_CHANNEL = "DELETE /channels/{channel}"
    CREATE_THREAD = "POST /channels/{channel}/threads"
    CREATE_THREAD_ON_MESSAGE = "POST /channels/{channel}/messages/{message}/threads"
    GET_THREAD_MEMBER = "GET /channels/{channel}/thread-members/{user}"
    ADD_THREAD_MEMBER = "PUT /channels/{channel}/thread-members/{user}"

    OPEN_DM = "POST /users/@me/channels"
    GET_USER = "GET /users/{user}"
    GET_MEMBER = "GET /guilds/{guild}/members/{user}"
    CREATE_ROLE = "POST /guilds/{guild}/roles"
    ADD_ROLE = "PUT /guilds/{guild}/members/{user}/roles/{role}"
    REMOVE_ROLE = "DELETE /guilds/{guild}/members/{user}/roles/{role}"

    EVENTS = "GET /guilds/{guild}/scheduled-events"
    CREATE_EVENT = "POST /guilds/{guild}/scheduled-events"
    EDIT_EVENT = "PATCH /guilds/{guild}/scheduled-events/{event}"
    DELETE_EVENT = "DELETE /guilds/{guild}/scheduled-events/{event}"

    @property
    def by_token(self) -> bool:
        return "{token}" in self.value


@dataclass
class Call:
    route: Route
    address: Mapping[str, str]
    """The parameters of the path and of the query."""
    body: Any
    has_files: bool
    asked: Interaction | None
    channel: Channel | None
    message: Message | None = None

    def id(self, name: str) -> int:
        return int(self.address.get(name, 0))
