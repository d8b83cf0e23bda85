from cogs.core import admission
from render.words import words_for
from tests.e2e import scripts


async def test_when_the_line_is_full_games_go_on_and_the_others_lose_nothing(world, monkeypatch):
    ann, bob, cyd, dan = world.ann, world.bob, world.cyd, world.dan
    farmers = [each.at(channel) for channel in [world.new_channel()] for each in (ann, bob)]
    await scripts.start_boop(ann, bob, look="emoji")
    await scripts.start_farm(*farmers, look="emoji")
    await cyd.slash("puzzle")
    await world.app.store.choices.change_preferences(dan.id, language="pl")
    records = world.sql("SELECT * FROM puzzle_records")

    with monkeypatch.context() as full:
        full.setattr(admission, "WAITING", 0)
        assert await dan.slash("puzzle") == words_for("pl")("refused-too-busy")
        board = cyd.panel
        assert await cyd.tap("Hint") == words_for("en")("refused-too-busy")
        assert world.sql("SELECT * FROM puzzle_records") == records
        for how in (scripts.boop_by_tap, scripts.boop_by_command):
            await scripts.play([ann, bob], how, moves=1)
        for how in (scripts.farm_by_tap, scripts.farm_by_command):
            await scripts.play(farmers, how, moves=1)
    assert [len((await world.table(each.channel)).moves) for each in (ann, farmers[0])] == [2, 2]
    await cyd.tap("Hint", on=board)
    assert world.sql("SELECT * FROM puzzle_records") != records
