"""The screens of another try at a play."""

from discord import ButtonStyle

from cogs.core.taps import tap_id
from cogs.farm.screens import MOVE_BUTTONS, move_name
from cogs.review.farm.moments import blame, diagram
from cogs.review.screens import try_heading
from cogs.screens.screen import MENU_SIZE, Button, Screen, Viewer, button, with_fallbacks
from play.review.farm.tries import SecondTry
from render.text import emoji, names
from render.text import farm as text
from render.words import Words
from rules.farm import FARM


@with_fallbacks
def question_screen(tried: SecondTry, viewer: Viewer) -> Screen:
    words, view = viewer.words, tried.view
    played, moves = move_name(tried.played, words), view.legal_moves()
    screen = _headed(tried, words).text(text.farmers(tried.table, view, words))
    diagram(screen, tried.table, view, viewer)
    screen.text(words("retry-goal", side=FARM.badges[view.turn], played=played))
    labels = [(move, move_name(move, words)) for move in moves]
    if len(moves) <= MOVE_BUTTONS:
        screen.buttons(
            *(
                button(label, _id("farm-retry-move", tried, move), emoji=emoji.own_card(move.card))
                for move, label in labels
            )
        )
    else:
        for start in range(0, len(moves), MENU_SIZE):
            options = dict(labels[start : start + MENU_SIZE])
            cards = names.faces(dict.fromkeys(move.card for move in options))
            menu_id = _id("farm-retry-move", tried, None, start)
            screen.menu(menu_id, words("menu-capture", card=cards), options)
    return screen.buttons(_solution_button(tried, words))


@with_fallbacks
def judged_screen(tried: SecondTry, viewer: Viewer) -> Screen:
    words, move, why = viewer.words, tried.move, tried.why
    assert move
    assert tried.judgement
    right = tried.judgement.right
    screen, reply = _headed(tried, words), why.reply if why else None
    diagram(screen, tried.table, tried.view, viewer, move if right else None, move, reply)
    screen.text(
        f"{FARM.badges[tried.view.turn]} {move_name(move, words)}",
        words(f"retry-judged.{tried.judgement}", better=move_name(tried.better, words)),
        None if right else blame(why, tried.better, move, tried.cost, words),
    )
    if right:
        return screen.buttons(_replay_button(tried, words))
    again = button(words("button-try-again"), _id("farm-retry", tried, 1), ButtonStyle.primary)
    return screen.buttons(again, _solution_button(tried, words))


@with_fallbacks
def solution_screen(tried: SecondTry, viewer: Viewer) -> Screen:
    words, better = viewer.words, tried.better
    screen = diagram(_headed(tried, words), tried.table, tried.view, viewer, better, better)
    screen.text(words("retry-solution", better=move_name(better, words)))
    return screen.buttons(_replay_button(tried, words))


def _headed(tried: SecondTry, words: Words) -> Screen:
    return Screen(try_heading(tried.table, tried.ply, words))


def _id(action: str, tried: SecondTry, *more: object) -> str:
    return tap_id(action, tried.table.id, tried.ply, tried.better, *more)


def _solution_button(tried: SecondTry, words: Words) -> Button:
    return button(words("button-solution"), _id("farm-retry-solution", tried))


def _replay_button(tried: SecondTry, words: Words) -> Button:
    return button(words("button-to-step"), tap_id("step", tried.table.id, tried.ply))
