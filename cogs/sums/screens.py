"""A task of `/sums`, and a learner's farm. Every card is a button, and ids hold its place."""

from discord import ButtonStyle

from cogs.core.taps import tap_id
from cogs.farm.cards import add_rows, card_button, tick_button
from cogs.players.learners import switch_buttons
from cogs.screens.screen import Button, Screen, Viewer, button, with_fallbacks
from cogs.sums import wording
from play.sums.course import Kind
from play.sums.farmyard import Farmyard
from play.sums.progress import A_DAY
from play.sums.questions import HINT_STEPS, Question
from play.sums.view import SumsView
from render import pictures
from render.text import dotted, seasons, small
from render.text import farm as farm_text
from render.text import sums as text
from render.words import Words
from rules.farm import Card
from rules.farm.cards import total


@with_fallbacks
def task_screen(sums: SumsView, viewer: Viewer) -> Screen:
    question, words = sums.question, viewer.words
    extra = len(sums.marks) - A_DAY
    stars = dotted(text.stars(sums.marks, A_DAY), f"+{extra}" if extra > 0 else None)
    screen = Screen(f"### {dotted(sums.learners.badge, stars)}")
    screen.framed = False  # Its rows of buttons need the whole width.
    task = question.task
    if sums.farmyard:
        add_farmyard(screen, sums.farmyard, viewer, welcome=_grew(sums))
    elif viewer.sees_pictures():
        alt = farm_text.cards_alt_text((*task.compared, *task.meadow), task.hand, words)
        screen.picture(_picture(question), alt)
    elif task.kind is Kind.ADD or task.kind.is_capture:
        screen.text(farm_text.meadow_and_hand(task.meadow, task.hand, words))
    return (_solved if question.solved else _unsolved)(screen, sums, words)


def add_farmyard(
    screen: Screen, farmyard: Farmyard, viewer: Viewer, *, welcome: bool = False
) -> Screen:
    words, animals, ducklings = viewer.words, farmyard.animals, farmyard.ducklings
    if viewer.sees_pictures():
        alt = words("alt-farmyard", count=animals + ducklings)
        screen.picture(pictures.farmyard(animals, ducklings, welcome=welcome), alt)
    else:
        screen.text(text.farmyard(animals, ducklings))
    days = farmyard.days_to_next
    coming = small(words("sums-next-animal", count=days)) if days else None
    return screen.text(words("sums-new-animal") if welcome else coming)


def _grew(sums: SumsView) -> bool:
    return bool(sums.farmyard and sums.farmyard.just_grew and len(sums.marks) == A_DAY)


def _picture(question: Question) -> bytes:
    task = question.task
    if task.kind is Kind.ADD or task.kind.is_capture:
        return pictures.meadow(task.meadow, task.hand, lit=_lit(question))
    result = task.result if question.solved or question.hints == HINT_STEPS else None
    counters = task.counters or question.slipped or question.hints > 0
    if task.compared:
        return pictures.comparison(
            task.compared, task.meadow[0], task.hand, result, counters=counters
        )
    return pictures.equation(task.meadow, task.goal, task.hand, result, counters=counters)


def _lit(question: Question) -> list[int]:
    """The cards of the sum so far or, before the first tap, those that a hint has named."""
    task, size = question.task, len(question.task.meadow)
    if question.solved:
        return [*(question.ticked or range(size)), size + task.choices.index(total(question.taken))]
    if question.ticked:
        return list(question.ticked)
    (cards, own), free, places = question.hinted, list[Card | None](task.meadow), []
    for each in cards:
        places.append(free.index(each))
        free[places[-1]] = None
    return [*places, size + task.hand.index(own)] if own else places


def _unsolved(screen: Screen, sums: SumsView, words: Words) -> Screen:
    question, task, learner = sums.question, sums.question.task, sums.learners.id.number
    screen.text(wording.feedback(question, words), wording.hint(question, words))
    if task.kind.is_capture:
        screen.text(wording.prompt(question, words))
        add_rows(screen, [_tick(question, place, learner) for place in range(len(task.meadow))])
        screen.text(wording.asked(question))
    else:
        screen.text(wording.prompt(question, words), wording.asked(question))
    screen.buttons(*(_choice(question, place, learner) for place in range(len(task.choices))))
    label = words("button-more-help" if question.hints else "button-hint")
    hint = button(label, tap_id("sums-hint", question.id, question.hints + 1, learner), emoji="💡")
    switches = switch_buttons(sums.learners, "sums-as")
    return screen.buttons(hint if question.hints < HINT_STEPS else None, *switches)


def _solved(screen: Screen, sums: SumsView, words: Words) -> Screen:
    question, learner = sums.question, sums.learners.id.number
    screen.text(
        wording.praise(question, words),
        words("sums-duckling") if question.mastered else None,
        words("sums-done.late" if sums.late else "sums-done") if sums.streak else None,
        seasons.streak(sums.streak, words) if sums.streak else None,
    )
    onward = words("button-more-sums" if sums.streak else "button-next-sum")
    share = button(words("button-share-sums"), tap_id("sums-share", sums.day, learner, question.id))
    screen.buttons(
        button(onward, tap_id("sums-next", question.id, learner), ButtonStyle.success),
        share if sums.streak and not sums.shared else None,
    )
    farm = farm_button(learner, words) if sums.streak and not sums.farmyard else None
    return screen.buttons(farm, *switch_buttons(sums.learners, "sums-as"))


def farm_button(learner: int, words: Words) -> Button:
    return button(words("button-my-farm"), tap_id("sums-farm", learner), emoji="🏡")


def _tick(question: Question, place: int, learner: int) -> Button:
    on = place in question.ticked
    custom_id = tap_id("sums-tick", question.id, place, int(not on), learner)
    return tick_button(question.task.meadow[place], custom_id, ticked=on)


def _choice(question: Question, place: int, learner: int) -> Button:
    """It stays enabled, so that a fast tap is not lost while the message is still on its way."""
    task = question.task
    custom_id = tap_id("sums-answer", question.id, place, question.fingerprint, learner)
    ready = not task.kind.is_capture or len(question.ticked) > 1
    style = ButtonStyle.primary if ready else ButtonStyle.secondary
    if task.numbers:
        return button(str(task.numbers[place]), custom_id, style)
    return card_button(task.hand[place], custom_id, style, "= " if task.kind.is_capture else "")
