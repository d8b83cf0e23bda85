"""Up to four learners on one account, each known only by an animal."""

import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from data.learners import LearnerStore
from data.models.learners import LearnerId, Learners, Mascot
from play.caller import Caller
from play.locks import Locks
from play.refusal import RefusalError


class LearnerService:
    """What is begun is the current learner's, and stays theirs: it keeps their number."""

    def __init__(self, store: LearnerStore, puzzle_rules: str) -> None:
        """The puzzles under `puzzle_rules` are each learner's own, and the others the account's."""
        self._store = store
        self._puzzle_rules = puzzle_rules
        self._locks = Locks()

    async def of(self, user: int, number: int | None = None) -> Learners:
        """With that learner, or the current one. Refuses one who has been removed."""
        learners = await self._store.of(user)
        if number is None:
            return learners
        if number not in learners.mascots:
            raise RefusalError("learner-is-gone")
        return replace(learners, id=LearnerId(user, number))

    @asynccontextmanager
    async def holding(self, user: int, number: int | None = None) -> AsyncIterator[Learners]:
        """As `of`, while nothing else changes the account's learners or their progress."""
        async with self._locks[user]:
            yield await self.of(user, number)

    async def add(self, caller: Caller, mascot: Mascot) -> Learners:
        """The new one becomes current. Their number is random, so no old button or game has it."""
        async with self.holding(caller.user) as old:
            numbers = {each: number for number, each in old.mascots.items()}
            number = numbers.get(mascot, 1 + secrets.randbits(30))
            await self._store.save(
                Learners(LearnerId(caller.user, number), old.mascots | {number: mascot})
            )
            return await self.of(caller.user)

    async def switch(self, caller: Caller, number: int) -> Learners:
        async with self.holding(caller.user, number) as learners:
            if learners.several:
                await self._store.save(learners)
            return learners

    async def remove(self, caller: Caller, number: int) -> Learners:
        """With all their progress. A second tap does nothing."""
        async with self.holding(caller.user) as learners:
            if number in learners.mascots:
                if not learners.several:
                    raise RefusalError("last-learner")
                await self._store.remove(LearnerId(caller.user, number), self._puzzle_rules)
            return await self.of(caller.user)
