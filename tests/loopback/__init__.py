"""A small Discord on loopback, for the real `purrnyard serve` process to connect to.

    async with Discord().running() as discord, Process(discord, folder).serving():
        channel = discord.channel()
        asked = await discord.slash(ann, channel, "boop start")
        await discord.tap(bob, await asked.reply(), "join")

It has what simcord lacks: sockets, a gateway, faults in transit, and many taps at once.
`World` makes people and places, and `Discord(realistic=True)` has Discord's speed and rate limits.
"""

from tests.loopback.channels import Channel, Kind, Message
from tests.loopback.commands import User
from tests.loopback.interactions import Interaction
from tests.loopback.payloads import BOT
from tests.loopback.process import Process
from tests.loopback.routes import Route
from tests.loopback.server import Discord
from tests.loopback.waiting import until

__all__ = [
    "BOT",
    "Channel",
    "Discord",
    "Interaction",
    "Kind",
    "Message",
    "Process",
    "Route",
    "User",
    "until",
]
