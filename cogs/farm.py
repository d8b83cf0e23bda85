"""/farm, and the taps on a hand."""

from collections.abc import Callable
from contextlib import suppress
from typing import Literal

from discord import app_commands

from cogs.lobby import start
from cogs.screens import farm as screens
from cogs.screens.screen import Screen
from cogs.taps import tap
from cogs.visit import Visit
from cogs.yard import YardCog, suggesting, visited
from play import sums, turns
from play.lobby import Wish
from play.refusal import RefusalError
from play.typed import REMARK
from play.typed import farm as typed
from render.text import farm as text
from render.text import names
from rules.farm import FarmMove, FarmView
from rules.level import Level
from rules.table import Look, Pace, Table


class Farm(YardCog):
    group = app_commands.Group(name="farm", description="…")

    @group.command()
    @visited
    async def start(
        self,
        visit: Visit,
        players: app_commands.Range[int, 2, 4] | None = None,
        computer: Level | None = None,
        rules: Literal["box", "scopa"] | None = None,
        target: app_commands.Range[int, 1, 21] | None = None,
        hints: bool = True,
        look: Look | None = None,
        pace: Pace | None = None,
        rated: bool = True,
    ) -> None:
        wish = Wish(
            "farm",
            rules,
            players,
            target,
            computer=computer,
            pace=pace,
            look=look,
            rated=rated,
            arithmetic=not hints,
        )
        await start(self.yard, visit, wish)

    @group.command()
    @visited
    async def hand(self, visit: Visit) -> None:
        table = await self.yard.table_here(visit, "farm")
        turns.seat_of(table, visit.user)
        await self.yard.stage.panels.open(table.id, visit, in_place=False)

    @group.command()
    @visited
    async def play(self, visit: Visit, card: str, take: str | None = None) -> None:
        table = await self.yard.table_here(visit, "farm")
        view = _view_on_turn(table, visit)
        try:
            move = typed.move(view, card, take, arithmetic=table.terms.arithmetic)
        except typed.AmbiguousMoveError as ambiguous:
            screen = Screen(visit.words("refused-ambiguous-move"))
            await visit.answer.tell(
                screens.moves(screen, table, view, ambiguous.moves, visit.words)
            )
        else:
            await self._play(visit, table.id, table.moved, lambda view: move)

    @tap("farm")
    async def tapped(self, visit: Visit, table_id: int, moved: int, place: int | None) -> None:
        chosen = int(visit.values[0]) if place is None else place
        await self._play(visit, table_id, moved, lambda view: view.legal_moves()[chosen])

    @tap("sum")
    async def summed(self, visit: Visit, table_id: int, moved: int, place: int) -> None:
        def move(view: FarmView) -> FarmMove:
            taken = sorted(view.meadow[int(value)] for value in visit.values)
            return FarmMove(view.hand[place], tuple(taken))

        await self._play(visit, table_id, moved, move)

    @tap("sheet")
    async def sheet(self, visit: Visit, table_id: int, number: int | None) -> None:
        table = await self.yard.table(visit, table_id)
        rounds = len(screens.state_of(table).sheets)
        screen = screens.sheet_screen(table, min(number or rounds, rounds), visit.viewer)
        await (visit.answer.replace if number else visit.answer.tell)(screen)

    @play.autocomplete("card")
    @suggesting
    async def cards(self, visit: Visit, so_far: str) -> dict[str, str]:
        table = await self.yard.table_here(visit, "farm")
        view = _view_on_turn(table, visit)
        playable = [move.card for move in view.legal_moves()]
        labels = {
            card: f"{names.face(card)} {REMARK} {names.card_name(card, visit.words)}"
            for card in (view.hand if table.terms.arithmetic else playable)
        }
        return {
            str(card): label
            for card, label in labels.items()
            if typed.may_mean(so_far, [card], label)
        }

    @play.autocomplete("take")
    @suggesting
    async def captures(self, visit: Visit, so_far: str) -> dict[str, str]:
        table = await self.yard.table_here(visit, "farm")
        view = _view_on_turn(table, visit)
        if table.terms.arithmetic:
            return {}
        card = visit.interaction.namespace.card
        cards = typed.cards_named(card, view.hand) if card else view.hand
        nothing = f"{typed.NOTHING} {REMARK} {visit.words('farm-take-nothing')}"
        labels = {
            move.taken: text.capture(view, move, visit.words) if move.taken else nothing
            for move in view.legal_moves()
            if move.card in cards
        }
        return {
            "+".join(map(str, taken)) or typed.NOTHING: label
            for taken, label in labels.items()
            if typed.may_mean(so_far, taken, label)
        }

    async def _play(
        self, visit: Visit, table_id: int, moved: int, choose: Callable[[FarmView], FarmMove]
    ) -> None:
        def played(table: Table) -> Table:
            return sums.play(table, choose(_view_on_turn(table, visit, moved)))

        async def note_slip(table: Table, refusal: RefusalError) -> None:
            if sums.is_slip(table, refusal):
                with suppress(RefusalError):
                    await self.yard.tables.change(
                        table_id, lambda table: sums.slip(table, visit.user, moved), quietly=True
                    )

        await self.yard.act(visit, table_id, played, note_slip)


def _view_on_turn(table: Table, visit: Visit, moved: int | None = None) -> FarmView:
    seat = turns.seat_on_turn(table, visit.user, moved)
    return screens.state_of(table).view(seat)
