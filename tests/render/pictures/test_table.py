from dataclasses import replace
from functools import cache
from io import BytesIO
from itertools import combinations, pairwise
from random import Random

import pytest
from PIL import Image

from render.pictures import farm_table, score_sheet
from render.pictures.farm.cards import LARGE, MEDIUM, SMALL, face, vegetable
from render.pictures.farm.table import table
from render.pictures.games import palette_of
from render.pictures.sprites import sprite
from rules.farm import DECK, Card, parse_move
from tests.games import random_game, reshuffled
from tests.render.pictures.pixels import distance, opened


@cache
def match(players=2):
    return random_game("farm", 3, players=players, target=6)[2]


def cards_in(scene, *widths):
    """Each with the box of its blank, which lies just under its face."""
    names = {face(card, width): card for card in DECK for width in widths}
    pairs = pairwise(scene.stamps)
    return [(names[stamp.sprite], blank.box) for blank, stamp in pairs if stamp.sprite in names]


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("seat", [None, 1])
def test_a_picture_does_not_change_when_hidden_cards_are_shuffled(players, seat):
    for state in match(players)[:24:10]:
        other = reshuffled(state, seat, Random(0))
        assert other.hands != state.hands or other.deck != state.deck
        assert farm_table(other.view(seat)) == farm_table(state.view(seat))


def test_a_seat_sees_its_hand_below_the_meadow_and_the_public_does_not():
    state = match()[0]
    public, own = (cards_in(table(state.view(seat)), LARGE) for seat in (None, 1))
    assert tuple(card for card, _ in public) == state.meadow
    assert tuple(card for card, _ in own) == state.meadow + state.hands[1]


@pytest.mark.parametrize("size", range(1, 14))
def test_the_cards_of_any_meadow_lie_whole_and_apart(size):
    scene = table(replace(match(4)[0].view(None), meadow=DECK[::3][:size]))
    boxes = [box for _, box in cards_in(scene, LARGE, MEDIUM)]
    assert len(boxes) == size
    assert all(box.left >= 0 and box.right <= scene.width for box in boxes)
    for one, other in combinations(boxes, 2):
        assert one.right <= other.left or one.bottom <= other.top


@pytest.mark.parametrize("capture", ["P10xH1+P1+P1+S1+H2+H2+P2", "P10xP1+P2+P3+P4", "P10"])
def test_the_last_play_fits_in_the_lane(capture):
    view, move = match()[1].view(None), parse_move(capture)
    scene = table(replace(view, plays=(replace(view.plays[0], move=move, sweep=bool(move.taken)),)))
    assert [card for card, _ in cards_in(scene, SMALL)] == [move.card, *move.taken]
    assert max(stamp.box.right for stamp in scene.stamps) <= scene.width


@pytest.mark.parametrize("sweep", [False, True])
def test_a_new_deal_clears_the_lane(sweep):
    dealt = next(state for state in match() if state.round == 2).view(None)
    dealt = replace(dealt, plays=(replace(dealt.plays[-1], sweep=sweep),))
    assert cards_in(table(dealt), SMALL) == []


def test_only_a_sweep_unrolls_the_ribbon():
    ribbon = sprite("farm/ribbon", 380)
    views = [state.view(None) for state in random_game("farm", 2, target=1)[2][1:36]]
    unrolled = [any(stamp.sprite is ribbon for stamp in table(view).stamps) for view in views]
    assert any(unrolled)
    assert unrolled == [view.plays[-1].sweep for view in views]


def test_animals_and_farmers_differ_in_greyscale_on_a_phone():
    sevens = [face(Card.parse(f"{animal}7"), MEDIUM) for animal in "PHSC"]
    for sprites in (sevens, [vegetable(seat, 56) for seat in range(4)]):
        assert min(distance(a.rgba(), b.rgba()) for a, b in combinations(sprites, 2)) > 10


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_final_table_shows_the_winner_above_the_last_sheet(players):
    view = match(players)[-1].view(None)
    final, sheet = opened(farm_table(view)), opened(score_sheet(view.sheets[-1]))
    assert distance(final.crop((0, final.height - sheet.height, *final.size)), sheet) < 2
    shown = {stamp.sprite for stamp in table(view).stamps}
    on_the_medal = tuple(seat for seat in range(players) if vegetable(seat, 72) in shown)
    assert on_the_medal == view.outcome.winners


def test_the_fullest_table_is_small():
    view = replace(match(4)[9].view(1), meadow=DECK[::3][:13])
    assert len(farm_table(view)) < 120_000


@pytest.mark.parametrize("players", [2, 4])
def test_the_png_of_a_table_is_its_scene_whatever_was_drawn_before(players):
    states = random_game("farm", 3, players=players)[2]
    for state in [*states[:45:4], states[-1]]:
        for seat in (0, None, 1):
            view = state.view(seat)
            with Image.open(BytesIO(farm_table(view))) as drawn:
                assert drawn.tobytes() == palette_of("farm").reduce(table(view).paint()).tobytes()
