"""Striking a result, and scoring the later games again a few at a time."""

from collections.abc import AsyncIterator
from dataclasses import dataclass

from data.models.errors import StorageError
from data.rescoring import Part
from data.store import Store
from play.locks import Locks
from play.refusal import RefusalError
from play.scores.ratings import QUICK_WINS_WINDOW, Ladder
from rules.result import Finish, Rating, Result, Standing


@dataclass(frozen=True, slots=True)
class RatingChange:
    """`None` is no rating: that of somebody with no rated game."""

    user: int
    before: Rating | None
    after: Rating | None


@dataclass(frozen=True, slots=True)
class Voided:
    """What a void has changed."""

    ratings: list[RatingChange]
    """Of the game's own players, by seat. Empty if it was against the computer."""
    now_counted: list[int]
    """The numbers of the games that the limits on repeated wins had left out, and now let in."""
    no_longer_counted: list[int]
    rerated: int
    """In how many later games a rating, as players see it, has changed."""
    complete: bool
    """If not, the game is struck but storage then failed, and `Scorer.resume` will do the rest."""


class Voids:
    """A void holds the scorer's lock for one part at a time, so that games can end in between.

    Those games are rated from the ratings as they stand, and scored again when their part comes.
    """

    def __init__(self, store: Store, scoring: Locks) -> None:
        self._store = store
        self._scoring = scoring
        self._voiding = Locks()
        """By server: one void at a time, so that each reports its own changes."""

    async def void(self, table_id: int, server: int) -> Voided:
        """Strike a result, and score every later game again as if it had never been."""
        rescorings = self._store.scores.rescorings
        async with self._voiding[server]:
            table = await self._store.games.load(table_id)
            if table is None or table.venue.server != server or not table.voidable:
                raise RefusalError("nothing-to-void")
            game = table.game.name
            await self._finish_rescoring(server, game)
            async with self._scoring[server]:
                before = await self._players_ratings(table_id)
                await rescorings.begin(table_id)
            recounted: dict[int, Standing] = {}
            rerated, complete = 0, True
            affected = {user for user, _ in before}
            try:
                async for revised in self._rescore(server, game, affected):
                    affected.update(new.user for _, new in revised)
                    rerated += len({new.table for old, new in revised if _rerated(old, new)})
                    recounted |= {
                        new.table: new.standing
                        for old, new in revised
                        if old.standing is not new.standing
                    }
            except StorageError:
                complete = False
            async with self._scoring[server]:
                after = await self._players_ratings(table_id)
        counted = [each for each, standing in recounted.items() if standing is Standing.COUNTED]
        return Voided(
            # The later ids are reported, since a player may have been forgotten meanwhile.
            [
                RatingChange(user, old, new)
                for (_, old), (user, new) in zip(before, after, strict=False)
            ],
            now_counted=await rescorings.numbers(counted),
            no_longer_counted=await rescorings.numbers(list(recounted.keys() - counted)),
            rerated=rerated,
            complete=complete,
        )

    async def resume(self) -> None:
        for server, game in await self._store.scores.rescorings.unfinished():
            if not (voiding := self._voiding[server]).locked():
                async with voiding:
                    await self._finish_rescoring(server, game)

    async def _players_ratings(self, table_id: int) -> list[tuple[int, Rating | None]]:
        table = await self._store.games.load(table_id)
        if table is None or table.opponents:
            return []
        server, game = table.venue.server, table.game.name
        users = [seat.user for seat in table.seats if seat.user is not None]
        return [(user, await self._store.scores.rating(server, game, user)) for user in users]

    async def _finish_rescoring(self, server: int, game: str) -> None:
        async for _ in self._rescore(server, game):
            pass

    async def _rescore(
        self, server: int, game: str, affected: set[int] | None = None
    ) -> AsyncIterator[list[tuple[Result, Result]]]:
        """Yields what each part has changed, as pairs of old and new."""
        rescorings = self._store.scores.rescorings
        while True:
            async with self._scoring[server]:
                part = await rescorings.next_part(server, game, affected)
                if part is None:
                    return
                revised = await self._revised(part)
                await rescorings.store(part, revised)
            yield revised

    async def _revised(self, part: Part) -> list[tuple[Result, Result]]:
        results = [each for game in part.games for each in game]
        since = min((each.ended for each in results), default=0) - QUICK_WINS_WINDOW
        winners = {each.user for each in results if each.finish is Finish.WIN}
        wins = await self._store.scores.wins(
            part.server, part.game, winners, since, part.first_result
        )
        ladder = Ladder(dict(part.ratings), wins)
        scored = [each for game in part.games for each in ladder.score(game)]
        return [(old, new) for old, new in zip(results, scored, strict=True) if old != new]


def _rerated(old: Result, new: Result) -> bool:
    """Whether the rating has changed as players see it, which is rounded."""
    return (old.rating and old.rating.value) != (new.rating and new.rating.value)
