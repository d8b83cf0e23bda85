"""The largest tournaments, with the longest names, still fit Discord's messages."""

import re
from dataclasses import replace

import pytest

from cogs.screens.screen import Viewer
from cogs.tournaments import screens
from data.models.tournaments import Format, Outcome, Pairing, Tournament
from play.tournaments import entry, progress, standings
from render.text import tournament_news as news
from render.words import LANGUAGES, words_for
from rules.venue import Venue

LARGE = 9 * 10**18
NAMES = {LARGE + n: "_" * 32 for n in range(128)}


def pair_neighbours(tournament):
    """The real Swiss pairing takes seconds for so many."""
    points = standings.points(tournament)
    order = sorted(points, key=points.get, reverse=True)
    pairs = enumerate(zip(order[::2], order[1::2], strict=True))
    return [Pairing(tournament.round + 1, slot, *pair) for slot, pair in pairs]


def stages(kind):
    tournament = Tournament(Venue(LARGE, LARGE), "farm", format=kind, name="*" * 60, id=LARGE)
    for user in NAMES:
        tournament = entry.join(tournament, user)
    yield tournament
    tournament = progress.advance(entry.start(tournament, dict.fromkeys(NAMES, 1500)))
    while tournament.live:
        games = [replace(each, thread=LARGE, table_id=1) for each in tournament.undecided]
        yield tournament.with_pairings(*games)
        won = (replace(each, outcome=Outcome.SECOND) for each in games)
        tournament = progress.advance(tournament.with_pairings(*won))
    yield tournament


def shown(screen):
    screen.show_names(NAMES)
    view = screen.to_send()["view"]
    assert view.content_length() <= 4000
    return "\n".join(getattr(each, "content", "") for each in view.walk_children())


@pytest.mark.parametrize("kind", [Format.KNOCKOUT, Format.SWISS])
def test_every_card_fits_and_its_pages_lead_to_every_game(kind, monkeypatch):
    monkeypatch.setitem(progress._PAIR, Format.SWISS, pair_neighbours)
    for tournament in stages(kind):
        for language in LANGUAGES:
            viewer = Viewer(words_for(language), attach=False)
            shown(screens.card(tournament, viewer))
        if tournament.undecided:
            count = int(re.findall(r"\d+", shown(screens.page(tournament, 0, viewer)))[-1])
            pages = [shown(screens.page(tournament, n, viewer)) for n in range(count)]
            assert "".join(pages).count("https://") == len(tournament.undecided)


def test_a_trophy_that_everybody_shares_fits_the_card_and_the_notice():
    *_, last = stages(Format.KNOCKOUT)
    drawn = tuple(replace(each, outcome=Outcome.DRAW) for each in last.matches(1).values())
    level = standings.crowned(replace(last, format=Format.SWISS, pairings=drawn))
    words = words_for("en")
    assert len(level.champions) == 128
    assert "shared" in shown(screens.card(level, Viewer(words, attach=True)))
    said, pinged = news.notice(level, standings.podium(level), [], words)
    assert len(said) < 500
    assert len(pinged) == 10


def test_the_most_entrants_are_each_pinged_once_within_a_messages_limits():
    full = Tournament(Venue(1, 2), "boop", name="*" * 60, starts=2e9)
    for user in range(10**19, 10**19 + 128):
        full = entry.join(full, user)
    parts = news.reminders(full, words_for("de"))
    assert [user for _, users in parts for user in users] == full.users
    assert all(len(said) <= 2000 and len(users) <= 100 for said, users in parts)
