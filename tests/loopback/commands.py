"""A slash command as a person sends it."""

from collections.abc import Mapping
from dataclasses import dataclass

from tests.loopback.channels import Channel
from tests.loopback.guilds import Role
from tests.loopback.payloads import Json
from tests.loopback.people import People

_SUBCOMMAND, _GROUP = 1, 2


@dataclass(frozen=True)
class User:
    """Marks an option's value as a user: `slash(ann, here, "boop start", opponent=User(bob))`."""

    id: int


_TYPES = {str: 3, int: 4, bool: 5, User: 6, Channel: 7, Role: 8, float: 10}


def command(
    name: str, options: Mapping[str, object], here: Channel, people: People, focused: str = ""
) -> Json:
    """`name` may have a subcommand after a space, or a group and a subcommand."""
    nested: list[Json] = []
    resolved: dict[str, Json] = {}
    for key, value in options.items():
        option = {"name": key, "type": _TYPES[type(value)], "value": value}
        if isinstance(value, User | Channel | Role):
            option["value"] = str(value.id)
            for kind, found in _resolve(value, here, people).items():
                resolved.setdefault(kind, {})[str(value.id)] = found
        nested.append(option | ({"focused": True} if key == focused else {}))
    top, *below = name.split()
    for kind_of_branch, branch in zip((_SUBCOMMAND, _GROUP), reversed(below), strict=False):
        nested = [{"name": branch, "type": kind_of_branch, "options": nested}]
    data = {"id": "1", "type": 1, "name": top, "options": nested}
    return data | ({"resolved": resolved} if resolved else {})


def _resolve(value: User | Channel | Role, here: Channel, people: People) -> Json:
    if isinstance(value, Role):
        return {"roles": value.to_json()}
    if isinstance(value, Channel):
        return {"channels": value.to_json() | {"permissions": "0"}}
    person = people[value.id]
    if not here.guild or person.id in here.guild.absent:
        return {"users": person.to_json()}
    member = here.guild.member(person) | {"permissions": str(here.permissions(person.id).value)}
    return {"users": member.pop("user"), "members": member}
