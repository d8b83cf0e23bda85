"""The playground, with commands that do at will what a game does only now and then."""

import asyncio
import io
from types import SimpleNamespace
from unittest.mock import patch

import discord
from discord import app_commands, ui
from discord.ext import commands
from PIL import Image

from cli import main, playground

EMOJIS = 12
"""More than the eight pictures that simcord decodes at once."""
TALL = "\n".join(f"line {number}" for number in range(25))


def layout(text, *rows):
    view = ui.LayoutView(timeout=None)
    view.add_item(ui.Container(ui.TextDisplay(text), *(ui.ActionRow(row) for row in rows)))
    return view


def button(action, **options):
    return ui.Button(label=action, custom_id=f"py:{action}", **options)


class Probe(commands.AutoShardedBot):
    def __init__(self, settings):
        super().__init__(commands.when_mentioned, intents=discord.Intents(guilds=True))
        self.tasks = set()
        self.app = SimpleNamespace(tasks=SimpleNamespace(spawn=self.later))
        self.warm_up = asyncio.Event().wait  # As long as any compiling.

    async def setup_hook(self):
        await self.add_cog(Tricks(self))
        await self.tree.sync()
        self.upload = self.later(self.upload_emojis())

    def later(self, work):
        self.tasks.add(task := asyncio.create_task(work))
        return task

    async def upload_emojis(self):
        made = []
        for number in range(EMOJIS):
            Image.new("RGB", (40 + number, 40), "orange").save(file := io.BytesIO(), "PNG")
            name, image = f"cat{number}", file.getvalue()
            made.append(await self.create_application_emoji(name=name, image=image))
        return made


class Tricks(commands.Cog):
    def __init__(self, bot):
        self.bot = bot
        self.chatter = None

    async def interaction_check(self, interaction):
        if self.chatter:
            self.chatter.cancel()
        return True

    @app_commands.command(description="Far too long a description for a phone. " * 2)
    async def help(self, interaction):
        await interaction.response.send_message(view=layout(TALL))

    @app_commands.command()
    async def emojis(self, interaction):
        *written, pressed, listed = await self.bot.upload
        option = discord.SelectOption(label="cat", emoji=listed)
        menu = ui.Select(custom_id="py:menu", options=[option])
        view = layout("".join(map(str, written)), button("pet", emoji=pressed), menu)
        await interaction.response.send_message(view=view)

    @app_commands.command()
    async def deal(self, interaction):
        self.table = await interaction.channel.send(view=layout("table"))
        view = layout("hand", button("play"))
        await interaction.response.send_message(view=view, ephemeral=True)

    @app_commands.command()
    async def switch(self, interaction):
        await interaction.response.send_message(view=layout("off", button("on")))

    @app_commands.command()
    async def greet(self, interaction, person: discord.User):
        await interaction.response.send_message(view=layout(person.name))

    @app_commands.command()
    async def later(self, interaction):
        """Sends a message a second, until another command is used."""

        async def chatter():
            while True:
                await asyncio.sleep(1)
                await interaction.channel.send(view=layout("news"))

        await interaction.response.send_message(view=layout("soon"))
        self.chatter = self.bot.later(chatter())

    @app_commands.command()
    async def threads(self, interaction):
        public = discord.ChannelType.public_thread
        thread = await interaction.channel.create_thread(name="final", type=public)
        first = await thread.send(view=layout("the linked one"))
        for _ in range(2):
            await thread.send(view=layout(TALL))
        view = layout(f"In {thread.mention}", ui.Button(label="link", url=first.jump_url))
        await interaction.response.send_message(view=view)

    @commands.Cog.listener()
    async def on_interaction(self, interaction):
        if interaction.data.get("custom_id") == "py:on":
            await interaction.response.edit_message(view=layout("on", button("off")))
        elif interaction.data.get("custom_id") == "py:play":
            await self.table.edit(view=layout(TALL))
            await interaction.response.edit_message(view=layout("played", button("wait")))
            self.bot.later(self.reply(interaction))

    async def reply(self, interaction):
        await asyncio.sleep(1)
        await interaction.channel.send(view=layout(f"{TALL}\nnews"))
        await interaction.edit_original_response(view=layout("your turn", button("play")))


if __name__ == "__main__":
    with patch.object(playground, "Bot", Probe):
        main.main()
