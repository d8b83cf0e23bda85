"""Telling Discord the commands, named and described by the translations."""

import hashlib
import json
import logging
from typing import Any

import discord
from discord import app_commands

from data.store import Store
from render.words import DEFAULT, LANGUAGES, words_for

log = logging.getLogger(__name__)

Node = dict[str, Any]
_BRANCHES = (discord.AppCommandOptionType.subcommand, discord.AppCommandOptionType.subcommand_group)


def payload(tree: app_commands.CommandTree[Any]) -> list[Node]:
    return [_command(command.to_dict(tree), "command") for command in tree.get_commands()]


async def register(tree: app_commands.CommandTree[Any], store: Store, guild: int | None) -> None:
    """In one server or everywhere, and only if they differ from those last registered there."""
    http, application = tree.client.http, tree.client.application_id or 0
    commands: Any = payload(tree)
    digest = hashlib.sha256(json.dumps(commands, sort_keys=True).encode()).hexdigest()
    fact = f"commands:{application}:{guild or 'global'}"
    if await store.recall(fact) == digest:
        return
    if guild:
        await http.bulk_upsert_guild_commands(application, guild, commands)
    else:
        await http.bulk_upsert_global_commands(application, commands)
    await store.remember(fact, digest)
    log.info("Registered %d commands", len(commands))


def _command(node: Node, parent: str) -> Node:
    key = f"{parent}-{node['name']}"
    options = [
        _command(option, key)
        if discord.AppCommandOptionType(option["type"]) in _BRANCHES
        else _option(option, key)
        for option in node.get("options", ())
    ]
    return _described(node, key) | {"options": options}


def _option(node: Node, command: str) -> Node:
    """An option is described once for all commands, unless one command has its own words."""
    own = f"{command}-{node['name']}"
    key = own if own in words_for(DEFAULT) else f"option-{node['name']}"
    choices = [
        choice | _said("name", f"{key}.{choice['value']}") for choice in node.get("choices", ())
    ]
    return _described(node, key) | ({"choices": choices} if choices else {})


def _described(node: Node, key: str) -> Node:
    return node | _said("name", key) | _said("description", f"{key}.about") | {"name": node["name"]}


def _said(field: str, key: str) -> Node:
    others = {each: words_for(each)(key) for each in LANGUAGES if each != DEFAULT}
    return {field: words_for(DEFAULT)(key), f"{field}_localizations": others}
