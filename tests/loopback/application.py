"""The application: its settings in the portal, its commands and its emojis."""

import base64
import hashlib
import re
from dataclasses import dataclass, field

from tests.loopback.payloads import BOT, ApiError, Json, snowflake
from tests.loopback.people import Person

_ENTRY_POINT = 4
_ONLY_GLOBAL = ("contexts", "integration_types", "dm_permission")
_LEFT_OUT_IF_EMPTY = ("options", "choices", "required", "autocomplete", "channel_types")


@dataclass
class Application:
    description: str = ""
    icon: str | None = None
    bot_public: bool = False
    bot_require_code_grant: bool = False
    interactions_endpoint_url: str | None = None
    privacy_policy_url: str | None = None
    team: Json | None = None
    install_params: Json | None = None
    integration_types_config: Json = field(default_factory=lambda: {"0": {}})
    """With a key "1", people may add the application to their accounts."""
    commands: dict[int | None, list[Json]] = field(default_factory=dict)
    """By server, with the global ones under `None`."""
    emojis: dict[str, Json] = field(default_factory=dict)
    """By name."""

    def allow_user_installs(self) -> None:
        self.integration_types_config["1"] = {}

    def add_entry_command(self) -> None:
        """What switching Activities on does."""
        entry = {"type": _ENTRY_POINT, "name": "launch", "description": "", "handler": 2}
        self.put_commands(None, [*self.commands.get(None, []), entry])

    def to_json(self) -> Json:
        own = {k: v for k, v in vars(self).items() if k not in ("commands", "emojis")}
        fixed = {"id": str(BOT), "name": "Purrnyard", "verify_key": "", "flags": 0}
        return own | fixed | {"owner": Person(1).to_json()}

    def edit(self, body: Json) -> Json:
        if len(body.get("description") or "") > 400:
            raise ApiError(400, 50035)
        if icon := body.get("icon"):
            body = body | {"icon": hashlib.md5(_image(icon)).hexdigest()}
        editable = ("description", "icon", "interactions_endpoint_url", "install_params")
        for name in body.keys() & {*editable, "integration_types_config"}:
            setattr(self, name, body[name])
        return self.to_json()

    def get_commands(self, server: int | None, *, localized: bool) -> list[Json]:
        return [_as_returned(each, localized) for each in self.commands.get(server, [])]

    def put_commands(self, server: int | None, commands: list[Json]) -> list[Json]:
        """A command that keeps its name and type keeps its id."""
        ids = {(each["type"], each["name"]): each["id"] for each in self.commands.get(server, [])}
        kept = [self._with_defaults(each, server) for each in commands]
        if _ENTRY_POINT in {kind for kind, _ in ids} - {each["type"] for each in kept}:
            raise ApiError(400, 50240)
        asked_for = {str(kind) for each in kept for kind in each.get("integration_types", ())}
        if asked_for - self.integration_types_config.keys():
            raise ApiError(400, 50035)
        for each in kept:
            each["id"] = ids.get((each["type"], each["name"])) or str(snowflake())
        self.commands[server] = kept
        return self.get_commands(server, localized=True)

    def create_emoji(self, body: Json) -> Json:
        name = body["name"]
        valid = re.fullmatch(r"\w{2,32}", name, re.ASCII) and len(_image(body["image"])) <= 2**18
        if not valid or name in self.emojis:
            raise ApiError(400, 50035)
        self.emojis[name] = {"id": str(snowflake()), "name": name, "animated": False, "roles": []}
        return self.emojis[name]

    def delete_emoji(self, emoji: int) -> None:
        names = {int(each["id"]): name for name, each in self.emojis.items()}
        if emoji not in names:
            raise ApiError(404, 10014)
        del self.emojis[names[emoji]]

    def _with_defaults(self, command: Json, server: int | None) -> Json:
        given = {key: value for key, value in command.items() if value is not None}
        needed = given.get("default_member_permissions")
        kept = {
            "type": 1,
            "description": "",
            "nsfw": False,
            "dm_permission": True,
            "contexts": None,
            "integration_types": sorted(map(int, self.integration_types_config)),
            **given,
            "default_member_permissions": None if needed is None else str(needed),
            "application_id": str(BOT),
            "version": str(snowflake()),
        }
        if server is None:
            return kept
        return {k: v for k, v in kept.items() if k not in _ONLY_GLOBAL} | {"guild_id": str(server)}


def _as_returned(node: Json, localized: bool) -> Json:
    """Discord leaves out what is false or empty, and translations unless they are asked for."""
    shown = {key: value for key, value in node.items() if value or key not in _LEFT_OUT_IF_EMPTY}
    for key in shown.keys() & {"options", "choices"}:
        shown[key] = [_as_returned(each, localized) for each in shown[key]]
    for key in shown.keys() & {"name", "description"}:
        translations = shown.pop(f"{key}_localizations", None)
        if localized:
            shown[f"{key}_localizations"] = translations or None
    return shown


def _image(address: str) -> bytes:
    if not (found := re.fullmatch(r"data:image/\w+;base64,(.+)", address)):
        raise ApiError(400, 50035)
    return base64.b64decode(found[1])
