"""The help page and the rules pages."""

from discord import ButtonStyle

from cogs.core.taps import tap_id
from cogs.course.screens import learn_button, try_button
from cogs.screens.games import GAME_UIS
from cogs.screens.screen import Button, Screen, Viewer, button
from render import pictures
from render.text import dotted, small
from render.words import Words
from rules.game import Ability
from rules.level import Level
from rules.registry import GAMES

_RULING = "⚖️"


def help_screen(words: Words, *, direct: bool, newcomer: bool) -> Screen:
    screen = Screen(words("help-title"), *(words(f"help-{game}") for game in GAMES))
    if newcomer:
        screen.text(words("course-offer")).buttons(learn_button(words))
    return screen.buttons(
        button(words("button-play"), tap_id("play"), ButtonStyle.success),
        button(words("button-rules"), tap_id("lessons")),
    ).text(words("help-commands-direct" if direct else "help-commands"))


def contents_screen(words: Words) -> Screen:
    screen = Screen(words("rules-title"))
    for game in _taught():
        read = button(words(f"game-{game}"), tap_id("rules", game, 0), ButtonStyle.primary)
        screen.text(words(f"help-{game}")).buttons(read)
    return screen


def page_screen(game: str, page: int, viewer: Viewer, *, direct: bool) -> Screen:
    """After the lessons may come a page with no picture, for the rules that seldom matter."""
    words, lessons, rare = viewer.words, GAME_UIS[game].LESSONS, f"{game}-rare"
    pages = [*lessons, rare] if f"lesson-{rare}" in words else lessons
    page = min(max(page, 0), len(pages) - 1)
    lesson = f"lesson-{pages[page]}"
    screen = Screen(words(lesson))
    if viewer.attach and page < len(lessons):  # In any look: a lesson needs its picture.
        screen.picture(pictures.lesson(pages[page]), words(f"{lesson}.alt"))
    elif page < len(lessons):
        screen.text(small(words(f"{lesson}.alt")))
    key = words("lesson-ruling") if _RULING in words(lesson) else None
    screen.text(small(dotted(words("lesson-page", page=page + 1, pages=len(pages)), key)))
    screen.buttons(try_button(game, pages[page], words)).buttons(
        button("◀", tap_id("rules", game, page - 1), enabled=page > 0),
        button("▶", tap_id("rules", game, page + 1), enabled=page + 1 < len(pages)),
        *(
            button(words(f"game-{other}"), tap_id("rules", other, 0))
            for other in _taught()
            if other != game
        ),
    )
    return screen.buttons(*_starters(game, words, direct=direct))


def _taught() -> list[str]:
    return [game for game in GAMES if GAME_UIS[game].LESSONS]


def _starters(game: str, words: Words, *, direct: bool) -> list[Button | None]:
    return [
        button(
            words("button-play-computer"), tap_id("new", game, Level.ADAPTIVE), ButtonStyle.success
        )
        if GAMES[game].has(Ability.COMPUTER)
        else None,
        None if direct else button(words("button-play-people"), tap_id("new", game, None)),
    ]
