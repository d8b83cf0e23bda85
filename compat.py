"""The paths and names of earlier releases. Each still works, with a `DeprecationWarning`.

Importing any package installs a hook that serves the old module paths, and that adds the old
names to today's modules as they load. Nothing else in the project may use one.
"""

import functools
import inspect
import sys
import warnings
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pkgutil import resolve_name
from types import ModuleType
from typing import Any, Protocol

_MOVED = {
    "cogs.delivery.answer": "cogs.delivery.responder",
    "cogs.delivery.gate": "cogs.core.internals",
    "cogs.delivery.stage": "cogs.delivery.presenter",
    "cogs.hindsight": "cogs.replays",
    "cogs.learning": "cogs.help",
    "cogs.lists": "cogs.actions.lists",
    "cogs.permissions": "cogs.core.permissions",
    "cogs.reception": "cogs.core.dispatcher",
    "cogs.registration": "cogs.core.registration",
    "cogs.screens.hindsight": "cogs.screens.replays",
    "cogs.screens.learning": "cogs.screens.help",
    "cogs.taps": "cogs.core.taps",
    "cogs.visit": "cogs.core.context",
    "cogs.yard": "cogs.core.base",
    "render.pictures.specimens": "render.pictures.games",
}

# By today's module: each old name, and its new one or a function that makes the value.
_NAMES: dict[str, dict[str, str | Callable[[], Any]]] = {
    "ai.budgets": {"FARM_MOVE_MS": lambda: 50.0},
    "ai.pool": {"Thinkers": "EnginePool"},
    "bot": {
        "SetupError": "ConfigError",
        "Thinkers": "EnginePool",
        "Visit": "Context",
        "Yard": "Services",
    },
    "cogs.actions.lists": {"Lists": lambda: _lists_cog()},
    "cogs.core.base": {
        "HINTS_AT_ONCE": "play.service.games:HINTS_AT_ONCE",
        "OnRefusal": lambda: Callable[..., Any],
        "Yard": "Services",
        "YardCog": "BaseCog",
        "suggesting": "autocompleter",
        "visited": "with_context",
    },
    "cogs.core.context": {"Visit": "Context"},
    "cogs.core.dispatcher": {"Reception": "Dispatcher"},
    "cogs.core.registration": {"Node": "cogs.core.internals:Payload", "payload": lambda: _payload},
    "cogs.delivery.presenter": {"Stage": "Presenter"},
    "cogs.delivery.responder": {"Answer": "Responder"},
    "cogs.help": {"Learning": "Help"},
    "cogs.lobby": {"Wish": "TableOptions", "start": "cogs.actions.starting:start"},
    "cogs.replays": {
        "Hindsight": "Replays",
        "REVIEWS_AT_ONCE": "play.service.archive:REVIEWS_AT_ONCE",
    },
    "cogs.screens.boop": {"quilt": "diagram"},
    "cogs.screens.help": {"PAGES": lambda: _each("cogs.screens.games:GAME_UIS", "LESSONS")},
    "cogs.screens.table": {"FACES": "GAME_UIS", "Face": "cogs.screens.games:GameUI"},
    "play.lobby": {"Wish": "TableOptions"},
    "play.results": {
        "QUICK_MOVES_OF_SHORT_GAMES": lambda: resolve_name("rules.boop:BOOP").short_games
    },
    "play.scheduler": {
        "Herald": lambda: _Herald,
        "SERVER_DATA_KEPT": "play.housekeeping:SERVER_DATA_KEPT",
    },
    # No deadline has this value any more. The bot's own turns have `Table.automatic`.
    "play.tables": {"AT_ONCE": lambda: 0.0},
    "render.pictures.games": {
        "boop": "render.pictures.boop.samples:specimens",
        "farm": "render.pictures.farm.samples:specimens",
    },
    "render.text.names": {"BADGES": lambda: _each("rules.registry:GAMES", "badges")},
    "settings": {"SetupError": "ConfigError"},
}

# Each renamed parameter's old name, by the modules that have such parameters.
_RENAMED = {"ctx": "visit", "engines": "thinkers", "responder": "answer", "services": "yard"}
_COGS = """admin boop farm game help lobby player replays scores
    core.base core.context core.permissions core.services
    delivery.board delivery.boards delivery.panels delivery.presenter"""
_PARAMETERS = {
    **{f"cogs.{name}": _RENAMED for name in _COGS.split()},
    "bot": _RENAMED,
    "cogs.actions.starting": _RENAMED | {"options": "wish"},
    "play.lobby": {"options": "wish"},
    "play.scheduler": _RENAMED,
}


_made: dict[tuple[str, str], Any] = {}


def _warn(old: str, new: str = "") -> None:
    advice = f": use {new}" if new else ""
    warnings.warn(f"{old} is deprecated{advice}", DeprecationWarning, stacklevel=_callers_level())


def _callers_level() -> int:
    """Python shows a warning only if it is put down to the program's own code."""
    frame, level = sys._getframe(1), 1
    while frame.f_back and frame.f_globals["__name__"].partition(".")[0] in (__name__, "importlib"):
        frame, level = frame.f_back, level + ("importlib" not in frame.f_code.co_filename)
    return level


def _attribute(old: str, new: str) -> property:
    def read(self: Any) -> Any:
        _warn(old, new)
        return functools.reduce(getattr, new.split("."), self)

    return property(read, lambda self, value: setattr(self, new, value))


def _each(mapping: str, attribute: str) -> dict[str, Any]:
    return {name: getattr(each, attribute) for name, each in resolve_name(mapping).items()}


def _payload(tree: Any) -> Any:
    translator = resolve_name("cogs.core.translator:CommandTranslator")()
    try:  # The translator never suspends, so the coroutine ends at its first step.
        resolve_name("cogs.core.internals:command_payloads")(tree, translator).send(None)
    except StopIteration as done:
        return done.value


def _lists_cog() -> type:
    lists: Any = import_module("cogs.actions.lists")

    class Lists(resolve_name("cogs.core.base:BaseCog")):  # type: ignore[misc]
        async def live(self, visit: Any) -> None:
            await lists.own_live(self.services, visit)

        async def history(self, visit: Any, page: int) -> None:
            await lists.history(self.services, visit, page)

        async def find(self, visit: Any, number: int | None) -> Any:
            return await self.archive.find(visit.caller, number)

        async def numbers(self, visit: Any, so_far: str) -> Any:
            return await lists.numbers(self.services, visit, so_far)

    return Lists


class _Herald(Protocol):
    async def announce(self, table: Any) -> None: ...

    async def remind(self, table: Any) -> None: ...


# Each class below is a list of members for today's class of the same name.


class _Bot:
    yard = _attribute("yard", "services")

    async def put_away(self: Any) -> None:
        _warn("put_away", "close")
        await self.services.close()


class _Services:
    hints = _attribute("hints", "games.hints")
    reception = _attribute("reception", "dispatcher")
    stage = _attribute("stage", "presenter")
    thinkers = _attribute("thinkers", "engines")

    async def table(self: Any, visit: Any, table_id: int) -> Any:
        _warn("table", "games.table")
        return await self.games.table(visit.caller, table_id)

    async def table_here(self: Any, visit: Any, game: str | None = None) -> Any:
        _warn("table_here", "games.table_here")
        return await self.games.table_here(visit.caller, game)

    async def act(
        self: Any, visit: Any, table_id: int, change: Any, on_refusal: Any = None
    ) -> None:
        _warn("act", "a service's method inside presenter.answering")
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
        _warn("Board.edit", "Boards.redraw")
        if not await self.edit_by_token(screen, tap):
            attempt = import_module("cogs.delivery.attempt")
            with suppress(attempt.DeliveryError):
                if self.posting.board and not self.lost:
                    message = self.channel.get_partial_message(self.posting.board)
                    await attempt.attempt(message.edit(**screen.to_edit()))
                    return
            await self.post(screen, tap)

    async def post(self: Any, screen: Any, responder: Any, ping: Any = ()) -> None:
        _warn("Board.post", "Boards.post")
        if not (responder and await self.post_by_token(screen, responder, ping)):
            send = self.channel.send(**screen.to_send(ping))
            self.now_in((await resolve_name("cogs.delivery.attempt:attempt")(send)).id, None)
        while self.replaced:
            await self.delete(*self.replaced.pop())

    async def delete(self: Any, message: int, handle: Any = None) -> None:
        _warn("Board.delete", "Boards.delete_soon")
        attempt = import_module("cogs.delivery.attempt")
        with suppress(attempt.DeliveryError):
            if self.is_alive(handle):
                await handle.delete()
            else:
                await attempt.attempt(self.channel.get_partial_message(message).delete())


class _Dispatcher:
    async def attend(self: Any, interaction: Any, work: Any) -> None:
        _warn("attend", "dispatch")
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
        _warn("on_saved", "events.subscribe")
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
                _warn("herald", "Tables.events")
                tables.events.subscribe(tell)

        def spawn(self: Any, work: Any) -> None:
            _warn("spawn", "Services.tasks.spawn")
            self._ticks.tasks.spawn(work)

    return Members


# By module and class: the old members, or a function that makes them from today's class.
_MEMBERS: dict[str, dict[str, Any]] = {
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


def restore(name: str) -> None:
    """Add its old names to a module that has just been run."""
    module: Any = sys.modules[name]
    for class_name, members in _MEMBERS.get(name, {}).items():
        today = getattr(module, class_name)
        for key, member in vars(members if isinstance(members, type) else members(today)).items():
            if inspect.isfunction(member) or isinstance(member, property):
                setattr(today, key, member)
    if name in _PARAMETERS:
        _accept_old_parameters(module, name)
    if name in _NAMES:
        module.__getattr__ = functools.partial(_old_name, name)


def _old_name(module: str, name: str) -> Any:
    if not (new := _NAMES[module].get(name)):
        raise AttributeError(f"module {module!r} has no attribute {name!r}")
    _warn(name, new if isinstance(new, str) else "")
    value = new() if callable(new) else resolve_name(new if ":" in new else f"{module}:{new}")
    return _made.setdefault((module, name), value) if callable(new) else value


def _accept_old_parameters(owner: Any, module: str) -> None:
    for key, member in list(vars(owner).items()):
        own = getattr(member, "__module__", None) in (module, __name__)
        if own and isinstance(member, type):
            _accept_old_parameters(member, module)
        elif own and inspect.isfunction(member) and (key == "__init__" or key[0] != "_"):
            setattr(owner, key, _with_old_parameters(member, _PARAMETERS[module]))


def _with_old_parameters(function: Any, old_names: dict[str, str]) -> Any:
    signature = inspect.signature(function)
    renamed = {old: new for new, old in old_names.items() if new in signature.parameters}
    if not renamed:
        return function

    def translated(kwargs: dict[str, Any]) -> dict[str, Any]:
        for old in renamed.keys() & kwargs.keys():
            _warn(f"the parameter {old}", renamed[old])
        return {renamed.get(name, name): value for name, value in kwargs.items()}

    def call(*args: Any, **kwargs: Any) -> Any:
        return function(*args, **translated(kwargs))

    async def call_async(*args: Any, **kwargs: Any) -> Any:
        return await function(*args, **translated(kwargs))

    wrapper: Any = call_async if inspect.iscoroutinefunction(function) else call
    functools.update_wrapper(wrapper, function)
    parameters = inspect.signature(function, eval_str=True).parameters.values()
    wrapper.__signature__ = signature.replace(
        parameters=[each.replace(name=old_names.get(each.name, each.name)) for each in parameters]
    )
    return wrapper


class _Loader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        if new := _MOVED.get(self.name):
            _warn(self.name, new)
            sys.modules[self.name] = import_module(new)
        else:
            super().exec_module(module)
            restore(self.name)


class _Finder:
    def find_spec(self, name: str, path: Any, target: Any = None) -> ModuleSpec | None:
        if name in _MOVED:
            return ModuleSpec(name, _Loader(name, __file__))
        changed = "." in name and (name in _NAMES or name in _MEMBERS or name in _PARAMETERS)
        if changed and (spec := PathFinder.find_spec(name, path)) and spec.origin:
            spec.loader = _Loader(name, spec.origin)
            return spec
        return None


sys.meta_path.insert(0, _Finder())
