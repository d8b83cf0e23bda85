"""Starting a game, and filling its seats."""

from dataclasses import asdict, fields, replace
from typing import Final

import discord
from pydantic import TypeAdapter

from cogs import permissions
from cogs.delivery.attempt import DeliveryError, attempt
from cogs.screens.screen import Screen, button
from cogs.taps import tap, tap_id
from cogs.visit import Visit
from cogs.yard import Yard, YardCog
from play import lobby
from play.lobby import Wish
from play.refusal import RefusalError
from play.tables import BusyChannelError
from rules.level import Level
from rules.table import Pace, Table, Venue

_WISH = TypeAdapter(Wish)
_WEEK: Final = 10080
"""Minutes of quiet before a thread is archived: the most that Discord allows."""
_LOOKED_AWAY = 30
"""Seconds in a lobby, after which a player may no longer be watching it."""


async def start(yard: Yard, visit: Visit, wish: Wish) -> None:
    """Open a table here. A busy channel offers a thread instead."""
    try:
        await _open(yard, visit, lobby.lay(wish, visit.user, visit.venue, visit.settings))
    except BusyChannelError as busy:
        await _point_to(yard, visit, busy.table, tap_id("thread", _packed(wish)))


class Lobby(YardCog):
    @tap("new")
    async def new(self, visit: Visit, game: str, computer: Level | None) -> None:
        await start(self.yard, visit, Wish(game, computer=computer))

    @tap("thread")
    async def new_in_thread(self, visit: Visit, packed: str) -> None:
        draft = lobby.lay(_unpacked(packed), visit.user, visit.venue, visit.settings)
        await self._open_in_thread(visit, draft)

    @tap("rematch")
    async def rematch(self, visit: Visit, table_id: int, where: str | None) -> None:
        draft = lobby.rematch(await self.yard.table(visit, table_id), visit.user)
        if where:
            return await self._open_in_thread(visit, draft)
        try:
            await _open(self.yard, visit, draft)
        except BusyChannelError as busy:
            if lobby.awaits(busy.table, visit.user):  # The other player asked first.
                table = await self.yard.tables.join(busy.table.id, visit.user)
                self.yard.stage.panels.promise(table, visit)
                return await self.yard.stage.post(table, visit, _people(table, but=visit.user))
            await _point_to(self.yard, visit, busy.table, tap_id("rematch", table_id, "thread"))
        return None

    @tap("join")
    async def join(self, visit: Visit, table_id: int) -> None:
        tables, stage = self.yard.tables, self.yard.stage
        waiting = await self.yard.table(visit, table_id)
        try:
            table = await tables.join(table_id, visit.user)
        except RefusalError as refusal:
            return await stage.refuse(waiting, visit, refusal)
        stage.panels.promise(table, visit)
        if table.terms.pace is Pace.BLITZ and table.since - waiting.since > _LOOKED_AWAY:
            # The clock runs from now, and an edit would tell nobody.
            return await stage.post(table, visit, _people(table, but=visit.user))
        return await stage.show(table, visit)

    @tap("leave")
    async def leave(self, visit: Visit, table_id: int) -> None:
        await self.yard.act(visit, table_id, lambda table: lobby.leave(table, visit.user))

    @tap("cancel")
    async def cancel(self, visit: Visit, table_id: int) -> None:
        await self.yard.act(visit, table_id, lambda table: lobby.cancel(table, visit.user))

    @tap("start")
    async def start_now(self, visit: Visit, table_id: int) -> None:
        await self.yard.act(visit, table_id, lambda table: lobby.start_now(table, visit.user))

    @tap("seat")
    async def add_seat(self, visit: Visit, table_id: int) -> None:
        await self.yard.act(visit, table_id, lambda table: lobby.add_seat(table, visit.user))

    @tap("fill")
    async def fill(self, visit: Visit, table_id: int) -> None:
        level = Level(visit.values[0])
        await self.yard.act(visit, table_id, lambda table: lobby.fill(table, visit.user, level))

    async def _open_in_thread(self, visit: Visit, draft: Table) -> None:
        _require_allowed(visit)
        parent = visit.thread.parent if visit.thread else visit.interaction.channel
        if not isinstance(parent, discord.TextChannel):
            raise RefusalError("no-threads-here")
        needed = ("view_channel", "create_public_threads", "send_messages_in_threads")
        if missing := permissions.lacking(visit, needed):
            raise RefusalError("needs-permission", permissions=permissions.named(missing, visit))
        public = discord.ChannelType.public_thread
        name = visit.public.words(f"game-{draft.game.name}")
        try:
            thread = await attempt(
                parent.create_thread(name=name, type=public, auto_archive_duration=_WEEK)
            )
        except DeliveryError:
            raise RefusalError("no-threads-here") from None
        table = await self.yard.tables.open(
            replace(draft, venue=Venue(visit.venue.server, thread.id))
        )
        await visit.answer.hold_on()
        # A ping is what brings a player into a thread.
        await self.yard.stage.post(table, visit, _people(table))
        await visit.answer.replace(Screen(visit.words("note-thread", thread=thread.mention)))


async def _open(yard: Yard, visit: Visit, draft: Table) -> None:
    _require_allowed(visit)
    table = await yard.tables.open(draft)
    visit.table_id = table.id
    yard.stage.panels.promise(table, visit)
    invited = [seat.user for seat in table.seats if seat.user and not seat.joined]
    await yard.stage.post(table, visit, invited)


async def _point_to(yard: Yard, visit: Visit, busy: Table, in_thread: str) -> None:
    words = visit.words
    screen = Screen(words("note-busy", link=await yard.stage.boards.link(busy)))
    if not visit.venue.direct:
        screen.buttons(button(words("button-thread"), in_thread, discord.ButtonStyle.primary))
    await visit.answer.tell(screen)


def _people(table: Table, but: int | None = None) -> list[int]:
    return [seat.user for seat in table.seats if seat.user and seat.user != but]


def _require_allowed(visit: Visit) -> None:
    allowed = visit.allowed_channels
    here = {visit.venue.channel, visit.thread and visit.thread.parent_id}
    if allowed and here.isdisjoint(allowed):
        raise RefusalError("not-in-this-channel", channels=" ".join(f"<#{c}>" for c in allowed))


def _packed(wish: Wish) -> str:
    return ",".join("" if value is None else str(value) for value in asdict(wish).values())


def _unpacked(packed: str) -> Wish:
    pairs = zip(fields(Wish), packed.split(","), strict=False)
    return _WISH.validate_python({field.name: text for field, text in pairs if text})
