"""/sums, played as a child would: by reading the buttons."""

import re
from dataclasses import replace
from datetime import date
from itertools import combinations
from random import Random

import pytest

from bench.sums import right_taps
from play.sums import stored
from play.sums.course import LEVELS, Kind
from play.sums.dealing import deal
from play.sums.progress import begin
from play.sums.questions import Question
from play.sums.skills import Skill
from play.time.units import DAY, HOUR, MINUTE
from tests.e2e.seasons.scripts import type_zone


def value(label):
    return int(re.search(r"\d+", label)[0])


def cards(seen, action):
    """The buttons of one kind, as (id, value). Two may have the same label."""
    found = (part for part in seen.parts if f":{action}:" in part.get("custom_id", ""))
    return [(part["custom_id"], value(part["label"])) for part in found]


async def tick_the_sum(child):
    """Returns the total."""
    meadow, hand = cards(child.panel, "sums-tick"), cards(child.panel, "sums-answer")
    if not meadow:
        asked = re.search(r"### (.*❓.*)", child.panel.text)[1]
        *known, last = map(int, re.findall(r"\d+", asked))
        return last - sum(known) if "❓ =" in asked else last + sum(known)
    for chosen in (each for size in (2, 3) for each in combinations(meadow, size)):
        if (total := sum(worth for _, worth in chosen)) in [worth for _, worth in hand]:
            for custom_id, _ in chosen:
                await child.tap_late(child.panel, custom_id)
            return total
    raise AssertionError("nothing adds up")


async def answer(child, *, right=True):
    total = await tick_the_sum(child)
    hand = cards(child.panel, "sums-answer")
    custom_id = next(each for each, worth in hand if (worth == total) == right)
    return await child.tap_late(child.panel, custom_id)


async def onward(child):
    [custom_id] = [b["custom_id"] for b in child.panel.buttons.values() if "next" in b["custom_id"]]
    await child.tap_late(child.panel, custom_id)


async def do_five(child, *, slips=0):
    await child.slash("sums")
    for number in range(5):
        if number:
            await onward(child)
        if number < slips:
            await answer(child, right=False)
        await answer(child)


async def set_task(world, child, step):
    """As if the course had come to that step."""
    rng, day = Random(1), date(2026, 6, 3)
    question = Question(1, deal(step, rng), day)
    progress = begin(day, rng)
    progress = replace(progress, question=question, skills=progress.skills | {step.kind: Skill()})
    state = stored.dump(progress)
    world.sql("REPLACE INTO sums_learners VALUES (?, 0, ?)", child.id, state)
    await child.slash("sums")
    return question


def marks(world):
    return [each for (each,) in world.sql("SELECT marks FROM sums_days ORDER BY day")]


async def test_five_meadows_make_the_day_and_more_sums_follow(world):
    ann = world.ann
    await do_five(ann, slips=1)
    assert "🌱⭐⭐⭐⭐" in ann.panel.text
    assert "Today's five are done!" in ann.panel.text
    assert "**1** day" in ann.panel.text
    assert "A new animal" in ann.panel.text
    assert ann.panel.alts == ["Your farm. Animals: 1."]
    assert ann.panel.files
    assert world.messages() == []
    assert "five are done" in await ann.slash("sums")
    await ann.tap("More sums")
    assert "🌱⭐⭐⭐⭐ · +1" in await answer(ann)
    assert "next animal: 1" in await ann.tap("My farm")
    await world.wait(DAY)
    assert "⚪⚪⚪⚪⚪" in await ann.slash("sums")
    await do_five(ann)
    assert "**2** days" in ann.panel.text
    assert marks(world) == ["011111", "11111"]


async def test_a_wrong_sum_is_corrected_kindly_and_comes_back_the_next_day(world):
    ann = world.ann
    await ann.slash("sums")
    said = await answer(ann, right=False)
    a, b, total = map(int, re.search(r"Not quite: (\d) \+ (\d) makes (\d)", said).groups())
    assert a + b == total
    await world.restart()
    assert "🌟" in await answer(ann)
    await world.wait(DAY)
    await ann.slash("sums")
    asked = re.search(r"### (.*) = ❓", ann.panel.text)[1]
    assert sorted(map(value, asked.split("+"))) == sorted([a, b])


async def test_old_and_double_taps_count_once(world):
    ann = world.ann
    await ann.slash("sums")
    first, total = ann.panel, await tick_the_sum(ann)
    await answer(ann)
    solved = ann.panel
    for custom_id, _ in cards(first, "sums-answer"):
        await ann.tap_late(first, custom_id)
    assert ann.panel.text == solved.text
    await onward(ann)
    second = ann.panel
    await ann.tap_late(solved, solved.buttons["Next"]["custom_id"])
    await ann.tap_late(first, next(i for i, v in cards(first, "sums-answer") if v == total))
    await ann.tap_late(first, first.buttons["Hint"]["custom_id"])
    assert (ann.panel.text, ann.panel.buttons) == (second.text, second.buttons)
    assert marks(world) == ["1"]


async def test_a_hint_starts_with_one_card_and_only_the_answer_costs_the_star(world):
    ann = world.ann
    await ann.slash("sums")
    before = ann.panel
    assert re.search(r"💡 Start with .\d\.", await ann.tap("Hint"))
    assert await ann.tap_late(before, before.buttons["Hint"]["custom_id"]) == ""
    dots = (await ann.tap("More help")).count("●")
    assert dots == await tick_the_sum(ann)
    await answer(ann)
    await onward(ann)
    assert "Count on from" in await ann.tap("Hint")
    assert "○" in await ann.tap("More help")
    assert re.search(r"💡 .\d \+ .\d = \d", await ann.tap("More help"))
    assert "More help" not in ann.panel.buttons
    assert "⭐🌱⚪" in await answer(ann)


async def test_taps_that_outrun_the_message_are_all_kept_and_never_held_against_the_child(world):
    ann = world.ann
    await set_task(world, ann, LEVELS[Kind.FIND][0])
    seen = ann.panel
    meadow, [(hand, total)] = cards(seen, "sums-tick"), cards(seen, "sums-answer")
    assert "First tap the cards that add up" in await ann.tap_late(seen, hand)
    for custom_id, _ in meadow * 2:
        await ann.tap_late(seen, custom_id)
    assert "Not quite" not in await ann.tap_late(seen, hand)
    spare = sum(worth for _, worth in meadow) - total
    await ann.tap_late(seen, next(i for i, v in cards(ann.panel, "sums-tick") if v == spare))
    assert "🌟" in await ann.tap_late(seen, hand)
    assert marks(world) == ["1"]


async def test_a_wrong_sum_clears_its_ticks_and_a_hint_leaves_a_gap(world):
    ann = world.ann
    await set_task(world, ann, LEVELS[Kind.FIND][0])
    for custom_id, _ in cards(ann.panel, "sums-tick"):
        await ann.tap_late(ann.panel, custom_id)
    assert "Not quite" in await ann.tap_late(ann.panel, cards(ann.panel, "sums-answer")[0][0])
    assert not any("✓" in label for label in ann.panel.buttons)
    await ann.tap("Hint")
    assert "+ ❓ = " in await ann.tap("More help")


async def test_yesterdays_mistake_does_not_cost_todays_star(world):
    await world.ann.slash("sums")
    await answer(world.ann, right=False)
    await world.wait(DAY)
    await world.ann.slash("sums")
    assert "⭐⚪" in await answer(world.ann)


async def test_asking_again_does_not_undo_todays_mistake_on_yesterdays_meadow(world):
    await world.ann.slash("sums")
    await world.wait(DAY)
    await answer(world.ann, right=False)
    await world.ann.slash("sums")
    assert "🌱⚪" in await answer(world.ann)


async def do_four_before_midnight(world, utc_offset=0):
    await world.wait(-(world.clock.now() + utc_offset) % DAY - 2 * MINUTE)
    await world.ann.slash("sums")
    for _ in range(4):
        await answer(world.ann)
        await onward(world.ann)


@pytest.mark.parametrize(
    ("pause", "asks_again"), [(3 * MINUTE, False), (3 * MINUTE, True), (8 * HOUR, False)]
)
async def test_five_that_are_finished_after_midnight_count_for_their_own_day(
    world, pause, asks_again
):
    ann = world.ann
    await do_four_before_midnight(world)
    await world.wait(pause)
    await world.restart()
    if asks_again:
        assert "⭐⭐⭐⭐⚪" in await ann.slash("sums")
    fifth = ann.panel
    said = await answer(ann)
    assert re.search(r"(?s)⭐⭐⭐⭐⭐.*Yesterday's five are done.*\*\*1\*\* day", said)
    await ann.tap_late(fifth, cards(fifth, "sums-answer")[0][0])
    await ann.tap("Share")
    assert "⭐⭐⭐⭐⭐" in world.messages()[0].text
    assert "⚪⚪⚪⚪⚪" in await ann.tap("More sums")
    await do_five(ann)
    assert re.search(r"(?s)Today's five.*\*\*2\*\* days", ann.panel.text)
    assert marks(world) == ["11111", "11111"]


async def test_asking_anew_the_next_morning_starts_that_days_five(world):
    await do_four_before_midnight(world)
    await world.wait(8 * HOUR)
    assert "⚪⚪⚪⚪⚪" in await world.ann.slash("sums")
    assert "⭐⚪⚪⚪⚪" in await answer(world.ann)
    assert marks(world) == ["1111", "1"]


async def test_five_from_the_day_before_yesterday_cannot_be_finished(world):
    await do_four_before_midnight(world)
    await world.wait(DAY + HOUR)
    assert "⭐⚪⚪⚪⚪" in await answer(world.ann)


@pytest.mark.parametrize("custom_id", ["sums-answer:{}:9:0", "sums-tick:{}:0:1"])
async def test_a_card_that_was_never_offered_is_refused(world, custom_id):
    await world.ann.slash("sums")
    attempt = world.ann.panel.buttons["Hint"]["custom_id"].split(":")[2]
    said = await world.ann.tap_late(world.ann.panel, "py:" + custom_id.format(attempt))
    assert "not one of the choices" in said
    assert "First finish" in await world.ann.tap_late(world.ann.panel, "py:sums-share:2026-06-03")


async def test_a_day_is_shared_once_and_names_no_card(world):
    ann = world.ann
    await do_five(ann, slips=1)
    done = ann.panel
    world.fail("POST", "/interactions/*", status=400)
    await ann.tap("Share")
    assert world.messages() == []
    await ann.tap("Share")
    await world.restart()
    assert "Share" not in ann.panel.buttons
    assert "already" in await ann.tap_late(done, done.buttons["Share"]["custom_id"])
    [post] = world.messages()
    assert f"{ann.name} did the day's five sums!\n🌱⭐⭐⭐⭐" in post.text
    assert not set("🐷🐔🐑🐮") & set(post.text)
    assert post.files == post.pings == []
    assert "⚪⚪⚪⚪⚪" in await world.bob.tap("My turn")
    await ann.slash("sums")
    assert "Share" not in ann.panel.buttons


async def test_on_a_server_only_the_child_sees_the_chart(world):
    ann, bob = world.ann, world.bob
    await do_five(ann, slips=1)
    await bob.slash("stats", player=ann)
    assert "My sums" not in world.board.buttons
    await ann.slash("stats")
    assert not any(seen.files or "4 of 5" in seen.text for seen in world.messages())
    assert "no sums yet" in await bob.tap("My sums")
    assert "Week 23: 4 of 5" in await ann.tap("My sums")
    chart = ann.panel
    await ann.tap("Share", on=chart)
    assert (ann.panel.text, "Share" in ann.panel.buttons) == (chart.text, False)
    assert ann.panel.files
    assert "already" in await ann.tap_late(chart, chart.buttons["Share"]["custom_id"])


@pytest.mark.usefixtures("painted")
async def test_in_a_dm_the_chart_is_shared_as_a_message_that_can_be_forwarded(world):
    ann = world.ann.in_private()
    await do_five(ann, slips=1)
    await world.wait(7 * DAY)
    await do_five(ann)
    await ann.slash("stats")
    stats = ann.messages[-1]
    assert "Week 23: 4 of 5; Week 24: 5 of 5" in stats.alts[-1]
    assert re.search(r"Practising\W+Adding up · 5/6\nThe missing card · 4/4", stats.text)
    await ann.tap("Share", on=stats)
    post = ann.messages[-1]
    assert (post.private, post.parts) == (False, [])
    assert (await world.download(post))[0].startswith(b"\x89PNG")
    assert not await ann.tap("Share", on=stats), "the button stays, so it must not refuse"
    assert [seen.text for seen in ann.messages[-2:]] == [post.text] * 2


async def test_it_works_in_russian_and_without_pictures(world):
    ann = world.ann
    ann.speak("ru")
    await world.forbid(attach_files=True)
    assert "**Поляна**" in await ann.slash("sums")
    assert "Не совсем" in await answer(ann, right=False)
    await do_five(ann)
    await ann.slash("stats")
    assert "🟩🟩🟩🟩⬜ Неделя 23: 4 из 5" in await ann.tap("Мои примеры")
    assert not any(seen.files for seen in ann.messages)
    [command] = [each for each in world.commands if each["name"] == "sums"]
    assert command["name_localizations"]["ru"] == "примеры"


async def test_forget_me_erases_it_and_an_old_tap_then_counts_for_nothing(world):
    ann = world.ann
    await ann.slash("sums")
    first = ann.panel
    await answer(ann)
    await ann.slash("forget-me")
    await ann.tap_late(ann.panel, "py:forgotten")
    assert world.sql("SELECT user FROM sums_learners UNION SELECT user FROM sums_days") == []
    for custom_id, _ in cards(first, "sums-answer"):
        await ann.tap_late(first, custom_id)
    assert marks(world) == []


@pytest.mark.parametrize("asks_again", [False, True])
async def test_five_outlast_midnight_in_the_servers_own_zone(world, asks_again):
    ann = world.ann
    await type_zone(world.mod, "Tokyo")
    await do_four_before_midnight(world, utc_offset=9 * HOUR)
    await world.wait(3 * MINUTE)
    await world.restart()
    if asks_again:
        await ann.slash("sums")
    assert re.search(r"(?s)⭐⭐⭐⭐⭐.*Yesterday's five are done.*\*\*1\*\* day", await answer(ann))
    await do_five(ann)
    assert re.search(r"(?s)Today's five.*\*\*2\*\* days", ann.panel.text)


async def tap_capture(child, places, choice):
    for place in places:
        await child.tap_late(child.panel, cards(child.panel, "sums-tick")[place][0])
    return await child.tap_late(child.panel, cards(child.panel, "sums-answer")[choice][0])


async def test_every_kind_is_shown_hinted_and_solved(world):
    ann = world.ann
    for kind in Kind:
        question = await set_task(world, ann, LEVELS[kind][-1])
        assert ann.panel.files
        for label in ("Hint", "More help", "More help"):
            assert "💡" in await ann.tap(label)
        said = [await tap_capture(ann, *taps) for taps in right_taps(question)]
        assert all("find another way" in each for each in said[:-1])
        assert "🌟" in said[-1]
    assert marks(world) == ["0" * len(Kind)]


async def add_a_hen(child):
    await child.slash("preferences")
    await child.tap("Learners")
    assert "Playing now: 🐔" in await child.tap("+ 🐔")


def switches(seen):
    return [part["custom_id"] for part in seen.parts if ":sums-as:" in part.get("custom_id", "")]


async def test_two_learners_share_a_phone_and_one_is_removed(world):
    ann = world.ann
    await ann.slash("sums")
    await answer(ann)
    await onward(ann)
    pigs = ann.panel
    assert pigs.text.startswith("### ⭐")
    assert not switches(pigs)
    await add_a_hen(ann)
    await do_five(ann, slips=1)
    hens = ann.panel
    assert re.search(r"(?s)🐔 · 🌱⭐⭐⭐⭐.*\*\*1\*\* day", hens.text)
    assert "🐷 · ⭐⚪" in await ann.tap_late(pigs, pigs.buttons["Hint"]["custom_id"])
    assert "🐔 · " in await ann.slash("sums")
    assert "🐷 · ⭐⚪" in await ann.tap_late(ann.panel, *switches(ann.panel))
    await answer(ann)
    await world.restart()
    assert "🐷 · ⭐⭐⚪" in await ann.slash("sums")

    await ann.slash("preferences")
    await ann.tap("Learners")
    [menu] = ann.panel.menus
    asked = await ann.select(ann.panel, menu["custom_id"], [menu["options"][1]["value"]])
    assert "Remove this learner?" in asked
    assert sorted(marks(world)) == ["01111", "11"]
    await ann.tap("Remove")
    assert marks(world) == ["11"]
    assert "removed" in await ann.tap_late(hens, hens.buttons["More sums"]["custom_id"])
    assert (await ann.slash("sums")).startswith("### ⭐⭐⚪")


async def test_the_phone_changes_hands_in_one_tap_wherever_a_learner_plays(world):
    ann = world.ann
    await ann.slash("play")
    assert "Playing now" not in ann.panel.text
    await add_a_hen(ann)
    await ann.slash("sums")
    await answer(ann, right=False)
    assert "🐷 · ⚪" in await ann.tap("🐷")
    await ann.slash("puzzle")
    assert "🐷 · " in await ann.tap("For kids")
    assert "🐔 · " in await ann.tap("🐔", on=ann.panel)
    assert "Playing now: 🐔" in await ann.slash("play")
    assert "Playing now: 🐷" in await ann.tap("🐷", on=ann.panel)
    await do_five(ann)
    await ann.slash("stats")
    assert re.search("Sums: .* · 🐷", world.board.text)


async def test_in_a_dm_the_day_turns_at_the_players_own_midnight(world):
    ann = world.ann.in_private()
    await ann.slash("preferences")
    form = await ann.actor.click(ann.panel.target, label="🕘 Time zone")
    await ann.actor.submit_modal(form, {"zone": "Los Angeles"})
    await world.wait(1)
    assert "Los Angeles" in ann.messages[-1].text
    await do_five(ann)
    await world.wait(-world.clock.now() % DAY + 6 * HOUR)
    assert "Today's five are done" in await ann.slash("sums")
    await world.wait(2 * HOUR)
    await do_five(ann)
    assert "**2** days" in ann.panel.text
