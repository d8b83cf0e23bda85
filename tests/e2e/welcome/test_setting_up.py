"""The welcome's three buttons. Who gets a welcome is in tests/loopback."""


async def welcomed(world):
    """simcord makes a server with the bot already in it, and so with no system channel yet."""
    world.sql("UPDATE servers SET welcome = NULL")
    guild = world.services.client.get_guild(world.guild.id)

    async def join():
        await guild.edit(system_channel=guild.get_channel(world.channel.id))
        world.services.client.get_cog("Welcome")._greeter.consider(guild.id, seen_joining=True)

    await world.call(join())
    await world.wait(1)
    [post] = world.messages()
    return post


async def test_everybody_can_play_and_learn_and_a_moderator_sets_up(world):
    post, ann, mod = await welcomed(world), world.ann, world.mod
    assert list(post.buttons) == ["Play", "Learn", "Set up"]
    assert "quilt" in post.alts[0]
    assert "No need to wait" in await ann.tap("Set up", on=post)
    await ann.tap("Play", on=post)
    assert "Start" in ann.panel.buttons
    await ann.tap("Learn", on=post)
    assert "py:learn-step:boop" in ann.panel.buttons["🐾 boop"]["custom_id"]

    await mod.tap("Set up", on=post)
    form = await mod.actor.click(mod.panel.target, label="🕘 Time zone")
    await mod.actor.submit_modal(form, {"zone": "Tokyo"})
    await world.wait(1)
    assert "Setting up" in mod.panel.text
    assert "Tokyo" in mod.panel.text
    news = world.new_channel()
    await mod.select(mod.panel, "py:setup-channel", [news])
    await mod.pick("Deutsch")
    assert "Willkommen" in world.messages()[0].text
    page = mod.panel
    settings = await mod.slash("admin settings")
    assert "Tokyo" in settings
    assert f"<#{news.id}>" in settings
    assert "Posting a picture" in await mod.tap("Check this channel", on=page)

    for control in ("setup-ask-zone", "setup-zone", "setup-check"):
        assert "Manage Server" in await ann.tap_late(post, f"py:{control}")
    assert "Manage Server" in await ann.tap_late(post, "py:setup-channel", [])
    assert "Manage Server" in await ann.tap_late(post, "py:setup-language", ["fr"])
