"""Speed, limits, faults and outages."""

import asyncio
import sys
from io import BytesIO
from time import monotonic

import aiohttp
import pytest
from discord import AllowedMentions, File, Forbidden, HTTPException, NotFound, Object

from tests.loopback import Process, Route, until
from tests.loopback.payloads import TOKEN

HELLO = {"content": "Hello", "allowed_mentions": {"parse": []}}


@pytest.fixture
async def http(discord):
    """Unlike discord.py, it hides no 429. Windows are so long that none ends within a test."""
    discord.realistic, discord.realism.scale, discord.realism.call_seconds = True, 100, (0, 0)
    headers = {"Authorization": f"Bot {TOKEN}"}
    async with aiohttp.ClientSession(f"{discord.api_url}/", headers=headers) as session:
        yield session


async def test_each_route_of_each_channel_has_its_own_limit(discord, http):
    here, there = discord.channel(), discord.channel()
    path = f"channels/{here.id}/messages"
    answers = [await http.post(path, json=HELLO) for _ in range(6)]
    assert [each.status for each in answers] == [200] * 5 + [429]
    assert [each.headers["X-RateLimit-Remaining"] for each in answers] == list("432100")
    refusal = await answers[-1].json()
    assert not refusal["global"]
    assert 400 < refusal["retry_after"] <= 500.001
    assert (await http.patch(f"{path}/{min(here.messages)}", json=HELLO)).status == 200
    assert (await http.post(f"channels/{there.id}/messages", json=HELLO)).status == 200
    assert (len(here.messages), discord.realism.refused) == (5, {"user": 1})


async def test_the_global_limit_spares_interactions(discord, client, http):
    answers = [await http.get("users/@me") for _ in range(51)]
    assert [each.status for each in answers] == [200] * 50 + [429]
    assert (await answers[-1].json())["global"]
    discord.deadline = 60
    interaction = await client.receive(discord.slash(1, discord.channel(), "help"))
    await interaction.response.send_message("Hello")
    assert discord.realism.refused == {"global": 1}


async def test_discord_py_waits_out_a_limit_and_a_call_lands_before_it_returns(discord, client):
    here = discord.channel()
    discord.realistic, discord.realism.scale, discord.realism.call_seconds = True, 0.05, (1, 1)
    began = monotonic()
    discord.realism.exhaust(here, Route.SEND)
    sent = await client.get_partial_messageable(here.id).send("Hello")
    assert began + 0.25 < here.find(sent.id).posted < monotonic() - 0.02


async def test_a_slow_upload_misses_the_deadline_and_a_refused_one_spares_text(discord, client):
    here, discord.deadline = discord.channel(), 0.05
    slow = discord.slow_uploads(0.1)
    interaction = await client.receive(discord.slash(1, here, "help"))
    with pytest.raises(NotFound, match="10062"):
        await interaction.response.send_message(file=File(BytesIO(b"png"), "a.png"))
    assert slow.hits == 1
    await slow.release()
    discord.refuse_uploads()
    with pytest.raises(HTTPException, match="50035"):
        await client.get_channel(here.id).send(file=File(BytesIO(b"png"), "a.png"))
    await client.get_channel(here.id).send("Hello")
    assert [each.text for each in here.messages.values()] == ["Hello"]


async def test_only_a_new_and_allowed_mention_pings_and_a_nonce_posts_once(discord, client):
    here = discord.channel()
    channel = client.get_partial_messageable(here.id)
    allowed = AllowedMentions(users=[Object(1), Object(3)])
    for _ in range(2):
        sent = await channel.send("<@1> <@2>", allowed_mentions=allowed, nonce="once")
    await sent.edit(content="<@3>", allowed_mentions=allowed)
    [message] = here.messages.values()
    assert message.pinged == {1}
    assert message.changed > message.posted


async def test_a_silent_gateway_keeps_its_events_and_answers_no_heartbeat(discord, client):
    gateway, socket = discord.gateway, client.shards[0]._parent.ws
    gateway.silence()
    here, beats = discord.channel(), gateway.heartbeats
    acknowledged = socket._keep_alive._last_ack
    await socket.send_heartbeat(socket._keep_alive.get_payload())
    await until(lambda: gateway.heartbeats > beats)
    await asyncio.sleep(0.05)
    assert not client.get_channel(here.id)
    assert socket._keep_alive._last_ack == acknowledged
    gateway.release()
    await until(lambda: client.get_channel(here.id))
    assert "shard_disconnect" not in client.events


async def test_a_held_shard_resumes_only_when_released(discord, client):
    gateway, beats = discord.gateway, discord.gateway.heartbeats
    gateway.hold()
    await gateway.drop()
    here = discord.channel()
    await until(lambda: gateway.heartbeats > beats)  # A new connection begins with one.
    await asyncio.sleep(0.05)
    assert not gateway.is_connected()
    gateway.release()
    await until(lambda: client.get_channel(here.id))
    assert (gateway.identified, gateway.resumed) == (1, 1)


async def test_servers_and_channels_come_and_go(discord, client):
    here = discord.channel()
    thread, channel = discord.thread(here), client.get_partial_messageable(here.id)

    async def hear(event, change, *arguments):
        client.events.clear()
        change(*arguments)
        await until(lambda: event in client.events)

    await hear("guild_unavailable", discord.begin_outage)
    await hear("guild_available", discord.end_outage)
    await hear("guild_remove", discord.remove_bot)
    with pytest.raises(Forbidden, match="50001"):
        await channel.send("Hello")
    await hear("guild_join", discord.add_bot)
    await hear("raw_thread_delete", discord.delete_channel, thread)
    await hear("guild_channel_delete", discord.delete_channel, here)
    with pytest.raises(NotFound, match="10003"):
        await channel.send("Hello")


@pytest.mark.skipif(sys.platform != "linux", reason="it needs SIGSTOP")
async def test_a_frozen_process_goes_on_afterwards(discord, tmp_path):
    process = Process(
        discord, tmp_path, ("sh", "-c", "until [ -e go ]; do sleep 0.01; done; echo on")
    )
    await process.begin()
    with process.frozen():
        (tmp_path / "go").touch()
        await asyncio.sleep(0.1)
        assert not process.output
    assert (await process.ended(), process.output) == (0, "on\n")
