"""Telling Discord the commands."""

import logging
from contextlib import suppress
from http import HTTPStatus
from typing import Any

import discord
from discord import app_commands

from cogs.core import internals
from cogs.core.internals import Payload
from cogs.core.translator import CommandTranslator
from play.host.installation import Installation

log = logging.getLogger(__name__)

_ENTRY_POINT = 4
"""The type of the command that launches an Activity. Discord refuses a list that drops it."""
_ANYWHERE = {"integration_types": [0, 1], "contexts": [0, 1, 2]}
_AMONG_PEOPLE = _ANYWHERE | {"contexts": [0, 2]}
"""A DM with the bot has nobody else to act on."""
_OTHER_DMS = 2
_COMPARED = frozenset(
    """type name name_localizations description description_localizations options choices value
    required autocomplete channel_types min_value max_value min_length max_length nsfw
    default_member_permissions""".split()  # noqa: SIM905
)


async def register(
    tree: app_commands.CommandTree[Any], installation: Installation, guild: int | None
) -> bool:
    """In one server or everywhere, and only if Discord's own list differs.

    Those registered elsewhere earlier are then removed, or that server would show each twice.
    Returns `False` if the bot has yet to join that server or, with none, for no user installs.
    """
    client = tree.client
    commands = await internals.command_payloads(tree, tree.translator or CommandTranslator())
    if guild:
        await installation.note_commands(guild, registered=True)
        try:
            await _put_if_changed(client, guild, commands)
        except (discord.Forbidden, discord.NotFound):
            return False
        await _put_if_changed(client, None, [])
    complete = bool(guild) or await _register_globally(tree, commands)
    for earlier in await installation.servers_with_commands() - {guild}:
        with suppress(discord.Forbidden, discord.NotFound):  # They went when the bot was removed.
            await _put_if_changed(client, earlier, [])
        await installation.note_commands(earlier, registered=False)
    return complete


async def _register_globally(tree: app_commands.CommandTree[Any], commands: list[Payload]) -> bool:
    application = tree.client.application
    if application and application.user_integration_config is not None:
        widened = [
            payload | _wider_places(command)
            for command, payload in zip(tree.get_commands(), commands, strict=True)
        ]
        try:
            await _put_if_changed(tree.client, None, widened)
        except discord.HTTPException as error:
            if error.status != HTTPStatus.BAD_REQUEST:
                raise
            log.warning("Discord refused the commands for user installs: %s", error.text)
        else:
            return True
    await _put_if_changed(tree.client, None, [_without_user_installs(each) for each in commands])
    return False


def _wider_places(command: Any) -> Payload:
    """None for the commands that need a server with the bot in it, which name their places."""
    if isinstance(command, app_commands.ContextMenu):
        return _AMONG_PEOPLE
    named = command.guild_only or command.allowed_contexts or command.allowed_installs
    return {} if named else _ANYWHERE


def _without_user_installs(command: Payload) -> Payload:
    contexts = [each for each in command["contexts"] or (0, 1) if each != _OTHER_DMS]
    return command | {"integration_types": [0], "contexts": contexts}


async def _put_if_changed(client: discord.Client, guild: int | None, ours: list[Payload]) -> None:
    listed = await internals.get_commands(client, guild)
    kept = [each for each in listed if each.get("type") == _ENTRY_POINT]
    fields = _COMPARED if guild else _COMPARED.union(_ANYWHERE)

    def by_name(commands: list[Payload]) -> dict[object, Payload]:
        return {(each.get("type"), each["name"]): _comparable(each, fields) for each in commands}

    if by_name(listed) != by_name([*ours, *kept]):
        await internals.put_commands(client, guild, [*ours, *kept])
        place = f"in the server {guild}" if guild else "everywhere"
        log.info("Registered %d commands %s", len(ours), place)


def _comparable(node: Payload, fields: frozenset[str]) -> Payload:
    """Discord adds fields of its own, and leaves out what is empty or false, but not a 0."""
    compared: Payload = {}
    for key, value in node.items():
        if key not in fields or value is False or value in (None, "", [], {}):
            continue
        if key in ("options", "choices"):
            compared[key] = [_comparable(each, fields) for each in value]
        elif key == "default_member_permissions":
            compared[key] = int(value)
        else:
            compared[key] = sorted(value) if isinstance(value, list) else value
    return compared
