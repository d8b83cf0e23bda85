"""The methods and attributes that classes have lost.

No class here is instantiated: its members are copied onto today's class of the same name.
"""

from contextlib import suppress
from functools import reduce
from importlib import import_module
from pkgutil import resolve_name
from typing import Any

from compat._warning import warn


def _attribute(old: str, new: str) -> property:
    """`new` may lead through other objects, as in `games.hints`."""
    *path, name = new.split(".")

    def owner(self: Any) -> Any:
        warn(old, new)
        return reduce(getattr, path, self)

    return property(
        lambda self: getattr(owner(self), name),
        lambda self, value: setattr(owner(self), name, value),
    )


class _Bot:
    yard = _attribute("yard", "services")

    async def put_away(self: Any) -> None:
        warn("put_away", "close")
        await self.services.close()


class _Services:
    hints = _attribute("hints", "games.hints")
    reception = _attribute("reception", "dispatcher")
    stage = _attribute("stage", "presenter")
    thinkers = _attribute("thinkers", "engines")

    async def table(self: Any, visit: Any, table_id: int) -> Any:
        warn("table", "games.table")
        return await self.games.table(visit.caller, table_id)

    async def table_here(self: Any, visit: Any, game: str | None = None) -> Any:
        warn("table_here", "games.table_here")
        return await self.games.table_here(visit.caller, game)

    async def act(
        self: Any, visit: Any, table_id: int, change: Any, on_refusal: Any = None
    ) -> None:
        warn("act", "a service's method inside presenter.answering")
        before = await self.games.table(visit.caller, table_id)
        with self.presenter.withholding():
            try:
                table = await self.tables.change(table_id, change)
            except resolve_name("play.refusal:RefusalError") as refusal:
                if on_refusal:
                    await on_refusal(before, refusal)
                await self.presenter.refuse(before, visit, refusal)
            else:
                await self.presenter.show(table, visit)


class _BaseCog:
    yard = _attribute("yard", "services")


class _Context:
    answer = _attribute("answer", "responder")
    errand = _attribute("errand", "description")


class _Board:
    async def edit(self: Any, screen: Any, tap: Any) -> None:
        warn("Board.edit", "Boards.redraw")
        if not await self.edit_by_token(screen, tap):
            attempt = import_module("cogs.delivery.attempt")
            with suppress(attempt.DeliveryError):
                if self.posting.board and not self.lost:
                    message = self.channel.get_partial_message(self.posting.board)
                    await attempt.attempt(message.edit(**screen.to_edit()))
                    return
            await self.post(screen, tap)

    async def post(self: Any, screen: Any, responder: Any, ping: Any = ()) -> None:
        warn("Board.post", "Boards.post")
        if not (responder and await self.post_by_token(screen, responder, ping)):
            send = self.channel.send(**screen.to_send(ping))
            self.now_in((await resolve_name("cogs.delivery.attempt:attempt")(send)).id, None)
        while self.replaced:
            await self.delete(*self.replaced.pop())

    async def delete(self: Any, message: int, handle: Any = None) -> None:
        warn("Board.delete", "Boards.delete_soon")
        attempt = import_module("cogs.delivery.attempt")
        with suppress(attempt.DeliveryError):
            if self.is_alive(handle):
                await handle.delete()
                return
        with suppress(attempt.DeliveryError):
            await attempt.attempt(self.channel.get_partial_message(message).delete())


class _Dispatcher:
    async def attend(self: Any, interaction: Any, work: Any) -> None:
        warn("attend", "dispatch")
        await self.dispatch(interaction, work)


class _Admin:
    def __init__(self: Any, yard: Any, lists: Any = None) -> None:
        resolve_name("cogs.core.base:BaseCog").__init__(self, yard)


class _Game:
    def __init__(self: Any, yard: Any, lists: Any = None, hindsight: Any = None) -> None:
        resolve_name("cogs.core.base:BaseCog").__init__(self, yard)


class _Tables:
    @property
    def on_saved(self: Any) -> Any:
        return vars(self).get("_on_saved", lambda table: None)

    @on_saved.setter
    def on_saved(self: Any, callback: Any) -> None:
        warn("on_saved", "events.subscribe")
        if "_on_saved" not in vars(self):
            self.events.subscribe(lambda event: self._on_saved(event.after))
        self._on_saved = callback


def _scheduler(today: Any) -> type:
    construct = today.__init__

    class Members:
        def __init__(
            self, tables: Any, store: Any, clock: Any, engines: Any, herald: Any = None
        ) -> None:
            async def tell(event: Any) -> None:
                before, table = event.before, event.after
                if before and before.revision != table.revision:
                    await herald.announce(table)
                if before and table.reminded and not before.reminded:
                    await herald.remind(table)

            construct(self, tables, store, clock, engines)
            if herald:
                warn("herald", "Tables.events")
                tables.events.subscribe(tell)

        def spawn(self: Any, work: Any) -> None:
            warn("spawn", "Services.tasks.spawn")
            self._ticks.tasks.spawn(work)

    return Members


# By module and class: the old members, or a function that makes them from today's class.
MEMBERS: dict[str, dict[str, Any]] = {
    "bot": {"Bot": _Bot},
    "cogs.admin": {"Admin": _Admin},
    "cogs.core.base": {"BaseCog": _BaseCog},
    "cogs.core.context": {"Context": _Context},
    "cogs.core.dispatcher": {"Dispatcher": _Dispatcher},
    "cogs.core.services": {"Services": _Services},
    "cogs.delivery.board": {"Board": _Board},
    "cogs.game": {"Game": _Game},
    "play.scheduler": {"Scheduler": _scheduler},
    "play.tables": {"Tables": _Tables},
}
