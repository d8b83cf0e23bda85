"""The table always says what happened, and a slip of the thumb is not final."""

import shutil

import pytest

from play.time.units import MINUTE
from render import emoji_names
from render.pictures.emoji import emoji_pictures
from tests.e2e.scripts import place, resign, start_boop, start_farm, win_boop


@pytest.fixture
async def players(world):
    await start_boop(world.ann, world.bob)
    await place([world.ann, world.bob], "c3 d4 e6 c5")
    return [world.ann, world.bob]


@pytest.mark.parametrize(
    ("asked", "answer", "said"),
    [
        ("Undo", "Accept", "allowed the takeback"),
        ("Undo", "Decline", "declined the takeback"),
        ("Draw", "Decline", "declined the draw"),
    ],
)
async def test_an_answer_is_told_until_the_next_move(world, players, asked, answer, said):
    await world.ann.more(asked)
    await world.bob.tap(answer)
    await world.restart()
    await world.cyd.slash("game show")
    assert f"{world.bob.name} {said}" in world.board.text
    await world.ann.pick("a1")
    assert said not in world.board.text


async def test_a_takeback_names_its_moves(world, players):
    await world.ann.more("Undo")
    assert "these moves: Kitten on e6, Kitten on c5." in world.board.text
    await world.ann.tap("Decline")
    assert "no longer asks" in world.board.text
    await world.bob.more("Undo")
    assert "a move: Kitten on c5." in world.board.text


async def test_an_offer_pings_whoever_must_answer_and_never_vanishes_unsaid(world, players):
    ann, bob = players
    await ann.more("Draw")
    await world.wait(2 * MINUTE)
    [ping] = world.reminders
    assert (ping.pings, "offers you a draw" in ping.text) == ([bob.id], True)
    assert "First answer" in await bob.more("Undo")
    assert "offers a draw" in world.board.text
    await ann.pick("a1")
    await bob.pick("f1")
    assert f"{bob.name} played on, so there is no draw" in world.board.text


async def test_a_daily_move_is_shown_before_it_is_made(world):
    ann = world.ann
    await start_boop(ann, world.bob, pace="daily")
    assert "**Kitten on c3** would do this" in await ann.pick("c3")
    await ann.tap("Back")
    assert (await world.table()).moves == ()
    await ann.pick("c3")
    await ann.pick("d4")
    assert "Orange kittens: d4" in ann.panel.told
    assert sum("Confirm" in seen.buttons for seen in ann.messages) == 1
    preview = ann.panel
    await ann.tap("Confirm")
    assert "Kitten on d4" in world.board.told
    assert "moved on" in await ann.tap_late(preview, preview.buttons["Confirm"]["custom_id"])
    assert not ann.panel.buttons
    assert (await world.table()).moves == ("K@d4",)


@pytest.mark.parametrize(
    ("pace", "choice", "made"), [("casual", "Always ask me", 0), ("daily", "Never ask me", 1)]
)
async def test_confirming_is_a_preference(world, pace, choice, made):
    await world.ann.slash("preferences")
    await world.ann.pick(choice)
    await start_boop(world.ann, world.bob, pace=pace)
    await world.ann.pick("c3")
    assert len((await world.table()).moves) == made


async def test_a_typed_cell_that_could_be_two_gets_the_choices(world):
    await start_boop(world.ann, world.bob)
    await place([world.ann, world.bob], "f6. б2")
    assert "Which do you mean?" in await world.ann.slash("boop place", cell="в4")
    assert list(world.ann.panel.buttons) == ["Kitten on b4", "Kitten on d4"]
    await world.ann.tap("Kitten on d4")
    assert (await world.table()).moves == ("K@f6", "K@b2", "K@d4")


async def test_the_emoji_look_leaves_the_lessons_their_pictures(world):
    await world.ann.slash("preferences")
    await world.ann.pick("Emoji")
    await world.ann.slash("rules")
    await world.ann.tap("🐾 boop")
    assert world.ann.panel.files


async def test_a_refused_choice_edits_its_menu_so_that_it_can_be_made_again(world, players):
    before = world.board.menus[0]
    await world.bob.pick("a1")
    assert world.board.menus[0]["id"] != before["id"]
    assert world.board.menus[0]["custom_id"] == before["custom_id"]


async def test_a_value_that_was_never_offered_is_refused_without_a_traceback(world):
    mod = world.mod
    await win_boop(mod, world.bob)
    await mod.slash("farm start")
    await mod.at(barn := world.new_channel()).slash("boop start", computer="easy")
    for command in ("preferences", "play", "game history", "game live", "admin settings"):
        await mod.slash(command)
    menus = [
        (person, seen, menu)
        for person in (mod, mod.at(barn))
        for seen in person.messages
        for menu in seen.menus
        if "options" in menu
    ]
    assert len(menus) > 12
    for person, seen, menu in menus:
        for values in (["nonsense"], ["99"], []):
            await person.tap_late(seen, menu["custom_id"], values)
            assert "not one of the choices" in person.messages[-1].text


async def test_forgetting_somebody_while_the_computer_thinks_logs_nothing(world, monkeypatch):
    async def forget(seconds):
        await world.app.forgetting.forget(ann.id)

    ann = world.ann.in_private()
    await ann.slash("boop start", computer="easy")
    monkeypatch.setattr(world.clock, "sleep", forget)
    await ann.pick("c3")
    assert world.sql("SELECT * FROM games") == []


async def test_after_a_restore_an_old_button_never_acts_on_a_new_game(world, tmp_path):
    ann, bob = world.ann, world.bob
    world.sql("VACUUM INTO ?", str(backup := tmp_path / "backup"))
    await start_boop(ann, bob)
    await ann.slash("game resign")
    question = ann.panel
    await world.services.close()
    shutil.copy(backup, world.database)
    await world.restart()
    await start_boop(ann, bob)
    assert "no such game" in await ann.tap("Resign", on=question)
    assert (await world.table()).ending is None


async def test_our_emojis_are_uploaded_once_and_used_from_then_on(world):
    await start_boop(world.ann, world.bob, rules="kittens", look="emoji")
    world.own_emojis = True
    await world.restart()
    await place([world.ann], "e3")
    assert "🐱" in world.board.text
    for _ in range(2):
        await world.wait(5)
        await world.restart()
    await world.wait(5)
    uploads = [path for method, path in world.requests if method == "POST" and "emojis" in path]
    assert len(uploads) == len(emoji_names.ALL) == len(emoji_pictures())

    await place([world.bob], "c4")
    assert "🐺" not in world.board.text
    assert world.board.text.count("<:gkpa:") == 1, "the last move is marked"
    await place([world.ann, world.bob], "d5 e2 c6")
    assert world.board.text.count("<:okwa:") == 3, "the winning line is marked"
    await start_farm(world.ann, world.bob, look="emoji")
    assert next(iter(world.ann.panel.buttons.values()))["emoji"]["id"]


async def test_if_the_upload_fails_the_standard_emoji_stay(world):
    world.own_emojis = True
    world.fail("POST", "/applications/*/emojis", status=403)
    await world.restart()
    await world.wait(5)
    await start_boop(world.ann, world.bob, look="emoji")
    assert "<:" not in world.board.text


async def test_a_private_view_has_only_the_answers_that_its_owner_can_give(world, players):
    def answers(person):
        return set(person.panel.buttons) - {"Refresh"}

    ann, bob, cyd = *players, world.cyd
    await bob.more("Draw")
    for person, label in ((ann, "My view"), (bob, "My view"), (cyd, "Watch")):
        await person.more(label)
    assert [answers(each) for each in (ann, bob, cyd)] == [
        {"Accept", "Decline"},
        {"Withdraw"},
        set(),
    ]
    await bob.tap("Withdraw")
    assert "withdrew" in ann.panel.text
    await world.wait(15 * MINUTE)
    for person in (ann, bob, cyd):
        await person.tap("Refresh")
    assert [answers(each) for each in (ann, bob, cyd)] == [set(), {"Claim the win"}, set()]


async def test_a_question_that_is_answered_too_late_gives_way_to_the_reason(world, players):
    await world.ann.slash("game resign")
    await resign(world.bob)
    await world.ann.tap("Resign", on=world.ann.panel)
    assert (world.ann.panel.text, world.ann.panel.buttons) == ("This game is over.", {})


async def test_a_takeback_is_not_offered_or_priced_before_ones_own_first_move(world):
    await world.ann.slash("boop start", computer="easy", first="other", look="emoji")
    assert len((await world.table()).moves) == 1
    await world.ann.tap("More")
    assert "Undo" not in world.ann.panel.buttons
    assert "no move to take back" in await world.ann.slash("game undo")


async def test_a_preview_in_emoji_tells_the_turn_and_the_win(world):
    await start_boop(world.ann, world.bob, pace="daily", rules="kittens", look="emoji")
    await place([world.ann, world.bob], "e3 c4 d5 e2")
    said = await world.ann.pick("c6")
    assert "🔶 Kitten on **c6**" in said
    assert "Three kittens in a line" in said


@pytest.mark.parametrize(("game", "rare"), [("🐾 boop", "400"), ("🐮 Moo-Oink-Baa-Cheep", "Scopa")])
async def test_the_rare_rules_come_on_the_last_page_alone(world, game, rare):
    await world.ann.slash("rules")
    pages = [await world.ann.tap(game)]
    while not world.ann.panel.buttons["▶"].get("disabled"):
        pages.append(await world.ann.tap("▶"))
    assert [rare in page for page in pages] == [False] * 4 + [True]
    assert all(("marks our ruling" in page) == ("\n⚖️" in page) for page in pages)


async def test_a_confirmed_move_that_leaves_a_choice_says_that_the_turn_goes_on(world):
    await start_boop(world.ann, world.bob, pace="daily", look="emoji")
    await place([world.ann, world.bob], "c5 d4 c3 d5 d4 e5 c4 a1")
    await world.ann.pick("c5")
    assert "still your turn" in await world.ann.tap("Confirm")


async def test_everybody_is_told_when_one_of_three_resigns(world):
    await start_farm(world.ann, world.bob, world.cyd, look="emoji")
    await resign(world.cyd)
    for screen in (world.board, world.ann.panel):
        assert f"{world.cyd.name} resigned. A computer plays on." in screen.text
