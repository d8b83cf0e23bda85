"""Today's bot on the database of each release: old buttons, old games and new ones."""

import re
from collections import Counter
from functools import partial

import pytest

from render.words import words_for
from tests.e2e.scripts import boop_by_command, farm_by_command, play, start_boop, start_farm
from tests.e2e.tournaments.test_tournaments import play_out
from tests.released import FOLDER, FORMATS
from tests.released.world import ReleasedWorld

TAPS = dict(re.findall(r"\[(\w+)\]\n([^\[]*)", (FOLDER / "format-7-taps.txt").read_text("utf-8")))


@pytest.fixture
def version():
    return 7


@pytest.fixture
def make_world(version):
    return partial(ReleasedWorld, version)


def shown(world, person):
    """Each line, label and chosen value that this person can see, with its message's id."""
    found = Counter()
    for channel in {each.id: each for each in [*world.channels.values(), *world.threads]}.values():
        for seen in world.messages(channel, person.id):
            lines = [*seen.told.splitlines(), *seen.buttons]
            for menu in seen.menus:
                chosen = [option for option in menu.get("options", ()) if option.get("default")]
                lines += [option["label"] for option in chosen]
                lines += [f"chosen: {option['value']}" for option in chosen]
                lines += [f"chosen: {each['id']}" for each in menu.get("default_values", ())]
            found.update((seen.id, line) for line in lines)
    return found


async def answer_to(world, who, where, on, custom_id, *values):
    """What is new to see after the tap."""
    person = getattr(world, who).at(world.channels[where])
    if on == "private":
        await person.slash("help")
    before, asked = shown(world, person), len(world.requests)
    if on == "form":
        await person.submit_form(custom_id, *values)
    else:
        tapped = person.panel if on == "private" else world.board_in(person.channel)
        await person.tap_late(tapped, custom_id, list(values) or None)
    bodies = [each.json for each in world.env.http_requests[asked:] if isinstance(each.json, dict)]
    forms = [f"form: {body['data']['custom_id']}" for body in bodies if body.get("type") == 9]
    return "\n".join([*forms, *(line for _, line in shown(world, person) - before)])


@pytest.mark.parametrize("group", TAPS)
async def test_every_released_tap_gets_its_answer(world, group):
    words = words_for("en")
    for line in TAPS[group].strip().splitlines():
        tap, expected = line.split(" => ")
        answer = await answer_to(world, *tap.split())
        assert expected in answer, tap
        for refusal in ("unknown-button", "unknown-choice", "stale"):
            assert words(f"refused-{refusal}") not in answer, tap


async def record_of(player, game):
    """Their points, wins, losses and draws between people, as the leaderboard shows them."""
    await player.slash("leaderboard", game=game)
    text = player.world.board_in(player.channel).text
    line = re.search(rf"{player.name} · \*\*(\d+)\*\* points? · (\d+)–(\d+)–(\d+)", text)
    return tuple(map(int, line.groups()))


@pytest.mark.parametrize(
    ("version", "game", "stored"),
    [
        (1, "boop", [(1, 1, 0, 0), (0, 0, 1, 0)]),
        (1, "farm", [(0, 0, 0, 1), (0, 0, 0, 1)]),
        (7, "boop", [(2, 2, 0, 0), (0, 0, 2, 0)]),
        (7, "farm", [(2, 0, 1, 0), (4, 1, 0, 0)]),
    ],
)
async def test_a_new_game_is_played_to_the_stored_leaderboard(world, game, stored):
    channel = world.new_channel()
    players = [world.ann.at(channel), world.bob.at(channel)]
    assert [await record_of(player, game) for player in players] == stored
    if game == "boop":
        await start_boop(*players, rules="kittens")
        table = await play(players, boop_by_command, seed=3)
    else:
        await start_farm(*players)
        table = await play(players, farm_by_command)

    [winner] = table.state.outcome.winners
    for seat, (points, wins, losses, draws) in enumerate(stored):
        won = seat == winner
        points += won if game == "boop" else table.state.scores[seat]
        assert await record_of(players[seat], game) == (points, wins + won, losses + 1 - won, draws)


@pytest.mark.parametrize("version", FORMATS)
async def test_every_stored_game_on_the_server_goes_on(world):
    people = {each.id: each for each in (world.ann, world.bob, world.cyd, world.dan)}
    games = set()
    for channel in world.channels.values():
        if world.sql("SELECT 1 FROM games WHERE phase = 'playing' AND channel = ?", channel.id):
            before = await world.table(channel)
            players = [people[user].at(channel) for user in before.people]
            how = boop_by_command if before.game.name == "boop" else farm_by_command
            after = await play(players, how, moves=1)
            assert after.moves[: len(before.moves)] == before.moves
            games.add(after.game.name)
    assert games == {"boop", "farm"}


async def test_a_stored_game_in_the_bots_dm_is_played_to_its_end(world):
    table = await play([world.bob.in_private()], farm_by_command)
    assert (table.ending, table.moves[0]) == ("played", "H9xP1+S8")


async def test_a_stored_tournament_goes_on_to_its_podium(world):
    dan = world.dan.at(world.channels["cup-2"])
    await dan.slash("game resign")
    await dan.tap("Resign", on=dan.panel)
    assert sum("🏆 Table" in thread.name for thread in world.threads) == 2
    world.channel = world.channels["cup"]
    await play_out(world)
    assert "🥇" in world.board.text
