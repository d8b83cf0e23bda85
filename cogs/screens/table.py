"""A table, as the channel or one player sees it. Each game fills in its own part."""

from dataclasses import replace

from discord import ButtonStyle

from cogs.core.taps import tap_id
from cogs.screens.games import GAME_UIS
from cogs.screens.lobby import lobby_screen, more_button
from cogs.screens.screen import Button, Screen, Viewer, button, with_fallbacks
from play.tables import offers, pace, results, turns
from play.time.clock import GameClock
from render.text import status
from render.words import Words
from rules.game import Ability
from rules.table import Ending, Phase, Proposal, Table


@with_fallbacks
def table_screen(table: Table, viewer: Viewer, time: GameClock, note: str | None = None) -> Screen:
    words, ui = viewer.words, GAME_UIS[table.game.name]
    deadline = time.to_unix(pace.deadline(table), table)
    if not table.dealt:
        return lobby_screen(table, deadline, words).text(note)

    screen, playing = Screen(), table.phase is Phase.PLAYING
    if not playing:
        viewer = replace(viewer, winners=results.crowned(table))
        screen.text(status.verdict(table, results.winners(table), words))
    people = table.people
    heading = None if viewer.user in people else status.heading(table, words)
    # A shared phone's board is its owner's view, with the hand of whoever is to move.
    shared = table.terms.hotseat and not viewer.user
    player = replace(viewer, user=table.mover.user) if shared else viewer
    plays = playing and player.user in people
    view = table.state.view(table.seat_of(player.user) if player.user and plays else None)
    story = ui.position(screen, table, view, player, heading)
    warning = note and f"⚠️ {note}"
    if not playing:
        return _finished(screen, table, viewer, [*story, warning])

    screen.text(
        status.opening(table, words),
        *story,
        status.news(table, words),
        status.offer(table, words, _moves_asked_back(table, words)),
        _clocks(table, time) if table.terms.pace.timed else None,
        status.turn(table, ui.prompt(table, player), deadline, words, waking=viewer.waking),
        warning,
    )
    others = ui.controls(screen, table, player)
    return screen.buttons(*_answers(table, viewer)).buttons(*others, *_common(table, viewer))


def _clocks(table: Table, time: GameClock) -> str:
    now = time.now_at(table)
    return status.clocks(table, [pace.time_left(table, n, now) for n in range(len(table.seats))])


def _moves_asked_back(table: Table, words: Words) -> list[str]:
    if not table.offer or table.offer.proposal is not Proposal.UNDO:
        return []
    ui, moves = GAME_UIS[table.game.name], offers.moves_to_take_back(table, table.offer.seat)
    return [ui.move_name(table.game.parse_move(move), words) for move in moves]


def _answers(table: Table, viewer: Viewer) -> list[Button | None]:
    """A private view has only those that its owner can use."""
    words, user = viewer.words, viewer.user
    if user and user not in table.people:
        return []
    claim = claim_button(table, words) if table.claimable and user != table.mover.user else None
    if not table.offer:
        return [claim]
    answer = ("answer", table.id, table.offer.proposal)
    if user == table.seats[table.offer.seat].user and not table.terms.hotseat:
        return [button(words("button-withdraw"), tap_id(*answer, 0, table.position_id)), claim]
    return [
        button(words("button-accept"), tap_id(*answer, 1, table.position_id), ButtonStyle.success),
        button(words("button-decline"), tap_id(*answer, 0, table.position_id)),
        claim,
    ]


def _common(table: Table, viewer: Viewer) -> list[Button | None]:
    words = viewer.words
    moves_here = viewer.user in table.people if viewer.user else not table.private_hands
    hints = moves_here and turns.allows_hints(table)
    undo = tap_id("offer", table.id, Proposal.UNDO, table.position_id)
    return [
        button(words("button-hint"), tap_id("hint", table.id)) if hints else None,
        button("↩️", undo, enabled=bool(table.moves))
        if table.terms.hotseat and moves_here
        else None,
        button(words("button-refresh"), tap_id("panel", table.id))
        if viewer.user
        else more_button(table, words),
    ]


def _finished(screen: Screen, table: Table, viewer: Viewer, story: list[str | None]) -> Screen:
    words = viewer.words
    epilogue, extra = GAME_UIS[table.game.name].epilogue(table, words)
    screen.text(*story).text(epilogue, status.earnings(table, words))
    return screen.buttons(
        *rematch_and_replay(table, words),
        button(words("button-review"), tap_id("review", table.id))
        if table.game.has(Ability.REVIEW) and table.moves
        else None,
        extra,
        more_button(table, words) if table.venue.external else None,
    )


def rematch_and_replay(table: Table, words: Words) -> list[Button | None]:
    rematch = button(words("button-rematch"), tap_id("rematch", table.id), ButtonStyle.primary)
    replay = button(words("button-replay"), tap_id("replay", table.id))
    return [None if table.terms.tournament else rematch, replay]


def claim_button(table: Table, words: Words) -> Button:
    """It promises no win where a computer would play on, or where the game has hardly begun."""
    claimed = turns.give_up(table, table.turn, Ending.TIMED_OUT)
    label = "button-claim" if results.crowned(claimed) else "button-stop-waiting"
    return button(words(label), tap_id("claim", table.id), ButtonStyle.primary)
