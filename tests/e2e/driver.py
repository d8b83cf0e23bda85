"""A server on simcord, with the real bot and a real SQLite file."""

import asyncio
import contextvars
import sqlite3
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from random import Random

import discord
import simcord
from simcord.builders import ChannelHandle
from simcord.results import ResponseMessage

from bot import Bot
from cli.simulator import speaking
from play.time.clock import Clock
from rules.farm import DECK
from rules.registry import GAMES
from settings import Settings
from tests import limits

WEDNESDAY = 1_780_488_000  # 2026-06-03, noon UTC.
UNPAINTED = b"A picture that no test looks at"


class ManualClock(Clock):
    @dataclass(eq=False)
    class Timer:
        clock: "ManualClock"
        due: float
        ring: object

        def cancel(self):
            self.clock.timers.discard(self)

    def __init__(self):
        self.time = WEDNESDAY
        self.timers = set()
        self.slept = []

    def now(self):
        return self.time

    async def sleep(self, seconds):
        self.slept.append(seconds)

    def call_later(self, seconds, callback):
        context = contextvars.copy_context()  # The bot's, in which Discord is the simulator.
        timer = self.Timer(self, self.time + seconds, lambda: context.run(callback))
        self.timers.add(timer)
        return timer


class Lots(Random):
    """Seats keep the order of joining, and decks are the stacked ones and then seeded ones."""

    def __init__(self, seed=1):
        super().__init__(seed)
        self.decks = []
        self.fair = False
        """Seats are shuffled too."""

    def sample(self, population, k):
        if not isinstance(population[0], str) and not self.fair:
            return list(population)
        return self.decks.pop(0) if self.decks else super().sample(population, k)

    def stack(self, top):
        """The next deck begins so: three cards for each player, then four for the meadow."""
        rest = [str(card) for card in DECK]
        for card in top.split():
            rest.remove(card)
        self.decks.append(top.split() + rest)


class Seen:
    """A message as it is at this moment."""

    def __init__(self, env, message):
        self.id, self.private = message.id, message.is_ephemeral
        self.pings = list(message.ping_user_ids)
        self.target = ResponseMessage(env, message)
        self.parts = list(limits.walk(self.target.components))
        texts = (part["content"] for part in self._of(limits.TEXT))
        text = "\n".join(filter(None, [message.content, *texts]))
        self.text = text.replace("–\u2060", "–")  # The word joiner is invisible.
        self.buttons = {part["label"]: part for part in self._of(limits.BUTTON) if "label" in part}
        unlabelled = (part for part in self._of(limits.BUTTON) if "label" not in part)
        self.grid = {part["custom_id"].rpartition(":")[2]: part for part in unlabelled}
        """The buttons of a boop board's cells, by their moves."""
        self.menus = [part for part in self.parts if "placeholder" in part]
        self.alts = [i["description"] for part in self._of(limits.GALLERY) for i in part["items"]]
        self.system = bool(message.type not in (0, 19, 20))
        self.plain = bool(message.content)
        """An ordinary message, such as a ping, and not one laid out in components."""
        self.told = "\n".join([self.text, *self.alts])
        """Its text, and the descriptions of its pictures."""
        self.files = list(message.attachments)

    def _of(self, kind):
        return [part for part in self.parts if part["type"] == kind]


class Person:
    """Each action returns what it showed to this person alone, in new or changed messages."""

    def __init__(self, world, actor, channel):
        self.world, self.actor, self.channel = world, actor, channel
        self.id, self.name = actor.id, world.users[actor.id].name

    def at(self, channel):
        return Person(self.world, self.actor, channel)

    def in_private(self):
        user = self.world.users[self.id]
        return Person(self.world, user, user.dm_channel)

    def speak(self, locale):
        self.world.locales[self.id] = locale

    @property
    def messages(self):
        return self.world.messages(self.channel, self.id)

    @property
    def panel(self):
        """Their newest private message with a layout: a hand, a question or a page."""
        return next(seen for seen in reversed(self.messages) if seen.private and not seen.plain)

    async def slash(self, name, /, **options):
        options = {key: getattr(value, "actor", value) for key, value in options.items()}
        return await self._do(self.actor.slash(*self._where, name, **options))

    async def suggestions(self, name, option, typed="", /, **filled):
        choices = await self.actor.autocomplete(*self._where, name, option, typed, **filled)
        self.world.check()
        return {choice["value"]: choice["name"] for choice in choices}

    async def tap(self, label, on=None):
        on = on or next((seen for seen in reversed(self.messages) if label in seen.buttons), None)
        assert on, f"no {label} among {[list(seen.buttons) for seen in self.messages]}"
        return await self._do(self.actor.click(on.target, label=label))

    async def more(self, label):
        """Tap one of the board's rarer buttons."""
        await self.tap("More")
        return await self.tap(label, on=self.panel)

    async def pick(self, *labels, menu="", on=None):
        """Choose by label, in the newest menu that has them and whose placeholder has `menu`.

        A cell in the middle of a boop board is tapped instead.
        """
        for seen in [on] if on else reversed(self.messages):
            for move, part in seen.grid.items():
                if labels == (move[2:],):
                    return await self.click(seen, part["custom_id"])
            for part in seen.menus:
                options = list(part.get("options", ()))
                if menu in part["placeholder"] and set(labels) <= {o["label"] for o in options}:
                    values = []
                    for label in labels:
                        options.remove(option := next(o for o in options if o["label"] == label))
                        values.append(option["value"])
                    return await self.select(seen, part["custom_id"], values)
        raise AssertionError(f"no menu offers {labels}")

    async def move(self, move, on=None):
        """Make a boop move by the controls of a message, or of the panel, switching if need be."""
        seen, text = on or self.panel, str(move)
        ids = [part["custom_id"] for part in seen.parts if "custom_id" in part]
        if seen.grid and text[0] != next(iter(seen.grid))[0]:
            other = (":cat", ":kitten")
            await self.click(seen, next(each for each in ids if each.endswith(other)))
            return await self.move(move, next(each for each in self.messages if each.id == seen.id))
        if seen.grid and text not in seen.grid:
            return await self.select(seen, seen.menus[0]["custom_id"], [text])
        return await self.click(seen, next(each for each in ids if each.endswith(f":{text}")))

    async def click(self, seen, custom_id):
        return await self._do(self.actor.click(seen.target, custom_id=custom_id))

    async def select(self, seen, custom_id, values):
        return await self._do(self.actor.select(seen.target, values, custom_id=custom_id))

    async def tap_late(self, seen, custom_id, values=None):
        """A tap on a message as it was when it was seen, from a phone that lags."""
        data = {"custom_id": custom_id, "component_type": 2 if values is None else 3}
        data |= {} if values is None else {"values": values}
        stored = self.world.env.backend.get_message(self.channel.id, seen.id)
        return await self._do(simcord.actors._component_interaction(self.actor, stored, data))

    async def submit_form(self, custom_id, text, field="zone"):
        """From a form with one field, whenever that was opened."""
        typed = {"type": 4, "custom_id": field, "value": text}
        data = {"custom_id": custom_id, "components": [{"type": 18, "component": typed}]}
        kind = discord.InteractionType.modal_submit.value
        send = simcord.actors._dispatch_actor_interaction
        return await self._do(send(self.actor, kind, self.channel, data))

    @property
    def _where(self):
        return [self.channel] if hasattr(self.actor, "guild") else []

    async def _do(self, action):
        before = {seen.id: seen.text for seen in self.messages if seen.private}
        result = await action
        assert result.acknowledged or self.world.faults_injected, "an interaction went unanswered"
        self.world.check()
        private = (seen for seen in self.messages if seen.private)
        changed = [seen for seen in private if before.get(seen.id) != seen.text]
        for seen in changed:
            self._check_menus(seen)
        return "\n".join(seen.text for seen in changed)

    def _check_menus(self, seen):
        """Under a picture, only drawing it again resets a menu. Delivery does that for tables."""
        for menu in (part["custom_id"] for part in seen.parts if seen.alts and "options" in part):
            of_a_table = menu.split(":")[1] in GAMES
            assert of_a_table or self.world.services.taps.redraw_for(menu), f"no @redraws: {menu}"


class World:
    def __init__(self, folder, engines):
        self.database = folder / "purrnyard.sqlite3"
        self.clock, self.lots, self._engines = ManualClock(), Lots(), engines
        self.locales, self.server_locale, self.users = {}, "en-US", {}
        self.faults_injected = False
        self.own_emojis = False
        """From the next restart on, the bot uploads them, and most boards then differ."""
        self._checked = 0

    @asynccontextmanager
    async def running(self):
        self.bot = self._new_bot()
        self.env = simcord.Env(self.bot, shard_count=1, settle_timeout=120)
        with speaking(lambda user: self.locales.get(user, "en-US"), lambda: self.server_locale):
            try:
                await self.env.start()
                await self._after_start()
                await self._populate()
                await self.settle()
                yield self
            finally:
                await self.bot.close()
                await self.env.shutdown()
        self.env.raise_errors()

    async def _populate(self):
        self.guild = self.env.create_guild()
        self.channel = self.new_channel()
        self.ann, self.bob, self.cyd, self.dan = (self.person() for _ in range(4))
        self.mod = self.person(discord.Permissions(manage_guild=True))

    def new_channel(self, guild=None):
        return (guild or self.guild).create_text_channel(f"games-{len(self.env.backend.channels)}")

    def person(self, permissions=None, *, channel=None, bot=False, name=None):
        channel = channel or self.channel
        user = self.env.create_user(name or f"Player{len(self.users):02}", bot=bot)
        self.users[user.id] = user
        roles = [channel.guild.create_role("Role", permissions=permissions)] if permissions else []
        return Person(self, channel.guild.add_member(user, roles=roles), channel)

    def messages(self, channel=None, viewer=None):
        stored = self.env.backend.messages.get((channel or self.channel).id, {})
        return [Seen(self.env, m) for _, m in sorted(stored.items()) if m.visible_to(viewer)]

    @property
    def board(self):
        return self.board_in(self.channel)

    def board_in(self, channel):
        return next(seen for seen in reversed(self.messages(channel)) if not seen.plain)

    @property
    def reminders(self):
        return [seen for seen in self.messages() if seen.plain and not seen.system]

    @property
    def threads(self):
        channels = self.env.backend.channels.values()
        return [ChannelHandle(self.env, self.guild, each) for each in channels if each.is_thread]

    @property
    def commands(self):
        return list(self.env.backend.commands[None].values())

    @property
    def requests(self):
        return [(request.method, request.path) for request in self.env.http_requests]

    async def table(self, channel=None):
        """The channel's latest table, read back from the file."""
        sql = "SELECT max(id) FROM games WHERE channel = ?"
        [(table_id,)] = self.sql(sql, (channel or self.channel).id)
        return await self.bot.app.store.games.load(table_id)

    def sql(self, statement, *parameters):
        with closing(sqlite3.connect(self.database, isolation_level=None)) as db:
            return db.execute(statement, parameters).fetchall()

    async def wait(self, seconds):
        """Let time pass. A long wait skips most of the scheduler's heartbeats."""
        end, step = self.clock.time + seconds, max(5, seconds / 8)
        while self.clock.time < end:
            await self._advance(min(step, end - self.clock.time))
            while due := [timer for timer in self.clock.timers if timer.due <= self.clock.time]:
                for timer in sorted(due, key=lambda timer: timer.due):
                    timer.cancel()
                    timer.ring()
                await self.settle()

    async def restart(self, *, down_for=0):
        await self.bot.services.close()
        self.clock.timers.clear()
        await self._advance(down_for)
        self.bot = self._new_bot()
        await self.env.restart_bot(self.bot)
        await self._after_start()
        await self.settle()

    @property
    def services(self):
        return self.bot.services

    @property
    def app(self):
        return self.bot.app

    async def call(self, work):
        """Run a use case as the bot itself would, with the simulator as its Discord."""
        with self.env._bot_scope():
            task = asyncio.create_task(work)
        result = await task
        await self.settle()
        return result

    async def settle(self):
        await self.env.settle()
        self.check()

    def fail(self, method, path, *, status, code=0, times=1):
        self.faults_injected = True
        self.env.inject_error(method, path, status=status, code=code, times=times)

    def mend(self):
        """Undo every `fail`."""
        self.env.backend.faults.clear()

    def show_admin_commands_to(self, person):
        commands = self.env.backend.commands[None].values()
        [admin] = [command for command in commands if command["name"] == "admin"]
        self.guild.set_command_permissions(int(admin["id"]), {person.actor: True})

    async def forbid(self, **permissions):
        """Set the bot's own permissions in the channel: True takes one away."""
        denied = discord.Permissions(**permissions).value
        overwrite = simcord.backend.models.Overwrite(self.bot.user.id, 1, 0, denied)
        await self._as_discord(lambda backend: backend.set_overwrite(self.channel.id, overwrite))

    async def delete_message(self, seen):
        await self._as_discord(lambda backend: backend.delete_message(self.channel.id, seen.id))

    async def delete_channel(self, channel):
        await self._as_discord(lambda backend: backend.delete_channel(channel.id))

    async def remove_bot(self):
        await self._as_discord(lambda backend: backend.remove_guild(self.guild.id))

    async def download(self, seen):
        files = [await attachment.read() for attachment in seen.target.attachments]
        assert UNPAINTED not in files, "ask for the fixture `painted`"
        return files

    def check(self):
        requests = self.env.http_requests
        for request in requests[self._checked :]:
            limits.check_request(request.method, request.path, request.json)
        self._checked = len(requests)

    async def _after_start(self):
        if not self.own_emojis:
            await self.bot.remove_cog("Emojis")

    async def _as_discord(self, change):
        change(self.env.backend)
        await self.settle()

    async def _advance(self, seconds):
        self.clock.time += seconds
        await self.env.advance_time(seconds)

    def _new_bot(self):
        return Bot(Settings(database_path=self.database), self.clock, self.lots, self._engines)
