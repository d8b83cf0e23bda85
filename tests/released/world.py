"""The simulated server on which a release's stored database was made, with that database."""

import json
import shutil
from unittest.mock import patch

import discord
from simcord.builders import ChannelHandle

from tests.e2e.driver import World
from tests.released import FIXTURES, FOLDER

_YEAR = 365 * 24 * 3600
_LAYOUT = [{"type": 10, "content": "An old message"}]


class ReleasedWorld(World):
    """People, channels and boards have the ids that the database knows them by."""

    def __init__(self, version, folder, engines):
        super().__init__(folder, engines)
        self._version = version
        self.channels = {}

    async def _populate(self):
        known = json.loads((FOLDER / f"format-{self._version}-discord.json").read_text())
        backend = self.env.backend
        backend.advance_clock(_YEAR)  # So that new ids are above the stored ones.
        backend._reserved_ids.discard(known["server"])  # A command may have been given it.
        self.guild = self.env.create_guild(id=known["server"])
        for name, channel in known["channels"].items():
            with self._next_id(channel):
                self.channels[name] = self.new_channel()
        self.channel = self.channels["games"]
        for parent, threads in known["threads"].items():
            for name, thread in threads.items():
                with self._next_id(thread):
                    made = backend.create_thread(self.channels[parent].id, name, self.bot.user.id)
                self.channels[name] = ChannelHandle(self.env, self.guild, made)
        moderating = discord.Permissions(manage_guild=True, manage_roles=True)
        for name, user in known["people"].items():
            with self._next_id(user):
                setattr(self, name, self.person(moderating if name == "mod" else None))
        for role in known["roles"]:
            with self._next_id(role):
                self.guild.create_role("Champion")
        for name, channel in known["direct"].items():
            with self._next_id(channel):
                getattr(self, name).in_private()

        self.database = self.database.with_name("released.sqlite3")
        shutil.copy(FIXTURES / f"format-{self._version}.db", self.database)
        posted = self.sql("SELECT channel, board FROM games JOIN postings ON id = game_id")
        if self.sql("SELECT 1 FROM sqlite_master WHERE name = 'tournaments'"):
            posted += self.sql("SELECT channel, card FROM tournaments")
        for channel, message in posted:
            if channel in backend.channels:
                with self._next_id(message):
                    self._post(channel)
        self.clock.time = known["time"]
        await self.restart()

    def _post(self, channel):
        flags = discord.MessageFlags(components_v2=True).value
        self.env.backend.create_message(channel, self.bot.user.id, components=_LAYOUT, flags=flags)

    def _next_id(self, wanted):
        waiting, allocate = [wanted], self.env.backend.snowflake
        return patch.object(
            self.env.backend, "snowflake", lambda: waiting.pop() if waiting else allocate()
        )
