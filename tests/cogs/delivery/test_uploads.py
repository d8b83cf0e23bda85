import asyncio
import json
from io import BytesIO

import aiohttp
import discord
from aiohttp import web
from aiohttp.test_utils import TestServer

from cogs.core import internals


async def test_an_upload_sent_whole_is_a_form_that_another_parser_reads(monkeypatch):
    received, picture = {}, bytes(range(256)) * 300 + b"\r\n--"

    async def read(request):
        async for part in await request.multipart():
            received[part.name] = part.filename, await part.read()
        return web.Response(status=204)

    async def edit(session):
        internals.send_uploads_whole()
        webhook = discord.Webhook.partial(1, "token", session=session)
        files = [discord.File(BytesIO(picture), "picture-1.png")]
        await internals.edit_by_token(webhook, 2, content="Пуньк!", attachments=files)

    app = web.Application()
    app.router.add_patch("/webhooks/1/token/messages/2", read)
    async with TestServer(app) as server, aiohttp.ClientSession() as session:
        monkeypatch.setattr(discord.http.Route, "BASE", str(server.make_url("")))
        await asyncio.create_task(edit(session))
    assert received.pop("files[0]") == ("picture-1.png", picture)
    assert json.loads(received.pop("payload_json")[1])["content"] == "Пуньк!"
    assert not received
