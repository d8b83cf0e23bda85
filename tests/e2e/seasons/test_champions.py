import discord
import pytest

from data import file
from play.time.units import DAY
from tests.e2e.scripts import beat
from tests.e2e.seasons.scripts import announce, choose, forget, titled, until, with_clock_off

MANAGES_ROLES = discord.Permissions(manage_guild=True, manage_roles=True)


def holders(world, role):
    members = world.env.backend.get_guild(world.guild.id).members
    return {user for user, member in members.items() if role.id in member.role_ids}


async def edit_role(world, role_id, **changes):
    world.env.backend.edit_role(world.guild.id, role_id, changes)
    await world.settle()


async def titles(world, player):
    await world.mod.slash("stats", player=player)
    return [line for line in world.board.text.splitlines() if line.startswith("👑")]


@pytest.fixture
async def boss(world):
    return world.person(MANAGES_ROLES)


@pytest.fixture
async def role(world, boss):
    role = world.guild.create_role("Champion")
    await world.settle()
    assert "⚠️" not in await choose(boss, "role", role)
    return role


async def test_the_champion_is_decided_by_wins_posted_once_and_kept(world):
    news = await announce(world)
    await beat(world.ann, world.bob)
    world.sql("UPDATE totals SET points = 99 WHERE user = ?", world.bob.id)
    assert await titles(world, world.ann) == []
    await until(world, "07-01 09:00")
    await world.restart()
    await until(world, "08-01 09:00")
    [post] = titled(world, news, "👑")
    assert f"June 2026\n**🐾 boop**\n👑 {world.ann.name} · **1** win" in post.text
    assert post.pings == []
    assert await titles(world, world.ann) == ["👑 Champion of 🐾 boop: June 2026"]
    assert await titles(world, world.bob) == []


async def test_the_role_passes_on_and_is_shared_in_a_tie(world, role):
    ann, bob, cyd = world.ann, world.bob, world.cyd
    await beat(ann, bob)
    await until(world, "07-01 09:00")
    await until(world, "08-01 09:00")
    assert holders(world, role) == {ann.id}
    await beat(bob, ann)
    await beat(cyd, ann)
    await until(world, "09-01 09:00")
    assert holders(world, role) == {bob.id, cyd.id}
    await forget(cyd)
    assert holders(world, role) == {bob.id}


@pytest.mark.parametrize(("status", "next_try"), [(503, "07-01 09:02"), (403, "07-02 09:00")])
async def test_a_forgotten_champions_role_is_taken_until_it_is_off(world, role, status, next_try):
    await beat(world.ann, world.bob)
    await until(world, "07-01 09:00")
    path = f"/guilds/{world.guild.id}/members/{world.ann.id}/roles/{role.id}"
    world.fail("DELETE", path, status=status, times=100)
    assert "champion’s role" in await forget(world.ann)
    await world.restart()
    assert holders(world, role) == {world.ann.id}
    assert world.sql("SELECT * FROM role_holders") == []
    world.mend()
    await until(world, next_try)
    assert (holders(world, role), world.sql("SELECT * FROM role_removals")) == (set(), [])


async def test_a_role_that_the_bot_may_not_take_keeps_the_id_only_while_it_is_on(world, role):
    await beat(world.ann, world.bob)
    await until(world, "07-01 09:00")
    await edit_role(world, role.id, position=99)
    await forget(world.ann)
    await until(world, "07-02 09:00")
    assert len(world.sql("SELECT * FROM role_removals")) == 1
    world.env.backend.get_guild(world.guild.id).members[world.ann.id].role_ids.remove(role.id)
    await until(world, "07-03 09:00")
    assert world.sql("SELECT * FROM role_removals") == []


async def test_no_backup_has_the_id_that_is_kept_for_taking_the_role(world, role, tmp_path):
    await beat(world.ann, world.bob)
    await until(world, "07-01 09:00")
    path = f"/guilds/{world.guild.id}/members/{world.ann.id}/roles/{role.id}"
    world.fail("DELETE", path, status=403)
    await forget(world.ann)
    assert len(world.sql("SELECT * FROM role_removals")) == 1
    file.backup(world.app.store.db.path, tmp_path / "copy")
    copy = (tmp_path / "copy").read_bytes()
    assert (world.ann.id.to_bytes(8) in copy, world.bob.id.to_bytes(8) in copy) == (False, True)


async def test_the_role_returns_to_the_champion_after_a_clock_that_was_ahead(world, role):
    await beat(world.ann, world.bob)
    await until(world, "08-05 12:00")
    await beat(world.bob, world.ann)
    await with_clock_off(world, 40 * DAY)
    assert holders(world, role) == {world.ann.id}


async def test_a_void_moves_the_title_and_the_role(world, boss, role):
    await beat(world.ann, world.bob)
    await beat(world.bob, world.ann)
    await until(world, "07-01 09:00")
    await world.mod.slash("admin void", game=1)
    await world.mod.tap("Strike it out")
    await world.wait(1)
    assert (holders(world, role), await titles(world, world.ann)) == ({world.bob.id}, [])
    assert "able to give it" in await choose(world.mod, "role")
    await choose(boss, "role")
    assert holders(world, role) == set()


async def test_a_role_that_is_not_safe_to_give_is_refused(world, boss):
    guild = world.guild
    plain, local = guild.create_role("Plain"), guild.create_role("Local")
    guild.create_text_channel(
        "a", overwrites={local: discord.PermissionOverwrite(manage_messages=True)}
    )
    refused = [
        (world.mod, plain, "able to give it"),
        (boss, guild.create_role("High", position=99), "able to give it"),
        (boss, guild.create_role("Linked", managed=True), "by itself"),
        (boss, local, "moderating powers"),
        *(
            (
                boss,
                guild.create_role(power, permissions=discord.Permissions(**{power: True})),
                "powers",
            )
            for power in ("administrator", "moderate_members", "manage_events")
        ),
    ]
    await world.settle()
    for moderator, role, reason in refused:
        assert reason in await choose(moderator, "role", role)
    own = world.bot.get_guild(guild.id).me.top_role
    await edit_role(world, own.id, position=0)
    assert "Drag my role" in await choose(boss, "role", plain)
    await edit_role(world, own.id, permissions=0)
    assert "I need **Manage Roles**" in await choose(boss, "role", plain)
    assert world.sql("SELECT * FROM champion_roles") == []


@pytest.mark.parametrize("change", ["powers", "demoted", "forgotten"])
async def test_the_role_is_checked_again_when_it_is_given(world, boss, role, change):
    news = await announce(world)
    await beat(world.ann, world.bob)
    if change == "powers":
        await edit_role(world, role.id, permissions=discord.Permissions(ban_members=True).value)
    elif change == "demoted":
        world.env.backend.get_member(world.guild.id, boss.id).role_ids.clear()
    else:
        await forget(boss)
    await until(world, "07-01 09:00")
    assert holders(world, role) == set()
    assert "could not pass on" in titled(world, news, "👑")[0].text
    assert "⚠️" in await choose(world.mod, "channel", news)
