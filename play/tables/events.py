"""Telling whoever wants to know that a table has changed."""

import logging
from collections.abc import Callable
from dataclasses import dataclass

from play.tasks import BackgroundTasks, Work
from rules.table import Phase, Table

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class TableChanged:
    """A change that has been committed, as the public sees it.

    A crash can lose the event, so whatever must follow from it has to be derivable from rows too.
    """

    before: Table | None
    """`None` for a table that has just been opened."""
    after: Table

    @property
    def ended(self) -> bool:
        was_over = self.before is not None and self.before.phase is Phase.OVER
        return self.after.phase is Phase.OVER and not was_over


Subscriber = Callable[[TableChanged], Work | None]


class EventBus:
    """A subscriber that fails is logged, and stops neither the others nor the change.

    A plain function is called at once, under the table's lock. A coroutine runs in the background.
    """

    def __init__(self) -> None:
        self._subscribers: list[Subscriber] = []
        self._tasks = BackgroundTasks()

    def subscribe(self, subscriber: Subscriber) -> None:
        self._subscribers.append(subscriber)

    def unsubscribe(self, subscriber: Subscriber) -> None:
        self._subscribers.remove(subscriber)

    def publish(self, event: TableChanged) -> None:
        for subscriber in tuple(self._subscribers):
            try:
                if work := subscriber(event):
                    self._tasks.spawn(work)
            except Exception:
                log.exception("A subscriber failed on game %d", event.after.id)

    async def close(self) -> None:
        await self._tasks.close()
