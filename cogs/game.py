"""/game: what a player can do at any table, and with the games behind them."""

from discord import app_commands

from cogs.hindsight import Hindsight
from cogs.lists import Lists
from cogs.screens.confirm import confirm_screen
from cogs.screens.screen import Screen
from cogs.screens.table import FACES
from cogs.taps import tap, tap_id
from cogs.visit import Visit
from cogs.yard import Yard, YardCog, suggesting, visited
from play import offers, pace, turns
from render.text import small
from rules.table import Phase, Proposal, Table


class Game(YardCog):
    group = app_commands.Group(name="game", description="…")

    def __init__(self, yard: Yard, lists: Lists, hindsight: Hindsight) -> None:
        super().__init__(yard)
        self._lists = lists
        self._hindsight = hindsight

    @group.command()
    @visited
    async def show(self, visit: Visit) -> None:
        await self.yard.stage.post(await self.yard.table_here(visit), visit)

    @group.command()
    @visited
    async def resign(self, visit: Visit) -> None:
        await self.ask_to_resign(visit, (await self.yard.table_here(visit)).id)

    @group.command()
    @visited
    async def draw(self, visit: Visit) -> None:
        await self.offer(visit, (await self.yard.table_here(visit)).id, Proposal.DRAW, None)

    @group.command()
    @visited
    async def undo(self, visit: Visit) -> None:
        await self.offer(visit, (await self.yard.table_here(visit)).id, Proposal.UNDO, None)

    @group.command()
    @visited
    async def claim(self, visit: Visit) -> None:
        table, time = await self.yard.table_here(visit), self.yard.tables.time
        await self.yard.act(visit, table.id, lambda t: pace.claim(t, visit.user, time.now()))

    @group.command()
    @visited
    async def hint(self, visit: Visit) -> None:
        await self.give_hint(visit, (await self.yard.table_here(visit)).id)

    @group.command(name="list")
    @visited
    async def live(self, visit: Visit) -> None:
        await self._lists.live(visit)

    @group.command()
    @visited
    async def history(self, visit: Visit) -> None:
        await self._lists.history(visit, 0)

    @group.command()
    @visited
    async def replay(self, visit: Visit, game: int | None = None) -> None:
        await self._hindsight.replay(visit, await self._lists.find(visit, game))

    @group.command()
    @visited
    async def review(self, visit: Visit, game: int | None = None) -> None:
        await self._hindsight.review(visit, await self._lists.find(visit, game))

    @replay.autocomplete("game")
    @review.autocomplete("game")
    @suggesting
    async def numbers(self, visit: Visit, so_far: str) -> dict[int, str]:
        return await self._lists.numbers(visit, so_far)

    @tap("panel")
    async def panel(self, visit: Visit, table_id: int) -> None:
        table = await self.yard.table(visit, table_id)
        if table.game.hidden_cards and table.phase is Phase.PLAYING and not visit.tapped_privately:
            turns.seat_of(table, visit.user)
        await self.yard.stage.panels.open(table_id, visit, in_place=visit.tapped_privately)

    @tap("resign")
    async def ask_to_resign(self, visit: Visit, table_id: int) -> None:
        turns.seat_of(await self.yard.table(visit, table_id), visit.user)
        screen = confirm_screen("ask-resign", tap_id("resigned", table_id), visit.words)
        await visit.answer.tell(screen)

    @tap("resigned")
    async def resigned(self, visit: Visit, table_id: int) -> None:
        await self.yard.table(visit, table_id)
        table = await self.yard.tables.change(table_id, lambda t: turns.resign(t, visit.user))
        try:
            await visit.answer.replace(Screen(visit.words("note-resigned")))
        finally:
            await self.yard.stage.announce(table)

    @tap("never-mind")
    async def never_mind(self, visit: Visit) -> None:
        await visit.answer.replace(Screen(visit.words("note-nothing-changed")))

    @tap("offer")
    async def offer(
        self, visit: Visit, table_id: int, proposal: Proposal, moved: int | None
    ) -> None:
        def offered(table: Table) -> Table:
            turns.seat_of(table, visit.user, moved)
            return offers.propose(table, visit.user, proposal)

        await self.yard.act(visit, table_id, offered)

    @tap("answer")
    async def answer(
        self, visit: Visit, table_id: int, proposal: Proposal, accept: bool, moved: int
    ) -> None:
        def answered(table: Table) -> Table:
            turns.seat_of(table, visit.user, moved)
            return offers.answer(table, visit.user, proposal, accept=accept)

        await self.yard.act(visit, table_id, answered)

    @tap("hint")
    async def give_hint(self, visit: Visit, table_id: int) -> None:
        table = await self.yard.table(visit, table_id)
        turns.take_hint(table, visit.user)  # Refuses before anything is thought about.
        with self.yard.hints.taken_by(visit.user):
            await visit.answer.hold_on(thinking=True)
            hint = await self.yard.thinkers.hint(table.state.view(table.state.turn))
        await self.yard.tables.change(
            table_id, lambda now: turns.take_hint(now, visit.user, table.moved), quietly=True
        )
        why = visit.words(f"hint-{table.game.name}-{hint.reason}")
        screen = FACES[table.game.name].suggestion(table, hint.move, why, visit.viewer)
        if table.terms.rated and not table.assisted:
            screen.text(small(visit.words("end-assisted")))
        await visit.answer.tell(screen)
