"""The screen on which learners are added, chosen and removed."""

from cogs.core.taps import tap_id
from cogs.screens.screen import Button, Screen, button
from data.models.learners import Learners, Mascot
from render.text import small
from render.words import Words


def switch_buttons(learners: Learners, action: str, *arguments: object) -> list[Button]:
    """One for each other learner, whose number is the action's first argument."""
    return [
        button(mascot.emoji, tap_id(action, number, *arguments))
        for number, mascot in learners.others.items()
    ]


def learners_screen(learners: Learners, words: Words) -> Screen:
    screen = Screen(words("learners-title"), small(words("learners-about")))
    screen.text(words("learners-current", animal=learners.mascot.emoji))
    screen.buttons(*switch_buttons(learners, "learner"))
    if free := [mascot for mascot in Mascot if mascot not in learners.mascots.values()]:
        screen.text(words("learners-add"))
        screen.buttons(*(button(f"+ {m.emoji}", tap_id("learner-add", m)) for m in free))
    if learners.several:
        options = {n: words(f"learner.{mascot}") for n, mascot in learners.mascots.items()}
        emojis = {number: mascot.emoji for number, mascot in learners.mascots.items()}
        screen.menu(tap_id("learner-remove"), words("menu-remove-learner"), options, emojis=emojis)
    return screen
