"""The yardstick: a discord.py bot that answers a tap with one insert and a ready-made picture."""

import os
from io import BytesIO
from pathlib import Path

import aiosqlite
import discord
import uvloop
import yarl
from discord import ui


class Bare(discord.AutoShardedClient):
    def __init__(self, db: aiosqlite.Connection, picture: bytes) -> None:
        super().__init__(intents=discord.Intents(guilds=True), max_messages=None)
        self._db, self._picture = db, picture

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self._db.execute_fetchall("INSERT INTO taps VALUES (?)", (interaction.id,))
        view = ui.LayoutView(timeout=None)
        view.add_item(
            ui.MediaGallery(discord.MediaGalleryItem("attachment://bed.png", description="A bed"))
        )
        view.add_item(ui.ActionRow(ui.Button(label="Tap", custom_id="bare:tap")))
        view.stop()
        files = [discord.File(BytesIO(self._picture), "bed.png")]
        nobody, response = discord.AllowedMentions.none(), interaction.response
        if interaction.message:
            await response.edit_message(view=view, attachments=files, allowed_mentions=nobody)
        else:
            await response.send_message(view=view, files=files, allowed_mentions=nobody)


async def serve(picture: bytes) -> None:
    discord.http.Route.BASE = os.environ["DISCORD_API_URL"]
    gateway = yarl.URL(os.environ["DISCORD_GATEWAY_URL"])
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = gateway
    async with aiosqlite.connect(os.environ["DATABASE_PATH"], isolation_level=None) as db:
        await db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE taps (id)"
        )
        await Bare(db, picture).start(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    uvloop.run(serve(Path("bed.png").read_bytes()))
