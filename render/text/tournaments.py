"""A tournament in words: its title, standings, games and winners."""

from collections.abc import Sequence

from data.models.tournaments import (
    NAME_SIZE,
    Entrant,
    Format,
    Outcome,
    Pairing,
    Placing,
    Status,
    Tournament,
)
from render.text import dotted, lines, moment, names, people, small
from render.text.standings import MEDALS
from render.words import Words
from rules.table import Pace

_NAMED_ROUNDS = ("final", "semi-finals", "quarter-finals")
_SCORES = {Outcome.FIRST: "1–0", Outcome.SECOND: "0–1", Outcome.DRAW: "½–½"}
_TROPHIES_NAMED = 3


def title(tournament: Tournament, words: Words) -> str:
    if tournament.name:
        return people.as_markdown(tournament.name, NAME_SIZE)
    return words("tournament-league" if tournament.pace is Pace.DAILY else "tournament")


def heading(tournament: Tournament, words: Words) -> str:
    terms = dotted(
        words(f"game-{tournament.game}"),
        tournament.format and words(f"tournament-format.{tournament.format}"),
        words(f"pace-{tournament.pace}"),
    )
    return lines(f"### 🏆 {title(tournament, words)}", small(terms))


def who(entrant: Entrant, words: Words) -> str:
    return names.mention(entrant.user) if entrant.user else words("forgotten-player")


def round_name(tournament: Tournament, number: int, rounds: int, words: Words) -> str:
    if tournament.format is Format.KNOCKOUT and rounds - number < len(_NAMED_ROUNDS):
        return words(f"tournament-round.{_NAMED_ROUNDS[rounds - number]}")
    return words("tournament-round", round=number, rounds=rounds)


def thread_name(tournament: Tournament, pairing: Pairing, rounds: int, words: Words) -> str:
    players = " – ".join(who(tournament.entrant(each), words) for each in pairing.players)
    # A zero-width space keeps a name that looks like a mention from being taken for one.
    name = tournament.name and people.as_label(tournament.name).replace("@", "@\u200b")
    return dotted(f"🏆 {round_name(tournament, pairing.round, rounds, words)}", players, name)


def table(placings: Sequence[Placing], words: Words, *, tiebreaks: bool) -> str:
    def row(placing: Placing) -> str:
        return dotted(
            f"`{placing.place:>2}` {who(placing.entrant, words)}",
            f"**{_points(placing.points)}**" + f" ({_points(placing.tiebreak)})" * tiebreaks,
            words("tournament-withdrawn") if placing.entrant.withdrawn else None,
        )

    return lines(*map(row, placings), small(words("tournament-legend")) if tiebreaks else None)


def match(tournament: Tournament, pairing: Pairing, winner: int | None, words: Words) -> str:
    """Who plays whom, with the winner in bold. In a knockout it is the bracket's legend too."""

    def player(number: int) -> str:
        name = who(tournament.entrant(number), words)
        seed = f"`{number}` " if tournament.format is Format.KNOCKOUT else ""
        return seed + (f"**{name}**" if number == winner else name)

    state = _state(pairing, winner, words)
    if pairing.table_id and pairing.round == tournament.round:
        state = f"[{state}](<{address(tournament, pairing.thread)}>)"
    return dotted(" – ".join(map(player, pairing.players)), state)


def podium(placings: Sequence[Placing], words: Words) -> str:
    return lines(*(f"{MEDALS[each.place]} **{who(each.entrant, words)}**" for each in placings))


def trophies(won: Sequence[Tournament], words: Words) -> str:
    latest = (
        dotted(title(each, words), words(f"game-{each.game}"), moment(each.ended or 0, "d"))
        for each in won[:_TROPHIES_NAMED]
    )
    return lines(words("tournament-trophies", count=len(won)), *map(small, latest))


def notice(tournament: Tournament, missing: Sequence[str], words: Words) -> tuple[str, int | None]:
    """That it has ended, or stalled for the `missing` permissions. Also returns whom to ping."""
    top = f"🏆 **{title(tournament, words)}**"
    if tournament.champion:
        winner = tournament.entrant(tournament.champion)
        return lines(top, words("tournament-won", player=who(winner, words))), winner.user
    if tournament.status is Status.FINISHED:
        return lines(top, words("tournament-no-winner")), None
    if not tournament.live:
        why = words(f"tournament-cancelled.{tournament.reason}")
    elif missing:
        named = ", ".join(words(f"permission.{name}") for name in missing)
        why = words("tournament-stalled.permissions", permissions=named)
    else:
        why = words("tournament-stalled")
    organiser = tournament.organiser
    return lines(top, why, names.mention(organiser) if organiser else None), organiser


def address(tournament: Tournament, thread: int | None) -> str:
    return f"https://discord.com/channels/{tournament.venue.server}/{thread or ''}"


def _state(pairing: Pairing, winner: int | None, words: Words) -> str:
    if pairing.outcome is None:
        playing = "replay" if pairing.replay else "playing"
        return words(f"tournament-game.{playing if pairing.table_id else 'soon'}")
    if pairing.forfeit:
        return words("tournament-game.forfeit")
    if winner and not pairing.winner:
        return words("tournament-game.by-seed")
    if pairing.outcome is Outcome.BYE:
        return words("tournament-game.bye")
    score = None if pairing.voided else _SCORES.get(pairing.outcome)
    return score or words("tournament-game.annulled")


def _points(points: float) -> str:
    whole, quarters = divmod(round(4 * points), 4)
    return f"{whole if whole or not quarters else ''}{('', '¼', '½', '¾')[quarters]}"
