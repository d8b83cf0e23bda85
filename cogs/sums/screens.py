"""A meadow of `/sums`. Every card is a button, and ids hold its place."""

from dataclasses import replace
from functools import partial

from discord import ButtonStyle

from cogs.core.taps import tap_id
from cogs.screens.screen import Button, Screen, Viewer, button
from play.sums.learner import HINT_STEPS
from play.sums.service import A_DAY
from play.sums.view import QuestionView, SumsView
from render import pictures
from render.text import dotted, emoji, names, seasons
from render.text import farm as farm_text
from render.text import sums as text
from render.words import Words
from rules.farm import Card

_BUTTONS_IN_A_ROW = 4
"""More would wrap on a narrow phone."""


def meadow_screen(sums: SumsView, viewer: Viewer) -> Screen:
    question, words = sums.question, viewer.words
    extra = len(sums.marks) - A_DAY
    stars = dotted(text.stars(sums.marks, A_DAY), f"+{extra}" if extra > 0 else None)
    screen = Screen(f"### {stars}")
    screen.fallback = lambda: meadow_screen(sums, replace(viewer, attach=False))
    meadow, hand = question.meadow, question.hand
    if viewer.sees_pictures():
        picture = pictures.meadow(meadow, hand, lit=_lit(question))
        screen.picture(picture, farm_text.cards_alt_text(meadow, hand, words))
    else:
        screen.text(farm_text.meadow_and_hand(meadow, hand, words))
    if question.solved:
        return _solved(screen, sums, words)
    return _unsolved(screen, question, words)


def _lit(question: QuestionView) -> list[int]:
    """The cards of the sum so far or, before the first tap, those that a hint has named."""
    meadow, hand = question.meadow, question.hand
    if question.solved and question.tried:
        return [*question.chosen, len(meadow) + hand.index(question.tried.card)]
    if question.ticked:
        return list(question.ticked)
    free, places = list[Card | None](meadow), []
    for each in question.hinted:
        places.append(free.index(each))
        free[places[-1]] = None
    total = question.hinted_total
    return [*places, len(meadow) + hand.index(total)] if total else places


def _unsolved(screen: Screen, question: QuestionView, words: Words) -> Screen:
    chosen = tuple(question.meadow[place] for place in question.chosen)
    ready = len(chosen) > 1
    asked = f"### {text.addition(chosen)} {'=' if ready else '+'} ❓" if chosen else None
    if wrong := question.tried:
        facts = farm_text.refusal_facts({"card": wrong.card, "taken": wrong.taken})
        screen.text(f"🌱 {words('sums-not-quite', **facts)} {words('sums-again')}")
    screen.text(_hint(question, words))
    if question.is_sweep:
        screen.text(words("sums-sweep" if len(chosen) > 2 else "sums-add"), asked)
    else:
        screen.text(words("sums-find", count=len(question.hand), card=names.face(question.hand[0])))
        ticks = [_tick(question, place) for place in range(len(question.meadow))]
        for start in range(0, len(ticks), _BUTTONS_IN_A_ROW):
            screen.buttons(*ticks[start : start + _BUTTONS_IN_A_ROW])
        screen.text(asked)
    # They stay enabled, so that a fast tap is not lost while the message is still on its way.
    style = ButtonStyle.primary if ready else ButtonStyle.secondary
    answer_id, hand = partial(tap_id, "sums-answer", question.id), enumerate(question.hand)
    screen.buttons(*(_card(c, answer_id(n, question.fingerprint), style, "= ") for n, c in hand))
    if question.hints == HINT_STEPS:
        return screen
    label = words("button-more-help" if question.hints else "button-hint")
    hint_id = tap_id("sums-hint", question.id, question.hints + 1)
    return screen.buttons(button(label, hint_id, emoji="💡"))


def _solved(screen: Screen, sums: SumsView, words: Words) -> Screen:
    question = sums.question
    assert question.tried
    swept = question.is_sweep and len(question.chosen) > 2
    screen.text(
        text.praise(question.tried, question.id, words),
        words("sums-swept") if swept else None,
        words("sums-done.late" if sums.late else "sums-done") if sums.streak else None,
        seasons.streak(sums.streak, words) if sums.streak else None,
    )
    onward = words("button-more-sums" if sums.streak else "button-next-sum")
    share = button(words("button-share-sums"), tap_id("sums-share", sums.day))
    return screen.buttons(
        button(onward, tap_id("sums-next", question.id), ButtonStyle.success),
        share if sums.streak and not sums.shared else None,
    )


def _hint(question: QuestionView, words: Words) -> str | None:
    cards, total = question.hinted, question.hinted_total
    if total:
        gap = "" if question.hints == HINT_STEPS else " + ❓"
        return f"💡 {text.addition(cards)}{gap} = {names.face(total)}"
    if question.hints == 1:
        return words("sums-hint-start", card=names.face(cards[0]))
    return words("sums-hint-count", dots=text.dots(cards)) if cards else None


def _tick(question: QuestionView, place: int) -> Button:
    on = place in question.ticked
    return _card(
        question.meadow[place],
        tap_id("sums-tick", question.id, place, int(not on)),
        ButtonStyle.success if on else ButtonStyle.secondary,
        "✓ " if on else "",
    )


def _card(card: Card, custom_id: str, style: ButtonStyle, sign: str) -> Button:
    own = emoji.own_card(card)
    return button(f"{sign}{card.value if own else names.face(card)}", custom_id, style, emoji=own)
