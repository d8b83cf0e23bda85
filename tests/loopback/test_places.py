"""Permissions, threads, user installs and the application."""

import pytest
from discord import ChannelType, Forbidden, HTTPException, NotFound, Object, app_commands, ui

from tests.loopback import BOT, Kind, User, until
from tests.loopback.party import Party


async def test_discord_py_works_out_the_same_permissions(discord, client):
    here, guild = discord.channel(), discord.guild()
    stranger, regular, muted, admin = (discord.person() for _ in range(4))
    discord.role(admin, administrator=True)
    discord.overwrite(here, view_channel=False)
    discord.overwrite(here, discord.role(regular, muted, BOT).id, view_channel=True)
    discord.overwrite(here, muted, send_messages=False)
    interaction = await client.receive(discord.slash(muted, here, "help"))
    assert interaction.app_permissions.send_messages
    assert interaction.channel.permissions_for(interaction.guild.me).send_messages
    assert not interaction.permissions.send_messages
    expected = {stranger: (False, False), regular: (True, True), muted: (True, False)}
    for user, may in (expected | dict.fromkeys([admin, guild.owner], (True, True))).items():
        member = await interaction.guild.fetch_member(user)
        for granted in (interaction.channel.permissions_for(member), here.permissions(user)):
            assert (granted.view_channel, granted.send_messages) == may


async def test_a_thread_needs_the_right_type_and_place(discord, client):
    async def create(kind, thread_type):
        parent = discord.channel(kind=kind)
        made = await client.http.start_thread_without_message(
            parent.id, name="boop", auto_archive_duration=60, type=thread_type
        )
        return await until(lambda: client.get_channel(int(made["id"])))

    for kind, wrong in [
        (Kind.TEXT, 10),
        (Kind.ANNOUNCEMENT, 11),
        (Kind.VOICE, 11),
        (Kind.FORUM, 11),
    ]:
        with pytest.raises(HTTPException, match="400"):
            await create(kind, wrong)
    assert (await create(Kind.ANNOUNCEMENT, 10)).type is ChannelType.news_thread
    thread = await create(Kind.TEXT, 11)
    await thread.edit(name="boop 2")
    await thread.add_user(Object(7))
    [stored] = discord.channels[thread.parent_id].threads
    assert (stored.name, stored.members) == ("boop 2", {BOT, 7})
    with pytest.raises(Forbidden):
        await thread.delete()
    discord.role(BOT, manage_threads=True)
    await thread.delete()
    assert thread.id not in discord.channels


async def test_a_private_thread_takes_answers_but_no_other_message(discord, client):
    parent = discord.channel()
    interaction = await client.receive(
        discord.slash(1, discord.thread(parent, 1, private=True), "x")
    )
    assert interaction.channel.parent_id == parent.id
    await interaction.response.send_message("Hello")
    with pytest.raises(Forbidden):
        await interaction.channel.send("Hello")


@pytest.mark.parametrize("place", ["friends_dm", "group_dm", "foreign_channel"])
async def test_a_user_install_has_a_token_and_five_follow_ups(discord, client, place):
    ann, bob = discord.person(), discord.person()
    here = getattr(discord, place)(*([ann] if place == "foreign_channel" else [ann, bob]))
    interaction = await client.receive(discord.slash(ann, here, "help"))
    assert (interaction.is_user_integration(), interaction.is_guild_integration()) == (True, False)
    assert interaction.context.private_channel == (place != "foreign_channel")
    assert not (await interaction.response.send_message("Hello")).is_ephemeral()
    for _ in range(5):
        await interaction.followup.send("More")
    with pytest.raises(HTTPException, match="40094"):
        await interaction.followup.send("More")
    discord.expire_tokens()
    with pytest.raises(HTTPException, match="50027"):
        await interaction.edit_original_response(content="Late")
    with pytest.raises(Forbidden):
        await interaction.channel.send("Hello")
    assert "absent" in discord.rest.violations.pop()


async def test_answers_may_be_forced_private_but_not_in_the_bots_dm(discord, client):
    for here, private in [
        (discord.foreign_channel(1, forced_private=True), True),
        (discord.dm(1), False),
    ]:
        interaction = await client.receive(discord.slash(1, here, "help"))
        assert (await interaction.response.send_message("Hello")).is_ephemeral() == private
    assert interaction.context.dm_channel
    await interaction.channel.send("Hello")


async def test_options_arrive_resolved_and_autocomplete_is_answered(discord, client):
    here, ann = discord.channel(), discord.person("Ann", nick="Annie", locale="ru")
    options = {"who": User(ann), "where": here, "role": discord.role(), "name": "x"}
    interaction = await client.receive(discord.slash(ann, here, "start", **options))
    given = app_commands.Namespace(
        interaction, interaction.data["resolved"], interaction.data["options"]
    )
    assert (given.who.display_name, given.who.global_name) == ("Annie", "Ann")
    assert (given.where.id, given.role.id, given.name) == (here.id, options["role"].id, "x")
    assert interaction.locale.value == "ru"
    typing = await client.receive(discord.autocomplete(ann, here, "boop play", "cell", cell="c"))
    await typing.response.autocomplete([app_commands.Choice(name="c3", value="c3")])
    assert (await client.asking).choices == [{"name": "c3", "value": "c3"}]


async def test_the_bot_gives_only_roles_below_its_own(discord, client):
    below, _, above = discord.role(), discord.role(BOT, manage_roles=True), discord.role()
    await client.http.add_role(discord.server, 7, below.id)
    with pytest.raises(Forbidden):
        await client.http.add_role(discord.server, 7, above.id)
    assert (below.members, above.members) == ({7}, set())
    discord.guild().absent.add(7)
    with pytest.raises(NotFound, match="10007"):
        await client.http.remove_role(discord.server, 7, below.id)


async def test_commands_are_kept_or_refused_as_on_discord(discord, client):
    put, mine = client.http.bulk_upsert_global_commands, {"name": "help", "description": "Help"}
    with pytest.raises(HTTPException, match="50035"):
        await put(BOT, [mine | {"integration_types": [0, 1]}])
    await client.http.edit_application_info(
        reason=None, payload={"integration_types_config": {"0": {}, "1": {}}}
    )
    [first] = await put(BOT, [mine | {"integration_types": [0, 1], "options": []}])
    assert "options" not in first
    discord.application.add_entry_command()
    with pytest.raises(HTTPException, match="50240"):
        await put(BOT, [mine])
    _, entry = await client.http.get_global_commands(BOT)
    assert (await put(BOT, [mine, entry]))[0]["id"] == first["id"]
    with pytest.raises(Forbidden):
        await client.http.bulk_upsert_guild_commands(BOT, 7, [mine])
    assert await client.http.get_guild_commands(BOT, discord.server) == []


async def test_a_ping_with_buttons_passes_the_limits_and_is_no_board(discord, client):
    emoji = await client.create_application_emoji(name="ok", image=b"\x89PNG\r\n\x1a\n")
    assert await client.fetch_application_emojis() == [emoji]
    here, view = discord.channel(), ui.View()
    view.add_item(ui.Button(emoji=emoji, custom_id="py:join:1"))
    view.add_item(ui.Button(label="Go", emoji="🐾", url="https://example.com"))
    view.add_item(ui.Select(custom_id="py:fill:1"))
    view.children[-1].add_option(label="Easy", description="It naps", emoji="🐱")
    sent = await client.get_partial_messageable(here.id).send("Your turn", view=view)
    assert here.find(sent.id).controls("join")
    assert not here.latest()


@pytest.mark.parametrize(
    ("name", "shown"),
    [("Ann_B", r"Ann\_B"), ("A" * 32, "A" * 23 + "…"), ("Анна", "\u2068Анна\u2069")],
)
async def test_a_party_finds_its_mover_by_name(discord, name, shown):
    here, people = discord.channel(), [discord.person("Ann"), discord.person(name)]
    more = {"type": 1, "components": [{"type": 2, "custom_id": "py:more:1"}]}
    here.post({"components": [{"type": 10, "content": f"Ann\n**Turn:** ⚪ {shown}"}, more]})
    assert Party(discord, here, people).mover == people[1]
