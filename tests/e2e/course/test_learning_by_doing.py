"""The courses, from /help to a first game."""

from play.course.steps import course_of
from render.text import farm as farm_text
from render.words import words_for
from rules.farm import parse_move


async def test_a_newcomer_is_led_from_help_through_boop_to_a_first_game(world):
    ann = world.ann
    await ann.slash("help")
    await ann.tap("Learn")
    await ann.tap("🐾 boop")
    for step in course_of("boop").steps:
        if step.name == "weight":
            assert "Not quite" in await ann.move("K@c4", ann.panel)
            assert "Kitten on c4" in ann.panel.told
            await ann.tap("Try again")
            await ann.tap("Hint")
        assert "✅" in await ann.move(step.answer, ann.panel)
        if step.name != "win":
            await ann.tap("Next")
    assert "Step 6 of 6" in ann.panel.text
    await ann.tap("📱 Two of us here")
    await ann.move("K@c3", world.board)
    await ann.slash("help")
    assert "Learn" not in ann.panel.buttons


async def test_every_page_of_farms_rules_can_be_tried(world):
    ann, course = world.ann, course_of("farm")
    await ann.slash("preferences")
    await ann.pick("Emoji")
    for page, name in enumerate(("equal", "sum", "sweep", "cow", "scopa")):
        await ann.slash("rules")
        await ann.tap("🐮 Moo-Oink-Baa-Cheep", on=ann.panel)
        for _ in range(page):
            await ann.tap("▶")
        await ann.tap("Try it")
        step = course.step(name)
        label = farm_text.move(step.start.view(0), parse_move(step.answer), words_for("en"))
        assert "Not quite" in await ann.tap(next(b for b in ann.panel.buttons if b != label))
        assert f"💡 **{label}**" in await ann.tap("Hint")
        assert "✅" in await ann.tap(label)
    await ann.tap("Play the computer")
    table = await world.table()
    assert (table.game.name, table.setup.target, table.opponents) == ("farm", 1, "adaptive")
