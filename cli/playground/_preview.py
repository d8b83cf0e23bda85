"""simcord's preview, made to follow the bot and to move between a channel and its threads."""

import io
from collections.abc import Mapping, Sequence
from typing import Any

from PIL import Image
from simcord import ChannelHandle, MemberActor, SetupError
from simcord.backend.access import can_access_channel, can_access_message
from simcord.backend.cdn import CDN_BASE
from simcord.preview import Preview
from simcord.preview._actions import _Action
from simcord.preview._media import MediaInfo, MediaWorker
from simcord.preview._pages import _Page

from cli.playground._env import LiveEnv
from cli.playground._server import Server, icon
from cli.playground._translation import translate_messages

_CHANNEL = "channel:"
"""Begins a `focus` action's target that is a channel: a thread may share its id with a message."""
_REVISIONS_KEPT = 8


class LivePreview(Preview):
    """Each browser tab has a channel of its own, and is told whatever the bot has sent there."""

    env: LiveEnv

    def __init__(
        self,
        env: LiveEnv,
        home: ChannelHandle,
        players: Sequence[MemberActor],
        locale: str,
        port: int,
    ) -> None:
        me = env.backend.bot_user
        avatar = f"{CDN_BASE}/avatars/{me.id}/{me.avatar}.png"
        super().__init__(
            env,
            home,
            tuple(players),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale=locale,
            timezone="UTC",
            presentation_time=None,
            assets={avatar: ("icon.png", icon())},
            port=port,
        )
        self._home = home
        self._server = Server(self, port)
        self._media_worker = _Pictures()
        self._outdated: set[str] = set()
        self._published: dict[str, dict[int, dict[str, Any]]] = {}
        """Each tab's messages, at each of its last revisions."""

    def _open_page(self, viewer_id: Any = None, target_id: Any = None) -> _Page:
        """At the end of the home channel."""
        self.channel = self._home
        if self._python:
            self._python.target_id = self._python.window_end_id = None
        return super()._open_page(viewer_id, target_id)

    def _page_payload(self, page: _Page) -> dict[str, Any]:
        """A tab asks for this twice a second."""
        if self.env.take_activity():
            self._outdated = set(self._pages)
        if page.id in self._outdated:
            self._publish(page, reason="refresh")
        return super()._page_payload(page)

    def _publish(self, page: _Page, *, reason: Any = "action") -> None:
        if self.env.take_activity():
            self._outdated = set(self._pages)
        self._outdated.discard(page.id)
        self._advance_presentation_time()
        super()._publish(page, reason=reason)
        translate_messages(page.snapshot["messages"], self.env.backend, self.locale)
        page.snapshot["channels"] = self._channels(page)
        published = self._published.get(page.id, {}) | {page.revision: page.snapshot["messages"]}
        published.pop(page.revision - _REVISIONS_KEPT, None)
        others = {tab: each for tab, each in self._published.items() if tab in self._pages}
        self._published = others | {page.id: published}

    def _channels(self, page: _Page) -> list[dict[str, Any]]:
        return [
            {
                "id": str(channel.id),
                "name": channel.name,
                "parentId": str(channel.parent_id) if channel.is_thread else None,
                "lastMessageId": str(max(self._visible(page, channel.id), default=0)),
            }
            for channel in self.env.backend.channels.values()
            if channel.guild_id and can_access_channel(self.env, channel.id, page.viewer)
        ]

    def _visible(self, page: _Page, channel: int) -> list[int]:
        return [
            message.id
            for message in self.env.backend.messages.get(channel, {}).values()
            if can_access_message(self.env, channel, message, page.viewer, history=True)
        ]

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        """simcord refuses an action after any news. Only a change to the tapped message counts."""
        page = self._get_page(context_id)
        if isinstance(body, Mapping) and not self._changed_since_seen(page, body):
            body = {**body, "published_revision": page.revision}
        return await super()._action(context_id, body)

    def _changed_since_seen(self, page: _Page, body: Mapping[str, Any]) -> bool:
        """A tap names a control by its place, where another control may be by now."""
        if body.get("kind") not in ("click", "select"):
            return False
        self._page_payload(page)
        revision, target = body.get("published_revision"), str(body.get("target_id"))
        seen = self._published[page.id].get(revision, {}) if isinstance(revision, int) else {}
        then, now = seen.get(target), page.snapshot["messages"].get(target)
        return not (then and now) or _controls(then["components"]) != _controls(now["components"])

    def _prepare_action(self, page: _Page, kind: str, body: Mapping[str, Any]) -> Any:
        if kind == "focus":
            return self._prepare_jump(page, str(body.get("target_id")))
        self.channel = self._handle(page.channel_id)
        if kind in ("run_command", "send_message"):  # The answer comes at the end of the channel.
            page.window_end_id = None
        return super()._prepare_action(page, kind, body)

    def _prepare_jump(self, page: _Page, target: str) -> Any:
        """To a channel, or to a message in any channel."""
        for channel in (int(each["id"]) for each in self._channels(page)):
            message = next((m for m in self._visible(page, channel) if str(m) == target), None)
            if message or target == f"{_CHANNEL}{channel}":
                break
        else:
            raise SetupError("no such channel or message")

        async def jump(action: _Action, cursor: int) -> dict[str, Any]:
            page.channel_id, page.target_id, page.window_end_id = channel, message, message
            page.modal = page.modal_handle = None
            page.generation += 1
            self._reset_queries(page)
            result = self._finish_action(page, action, "settled", cursor)
            self._publish(page, reason="navigation")
            return result

        return jump

    def _target_id(
        self, target_id: Any, viewer: Any = None, *, denied_fallback: bool = False
    ) -> int | None:
        """simcord looks for a message in `self.channel` alone."""
        if str(target_id).startswith(_CHANNEL):
            return None
        for channel, messages in self.env.backend.messages.items():
            if str(target_id) in map(str, messages):
                self.channel = self._handle(channel)
        return super()._target_id(target_id, viewer, denied_fallback=denied_fallback)

    def _handle(self, channel: int) -> ChannelHandle:
        return ChannelHandle(self.env, self._home.guild, self.env.backend.get_channel(channel))


class _Pictures(MediaWorker):
    """simcord starts a process for each picture, and refuses more than eight at once."""

    async def validate(
        self, key: str, blob: bytes, *, media_time: float | None = None
    ) -> MediaInfo:
        if blob.startswith(b"\x89PNG"):
            with Image.open(io.BytesIO(blob)) as picture:
                width, height = picture.size
            size = 4 * width * height
            return MediaInfo("PNG", width, height, 1, size, blob, "image/png", poster=blob)
        return await super().validate(key, blob, media_time=media_time)


def _controls(components: Sequence[Mapping[str, Any]]) -> list[tuple[str, str]]:
    """The place and the id of each button and menu."""
    found = []
    for each in components:
        if "custom_id" in each:
            found.append((each["control_key"], each["custom_id"]))
        accessory = [each["accessory"]] if each.get("accessory") else []
        found += _controls([*each.get("components", ()), *accessory])
    return found
