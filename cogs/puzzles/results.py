"""Which puzzle it is and how it went: for the player, for the channel and for `/stats`."""

from collections.abc import Mapping

from discord import ButtonStyle

from cogs.core.taps import tap_id
from cogs.puzzles.board import Solver
from cogs.screens.screen import Button, Screen, button
from data.puzzles import Mark, PuzzleEnding, PuzzleRecord, PuzzleStats
from play.puzzles.service import ScoredAttempt
from render.text import dotted, lines, names, seasons, small, status, streaks
from render.words import Words

_SQUARES = {Mark.MISTAKE: "🟥", Mark.HINT: "💡"}
_MOST_SQUARES = 9


def heading(scored: ScoredAttempt, words: Words) -> str:
    kittens = scored.attempt.puzzle.rules == "kittens"
    return dotted(f"**{_title(scored, words)}**", words("puzzle-kittens") if kittens else None)


def outcome(scored: ScoredAttempt, words: Words) -> str:
    """For a board on which the puzzle is won, whoever found the way."""
    record = scored.score and scored.score.record
    streak = streaks.line(scored.streak, words) if scored.streak else None
    if record and record.ending is PuzzleEnding.SHOWN:
        said = words("puzzle-solved.shown")
    else:
        said = lines(words("puzzle-solved"), small(_help(record, words)) if record else None)
    return lines(said, rating(scored, words), small(streak))


def rating(scored: ScoredAttempt, words: Words) -> str:
    if not scored.score:
        return ""
    change = scored.score.record.change
    said = words(
        "puzzle-rating" if change else "puzzle-rating.same",
        rating=status.rating(scored.score.stats.rating),
        change=f"{change:+}".replace("-", "−"),
    )
    return small(said) or ""


def onward(scored: ScoredAttempt, solver: Solver) -> list[Button | None]:
    words, record = solver.viewer.words, scored.score and scored.score.record
    share = None
    if (
        record
        and record.ending is PuzzleEnding.SOLVED
        and not (record.shared or solver.venue.direct)
    ):
        share = button(words("button-share-solve"), tap_id("puzzle-share", record.puzzle))
    return [another_button(scored, words), share, other_rules_button(scored, words)]


def another_button(scored: ScoredAttempt, words: Words) -> Button:
    label = words("button-another" if scored.score else "button-more-puzzles")
    return button(label, tap_id("puzzle-another", scored.attempt.puzzle.rules), ButtonStyle.primary)


def other_rules_button(scored: ScoredAttempt, words: Words) -> Button | None:
    """Leads a child to the `kittens` puzzles, which in turn lead only to more of their kind."""
    if not scored.score or scored.attempt.puzzle.rules == "kittens":
        return None
    return button(words("button-for-kids"), tap_id("puzzle-another", "kittens"))


def shared_screen(scored: ScoredAttempt, user: int, words: Words) -> Screen:
    """It names no move and no cell, and shows no board."""
    assert scored.score
    record = scored.score.record
    squares = "".join(_SQUARES[mark] for mark, _ in record.marks[:_MOST_SQUARES])
    return Screen(
        heading(scored, words),
        words("puzzle-shared", player=names.mention(user), count=scored.attempt.puzzle.wins_in),
        f"{squares}🟩",
        small(_help(record, words)),
        small(streaks.line(scored.streak, words)) if scored.streak else None,
    ).buttons(button(words("button-todays-puzzle"), tap_id("puzzle"), ButtonStyle.primary))


def stats_text(stats: Mapping[str, PuzzleStats], words: Words) -> str:
    return lines(
        *(
            words(
                "puzzle-stats",
                title=words(f"puzzle-stats.{rules}"),
                rating=status.rating(each.rating),
                solved=each.solved,
            )
            for rules, each in sorted(stats.items(), reverse=True)
        )
    )


def _title(scored: ScoredAttempt, words: Words) -> str:
    if not scored.score:
        return words("puzzle-title.game")
    record = scored.score.record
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
