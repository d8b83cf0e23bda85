"""Loopback's own tests talk to it through an ordinary discord.py client."""

import asyncio

import discord as library
import pytest
import yarl

from tests.loopback import Discord
from tests.loopback.payloads import TOKEN


class Client(library.AutoShardedClient):
    """It keeps the name of every event, and the interactions for the test to answer."""

    def __init__(self):
        super().__init__(
            intents=library.Intents(guilds=True),
            allowed_mentions=library.AllowedMentions.none(),
            guild_ready_timeout=0.01,
            shard_count=1,
        )
        self.events = []
        self.interactions = asyncio.Queue()

    def dispatch(self, event, /, *arguments):
        self.events.append(event)
        super().dispatch(event, *arguments)

    async def on_interaction(self, interaction):
        self.interactions.put_nowait(interaction)

    async def receive(self, asking):
        self.asking = asyncio.create_task(asking)
        return await self.interactions.get()


@pytest.fixture
async def discord(quick_start):
    async with Discord().running() as running:
        yield running
        running.forget_the_bot()


@pytest.fixture
async def client(discord, monkeypatch):
    gateway = yarl.URL(discord.gateway.url)
    monkeypatch.setattr(library.http.Route, "BASE", discord.api_url)
    monkeypatch.setattr(library.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway)
    async with Client() as connected:
        running = asyncio.create_task(connected.start(TOKEN))
        await asyncio.wait_for(connected.wait_until_ready(), 60)
        yield connected
    await running
