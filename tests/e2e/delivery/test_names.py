import pytest

from render.text.people import WIDTH, as_label, as_markdown, cleaned
from tests.e2e.scripts import start_boop, win_boop


async def test_nobody_is_shown_as_a_mention_even_after_leaving_and_a_restart(world):
    ann, bob = world.ann, world.bob
    await win_boop(ann, bob)
    world.guild.remove_member(bob.actor)
    await world.restart()
    for command in ("leaderboard", "game history", "game replay"):
        await ann.slash(command)
        assert bob.name in ann.messages[-1].text
    assert not any("<@" in seen.text for seen in ann.messages)


async def test_a_name_is_kept_fresh_by_any_interaction(world):
    await win_boop(world.ann, world.bob)
    world.env.backend.guilds[world.guild.id].members[world.bob.id].nick = "Biscuit"
    await world.bob.slash("help")
    await world.restart()
    assert "Biscuit" in await world.ann.slash("game history")


async def test_only_players_names_are_stored(world):
    await world.cyd.slash("stats", player=world.dan)
    await start_boop(world.ann, world.bob)
    assert world.sql("SELECT name FROM names") == [(world.ann.name,), (world.bob.name,)]


async def test_a_name_from_before_names_were_stored_is_looked_up_once(world):
    await win_boop(world.ann, world.bob)
    world.sql("DELETE FROM names")
    for _ in range(2):
        await world.restart()
        assert world.bob.name in await world.ann.slash("game history")
    assert sum(path.endswith(f"/{world.bob.id}") for _, path in world.requests) == 1


async def test_a_name_stays_text_on_the_board(world):
    await start_boop(world.person(name="**<@1>** [a](b.co)"), world.bob)
    assert r"\*\*\<@" "\u200b" r"1\>\*\* \[a\]\(b." "\u200b" r"co\)" in world.board.text


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Ann-Marie O'Neil", "Ann-Marie O'Neil"),
        ("`x`_y_ ||z||", r"\`x\`\_y\_ \|\|z\|\|"),
        ("@everyone", "@\u200beveryone"),
        ("https://a.io", "https\\://a.\u200bio"),
        ("# big\n- list", r"\# big - list"),
        ("1. first", r"1\. first"),
        ("x" * 32, "x" * 23 + "…"),
        ("\u202eevil", "evil"),
        ("שלום", "\u200e\u2068שלום\u2069\u200e"),
        ("z" + "\u0301" * 20, "z\u0301\u0301"),
    ],
)
def test_a_name_as_markdown(name, shown):
    assert as_markdown(name, WIDTH) == shown


def test_a_label_has_no_escapes_and_an_invisible_name_is_none():
    assert as_label("*Ann*") == "*Ann*"
    assert cleaned("\u3164\u200b") == ""
