"""The modules, names and parameters that were renamed or removed."""

from collections.abc import Callable
from importlib import import_module
from pkgutil import resolve_name
from typing import Any, Protocol

# Each old module path, and today's.
MOVED = {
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

# By today's module: each old name, and its new one or a function that makes the value. A new name
# in another module is written `module:name`.
NAMES: dict[str, dict[str, str | Callable[[], Any]]] = {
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
    "cogs.delivery.presenter": {
        "RETRY_AFTER": "cogs.delivery.retries:RETRY_AFTER",
        "log": "cogs.delivery.updater:log",
        "Spawn": "play.tasks:Spawn",
        "Stage": "Presenter",
    },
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
PARAMETERS = {
    **{f"cogs.{name}": _RENAMED for name in _COGS.split()},
    "bot": _RENAMED,
    "cogs.actions.starting": _RENAMED | {"options": "wish"},
    "play.lobby": {"options": "wish"},
    "play.scheduler": _RENAMED,
}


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
