"""Buttons and menus without state: the id of each says what it does, and to what.

Messages outlive releases, so an action's name and arguments never change. Taps are routed here
and not by `DynamicItem`, which drops a tap unanswered once its button has left the message.
"""

import inspect
from collections.abc import Awaitable, Callable
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from cogs.core.admission import Handler, is_urgent
from play.refusal import RefusalError

PREFIX = "py"
_AGAIN = "/redraw"


def tap_id(action: str, *arguments: object) -> str:
    """Arguments beyond the handler's own are ignored, and can make the id unique."""
    return ":".join([PREFIX, action, *["" if each is None else str(each) for each in arguments]])


def parse(kind: Any, text: object) -> Any:
    """The text of an id or a menu as a value of this type. Raises `ValueError`."""
    return _adapter(kind).validate_python(text)


def tap(action: str) -> Callable[[Handler], Handler]:
    """Mark a cog's method as the handler of an action. It takes a `Context`, then the arguments."""

    def mark(handler: Handler) -> Handler:
        vars(handler)["action"] = action
        return handler

    return mark


def redraws(action: str) -> Callable[[Handler], Handler]:
    """Mark what draws a menu's message again after a refusal, if that message has a picture.

    It takes the arguments of the menu's own handler. A table's messages need none.
    """
    return tap(f"{action}{_AGAIN}")


class Taps:
    """The router from a component's id to the cog method that handles it."""

    def __init__(self) -> None:
        self._routes: dict[str, tuple[Callable[..., Awaitable[None]], list[Any]]] = {}

    def add(self, cog: object) -> None:
        """Raises `ValueError`, and adds nothing, if one of its actions has a handler already."""
        routes = dict(self._routes)
        for action, handler in _handlers(cog):
            if action in routes and routes[action][0] != handler:
                taken = routes[action][0].__qualname__
                raise ValueError(f"the tap {action!r} is handled by {taken} already")
            _, *parameters = inspect.signature(handler, eval_str=True).parameters.values()
            routes[action] = handler, [each.annotation for each in parameters]
        self._routes = routes

    def remove(self, cog: object) -> None:
        for action, _ in _handlers(cog):
            self._routes.pop(action, None)

    def is_urgent(self, custom_id: str) -> bool:
        route = self._routes.get(custom_id.split(":")[1])
        return route is not None and is_urgent(route[0])

    def resolve(self, custom_id: str) -> tuple[Callable[..., Awaitable[None]], list[Any]]:
        """The handler of an id, and its arguments as the types that it asks for."""
        try:
            _, action, *texts = custom_id.split(":")
            handler, types = self._routes[action]
            pairs = zip(types, [*texts, *[""] * len(types)], strict=False)
            return handler, [parse(kind, text or None) for kind, text in pairs]
        except (KeyError, ValueError):
            raise RefusalError("unknown-button") from None

    def redraw_for(self, custom_id: str) -> Callable[[Any], Awaitable[None]] | None:
        """It takes the `Context`."""
        try:
            _, action, *texts = custom_id.split(":")
            handler, arguments = self.resolve(tap_id(f"{action}{_AGAIN}", *texts))
        except (RefusalError, ValueError):
            return None
        return lambda ctx: handler(ctx, *arguments)


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _handlers(cog: object) -> list[tuple[str, Callable[..., Awaitable[None]]]]:
    marked = inspect.getmembers(type(cog), lambda member: hasattr(member, "action"))
    return [(function.action, getattr(cog, name)) for name, function in marked]
