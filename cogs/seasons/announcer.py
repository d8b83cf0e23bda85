"""Each server's daily job: pass on the role, and post what is due, once."""

import logging
from collections.abc import Awaitable, Callable
from datetime import date, datetime, time, timedelta, tzinfo
from functools import partial

import discord

from cogs.core.services import Services
from cogs.delivery.attempt import DeliveryError
from cogs.screens.screen import Screen
from cogs.seasons import guards
from cogs.seasons.posts import Posts
from cogs.seasons.role import ChampionRole
from data.announcements import Announcements, Channel, Post
from data.champions import Roles
from data.jobs import Job
from data.models.periods import Period, local_day
from play.refusal import RefusalError
from render.words import words_for
from rules.venue import Venue

log = logging.getLogger(__name__)

JOB = "announce"
_MORNING = time(9)
_RETRY_SECONDS = 60
"""Short enough for Discord to remember the nonce."""


async def wake(services: Services, server: int) -> None:
    """Run a server's job now, since something that it depends on has changed."""
    await services.app.jobs.schedule(Job(JOB, server, server, services.app.clock.now()))


class Announcer:
    """A post that is late, since the bot was down, is made for as long as it is the latest."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._announcements = Announcements(services.app.store.db)
        self._roles = Roles(services.app.store.db)
        self._role = ChampionRole(services)

    async def resume(self) -> None:
        """A job that kept failing has been dropped."""
        for server in await self._announcements.lacking_job(JOB):
            await wake(self._services, server)

    async def run(self, job: Job) -> None:
        services, server, now = self._services, job.server, self._services.app.clock.now()
        zone = await services.app.store.scores.zones.of(server)
        channel = await self._announcements.channel(server)
        if not (channel or await self._roles.chosen(server) or await self._roles.holders(server)):
            return
        today = local_day(now, zone)
        due = _morning(today if now < _morning(today, zone) else today + timedelta(days=1), zone)
        guild = services.client.get_guild(server)
        if guild and (guild.unavailable or not await self._do_due(guild, channel, now, zone)):
            due = min(due, services.app.clock.now() + _RETRY_SECONDS)
        if await self._announcements.job_due(JOB, server) == job.due:  # It was not woken meanwhile.
            await services.app.jobs.schedule(job._replace(due=due))

    async def _do_due(
        self, guild: discord.Guild, channel: Channel | None, now: float, zone: tzinfo
    ) -> bool:
        """Returns `False` if Discord failed in a way that may soon pass."""
        done = role_passed = True
        try:
            role_passed = await self._role.pass_on(guild)
        except DeliveryError:  # It is tried again soon, so the post may say that it has passed.
            done = False
        try:
            if channel:
                guards.require_channel(guild, channel.id)
                await self._announce(Venue(guild.id, channel.id), channel, now, zone, role_passed)
        except (RefusalError, DeliveryError) as error:
            log.warning("An announcement could not be posted: %s", error)
            if isinstance(error, DeliveryError) and error.passing:
                done = False
        return done

    async def _announce(
        self, venue: Venue, channel: Channel, now: float, zone: tzinfo, role_passed: bool
    ) -> None:
        settings = await self._services.app.store.choices.settings(venue.server)
        words = words_for(settings.language or channel.language)
        posts, today = Posts(self._services, venue, now, zone, words), local_day(now, zone)
        first, monday = today.replace(day=1), today - timedelta(days=today.weekday())
        month = date.fromisoformat(f"{Period.LAST_MONTH.around(now, zone)}-01")
        for kind, day, compose in (
            ("month", first, partial(posts.month, month, role_passed=role_passed)),
            ("week", monday, posts.week),
            ("day", today, partial(posts.morning, channel.chosen)),
        ):
            if channel.chosen <= _morning(day, zone) <= now:
                await self._post_once(venue, kind, day, compose)

    async def _post_once(
        self, venue: Venue, kind: str, day: date, compose: Callable[[], Awaitable[Screen | None]]
    ) -> None:
        """The channel's last message is stored before sending.

        If a crash or a lost answer leaves it unknown whether the post arrived, it is sent again
        only while that message is still the last. Losing a post is better than making it twice.
        """
        note = partial(self._announcements.set_latest, venue.server, kind)
        latest = await self._announcements.latest(venue.server, kind)
        if latest and (latest.day > day or latest == Post(day)):
            return
        if screen := await compose():
            await self._services.directory.fill(screen, venue.server, look_up=True)
            last = await self._last_message(venue)
            if not latest or latest.day < day or latest.behind == last:
                await note(Post(day, last))
                nonce = f"{kind[0]}{day.toordinal():x}{venue.server:x}"
                try:
                    await self._services.messenger.send(venue, screen, nonce=nonce)
                except DeliveryError as error:
                    if not error.may_land_late:
                        await note(latest)
                    if error.passing:
                        raise
                    log.warning("Discord refused an announcement: %s", error)  # Others may pass.
                    return
        await note(Post(day))

    async def _last_message(self, venue: Venue) -> int:
        """Without the intent for messages, the cached channel does not know."""
        channel = await self._services.messenger.request(
            ("channel", venue.channel), lambda: self._services.client.fetch_channel(venue.channel)
        )
        return getattr(channel, "last_message_id", None) or 0


def _morning(day: date, zone: tzinfo) -> float:
    return datetime.combine(day, _MORNING, zone).timestamp()
