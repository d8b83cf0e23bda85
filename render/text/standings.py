"""Leaderboards and statistics."""

from datetime import date

from babel.dates import format_interval

from data.models.rankings import Entry, Measure, Ranking, Stats, Tally
from render.text import dotted, grades, lines, names, status
from render.words import Words
from rules.level import Level

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def ranking(board: Ranking, words: Words, *, name_order: bool = False) -> str:
    """One page, and under it the caller's own place if that is on another."""
    query, by = board.query, board.query.measure
    rows = [_entry(entry, by, words, own=entry == board.own) for entry in board.entries]
    if board.own and board.own not in board.entries:
        rows += ["…", _entry(board.own, by, words, own=True)]
    game = words(f"game-{query.game}")
    if by is Measure.GRADE:
        heading = f"**{dotted(game, words('against-grades'))}**"
        return lines(
            heading, *rows or [words("board-empty")], grades.what_counts(query.game, words)
        )
    heading = dotted(game, against(query.opponents, words))
    order = words(f"by-{by}") if name_order else None
    return lines(dotted(f"**{heading}**", order), *rows or [words("board-empty")])


def dates(first: date, last: date, words: Words) -> str:
    return str(format_interval(first, last, "yMMMd", locale=words.locale))


def stats(record: Stats, words: Words) -> str:
    rows = [
        dotted(
            against(level, words),
            f"**{_record(tally)}**",
            words("board-points", count=tally.points),
        )
        for level, tally in record.tallies.items()
    ]
    if record.ratings:
        rows.append(words("stats-rating", rating=status.rating(record.ratings[-1])))
    if record.streak:
        rows.append(words(f"stats-streak-{record.streak[0]}", count=record.streak[1]))
    feats = (words(f"stats-{feat}", count=count) for feat, count in sorted(record.feats.items()))
    rows.append(dotted(*feats))
    return lines(*rows)


def head_to_head(rival: int, tally: Tally, words: Words) -> str:
    return words("stats-versus", rival=names.mention(rival), record=_record(tally))


def sparkline(values: list[int], scale: tuple[int, int] | None = None) -> str:
    """A chart for where pictures cannot go. Without a scale, the values fill its height."""
    low, high = scale or (min(values), max(values))
    return "".join("▁▂▃▄▅▆▇█"[7 * (value - low) // (high - low or 1)] for value in values)


def _entry(entry: Entry, by: Measure, words: Words, *, own: bool) -> str:
    tally = entry.tally
    if by is Measure.GRADE:
        score, earned = f"**{words('grade', grade=entry.grade_beaten)}**", True
    elif by is Measure.RATING:
        score = f"**{status.rating(entry.rating)}**" if entry.rating else words("board-unrated")
        earned = bool(entry.rating and (tally.points or tally.wins))
    elif by is Measure.POINTS:
        score, earned = words("board-points", count=tally.points), tally.points > 0
    else:
        score, earned = words("board-wins", count=tally.wins), tally.wins > 0
    medal = MEDALS.get(entry.place) if earned else None
    place = medal or f"**{entry.place}.**"  # Bare, markdown would renumber it.
    record = None if by is Measure.GRADE else _record(tally)
    row = dotted(f"{place} {names.mention(entry.user)}", score, record)
    return f"{row} 👈" if own else row


def _record(tally: Tally) -> str:
    """A word joiner follows each dash, where a phone would otherwise break the line."""
    return "–\u2060".join(map(str, (tally.wins, tally.losses, tally.draws)))


def against(level: Level | None, words: Words) -> str:
    if level:
        return words("against-computer", level=words(f"level-{level}"))
    return words("against-people")
