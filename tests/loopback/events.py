"""A server's scheduled events, of the external kind. Discord's own timers are left out."""

from datetime import datetime

from tests.loopback.guilds import Guild
from tests.loopback.payloads import BOT, ApiError, Json, invalid, snowflake
from tests.loopback.routes import Call, Route

ROUTES = (Route.EVENTS, Route.CREATE_EVENT, Route.EDIT_EVENT, Route.DELETE_EVENT)
SCHEDULED, ACTIVE, COMPLETED, CANCELLED = range(1, 5)
_EXTERNAL, _SERVER_ONLY, _MOST = 3, 2, 100
_TRANSITIONS = {(SCHEDULED, ACTIVE), (ACTIVE, COMPLETED), (SCHEDULED, CANCELLED)}


def serve(guild: Guild, call: Call) -> object:
    listed = [each for each in guild.events.values() if each["status"] in (SCHEDULED, ACTIVE)]
    if call.route is Route.EVENTS:
        return listed
    may = guild.permissions(BOT, {})
    if call.route is Route.CREATE_EVENT:
        if not may.create_events:
            raise ApiError(403, 50013)
        if len(listed) >= _MOST:
            raise ApiError(400, 30038)
        if any(word in call.body["name"] for word in guild.refused_words):
            raise invalid("name", "INVALID_COMMUNITY_PROPERTY_NAME", "Contains words not allowed")
        own = {"id": str(snowflake()), "guild_id": str(guild.id), "creator_id": str(BOT)}
        return _store(guild, {"entity_id": None} | call.body | own | {"status": SCHEDULED})
    if not (event := guild.events.get(call.id("event"))):
        raise ApiError(404, 10070)
    if not (may.manage_events or (may.create_events and event["creator_id"] == str(BOT))):
        raise ApiError(403, 50013)
    if call.route is Route.DELETE_EVENT:
        del guild.events[call.id("event")]
        return None
    if event not in listed:
        raise ApiError(400, 180000)
    if "status" in call.body and (event["status"], call.body["status"]) not in _TRANSITIONS:
        raise ApiError(400, 50035)
    return _store(guild, event | call.body)


def _store(guild: Guild, event: Json) -> Json:
    times = [event.get(f"scheduled_{each}_time") for each in ("start", "end")]
    location = (event.get("entity_metadata") or {}).get("location", "")
    if not (
        (event["entity_type"], event["privacy_level"]) == (_EXTERNAL, _SERVER_ONLY)
        and not event.get("channel_id")
        and 1 <= len(event["name"]) <= 100
        and 1 <= len(location) <= 100
        and len(event.get("description") or "") <= 1000
        and times[0]
        and times[1]
        and datetime.fromisoformat(times[0]) < datetime.fromisoformat(times[1])
    ):
        raise ApiError(400, 50035)
    guild.events[int(event["id"])] = event
    return event
