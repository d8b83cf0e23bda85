"""What a visitor finds: a channel each for boop, farm and the puzzle, with their turn waiting."""

from simcord import ChannelHandle, GuildHandle, MemberActor

from bot import Bot
from cli.playground._env import LiveEnv
from cogs.host.emojis import Emojis
from render.words import Words

_AGAINST_THE_COMPUTER = {"computer": "adaptive", "first": "me"}


async def start_games(
    env: LiveEnv, guild: GuildHandle, visitor: MemberActor, words: Words
) -> ChannelHandle:
    """By the commands that the visitor could have typed. Returns the channel of boop."""
    names = {each: words(f"command-{each}") for each in ("boop", "farm", "puzzle")}
    topic = words("playground-topic", farm=names["farm"], puzzle=names["puzzle"])
    boop, farm, puzzle = (guild.create_text_channel(name, topic=topic) for name in names.values())
    assert isinstance(env.bot, Bot)
    emojis = env.bot.get_cog("Emojis")
    assert isinstance(emojis, Emojis)
    await emojis.upload()  # Now, so that the first board has them.
    await env.bot.services.dispatcher.warm.wait()
    await visitor.slash(boop, "boop start", **_AGAINST_THE_COMPUTER)
    await visitor.slash(farm, "farm start", **_AGAINST_THE_COMPUTER)
    await visitor.slash(farm, "farm hand")
    await visitor.slash(puzzle, "puzzle")
    return boop
