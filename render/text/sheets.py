"""The score sheet of a round of farm."""

from collections.abc import Iterable

from render.text import dotted, lines, names, small
from render.words import Words
from rules.farm import CATEGORIES, FARM, ScoreSheet

_BADGES = FARM.badges
_SIGNS = {"pigs": "🐷", "hens": "🐔", "sheep": "🐑", "cow": "🐮", "cards": "🃏"}
_SWEEP = "🧹"


def in_full(sheet: ScoreSheet, words: Words) -> str:
    seats = range(len(sheet.points))
    rows = []
    for category in CATEGORIES:
        winner = sheet.winner(category)
        point = words("sheet-tie") if winner is None else f"{_BADGES[winner]} +1"
        counts = "" if category == "cow" else f" {by_seat(sheet.counts[category])}"
        rows.append(f"{_SIGNS[category]} {words(f'sheet-{category}')}{counts} → {point}")
    swept = [f"{_BADGES[seat]} +{sheet.sweeps[seat]}" for seat in seats if sheet.sweeps[seat]]
    totals = [f"{_BADGES[seat]} +{sheet.points[seat]} = **{sheet.totals[seat]}**" for seat in seats]
    leftovers = words(
        "sheet-leftovers", player=_BADGES[sheet.last_capturer], cards=names.faces(sheet.leftovers)
    )
    return lines(
        f"**{words('sheet-title', round=sheet.round)}**",
        *rows,
        f"{_SWEEP} {words('sheet-sweeps')} → {', '.join(swept)}" if swept else None,
        dotted(*totals),
        small(leftovers) if sheet.leftovers else None,
    )


def in_a_line(sheet: ScoreSheet, words: Words) -> str:
    def earned(seat: int) -> str:
        signs = [_SIGNS[category] for category in CATEGORIES if sheet.winner(category) == seat]
        return (
            f"{_BADGES[seat]} +{sheet.points[seat]} {''.join(signs)}{_SWEEP * sheet.sweeps[seat]}"
        )

    return dotted(words("sheet-round", round=sheet.round), *map(earned, range(len(sheet.points))))


def alt_text(sheet: ScoreSheet, words: Words) -> str:
    rows = [f"{words(f'sheet-{each}')} {by_seat(sheet.counts[each])}" for each in CATEGORIES]
    rows.append(f"{words('sheet-sweeps')} {by_seat(sheet.sweeps)}")
    scores = words("alt-scores", scores=", ".join(map(str, sheet.totals)))
    return f"{words('sheet-title', round=sheet.round)}. {'; '.join(rows)}. {scores}"


def by_seat(counts: Iterable[int]) -> str:
    return "–".join(map(str, counts))
