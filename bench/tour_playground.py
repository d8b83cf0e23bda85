"""The playground of the phone tour. It opens on screens that no tap there can bring about."""

from unittest.mock import patch

from simcord import ChannelHandle, Env, GuildHandle, MemberActor

from bot import Bot
from cli.main import main
from cogs.seasons.screens import announcements_screen
from cogs.welcome.screens import welcome_screen
from render.pictures.welcome import picnic
from render.words import Words
from rules.venue import Venue


async def _open(env: Env, guild: GuildHandle, _: MemberActor, words: Words) -> ChannelHandle:
    """A champion's role that waits to be confirmed, and the welcome of a new server."""
    assert isinstance(env.bot, Bot)
    channel, role = guild.create_text_channel("playground"), guild.create_role("Champion")
    await env.settle()
    doubt = words("refused-role-unchecked", count=2, role=f"<@&{role.id}>")
    for screen in (
        announcements_screen(None, None, [doubt], words, unchecked=role.id),
        welcome_screen(picnic(), words),
    ):
        await env.bot.services.messenger.send(Venue(guild.id, channel.id), screen)
    return channel


if __name__ == "__main__":
    with patch("cli.playground.start_games", _open):
        main()
