"""A farm table in words."""

from collections.abc import Mapping, Sequence
from typing import Any

from render.text import dotted, emoji, lines, names, sheets, small
from render.words import Words
from rules.farm import FARM, Card, Cards, FarmMove, FarmView, Play
from rules.table import Seat, Table

_MOST_PLAYS = 16
_BADGES = FARM.badges


def farmers(table: Table, view: FarmView, words: Words) -> str:
    seats = [
        dotted(names.player(table, seat, words), words("farm-score", count=score))
        for seat, score in enumerate(view.scores)
    ]
    if view.outcome:
        return lines(*seats)
    return lines(*seats, _stage(view, words), sizes(view, words))


def farmers_in_short(table: Table, view: FarmView, words: Words) -> str:
    """Above a hand, whose cards and moves must fit on a phone."""
    players = (names.player(table, seat, words) for seat in range(len(view.scores)))
    seats = [  # "Level 4" and a score would read as one number.
        f"{player}{':' * player[-1].isdigit()} **{score}**"
        for player, score in zip(players, view.scores, strict=True)
    ]
    return lines(dotted(*seats[:2]), dotted(*seats[2:]), _stage(view, words))


def open_hands(views: Sequence[FarmView], words: Words) -> str | None:
    held = [f"{_BADGES[each.seat or 0]} {names.faces(each.hand)}" for each in views if each.hand]
    rows = dotted(words("replay-hands"), *held[:1]), dotted(*held[1:])
    return lines(*map(small, rows)) if held else None


def sizes(view: FarmView, words: Words) -> str | None:
    hands, piles = map(sheets.by_seat, (view.hand_sizes, view.pile_sizes))
    return small(words("farm-sizes", hands=hands, piles=piles))


def cards(view: FarmView, words: Words) -> str:
    """What the picture would show."""
    return "" if view.outcome else meadow_and_hand(view.meadow, view.hand, words)


def meadow_and_hand(meadow: Cards, hand: Cards, words: Words, whose: str = "farm-your-hand") -> str:
    held = "\u2003".join(map(emoji.card, hand))
    return lines(
        f"**{words('farm-meadow')}**",
        emoji.meadow(meadow),
        held and f"**{words(whose)}**\n{held}",
    )


def story(
    view: FarmView, words: Words, unseen: int, *, full_sheet: bool = False, last_only: bool = False
) -> str:
    """The latest plays, and the last round's score where it fell among them."""
    plays = view.plays[-1:] if last_only else _latest(view, unseen)
    closing = [each for each in plays if view.outcome or each.round < view.round]
    sheet = None
    if view.sheets and full_sheet:
        sheet = sheets.in_full(view.sheets[-1], words)
    elif view.sheets:
        sheet = small(sheets.in_a_line(view.sheets[-1], words))
    said = [_play(each, words) for each in plays]
    return lines(*said[: len(closing)], sheet, *said[len(closing) :])


def replies(table: Table, view: FarmView, words: Words) -> str | None:
    """The plays since the mover's last card, in one small paragraph. On one phone, the last."""
    count = 1 if table.terms.hotseat else view.players - 1
    plays = [each for each in view.plays[-count:] if each.round == view.round]
    return small(dotted(*(_play(each, words).replace("\n", " ") for each in plays)))


def just_scored(view: FarmView) -> bool:
    return bool(view.outcome or (view.sheets and view.plays[-1].round < view.round))


def move(view: FarmView, chosen: FarmMove, words: Words) -> str:
    """On a phone, a button has room for a sum or for the shout, but not for both."""
    sweep = words("farm-shout") if len(chosen.taken) == 1 else "🧹 +1"
    return dotted(move_name(chosen, words), sweep if view.sweeps(chosen) else None)


def move_name(chosen: FarmMove, words: Words) -> str:
    if not chosen.taken:
        return words("farm-leave", card=names.face(chosen.card))
    return f"{names.face(chosen.card)} = {names.faces(chosen.taken, ' + ')}"


def capture(view: FarmView, chosen: FarmMove, words: Words) -> str:
    shout = words("farm-shout") if view.sweeps(chosen) else None
    return dotted(names.faces(chosen.taken, " + "), shout)


def sums(table: Table, words: Words) -> str | None:
    if not table.terms.arithmetic:
        return None
    tallies = [
        _tally(names.player(table, index, words), seat, words)
        for index, seat in enumerate(table.seats)
        if seat.user is not None
    ]
    return lines(words("farm-sums"), *tallies)


def alt_text(view: FarmView, words: Words) -> str:
    if view.outcome:
        return sheets.alt_text(view.sheets[-1], words)
    scores = words("alt-scores", scores=", ".join(map(str, view.scores)))
    return f"{cards_alt_text(view.meadow, view.hand, words)} {scores}"


def cards_alt_text(meadow: Cards, hand: Cards, words: Words, whose: str = "alt-hand") -> str:
    lying, held = (
        ", ".join(names.card_name(card, words) for card in cards) for cards in (meadow, hand)
    )
    said = words("alt-meadow", cards=lying) if meadow else words("alt-empty-meadow")
    return f"{said} {words(whose, cards=held)}" if hand else said


def refusal_facts(facts: Mapping[str, Any]) -> dict[str, object]:
    """Those of a refusal's facts that are this game's own, ready for its sentence."""
    said: dict[str, object] = {}
    if isinstance(card := facts.get("card"), Card):
        said |= {"card": names.face(card), "value": card.value, "animal": card.animal.name.lower()}
    if values := [each.value for each in facts.get("taken", ())]:
        said |= {"sum": " + ".join(map(str, values)), "total": sum(values), "count": len(values)}
    return said


def _stage(view: FarmView, words: Words) -> str | None:
    return small(words("farm-round", round=view.round, target=view.target, deck=view.deck_size))


def _tally(player: str, seat: Seat, words: Words) -> str:
    """Games of older releases did not tell additions from equal cards, and have only the total."""
    total = words("farm-sums-right", player=player, right=seat.sums_right, sums=seat.sums)
    if not seat.additions:
        return total
    equals, right = seat.sums - seat.additions, seat.sums_right - seat.additions_right
    apart = dotted(
        words("farm-additions", right=seat.additions_right, sums=seat.additions),
        words("farm-equal-cards", right=right, sums=equals) if equals else None,
    )
    return lines(total, small(apart))


def _latest(view: FarmView, unseen: int) -> tuple[Play, ...]:
    """A go round the table and one more, or all that computers and forced moves made unseen."""
    plays = [play for play in view.plays[-view.players - 1 :] if play.round == view.round]
    return view.plays[-max(len(plays), view.players, min(unseen, _MOST_PLAYS)) :]


def _play(play: Play, words: Words) -> str:
    card, taken = names.face(play.move.card), names.faces(play.move.taken, " + ")
    said = words("farm-takes", card=card, taken=taken) if taken else words("farm-leaves", card=card)
    return lines(f"{_BADGES[play.seat]} {said}", words("farm-swept") if play.sweep else None)
