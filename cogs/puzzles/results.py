"""Which puzzle it is and how it went: for the player, for the channel and for `/stats`."""

from collections.abc import Mapping

from discord import ButtonStyle

from cogs.core.taps import tap_id
from cogs.players.learners import switch_buttons
from cogs.screens.screen import Button, Screen, button
from data.models.puzzles import Mark, PuzzleEnding, PuzzleRecord, PuzzleStats
from play.puzzles.service import FOR_CHILDREN
from play.puzzles.view import PuzzleView
from render.text import dotted, lines, names, seasons, small, status
from render.words import Words

_SQUARES = {Mark.MISTAKE: "🟥", Mark.HINT: "💡"}
_MOST_SQUARES = 9


def heading(puzzle: PuzzleView, words: Words) -> str:
    kittens = puzzle.start.rules == "kittens"
    title = f"**{_title(puzzle, words)}**"
    badge = puzzle.learners.badge if puzzle.learners else None
    return dotted(badge, title, words("puzzle-kittens") if kittens else None)


def outcome(puzzle: PuzzleView, words: Words) -> str:
    """For a board on which the puzzle is won, whoever found the way."""
    record = puzzle.score and puzzle.score.record
    streak = seasons.streak(puzzle.streak, words) if puzzle.streak else None
    if record and record.ending is PuzzleEnding.SHOWN:
        said = words("puzzle-solved.shown")
    else:
        said = lines(words("puzzle-solved"), small(_help(record, words)) if record else None)
    return lines(said, rating(puzzle, words), small(streak))


def rating(puzzle: PuzzleView, words: Words) -> str:
    """What became of the rating or, for a mistake of the player's own, of the puzzle."""
    if not puzzle.score:
        return small(words("puzzle-comes-back") if puzzle.comes_back else None) or ""
    change = puzzle.score.record.change
    said = words(
        "puzzle-rating" if change else "puzzle-rating.same",
        rating=status.rating(puzzle.score.stats.rating),
        change=f"{change:+}".replace("-", "−"),
    )
    return lines(small(said), status.rating_legend([puzzle.score.stats.rating], words))


def onward(puzzle: PuzzleView, words: Words) -> list[Button | None]:
    share = None
    if puzzle.score and puzzle.shareable:
        share_id = tap_id("puzzle-share", puzzle.score.record.puzzle, puzzle.token)
        share = button(words("button-share-solve"), share_id)
    return [another_button(puzzle, words), share, kids_button(puzzle, words)]


def another_button(puzzle: PuzzleView, words: Words) -> Button:
    label = words("button-another" if puzzle.score else "button-more-puzzles")
    return button(label, tap_id("puzzle-another", puzzle.start.rules), ButtonStyle.primary)


def mistakes_button(puzzle: PuzzleView, words: Words) -> Button | None:
    due = puzzle.mistakes_due
    return button(words("button-my-mistakes"), tap_id("puzzle-mistake")) if due else None


def switches(puzzle: PuzzleView) -> list[Button]:
    return switch_buttons(puzzle.learners, "puzzle-as") if puzzle.learners else []


def kids_button(puzzle: PuzzleView, words: Words) -> Button | None:
    """Leads a child to the `kittens` puzzles, which in turn lead only to more of their kind."""
    if not puzzle.score or puzzle.start.rules == "kittens":
        return None
    return button(words("button-for-kids"), tap_id("puzzle-another", "kittens"))


def shared_screen(puzzle: PuzzleView, user: int, words: Words) -> Screen:
    """It names no move and no cell, and shows no board."""
    assert puzzle.score
    record = puzzle.score.record
    squares = "".join(_SQUARES[mark] for mark, _ in record.marks[:_MOST_SQUARES])
    return Screen(
        heading(puzzle, words),
        words("puzzle-shared", player=names.mention(user), count=puzzle.turns_left),
        f"{squares}🟩",
        small(_help(record, words)),
        small(seasons.streak(puzzle.streak, words)) if puzzle.streak else None,
    ).buttons(button(words("button-todays-puzzle"), tap_id("puzzle"), ButtonStyle.primary))


def add_stats(
    screen: Screen, stats: Mapping[str, PuzzleStats], badge: str | None, words: Words
) -> None:
    """`badge` is that of the learner whose rating for children it is."""
    rows = []
    for rules, each in sorted(stats.items(), reverse=True):
        title, shown = words(f"puzzle-stats.{rules}"), status.rating(each.rating)
        said = words("puzzle-stats", title=title, rating=shown, solved=each.solved)
        rows.append(dotted(said, badge if rules == FOR_CHILDREN else None))
    screen.text(*rows).footnote(status.rating_legend((s.rating for s in stats.values()), words))


def _title(puzzle: PuzzleView, words: Words) -> str:
    if not puzzle.score:
        return words("puzzle-title.own" if puzzle.own else "puzzle-title.game")
    record = puzzle.score.record
    if not record.day:
        return words("puzzle-title", number=str(record.puzzle))
    return words("puzzle-title.daily", day=seasons.day(record.day, words))


def _help(record: PuzzleRecord, words: Words) -> str:
    mistakes, hints = record.count(Mark.MISTAKE), record.count(Mark.HINT)
    said = dotted(
        words("puzzle-mistakes", count=mistakes) if mistakes else None,
        words("puzzle-hints", count=hints) if hints else None,
    )
    return said or words("puzzle-first-try")
