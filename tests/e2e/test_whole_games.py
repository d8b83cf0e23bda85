"""From the first command to the leaderboard."""

import pytest

from tests.e2e.scripts import (
    boop_by_command,
    boop_by_tap,
    farm_by_command,
    farm_by_tap,
    play,
    start_boop,
    start_farm,
)


@pytest.mark.parametrize("how", [boop_by_command, boop_by_tap])
async def test_boop_is_played_to_the_leaderboard_across_a_restart(world, how):
    players = [world.ann, world.bob]
    await start_boop(*players, rules="standard")
    await play(players, how, moves=5)
    await world.restart(down_for=3600)
    table = await play(players, how, seed=3)

    [seat] = table.state.outcome.winners
    winner, loser = players[seat], players[1 - seat]
    assert f"{winner.name} wins!" in world.board.text
    assert len(world.messages()) == 1
    await loser.slash("leaderboard")
    assert f"🥇 {winner.name} · **1** point · 1–0–0\n" in world.board.text
    assert f"**2.** {loser.name} · **0** points · 0–1–0 👈" in world.board.text
    assert world.board.pings == []


@pytest.mark.parametrize(
    ("how", "count", "rules", "target"),
    [(farm_by_tap, 2, "box", 6), (farm_by_command, 3, "scopa", 1), (farm_by_tap, 4, "box", 1)],
)
async def test_farm_is_played_to_the_leaderboard_across_a_restart(world, how, count, rules, target):
    players = [world.ann, world.bob, world.cyd, world.dan][:count]
    await start_farm(*players, rules=rules, target=target)
    await play(players, how, moves=7)
    await world.restart(down_for=3600)
    for player in players:
        await player.tap("My hand")
    table = await play(players, how)

    [seat] = table.state.outcome.winners
    assert table.state.round > 1 or target == 1
    assert f"{players[seat].name} wins!" in world.board.text
    assert len(world.messages()) == 1
    await world.ann.slash("leaderboard", game="farm")
    for index, player in enumerate(players):
        points, record = table.state.scores[index], "1–0–0" if index == seat else "0–1–0"
        unit = "point" if points == 1 else "points"
        assert f"{player.name} · **{points}** {unit} · {record}" in world.board.text


async def test_two_channels_play_at_once_in_emoji_and_in_russian(world):
    barn = world.new_channel()
    cats, farmers = [world.ann, world.bob], [world.ann.at(barn), world.cyd.at(barn)]
    await start_boop(*cats, rules="kittens", look="emoji")
    await start_farm(*farmers, look="emoji")
    world.server_locale = "ru"
    for turn in range(400):
        boop = await play(cats, boop_by_tap, moves=1, seed=turn)
        farm = await play(farmers, farm_by_command, moves=1, seed=turn)
        if boop.ending and farm.ending:
            break

    assert "Побеждает" in world.board.text
    assert "Побеждает" in world.board_in(barn).text
    assert world.board.files == world.board_in(barn).files == []
    await world.ann.slash("leaderboard")
    assert world.board.text.count(world.ann.name) == 2
