"""A meadow of `/sums`. Every card is a button, and ids hold its place."""

from dataclasses import replace

from discord import ButtonStyle

from cogs.core.taps import tap_id
from cogs.screens.screen import Button, Screen, Viewer, button
from play.sums.learner import Attempt, fingerprint
from play.sums.service import A_DAY, Progress
from play.tables.arithmetic import hint_steps
from render import pictures
from render.text import dotted, emoji, lines, names
from render.text import farm as farm_text
from render.text import sums as text
from render.words import Words
from rules.farm import Card

_BUTTONS_IN_A_ROW = 4
"""More would wrap on a narrow phone."""


def meadow_screen(progress: Progress, viewer: Viewer, streak: str | None = None) -> Screen:
    attempt, words = progress.attempt, viewer.words
    extra = len(progress.marks) - A_DAY
    stars = dotted(text.stars(progress.marks, A_DAY), f"+{extra}" if extra > 0 else None)
    screen = Screen(f"### {stars}")
    screen.fallback = lambda: meadow_screen(progress, replace(viewer, attach=False), streak)
    _cards(screen, attempt, viewer)
    if attempt.solved:
        return _solved(screen, progress, words, streak)
    return _unsolved(screen, attempt, words)


def _cards(screen: Screen, attempt: Attempt, viewer: Viewer) -> None:
    meadow, hand, words = attempt.exercise.meadow, attempt.exercise.hand, viewer.words
    if viewer.sees_pictures():
        picture = pictures.meadow(meadow, hand, lit=_lit(attempt))
        screen.picture(picture, farm_text.cards_alt_text(meadow, hand, words))
    else:
        screen.text(farm_text.meadow_and_hand(meadow, hand, words))


def _lit(attempt: Attempt) -> list[int]:
    """The cards of the sum so far or, before the first tap, those that a hint has named."""
    meadow, hand, answer = attempt.exercise.meadow, attempt.exercise.hand, attempt.exercise.answer
    if attempt.solved and attempt.tried:
        return [*attempt.chosen, len(meadow) + hand.index(attempt.tried.card)]
    if attempt.ticked or not attempt.hints:
        return list(attempt.ticked)
    card = len(meadow) + hand.index(answer.card)
    free, places = list[Card | None](meadow), []
    for each in reversed(answer.taken):
        places.append(free.index(each))
        free[places[-1]] = None
    if attempt.hints == 1:
        return places[:1]
    if attempt.hints == 2:
        return places if attempt.exercise.is_sweep else [*places[:-1], card]
    return [*places, card]


def _unsolved(screen: Screen, attempt: Attempt, words: Words) -> Screen:
    exercise = attempt.exercise
    chosen = tuple(exercise.meadow[place] for place in attempt.chosen)
    ready = len(chosen) > 1
    question = f"### {text.addition(chosen)} {'=' if ready else '+'} ❓" if chosen else None
    screen.text(_correction(attempt, words), _hint(attempt, words))
    if exercise.is_sweep:
        screen.text(words("sums-sweep" if len(chosen) > 2 else "sums-add"), question)
    else:
        screen.text(words("sums-find", count=len(exercise.hand), card=names.face(exercise.hand[0])))
        ticks = [_tick(attempt, place) for place in range(len(exercise.meadow))]
        for start in range(0, len(ticks), _BUTTONS_IN_A_ROW):
            screen.buttons(*ticks[start : start + _BUTTONS_IN_A_ROW])
        screen.text(question)
    # They stay enabled, so that a fast tap is not lost while the message is still on its way.
    style = ButtonStyle.primary if ready else ButtonStyle.secondary
    screen.buttons(
        *(
            _card(card, tap_id("sums-answer", attempt.id, place, fingerprint(attempt)), style, "= ")
            for place, card in enumerate(exercise.hand)
        )
    )
    if attempt.hints == hint_steps(exercise.answer):
        return screen
    label = words("button-more-help" if attempt.hints else "button-hint")
    return screen.buttons(
        button(label, tap_id("sums-hint", attempt.id, attempt.hints + 1), emoji="💡")
    )


def _solved(screen: Screen, progress: Progress, words: Words, streak: str | None) -> Screen:
    attempt = progress.attempt
    assert attempt.tried
    swept = attempt.exercise.is_sweep and len(attempt.chosen) > 2
    screen.text(
        text.praise(attempt.tried, attempt.id, words),
        words("sums-swept") if swept else None,
        lines(words("sums-done"), streak) if progress.done else None,
    )
    onward = words("button-more-sums" if progress.done else "button-next-sum")
    share = button(words("button-share-sums"), tap_id("sums-share", progress.day))
    return screen.buttons(
        button(onward, tap_id("sums-next", attempt.id), ButtonStyle.success),
        share if progress.done and not progress.shared else None,
    )


def _correction(attempt: Attempt, words: Words) -> str | None:
    if not attempt.tried:
        return None
    facts = farm_text.refusal_facts({"card": attempt.tried.card, "taken": attempt.tried.taken})
    return f"🌱 {words('sums-not-quite', **facts)} {words('sums-again')}"


def _hint(attempt: Attempt, words: Words) -> str | None:
    answer = attempt.exercise.answer
    if attempt.hints == 1:
        return words("sums-hint-start", card=names.face(answer.taken[-1]))
    if attempt.hints == 2 and attempt.exercise.is_sweep:
        return words("sums-hint-count", dots=text.dots(answer.taken))
    if attempt.hints == 2:
        return f"💡 {text.with_a_gap(answer)}"
    whole = f"💡 {text.addition(answer.taken[::-1])} = {names.face(answer.card)}"
    return whole if attempt.hints else None


def _tick(attempt: Attempt, place: int) -> Button:
    on = place in attempt.ticked
    return _card(
        attempt.exercise.meadow[place],
        tap_id("sums-tick", attempt.id, place, int(not on)),
        ButtonStyle.success if on else ButtonStyle.secondary,
        "✓ " if on else "",
    )


def _card(card: Card, custom_id: str, style: ButtonStyle, sign: str) -> Button:
    own = emoji.own_card(card)
    return button(f"{sign}{card.value if own else names.face(card)}", custom_id, style, emoji=own)
