"""Commands as they were registered for the player's language. simcord shows them in English."""

from collections.abc import Mapping, Sequence
from typing import Any

from simcord.backend import Backend

_Node = Mapping[str, Any]


def translate_entry(entry: dict[str, Any], backend: Backend, locale: str) -> None:
    """One of the commands to pick from. The page still sends `path` and each `name` in English."""
    nodes = _nodes(backend, entry["path"])
    locales = dict.fromkeys([locale, "en-US", *(nodes[0].get("name_localizations") or ())])
    entry["invocations"] = {each: _name(nodes, each) for each in locales}
    entry["invocation"] = entry["invocations"][locale]
    entry["description"] = _said(nodes[-1], "description", locale)
    for shown, option in zip(entry["options"], nodes[-1].get("options") or (), strict=True):
        shown["label"] = _said(option, "name", locale)
        shown["description"] = _said(option, "description", locale)
        for listed, choice in zip(shown["choices"], option.get("choices") or (), strict=True):
            listed["name"] = _said(choice, "name", locale)


def translate_messages(part: Any, backend: Backend, locale: str) -> None:
    """The mentions of commands, and the line that says which command a message answers."""
    if isinstance(part, dict):
        field = None
        if part.get("type") == "command":
            field = "label"
        elif part.get("kind") == "application_command" and "name" in part:
            field = "name"
        if field and (nodes := _nodes(backend, (name := part[field].lstrip("/")).split())):
            part[field] = part[field].replace(name, _name(nodes, locale))
        part = list(part.values())
    for each in part if isinstance(part, list) else ():
        translate_messages(each, backend, locale)


def _nodes(backend: Backend, path: Sequence[str]) -> list[_Node]:
    """The command, then its group and subcommand. Empty if there is none by that name."""
    nodes: list[_Node] = []
    known = [command for scope in backend.commands.values() for command in scope.values()]
    for name in path:
        if not (node := next((each for each in known if each["name"] == name), None)):
            return []
        nodes.append(node)
        known = node.get("options") or []
    return nodes


def _name(nodes: Sequence[_Node], locale: str) -> str:
    return " ".join(_said(node, "name", locale) for node in nodes)


def _said(node: _Node, field: str, locale: str) -> str:
    return str((node.get(f"{field}_localizations") or {}).get(locale, node[field]))
