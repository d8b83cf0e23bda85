"""Lists, replays, reviews and the rules pages."""

import re
from io import BytesIO

import pytest
from discord import InteractionResponseType, Permissions
from PIL import Image, ImageSequence
from simcord.backend.models import Overwrite

from cogs.delivery.responder import Responder
from cogs.review.screens import review_screens
from cogs.screens.screen import Viewer
from cogs.tables import lists
from play.review.boop.analysis import BoopAnalysis
from play.review.service import Review
from render import pictures
from render.words import words_for
from tests.e2e.scripts import place, play_cards, resign, start_boop, start_farm, win_boop


@pytest.fixture
async def finished(world):
    await start_boop(world.ann, world.bob, rules="kittens")
    await place([world.ann, world.bob], "e3 c4 d5 e2 c6")


async def test_my_games_are_listed_with_my_turn_first(world):
    barn, yard = world.new_channel(), world.new_channel()
    await start_boop(world.bob, world.ann)
    await world.ann.at(yard).slash("farm start")
    await start_boop(world.ann.at(barn), world.cyd.at(barn))
    rows = (await world.ann.slash("game list")).splitlines()[1:]
    assert [row.split("#")[1][0] for row in rows] == ["3", "1", "2"]
    assert f"/{barn.id}/{world.board_in(barn).id}>) · **your turn**" in rows[0]
    assert "no live games" in await world.dan.slash("game list")


async def test_history_has_pages_and_opens_replays(world, monkeypatch):
    monkeypatch.setattr(lists, "PAGE", 1)
    await win_boop(world.ann, world.bob, look="emoji")
    await win_boop(world.cyd, world.ann, look="emoji")
    assert f"#2** · lost · {world.cyd.name}" in await world.ann.slash("game history")
    assert f"#1** · 🏆 won · {world.bob.name}" in await world.ann.tap("▶")
    assert "move 0 of 2" in await world.ann.pick("🐾 boop #1")


async def test_the_menu_of_the_history_forgets_its_choice(world, finished):
    await world.ann.slash("game history")
    await world.ann.pick("🐾 boop #1")
    answer = [each for each in world.env.http_requests if each.path.endswith("/callback")][-1]
    assert answer.json["type"] == InteractionResponseType.message_update.value


async def test_a_suggested_game_is_dated_in_the_servers_time_zone(world, finished):
    await world.call(world.app.tables.scorer.change_zone(world.guild.id, "Pacific/Kiritimati"))
    assert (await world.cyd.suggestions("game replay", "game"))[1].endswith("2026-06-04")


async def test_a_replay_steps_privately(world, finished):
    cyd = world.cyd
    label = f"1 · 🐾 boop · 🏆 {world.ann.name}, {world.bob.name} · 2026-06-03"
    assert await cyd.suggestions("game replay", "game", "1") == {1: label}
    assert "move 0 of 5" in await cyd.slash("game replay")
    assert "Kitten on **e3**" in await cyd.tap("▶")
    assert "Three kittens in a line" in await cyd.tap("⏭")
    assert "move 4 of 5" in await cyd.tap("◀")
    assert "1.K@e3 2.K@c4 3.K@d5 4.K@e2\n5.K@c6" in await cyd.tap("Moves as text")
    assert len(world.messages()) == 1


async def test_an_animation_is_shared_once_and_a_failure_can_be_tried_again(world, finished):
    await world.cyd.tap("Replay")
    await world.cyd.tap("Animation")
    assert len(world.messages()) == 1
    private = world.cyd.panel
    share = private.buttons["Share in the channel"]["custom_id"]
    world.fail("POST", "/webhooks/*", status=404, code=10015)
    await world.cyd.tap("Share in the channel")
    assert len(world.messages()) == 1
    assert "Shared in the channel" in await world.cyd.tap("Share in the channel")
    assert "shared this already" in await world.cyd.tap_late(private, share)
    assert len(world.messages()) == 2
    [gif] = await world.download(world.board)
    assert Image.open(BytesIO(gif)).n_frames > 6


async def test_an_animation_that_discord_made_private_is_not_called_shared(
    world, finished, monkeypatch
):
    await world.cyd.tap("Replay")
    await world.cyd.tap("Animation")
    with monkeypatch.context() as patch:
        patch.setattr(Responder, "post", Responder.tell)
        assert "Shared" not in await world.cyd.tap("Share in the channel")
    assert "Shared in the channel" in await world.cyd.tap("Share in the channel")


async def test_hands_are_replayed_only_once_the_match_is_over(world):
    world.lots.stack("P2 H7 S10  H9 S9 C7  P3 H4 S7 H8")
    await start_farm(world.ann, world.bob)
    await play_cards([world.ann], "H7xS7")
    assert "still going on" in await world.cyd.slash("game replay", game=1)
    step = f"py:step:{(await world.table()).id}:0"
    assert "still going on" in await world.cyd.tap_late(world.board, step)
    assert "still going on" in await world.cyd.slash("game replay")
    await resign(world.bob)
    assert "🍅 🐮7 🐔9 🐑9" in await world.cyd.slash("game replay", game=1)
    await world.cyd.tap("Animation")
    assert world.cyd.panel.files


async def test_a_review_shows_the_chart_and_the_move_that_threw_a_win_away(world):
    await start_boop(world.ann, world.bob, rules="kittens")
    await place([world.ann, world.bob], "e5 b2 e3 d2 a1 b4")
    said = await world.cyd.tap("Review")
    assert f"Move 5, 🔶 {world.ann.name}: Kitten on a1" in said
    assert "a win in one move.\nChances fell from 100% to 0%. Better: **Kitten on d6**" in said
    assert world.cyd.panel.alts[0].startswith("A chart")
    assert len(world.cyd.panel.files) == 1 + said.count("\nMove ")
    assert set(re.findall(r"Move \d+, . (\w+)", said)) == {world.ann.name, world.bob.name}
    for player in world.ann, world.bob:
        own = await player.tap("Review")
        assert set(re.findall(r"Move \d+, . (\w+)", own)) == {player.name}
    kinds = re.findall(r"\d\. (.*)\*\*", own)
    assert (kinds[0], kinds[-1]) == ("Turning point", "Best move")
    assert "This allowed a win in one move: Kitten on" in own
    assert "Kitten on b4\nThis won the game." in own


@pytest.mark.usefixtures("painted")
async def test_a_resigned_game_has_its_result_in_the_last_step_the_animation_and_the_text(world):
    await win_boop(world.ann, world.bob)
    cyd, table = world.cyd, await world.table()
    result = re.compile(f"🏆.*{world.ann.name}.*\n.*{world.bob.name} resigned")
    assert not result.search(await cyd.slash("game replay"))
    assert result.search(await cyd.tap("⏭"))
    crowned = pictures.boop_board(table.state, winners=[0])
    assert await world.download(cyd.panel) == [crowned] != [pictures.boop_board(table.state)]
    replay = cyd.panel

    said = await cyd.tap("Moves as text", on=replay)
    assert result.search(said)
    assert f"<t:{table.ended:.0f}:D>" in said
    assert "1.K@a1 2.K@f6" in said
    assert "K@c3: a kitten on c3" in said

    assert result.search(await cyd.tap("Animation", on=replay))
    [gif] = await world.download(cyd.panel)
    *_, ending = (
        frame.convert("RGB") for frame in ImageSequence.Iterator(Image.open(BytesIO(gif)))
    )
    assert ending.tobytes() == Image.open(BytesIO(crowned)).convert("RGB").tobytes()


async def test_a_review_is_the_same_each_time_and_marks_the_moves_that_it_names(world, monkeypatch):
    marked, chart = [], pictures.advantage_chart
    monkeypatch.setattr(
        pictures, "advantage_chart", lambda *drawn: marked.append(drawn) or chart(*drawn)
    )
    await start_boop(world.ann, world.bob, rules="kittens")
    await place([world.ann, world.bob], "e5 b2 e3 d2 a1 b4")
    said = await world.cyd.slash("game review")
    assert await world.dan.slash("game review") == said
    [(chances, marks), again] = marked
    assert again == (chances, marks)
    assert marks == [int(move) for move in re.findall(r"Move (\d+)", said)]
    assert (chances[4], chances[5], 5 in marks) == (1, 0, True)


async def test_a_review_in_emoji_draws_an_even_game_flat(world):
    await win_boop(world.ann, world.bob, look="emoji")
    table, viewer = await world.table(), Viewer(words_for("en"), attach=True)
    review = Review(table, BoopAnalysis([], [0.52, 0.5, 0.5]), [0], [])
    view = review_screens(review, viewer)[0].to_send()["view"]
    assert "▄▄▄" in [getattr(part, "content", None) for part in view.walk_children()]


async def test_a_review_asked_for_in_a_live_game_says_that_it_is_still_going_on(world):
    await start_boop(world.ann, world.bob, look="emoji")
    assert "still going on" in await world.ann.slash("game review")
    assert "still going on" in await world.ann.slash("game review", game=1)


async def test_history_marks_a_win_that_did_not_count(world):
    for _ in range(4):
        await win_boop(world.ann, world.bob, look="emoji")
    rows = (await world.ann.slash("game history")).splitlines()[1:]
    assert ["did not count" in row for row in rows] == [True, False, False, False]


async def test_who_cannot_see_a_channel_cannot_list_replay_or_share_its_games(world):
    hidden = world.new_channel()
    ann, bob, cyd = world.ann.at(hidden), world.bob.at(hidden), world.cyd
    await win_boop(ann, bob, look="emoji")
    table_id = (await world.table(hidden)).id
    await start_boop(ann, bob, look="emoji")
    assert "#2" in await cyd.slash("game live")
    assert list(await cyd.suggestions("game replay", "game")) == [1]
    await cyd.slash("game replay", game=1)
    opened = cyd.panel

    unseeing = Overwrite(cyd.id, 1, 0, Permissions(view_channel=True).value)
    world.env.backend.set_overwrite(hidden.id, unseeing)
    await world.settle()
    assert "#2" not in await cyd.slash("game live")
    assert await cyd.suggestions("game replay", "game") == {}
    for command in ("game replay", "game review"):
        assert "no such game" in await cyd.slash(command, game=1)
    for tap in (
        *("replay:{}", "step:{}:1", "record:{}", "review:{}", "animation:{}:0", "animation:{}:1"),
        *("from-here:{}:1", "retry:{}:1:K@c3", "retry-solution:{}:1:K@c3"),
    ):
        assert "no such game" in await cyd.tap_late(opened, f"py:{tap.format(table_id)}"), tap
    assert not world.messages()
    assert "move 0 of 2" in await world.dan.slash("game replay", game=1)


@pytest.mark.parametrize("locale", ["en-GB", "ru"])
async def test_the_rules_are_illustrated_pages_with_our_rulings_marked(world, locale):
    ann = world.ann
    ann.speak(locale)
    await ann.slash("help")
    for game in (0, 1):
        await ann.slash("rules")
        pages = [await ann.tap(list(ann.panel.buttons)[game])]
        for _ in range(3):
            pages.append(await ann.tap("▶"))
            assert ann.panel.files
        pages.append(await ann.tap("▶"))  # The fine print has no picture.
        assert ann.panel.buttons["▶"]["disabled"]
        assert len(set(pages)) == 5
        assert sum(page.count("\n⚖️") for page in pages) >= 2
