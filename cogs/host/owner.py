"""What `play.host.health` needs of Discord: the number of servers, and a DM to the owner."""

import logging

import discord
from discord.ext.commands import Cog

from cogs.core.base import BaseCog
from cogs.delivery.attempt import DeliveryError
from cogs.screens.screen import Plain
from play.host.status import Trouble
from play.time.units import DAY
from render.words import DEFAULT, words_for
from rules.venue import Venue, VenueKind
from settings import Settings

log = logging.getLogger(__name__)


class Owner(BaseCog):
    @Cog.listener()
    async def on_serve(self, settings: Settings) -> None:
        client = self.services.client
        self.app.health.servers = lambda: len(client.guilds) if client.is_ready() else None
        self.app.health.tell_owner = self._tell

    async def _tell(self, troubles: list[Trouble], free: int) -> bool:
        """A refusal is final: Discord counts repeated ones against the bot."""
        client, messenger = self.services.client, self.services.messenger
        try:
            application = await messenger.request(("application", 0), client.application_info)
            # A team's application has a placeholder as its `owner`, which reads no DMs.
            owner = (application.team and application.team.owner_id) or application.owner.id
            dm = await messenger.request(("dm", 0), lambda: client.create_dm(discord.Object(owner)))
            words = words_for((await self.app.choices.preferences(owner)).language or DEFAULT)
            sentences = {
                Trouble.BACKUPS: words("owner-backups"),
                Trouble.DISK: words("owner-disk", megabytes=free // 10**6),
            }
            text = Plain(words("owner-title"), *map(sentences.get, troubles), words("owner-more"))
            nonce = "-".join([*troubles, f"{self.app.clock.now() // DAY:.0f}"])
            await messenger.send(Venue(-dm.id, dm.id, VenueKind.BOT_DM), text, nonce=nonce)
        except DeliveryError as error:
            if error.passing:
                return False
            about = " and the ".join(troubles)
            log.warning("The application's owner could not be told about the %s: %s", about, error)
        return True
