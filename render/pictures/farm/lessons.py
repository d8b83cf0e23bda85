"""Illustrations for the rules of farm."""

from collections.abc import Callable

from render.pictures.colours import CREAM
from render.pictures.farm import banners, play_row
from render.pictures.farm.cards import LARGE, draw_card, draw_row
from render.pictures.farm.meadow import ONE_ROW, draw_grass
from render.pictures.farm.play_row import PLAY_ROW_HEIGHT
from render.pictures.farm.sheet import sheet_scene
from render.pictures.farm.table import HAND_HEIGHT, draw_hand
from render.pictures.scene import Scene
from rules.farm import DECK, HERDS, Animal, Card, Cards, FarmMove, ScoreSheet, parse_move


def cards() -> Scene:
    """Each animal's lowest and highest card, and how many cards it has."""
    scene = Scene(320)
    draw_grass(scene, 0)
    for animal, x in zip((*HERDS, Animal.COW), (100, 286, 472, 640), strict=True):
        herd = [card for card in DECK if card.animal is animal]
        if len(herd) > 1:
            draw_card(scene, herd[0], LARGE, x - 24, 98)
            draw_card(scene, herd[-1], LARGE, x + 24, 164)
        else:
            draw_card(scene, herd[0], LARGE, x, 164)
        scene.tag(f"×{len(herd)}", x, 280, 30, CREAM)
    return scene


def capture() -> Scene:
    hand, move = _cards("S1 H4 P8"), parse_move("P8xH3+S5")
    scene = _taking(move, _cards("P2 H3 S5 H9"), below=HAND_HEIGHT)
    draw_hand(scene, 0, hand, ONE_ROW + PLAY_ROW_HEIGHT, lit=[hand.index(move.card)])
    return scene


def sweep() -> Scene:
    move = parse_move("C7xP1+H2+S4")
    scene = _taking(move, move.taken, below=ONE_ROW)
    draw_grass(scene, ONE_ROW + PLAY_ROW_HEIGHT)
    banners.draw_bunting(scene, ONE_ROW + PLAY_ROW_HEIGHT - 3)
    banners.draw_sweep(scene, 0, ONE_ROW + PLAY_ROW_HEIGHT + 106)
    return scene


def score() -> Scene:
    counts = {"pigs": (8, 5), "hens": (4, 9), "sheep": (7, 6), "cow": (1, 0), "cards": (20, 20)}
    return sheet_scene(
        ScoreSheet(1, counts, sweeps=(0, 1), before=(0, 0), leftovers=(), last_capturer=0)
    )


LESSONS: dict[str, Callable[[], Scene]] = {
    "farm-cards": cards,
    "farm-capture": capture,
    "farm-sweep": sweep,
    "farm-score": score,
}


def _cards(names: str) -> Cards:
    return tuple(map(Card.parse, names.split()))


def _taking(move: FarmMove, meadow: Cards, below: int) -> Scene:
    """The meadow with the cards that a move takes lit, its sum, and room below."""
    scene = Scene(ONE_ROW + PLAY_ROW_HEIGHT + below)
    draw_grass(scene, 0)
    draw_row(scene, meadow, ONE_ROW / 2 + 4, LARGE, [meadow.index(card) for card in move.taken])
    play_row.draw_play(
        scene, 0, move, play_row.draw_road(scene, ONE_ROW), sweep=move.taken == meadow
    )
    return scene
