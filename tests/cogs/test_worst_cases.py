"""The longest and fullest screens fit Discord's limits, in every language and look."""

import json
from dataclasses import replace
from decimal import Decimal
from itertools import product

import pytest
from discord.http import handle_message_parameters

from cogs.core.taps import tap_id
from cogs.review import screens as replays
from cogs.review.farm.second_try import question_screen
from cogs.scores import screens as leaderboard
from cogs.screens.screen import Screen, Viewer
from cogs.screens.table import table_screen
from cogs.tables.lists import _ROWS_A_MESSAGE
from cogs.tables.options import packed
from data.models.periods import Period
from data.models.rankings import Entry, Measure, Query, Ranking, Tally
from play.review.boop.analysis import BoopAnalysis
from play.review.boop.turning_points import BoopMoment
from play.review.farm.analysis import FarmAnalysis
from play.review.farm.choices import FarmMoment
from play.review.farm.luck import Breakdown
from play.review.farm.reasons import Reason, Why
from play.review.farm.tries import SecondTry
from play.review.moments import MOST
from play.review.service import Review
from play.tables import results
from play.tables.drafts import TableOptions
from play.time.clock import Clock, GameClock
from render import emoji_names, pictures
from render.text import archive, emoji
from render.text.refusals import explain
from render.words import LANGUAGES, words_for
from rules.farm import DECK, Animal, Card, parse_move
from rules.game import Setup
from rules.level import Level
from rules.record import Record
from rules.registry import GAMES
from rules.result import Rating
from rules.table import Ending, First, Look, Offer, Pace, Phase, Proposal, Seat, Table, Terms
from rules.venue import Venue
from tests import limits
from tests.games import random_game

ID = 2**63 - 1
LONGEST_NAME = "*" * 32
"""Each of its characters takes two, once escaped."""
TIME = GameClock(Clock(), 1)


@pytest.fixture(params=product(LANGUAGES, Look), ids=lambda pair: "-".join(pair))
def viewer(request, monkeypatch):
    for picture in ("boop_board", "farm_table", "farm_choice", "score_sheet", "advantage_chart"):
        monkeypatch.setattr(pictures, picture, lambda *arguments, **options: b"png")
    monkeypatch.setattr(emoji, "uploaded", {name: f"<:{name}:{ID}>" for name in emoji_names.ALL})
    language, look = request.param
    return Viewer(words_for(language), attach=True, look=look, shown=-100)


def table_of(game, setup, moves=(), state=None, **changes):
    record = Record(GAMES[game], setup, tuple(moves))
    if state:
        vars(record)["state"] = state
    seats = tuple(Seat(ID - seat, sums=999, sums_right=999) for seat in range(setup.players))
    terms = Terms(Pace.BLITZ, rated=False)
    table = Table(
        Venue(ID, ID), record, terms, seats, 2**53, 10**7, Phase.PLAYING, position_id=10**4
    )
    return replace(table, **changes)


def ended(table):
    table = table.over(Ending.PLAYED)
    rating = Rating(125, 1, 1)
    earned = results.results(replace(table, terms=Terms()), 0)
    return replace(table, results=tuple(replace(r, rating=rating, change=-100) for r in earned))


def on_one_phone(table):
    terms = replace(table.terms, pace=Pace.CASUAL, hotseat=True)
    return replace(table, terms=terms, seats=(Seat(ID),) * len(table.seats), claimable=False)


def check(screen):
    screen.show_names(dict.fromkeys(screen.mentions, LONGEST_NAME))
    with handle_message_parameters(**screen.to_send()) as sent:
        body = sent.payload or json.loads(sent.multipart[0]["value"])
    limits.check_message(body)
    return list(limits.walk(body["components"]))


@pytest.mark.parametrize(("game", "players"), [("boop", 2), ("farm", 4)])
def test_every_position_of_a_long_game(viewer, game, players):
    """Each is shown in two languages, and those with an offer to undo in all."""
    setup, log, states = random_game(game, 5, players=players, target=7)
    for ply, state in enumerate(states[:-1]):
        if ply not in (3, 9) and (ply - LANGUAGES.index(viewer.words.language)) % 4:
            continue
        offer = Offer(Proposal.UNDO if ply in (3, 9) and game == "boop" else Proposal.DRAW, 0)
        table = table_of(game, setup, log[:ply], state, offer=offer, claimable=True)
        check(table_screen(table, viewer, TIME))
        check(table_screen(table, replace(viewer, user=table.mover.user), TIME, "x" * 300))
    table = ended(table_of(game, setup, log, terms=Terms(arithmetic=True)))
    check(table_screen(table, viewer, TIME))
    check(replays.replay_screen(table, len(log) - 1, viewer))


@pytest.mark.parametrize(
    ("position", "moves"),
    [
        ("....../....../....../....../....../...... o 3 0", 16),
        ("....../.ooo../.ooo../.oo.../....../...... o! 0 0", 13),
    ],
)
def test_the_fullest_boop_board_has_room_for_every_button(viewer, position, moves):
    table = table_of("boop", Setup("standard", position=position), claimable=True)
    table = replace(table, offer=Offer(Proposal.DRAW, 1), terms=Terms(Pace.RAPID, rated=False))
    parts = check(table_screen(table, viewer, TIME, "A note."))
    assert sum("@" in part.get("custom_id", "") for part in parts) == moves
    check(table_screen(on_one_phone(table), viewer, TIME))


@pytest.mark.parametrize("arithmetic", [False, True])
@pytest.mark.parametrize(
    ("meadow", "moves"),
    [("P1 S2 S3 S4 P5 H6 C7 S7", 25), ("H2 S2 P3 S3 H4 P4 S4 H5 P5 P5 H6 P6 S6", 90)],
)
def test_a_crowded_meadow_offers_every_move(viewer, arithmetic, meadow, moves):
    """25 moves fill the buttons. A meadow that play can reach offers fewer than 90."""
    setup, _, states = random_game("farm", 0, players=4, target=11)
    hand, meadow = (tuple(sorted(map(Card.parse, c.split()))) for c in ("H10 P10 S9", meadow))
    state = replace(states[36], hands=(hand,) * 4, meadow=meadow, turn=0)
    table = table_of("farm", setup, state=state, terms=Terms(rated=False, arithmetic=arithmetic))
    parts = check(table_screen(table, replace(viewer, user=ID), TIME, "A note."))
    check(table_screen(table, replace(viewer, user=ID, ticks=2**13 - 1), TIME))
    offers = [part for part in parts if ":farm:" in part.get("custom_id", "")]
    assert len(state.legal_moves()) == moves
    assert sum(len(part.get("options", [part])) for part in offers) == (0 if arithmetic else moves)
    swept = replace(state, plays=(replace(state.plays[-1], sweep=True),))  # It can be shouted.
    table = table_of("farm", setup, state=swept, terms=table.terms)
    check(table_screen(on_one_phone(table), viewer, TIME))

    longest = max(state.legal_moves(), key=lambda move: len(str(move)))
    parts = check(question_screen(SecondTry(table, 999, state.view(0), longest, longest), viewer))
    offers = [part for part in parts if ":farm-retry-move:" in part.get("custom_id", "")]
    assert sum(len(part.get("options", [part])) for part in offers) == moves


def test_a_review_of_four_farmers_with_every_reason(viewer):
    setup, _, states = random_game("farm", 0, players=4)
    move = parse_move("S10xP1+P1+H1+S1+P2+H2+H2")
    view = replace(states[0].view(0), meadow=DECK[:13])
    table = table_of("farm", setup, [str(move)] * 999)
    table = replace(table, seats=(Seat(ID, Level.MEDIUM, left=1),) * 4)
    parts = [Breakdown(*map(Decimal, ("-10.5", "-20.5", "-30.5")))] * 4
    facts = {"seat": 0, "weight": 10, "reason": None, "view": view, "played": move}
    kinds = [kind for kind, most in MOST.items() for _ in range(most)]
    for reason in Reason:
        why = Why(reason, move, 4, Animal.PIG, move)
        moments = [
            FarmMoment(
                ply=ply, kind=kind, better=None if kind == "best" else move, why=why, **facts
            )
            for ply, kind in enumerate(kinds, 900)
        ]
        review = Review(table, FarmAnalysis(moments, parts, True), [0, 1, 2, 3], moments)
        for screen in replays.review_screens(review, viewer):
            check(screen)


def test_a_review_and_a_record_of_the_longest_game(viewer):
    setup, log, states = random_game("boop", 5)
    table = table_of("boop", setup, log)
    kinds = [kind for kind, most in MOST.items() for _ in range(most)]
    moments = [
        BoopMoment(
            ply=ply,
            seat=0,
            kind=kind,
            weight=1,
            reason="allowed-graduation",
            turns=2,
            reply=states[ply].legal_moves()[0],
            board=states[ply],
            marks_better=False,
            as_expert=False,
            better=states[ply].legal_moves()[0],
            before=1,
            after=0,
        )
        for ply, kind in enumerate(kinds, 20)
    ]
    review = Review(table, BoopAnalysis(moments, [1] * 900), [0], moments)
    for screen in replays.review_screens(review, viewer):
        check(screen)

    moves = ["S10xP1+P1+H1+S1+P2+H2+H2", "P1"] * 900
    parts = archive.record(table_of("farm", Setup("scopa", 4), moves), viewer.words, "")
    assert max(map(limits.length, parts)) <= 2000
    assert [word for part in parts for word in part.split("```")[1].split()] == [
        f"{number}.{move}" for number, move in enumerate(moves, 1)
    ]


def test_every_leaderboard_at_once(viewer):
    def board(game, level, size):
        entries = [Entry(99999, ID - n, Tally(*[99999] * 4), Rating()) for n in range(size + 1)]
        query = Query(game, level, Measure.POINTS, Period.MONTH, 9999)
        return Ranking(query, entries[1:], entries[0], 99999)

    boards = [board(game, level, 3 if level else 5) for game in GAMES for level in (None, *Level)]
    check(leaderboard.overview_screen(leaderboard.Overview(boards, None), viewer.words))
    page = leaderboard.Page(board("farm", Level.EXPERT, leaderboard.PAGE), None)
    check(leaderboard.page_screen(page, viewer.words))


def test_the_longest_lists_and_ids(viewer):
    setup, log, _ = random_game("farm", 0, players=4, target=1)
    link = f"https://discord.com/channels/{ID}/{ID}/{ID}"
    row = archive.live_game(table_of("farm", setup), ID, link, viewer.words, 2**31)
    check(Screen(viewer.words("list-title"), *[row] * _ROWS_A_MESSAGE))
    check(Screen(*[archive.past_game(ended(table_of("farm", setup, log)), 1, viewer.words)] * 10))
    channels = " ".join([f"<#{ID}>"] * 25)
    assert (
        limits.length(explain("not-in-this-channel", {"channels": channels}, viewer.words)) < 2000
    )
    options = TableOptions(
        "boop",
        "standard",
        4,
        21,
        ID,
        Level.ADAPTIVE,
        Pace.CASUAL,
        Look.PICTURE,
        False,
        False,
        First.OTHER,
    )
    assert len(tap_id("thread", packed(options))) <= 100
