"""Buttons and menus without state: the id of each says what it does, and to what.

Messages outlive releases, so an action's name and arguments never change. Taps are routed here
and not by `DynamicItem`, which drops a tap unanswered once its button has left the message.
"""

import inspect
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from pydantic import TypeAdapter

from play.refusal import RefusalError

PREFIX = "py"

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])


def tap_id(action: str, *arguments: object) -> str:
    """Arguments that the handler does not take only make the id unique in its message."""
    return ":".join([PREFIX, action, *("" if each is None else str(each) for each in arguments)])


def tap(action: str) -> Callable[[Handler], Handler]:
    """Mark a cog's method as the handler of an action. It takes the visit, then the arguments."""

    def mark(handler: Handler) -> Handler:
        vars(handler)["action"] = action
        return handler

    return mark


class Taps:
    def __init__(self) -> None:
        self._routes: dict[str, tuple[Callable[..., Awaitable[None]], list[TypeAdapter[Any]]]] = {}

    def add(self, cog: object) -> None:
        for _, handler in inspect.getmembers(cog, inspect.ismethod):
            if action := getattr(handler, "action", None):
                _, *parameters = inspect.signature(handler).parameters.values()
                self._routes[action] = handler, [TypeAdapter(p.annotation) for p in parameters]

    def resolve(self, custom_id: str) -> tuple[Callable[..., Awaitable[None]], list[Any]]:
        """The handler of an id, and its arguments as the types that it asks for."""
        try:
            _, action, *texts = custom_id.split(":")
            handler, types = self._routes[action]
            pairs = zip(types, [*texts, *[""] * len(types)], strict=False)
            return handler, [kind.validate_python(text or None) for kind, text in pairs]
        except (KeyError, ValueError):
            raise RefusalError("unknown-button") from None
