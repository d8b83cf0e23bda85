"""A tournament's card: the sign-up, then the standings or the bracket, and last the podium."""

from collections.abc import Iterable
from math import ceil

from discord import ButtonStyle

from cogs.core.taps import tap_id
from cogs.screens.screen import Button, Screen, Viewer, button, link_button, with_fallbacks
from data.models.tournaments import Format, SeriesState, Status, Tournament
from play.tournaments import entry, knockout, progress, standings
from render.pictures import tournament as pictures
from render.text import dotted, lines, names, small
from render.text import tournament_news as news
from render.text import tournaments as text
from render.words import Words

_ROUNDS_A_PAGE = 4
_PAGE = 1 << _ROUNDS_A_PAGE
"""Players: as many as a bracket can show legibly on a phone."""
_NAMED_AT_SIGN_UP = 40


@with_fallbacks
def card(tournament: Tournament, viewer: Viewer) -> Screen:
    """For the whole channel."""
    words, key = viewer.words, tournament.id
    screen = Screen(text.heading(tournament, words))
    join = button(words("button-join"), tap_id("tournament-join", key), ButtonStyle.success)
    leave = button(words("button-leave"), tap_id("tournament-leave", key))
    manage = button(words("tournament-button.manage"), tap_id("tournament-manage", key))
    if tournament.status is Status.SIGN_UP:
        start = button(words("button-start-now"), tap_id("tournament-start", key))
        _add_series(screen.text(_sign_up(tournament, words)), tournament, words)
        return screen.buttons(join, leave).buttons(start, manage)
    if tournament.status is Status.CANCELLED:
        screen.text(words(f"tournament-cancelled.{tournament.reason}"))
    elif tournament.status is Status.FINISHED:
        _add_podium(screen, tournament, viewer)
    elif tournament.stalled:
        screen.text(words("tournament-stalled"))
    if not tournament.pairings:
        return _add_series(screen, tournament, words)
    _add_page(screen, tournament, 0, viewer)
    more = button(words("tournament-button.all"), tap_id("tournament-page", key, 0))
    mine = button(
        words("tournament-button.mine"), tap_id("tournament-mine", key), ButtonStyle.primary
    )
    games = button(words("tournament-button.games"), tap_id("tournament-games", key, 0))
    screen.buttons(
        mine if tournament.live else games, more if _page_count(tournament) > 1 else None
    )
    if not tournament.live:
        return _add_series(screen, tournament, words)
    return screen.buttons(join if progress.takes_latecomers(tournament) else None, leave, manage)


@with_fallbacks
def page(tournament: Tournament, number: int, viewer: Viewer) -> Screen:
    """For one person, who can turn the pages without turning everybody's."""
    words, count = viewer.words, _page_count(tournament)
    number = min(max(number, 0), count - 1)
    screen = Screen(text.heading(tournament, words))
    _add_page(screen, tournament, number, viewer)
    return add_page_turns(screen, "tournament-page", tournament, number, count, words)


def add_page_turns(
    screen: Screen, tap: str, tournament: Tournament, number: int, count: int, words: Words
) -> Screen:
    def turn(label: str, to: int) -> Button:
        return button(label, tap_id(tap, tournament.id, to), enabled=0 <= to < count)

    screen.text(small(words("board-page", page=number + 1, pages=count)))
    return screen.buttons(turn("◀", number - 1), turn("▶", number + 1))


def own_game(tournament: Tournament, number: int, words: Words) -> Screen:
    """Where an entrant stands, and the way to their game."""
    last = next((each for each in reversed(tournament.pairings) if number in each.players), None)
    if not last:
        return Screen(words("tournament-latecomer"))
    screen = Screen(_round(tournament, last.round, [last.slot], words))
    if tournament.format is not Format.KNOCKOUT:
        own = [each for each in standings.placings(tournament) if each.entrant.number == number]
        screen.text(text.table(own, words, tiebreaks=False))
    if last.table_id and not last.outcome:
        address = text.address(tournament, last.thread)
        screen.buttons(link_button(words("tournament-button.go"), address))
    return screen


def _sign_up(tournament: Tournament, words: Words) -> str:
    entrants, sizes = tournament.entrants, entry.sizes(tournament)
    listed = [text.who(each, words) for each in entrants[-_NAMED_AT_SIGN_UP:]]
    organiser = tournament.organiser and names.mention(tournament.organiser)
    return lines(
        text.starts(tournament, words),
        words("tournament-entrants", count=len(entrants)),
        ", ".join(["…"] * (len(listed) < len(entrants)) + listed),
        small(words(f"tournament-rules.{tournament.format or 'open'}")),
        small(
            dotted(
                words("tournament-sizes", fewest=sizes[0], most=sizes[-1]),
                words("tournament-organiser", player=organiser) if organiser else None,
            )
        ),
    )


def _add_series(screen: Screen, night: Tournament, words: Words) -> Screen:
    screen.text(news.series_winners(night, words)).text(news.series_state(night, words))
    if night.series and night.series.state is SeriesState.PAUSED:
        resume = tap_id("tournament-resume", night.id)
        screen.buttons(button(words("tournament-button.resume"), resume, ButtonStyle.primary))
    return screen


def _add_podium(screen: Screen, tournament: Tournament, viewer: Viewer) -> None:
    words, top = viewer.words, standings.podium(tournament)
    if top and viewer.sees_pictures():
        screen.picture(
            pictures.podium([each.place for each in top]), words("tournament-alt.podium")
        )
    screen.text(text.podium(top, words) or words("tournament-no-winner"))
    placed = [each for each in standings.placings(tournament) if each.place <= 3]
    unplayed = {each.entrant.number for each in placed} - standings.have_played(tournament)
    if unplayed - {each.entrant.number for each in top}:
        screen.text(small(words("tournament-no-game")))


def _add_page(screen: Screen, tournament: Tournament, number: int, viewer: Viewer) -> None:
    if tournament.format is Format.KNOCKOUT:
        _add_bracket(screen, tournament, *_sections(tournament)[number], viewer)
        return
    if tournament.live:
        slots = range(number * _PAGE // 2, (number + 1) * _PAGE // 2)
        screen.text(_round(tournament, tournament.round, slots, viewer.words))
    placings = standings.placings(tournament)
    screen.text(
        viewer.words("tournament-standings"),
        text.table(
            placings[number * _PAGE : (number + 1) * _PAGE],
            viewer.words,
            tiebreaks=any(each.tiebreak for each in placings),
            final=tournament.status is Status.FINISHED,
        ),
    )


def _add_bracket(
    screen: Screen, tournament: Tournament, first: int, section: int, viewer: Viewer
) -> None:
    """Sixteen places of the round `first`, and where they lead."""
    whole = knockout.bracket(tournament)
    spans = [_PAGE >> depth for depth in range(_ROUNDS_A_PAGE + 1)]
    columns = [
        column[section * span : (section + 1) * span]
        for column, span in zip(whole[first - 1 :], spans, strict=False)
    ]
    if viewer.sees_pictures():
        final = first + _ROUNDS_A_PAGE >= len(whole)
        picture = pictures.bracket(columns, knockout.beaten(tournament), final=final)
        screen.picture(picture, viewer.words("tournament-alt.bracket"))
    last = tournament.round if first == _sections(tournament)[0][0] else first
    for number in range(last, first - 1, -1):
        span = spans[number - first + 1]
        slots = range(section * span, (section + 1) * span)
        screen.text(_round(tournament, number, slots, viewer.words))


def _round(tournament: Tournament, number: int, slots: Iterable[int], words: Words) -> str:
    matches, eliminating = tournament.matches(number), tournament.format is Format.KNOCKOUT
    shown = [
        text.match(
            tournament,
            each,
            knockout.match_winner(tournament, each) if eliminating else each.winner,
            words,
            link=number == tournament.round,
        )
        for slot in slots
        if (each := matches.get(slot))
    ]
    name = text.round_name(tournament, number, progress.rounds(tournament), words)
    return lines(f"**{name}**", *shown) if shown else ""


def _sections(tournament: Tournament) -> list[tuple[int, int]]:
    """A knockout's pages, as a first round and a part of it. The present comes first."""
    rounds = progress.rounds(tournament)
    latest = max(1, min(tournament.round, rounds - _ROUNDS_A_PAGE + 1))
    return [
        (first, section)
        for first in range(latest, 0, -1)
        for section in range(ceil((2 << (rounds - first)) / _PAGE))
    ]


def _page_count(tournament: Tournament) -> int:
    if tournament.format is Format.KNOCKOUT:
        return len(_sections(tournament))
    return ceil(len(tournament.entrants) / _PAGE)
