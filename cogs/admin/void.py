"""Striking a result: the question before, and what has changed afterwards."""

from cogs.core.taps import tap_id
from cogs.screens.confirm import confirm_screen
from cogs.screens.screen import Screen
from data.models.tournaments import Tournament
from play.scores.voids import Voided
from render.text import archive, dotted, lines, moment, names, status, tournaments
from render.words import Words
from rules.result import Rating
from rules.table import Seat, Table

_MOST_NUMBERS = 30


def question(
    table: Table, tournament: tuple[Tournament, Tournament] | None, words: Words
) -> Screen:
    """`tournament` is the game's own, before and after."""
    game = dotted(
        f"**{names.title(table, words)}**",
        archive.summary(table, words),
        moment(table.ended or 0, "d"),
    )
    warning = tournaments.void_warning(*tournament, words) if tournament else None
    return confirm_screen("ask-void", tap_id("void", table.id), words, lines(game, warning))


def report(table: Table, changes: Voided, words: Words) -> Screen:
    def shown(rating: Rating | None) -> str:
        return status.rating(rating) if rating else "–"

    changed = [each for each in changes.ratings if each.before != each.after]
    ratings = [
        f"{names.who(Seat(each.user), words)}: {shown(each.before)} → {shown(each.after)}"
        for each in changed
    ]
    lists = {"counted": changes.now_counted, "uncounted": changes.no_longer_counted}
    return Screen(
        words("note-voided", game=names.title(table, words)),
        *ratings,
        status.rating_legend((r for each in changed for r in (each.before, each.after)), words),
        words("void-rerated", count=changes.rerated) if changes.rerated else None,
        *(
            words(f"void-{key}", games=_listed(numbers))
            for key, numbers in lists.items()
            if numbers
        ),
        None if changes.complete else words("void-unfinished"),
    )


def _listed(numbers: list[int]) -> str:
    shown = ", ".join(map(str, sorted(numbers)[:_MOST_NUMBERS]))
    return f"{shown}…" if len(numbers) > _MOST_NUMBERS else shown
