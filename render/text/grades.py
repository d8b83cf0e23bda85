"""The adaptive computer's grades, which players read as "Level 4"."""

from collections.abc import Mapping

from data.models.rankings import GradeHistory
from render.text import dotted, lines, names, small
from render.words import Words
from rules.grade import GRADES
from rules.level import Level
from rules.registry import GAMES
from rules.result import Finish
from rules.table import Table


def landmarks(game: str) -> Mapping[Level, int]:
    """By the game's usual rules."""
    return GAMES[game].landmarks.get(GAMES[game].rule_sets[0], {})


def _key(game: str, words: Words) -> str | None:
    """Such as "🤖 Easy 4 · Medium 7". No line breaks between a name and its grade."""
    each = [f"{words(f'level-{level}')}\u00a0{grade}" for level, grade in landmarks(game).items()]
    return small(words("computer", level=dotted(*each))) if each else None


def what_counts(game: str, words: Words) -> str | None:
    """For the best grade beaten."""
    if GAMES[game].hidden_cards:
        return small(words("grade-why.luck", level=words(f"level-{Level.ADAPTIVE}")))
    return _key(game, words)


def progress(game: str, history: GradeHistory, badge: str | None, words: Words) -> str:
    present = f"{badge or '🪜'} **{words('grade', grade=history.grades[-1])}**"
    return lines(dotted(present, words("grade-best", grade=history.best)), _key(game, words))


def at_start(table: Table, words: Words) -> str | None:
    """Why the grade is lower than the player last saw it."""
    if not (change := table.terms.grade_change):
        return None
    moved = words("grade-moved", before=change.before, after=change.after)
    return small(f"{moved}. {words('grade-why.elsewhere')}")


def at_end(table: Table, words: Words) -> str | None:
    """Where the host's grade went, and why, if the result does not show that."""
    change, host = table.terms.grade_change, table.host
    if not (change and host):
        return None
    before, after = change.before, change.after
    finish = next((each.finish for each in table.results if each.user == host.user), None)
    why = None
    if finish is None and after < before:
        why = words("grade-why.left")
    elif finish is Finish.WIN and table.assisted:
        why = words("grade-why.assisted")
    elif finish is Finish.WIN and before == after > (table.grade or after):
        why = words("grade-why.lower")
    elif finish is Finish.LOSS and before == after > GRADES[0]:
        why = words("grade-why.larger-table")
    said = words("grade-stays", grade=after)
    if after != before:
        said = f"**{words('grade-moved', before=before, after=after)}**"
    among_people = sum(seat.user is not None for seat in table.seats) > 1
    whose = names.who(host, words) if among_people else None
    return lines(f"🪜 {dotted(whose, said)}", small(why))
