"""The extension, whose cogs have no commands."""

from cogs.core.base import extension
from cogs.host.branding import Branding
from cogs.host.dev_server import DevServer
from cogs.host.emojis import Emojis
from cogs.host.owner import Owner

setup, teardown = extension(Branding, DevServer, Emojis, Owner)
