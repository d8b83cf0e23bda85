"""People and places. The bot hears of each change as it would from Discord."""

from datetime import UTC, datetime, timedelta

from discord import MessageType, PermissionOverwrite, Permissions

from tests.loopback.channels import Channel, Kind
from tests.loopback.gateway import Gateway
from tests.loopback.guilds import Guild, Overwrite, Role
from tests.loopback.payloads import BOT, Json, snowflake
from tests.loopback.people import People, Person


class World:
    """Wherever a `server` is left out, it is the one that every Discord begins with."""

    def __init__(self, shards: int) -> None:
        self.people = People()
        self.guilds: dict[int, Guild] = {}
        self.channels: dict[int, Channel] = {}
        self.gateway = Gateway(shards, self._guilds_with_the_bot)
        self.server = snowflake()
        self.guild()

    def person(
        self, name: str | None = None, *, nick: str | None = None, locale: str = "en-US"
    ) -> int:
        """The `nick` holds on the first server. `Guild.nicks` has those of any."""
        user = snowflake()
        self.people[user] = Person(user, name, locale)
        if nick:
            self.guild().nicks[user] = nick
        return user

    def display_name(self, user: int, channel: Channel) -> str:
        nick = channel.guild.nicks.get(user) if channel.guild else None
        return nick or self.people[user].global_name or self.people[user].username

    def guild(self, server: int | None = None) -> Guild:
        """The bot joins a server when it is first named."""
        server = server or self.server
        if server not in self.guilds:
            self.add_bot(server)
        return self.guilds[server]

    def channel(self, server: int | None = None, kind: Kind = Kind.TEXT) -> Channel:
        return self.add(Channel(self.guild(server), kind))

    def thread(self, parent: Channel, *members: int, private: bool = False) -> Channel:
        """One that a person has made, or a forum's post. A private one admits only `members`."""
        public = Kind.ANNOUNCEMENT_THREAD if parent.kind is Kind.ANNOUNCEMENT else Kind.THREAD
        kind = Kind.PRIVATE_THREAD if private else public
        thread = Channel(parent.guild, kind, parent=parent, members=set(members))
        thread.installer, thread.forced_private = parent.installer, parent.forced_private
        return self.add(thread)

    def dm(self, user: int) -> Channel:
        """A user's conversation with the bot."""
        known = (each for each in self.channels.values() if not each.guild)
        found = next((each for each in known if each.members == {user, BOT}), None)
        return found or self.add(Channel(None, Kind.DM, members={user, BOT}))

    def friends_dm(self, installer: int, friend: int) -> Channel:
        return self.add(Channel(None, Kind.DM, members={installer, friend}, installer=installer))

    def group_dm(self, installer: int, *others: int) -> Channel:
        members = {installer, *others}
        return self.add(Channel(None, Kind.GROUP_DM, members=members, installer=installer))

    def foreign_channel(
        self, installer: int, server: int | None = None, *, forced_private: bool = False
    ) -> Channel:
        """On a server without the bot: a new one, unless it is named."""
        server = server or snowflake()
        guild = self.guilds.setdefault(server, Guild(server, absent={BOT}))
        if forced_private:
            guild.everyone.permissions &= ~Permissions(use_external_apps=True).value
        return self.add(Channel(guild, installer=installer, forced_private=forced_private))

    def add(self, channel: Channel) -> Channel:
        self.channels[channel.id] = channel
        if channel.guild:
            channel.guild.channels[channel.id] = channel
        self.announce(channel, "CREATE")
        return channel

    def delete_channel(self, channel: Channel) -> None:
        """A channel's threads go with it, and have no event of their own."""
        self.announce(channel, "DELETE")
        for each in (channel, *channel.threads):
            del self.channels[each.id]
            each.messages.clear()
            if each.guild:
                del each.guild.channels[each.id]

    def overwrite(self, channel: Channel, who: int | None = None, **permissions: bool) -> None:
        """For a member, a role or else @everyone: `overwrite(channel, BOT, attach_files=False)`."""
        allow, deny = PermissionOverwrite(**permissions).pair()
        channel.overwrites[who or channel.server] = Overwrite(allow.value, deny.value)
        self.announce(channel, "UPDATE")

    def role(self, *members: int, server: int | None = None, **permissions: bool) -> Role:
        """A new role, above all the others: `role(ann, manage_guild=True)`."""
        guild = self.guild(server)
        role = Role(snowflake(), Permissions(**permissions).value, len(guild.roles), set(members))
        guild.roles[role.id] = role
        self._tell(guild, "GUILD_ROLE_CREATE", {"role": role.to_json()})
        if BOT in members:
            self._tell(guild, "GUILD_MEMBER_UPDATE", guild.member(self.people[BOT]))
        return role

    def lowest_role(self, guild: Guild, permissions: int) -> Role:
        """As a role is that has just been made."""
        for above in guild.roles.values():
            if above.position:
                above.position += 1
                self._tell(guild, "GUILD_ROLE_UPDATE", {"role": above.to_json()})
        role = Role(snowflake(), permissions, 1)
        guild.roles[role.id] = role
        self._tell(guild, "GUILD_ROLE_CREATE", {"role": role.to_json()})
        return role

    def remove_bot(self, server: int | None = None) -> None:
        guild = self.guild(server)
        guild.absent.add(BOT)
        self.gateway.send(guild.id, "GUILD_DELETE", {"id": str(guild.id)})

    def add_commands_alone(self, server: int | None = None) -> Guild:
        """As "Add App" does without the scope `bot`: to a new server, unless it is named."""
        server = server or snowflake()
        guild = self.guilds.setdefault(server, Guild(server, absent={BOT}))
        guild.commands_alone = True
        return guild

    def add_bot(self, server: int | None = None) -> None:
        if (server := server or self.server) not in self.guilds:
            self.guilds[server] = Guild(server)
        self.guilds[server].absent.discard(BOT)
        self.gateway.send(server, "GUILD_CREATE", self.guilds[server].to_json())

    def system_channel(self, locale: str = "en-US") -> Channel:
        """Of a new server, which does not have the bot yet."""
        guild = Guild(snowflake(), locale=locale, absent={BOT})
        self.guilds[guild.id] = guild
        channel = self.add(Channel(guild))
        guild.system_channel = channel.id
        return channel

    def invite_bot(self, server: int, seconds_ago: float = 0) -> None:
        """As `add_bot`, with the time of joining and Discord's notice in the system channel."""
        guild = self.guilds[server]
        guild.bot_joined = (datetime.now(UTC) - timedelta(seconds=seconds_ago)).isoformat()
        if guild.system_channel:
            self.channels[guild.system_channel].post({}).type = MessageType.new_member.value
        self.add_bot(server)

    def begin_outage(self, server: int | None = None) -> None:
        guild = self.guild(server)
        guild.available = False
        self.gateway.send(guild.id, "GUILD_DELETE", {"id": str(guild.id), "unavailable": True})

    def end_outage(self, server: int | None = None) -> None:
        guild = self.guild(server)
        guild.available = True
        self.gateway.send(guild.id, "GUILD_CREATE", guild.to_json() | {"unavailable": False})

    def announce(self, channel: Channel, change: str) -> None:
        """The bot hears of every channel of its servers, but only of threads that admit it."""
        if channel.guild and not channel.parent:
            self._tell(channel.guild, f"CHANNEL_{change}", channel.to_gateway())
        elif channel.guild and channel.admits(BOT):
            new = {"newly_created": True} if change == "CREATE" else {}
            self._tell(channel.guild, f"THREAD_{change}", channel.to_json() | new)

    def _tell(self, guild: Guild, event: str, data: Json) -> None:
        if guild.has_bot and guild.available:
            self.gateway.send(guild.id, event, data | {"guild_id": str(guild.id)})

    def _guilds_with_the_bot(self) -> list[Guild]:
        # A test may have brought channels over from another Discord.
        self.guilds |= {each.server: each.guild for each in self.channels.values() if each.guild}
        return [guild for guild in self.guilds.values() if guild.has_bot]
