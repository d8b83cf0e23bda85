"""/help and /rules."""

from discord import app_commands

from cogs.screens.learning import contents_screen, help_screen, page_screen
from cogs.taps import tap
from cogs.visit import Visit
from cogs.yard import YardCog, visited
from play.refusal import RefusalError


class Learning(YardCog):
    @app_commands.command()
    @visited
    async def help(self, visit: Visit) -> None:
        await visit.answer.tell(help_screen(visit.words, direct=visit.venue.direct))

    @app_commands.command()
    @visited
    async def rules(self, visit: Visit) -> None:
        """The rules of the channel's game, if it has one."""
        try:
            game = (await self.yard.table_here(visit)).game.name
        except RefusalError:
            await visit.answer.tell(contents_screen(visit.words))
        else:
            await visit.answer.tell(page_screen(game, 0, visit.viewer, direct=visit.venue.direct))

    @tap("rules")
    async def turn_page(self, visit: Visit, game: str, page: int) -> None:
        await visit.answer.replace(page_screen(game, page, visit.viewer, direct=visit.venue.direct))
