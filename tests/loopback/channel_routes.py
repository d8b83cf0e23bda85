"""What the bot's own token does in a channel, as far as the bot is allowed."""

from tests.loopback.channels import Channel, Kind, Message
from tests.loopback.messages import THREAD_CREATED
from tests.loopback.payloads import BOT, ApiError, Json, invalid, snowflake
from tests.loopback.routes import Call, Route
from tests.loopback.world import World


def serve(world: World, call: Call, channel: Channel) -> object:
    if channel.guild and not channel.guild.available:
        raise ApiError(503)
    if not channel.admits(BOT):
        raise ApiError(403, 50001)
    match call.route, call.message:
        case Route.SEND, _:
            return _send(world, call, channel).to_json()
        case Route.HISTORY, _:  # Empty without the permission.
            return [each.to_json() for each in _history(call, channel)]
        case Route.GET_MESSAGE, Message() as message:
            _require(channel, "read_message_history")
            return message.to_json()
        case Route.EDIT, Message() as message:
            _require_open(channel)
            _require(channel, *["attach_files"] * call.has_files)
            message.edit(call.body)
            return message.to_json()
        case Route.DELETE, Message() as message:
            del channel.messages[message.id]
            return None
        case Route.CREATE_THREAD | Route.CREATE_THREAD_ON_MESSAGE, _:
            return _create_thread(world, call, channel).to_json()
        case Route.EDIT_CHANNEL, _:
            _edit_channel(world, call.body, channel)
        case Route.DELETE_CHANNEL, _:  # Having made a thread is not enough.
            _require(channel, "manage_threads" if channel.parent else "manage_channels")
            world.delete_channel(channel)
        case Route.GET_THREAD_MEMBER | Route.ADD_THREAD_MEMBER, _:
            return _thread_member(call, channel)
    return channel.to_json()


def _history(call: Call, channel: Channel) -> list[Message]:
    """Newest first: those just `after` a message, those just `before` one, or the latest."""
    after, before = call.id("after"), call.id("before") or 2**64
    found = [each for each in channel.public_messages if after < each.id < before]
    shown = call.id("limit") * channel.permissions(BOT).read_message_history
    return found[:shown][::-1] if after else found[::-1][:shown]


def _send(world: World, call: Call, channel: Channel) -> Message:
    if channel.kind is Kind.FORUM:
        raise ApiError(400, 50008)
    sending = "send_messages_in_threads" if channel.parent else "send_messages"
    _require(channel, sending, *["attach_files"] * call.has_files)
    if channel.locked and not channel.permissions(BOT).manage_threads:
        raise ApiError(403, 160005)
    if channel.archived:
        channel.archived = False
        world.announce(channel, "UPDATE")
    if (nonce := call.body.get("nonce")) and call.body.get("enforce_nonce"):
        for earlier in channel.messages.values():
            if str(earlier.body.get("nonce")) == str(nonce):
                return earlier
    message = channel.post(call.body)
    if channel.parent:
        channel.members |= {BOT, *message.pinged}
    return message


def _create_thread(world: World, call: Call, parent: Channel) -> Channel:
    if parent.kind not in (Kind.TEXT, Kind.ANNOUNCEMENT):
        raise ApiError(400, 50024)
    public = Kind.THREAD if parent.kind is Kind.TEXT else Kind.ANNOUNCEMENT_THREAD
    kind = public if call.message else call.body.get("type", Kind.PRIVATE_THREAD)
    if kind != public and (kind, parent.kind) != (Kind.PRIVATE_THREAD, Kind.TEXT):
        raise ApiError(400, 50035)
    _require(parent, "create_public_threads" if kind == public else "create_private_threads")
    thread_id = call.message.id if call.message else snowflake()
    if thread_id in world.channels:
        raise ApiError(400, 160004)
    name, guild = call.body["name"], world.guild(parent.server)
    if any(word in name for word in guild.refused_words):
        raise invalid("name", "INVALID_COMMUNITY_PROPERTY_NAME", "Contains words not allowed")
    active = sum(bool(each.parent) and not each.archived for each in guild.channels.values())
    if active >= guild.most_threads:
        raise ApiError(400, 160006)
    if kind == public and not call.message:
        parent.messages[thread_id] = Message(
            parent, None, {"content": name}, thread_id, THREAD_CREATED
        )
    return world.add(Channel(parent.guild, Kind(kind), name, thread_id, parent, BOT, {BOT}))


def _edit_channel(world: World, body: Json, channel: Channel) -> None:
    if channel.creator != BOT or channel.locked or body.get("locked"):
        _require(channel, "manage_threads" if channel.parent else "manage_channels")
    if body.get("archived") is not False:
        _require_open(channel)
    for name in body.keys() & {"name", "archived", "locked"}:
        setattr(channel, name, body[name])
    world.announce(channel, "UPDATE")


def _thread_member(call: Call, thread: Channel) -> Json | None:
    user = BOT if call.address["user"] == "@me" else call.id("user")
    if not thread.parent:
        raise ApiError(400, 50024)
    if call.route is Route.GET_THREAD_MEMBER:
        if user not in thread.members:
            raise ApiError(404, 10007)
        return thread.membership(user)
    _require_open(thread)
    _require(thread, "send_messages_in_threads")
    if not thread.parent.admits(user):
        raise ApiError(403, 50001)
    thread.members.add(user)
    return None


def _require(channel: Channel, *permissions: str) -> None:
    granted = channel.permissions(BOT)
    if channel.guild and not all(getattr(granted, name) for name in permissions):
        raise ApiError(403, 50013)


def _require_open(channel: Channel) -> None:
    if channel.archived:
        raise ApiError(400, 50083)
