"""Telling Discord the commands."""

import hashlib
import json
import logging
from typing import Any

from discord import app_commands

from cogs.core import internals
from cogs.core.translator import CommandTranslator
from data.store import Store

log = logging.getLogger(__name__)


async def register(tree: app_commands.CommandTree[Any], store: Store, guild: int | None) -> None:
    """In one server or everywhere, and only if they differ from those last registered there."""
    commands = await internals.command_payloads(tree, tree.translator or CommandTranslator())
    digest = hashlib.sha256(json.dumps(commands, sort_keys=True).encode()).hexdigest()
    fact = f"commands:{tree.client.application_id}:{guild or 'global'}"
    if await store.recall(fact) == digest:
        return
    await internals.put_commands(tree.client, guild, commands)
    await store.remember(fact, digest)
    log.info("Registered %d commands", len(commands))
