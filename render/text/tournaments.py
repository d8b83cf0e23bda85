"""A tournament in words: its title, standings, games and winners."""

from collections.abc import Sequence

from data.models.tournaments import (
    NAME_SIZE,
    Entrant,
    Format,
    Outcome,
    Pairing,
    Placing,
    TieBreak,
    Tournament,
)
from render.text import dotted, lines, moment, names, people, small
from render.text.standings import MEDALS
from render.words import Words
from rules.table import Pace

THREAD_MARK = "🏆"
_NAMED_ROUNDS = ("final", "semi-finals", "quarter-finals")
_SCORES = {Outcome.FIRST: "1–0", Outcome.SECOND: "0–1", Outcome.DRAW: "½–½"}
_TROPHIES_NAMED = 3
WINNERS_NAMED = 10
"""Any number can finish level, and a message holds only so many."""


def title(tournament: Tournament, words: Words) -> str:
    if tournament.name:
        return people.as_markdown(tournament.name, NAME_SIZE)
    return words("tournament-league" if tournament.pace is Pace.DAILY else "tournament")


def label(tournament: Tournament, words: Words) -> str:
    """Its title where there is no Markdown."""
    return people.as_label(tournament.name) if tournament.name else title(tournament, words)


def terms(tournament: Tournament, words: Words) -> str:
    series = tournament.series if tournament.repeats else None
    return dotted(
        words(f"game-{tournament.game}"),
        tournament.format and words(f"tournament-format.{tournament.format}"),
        words(f"pace-{tournament.pace}"),
        words(f"tournament-repeat.{series.repeat}") if series else None,
    )


def heading(tournament: Tournament, words: Words) -> str:
    return lines(f"### 🏆 {title(tournament, words)}", small(terms(tournament, words)))


def subject(tournament: Tournament, words: Words) -> str:
    """Which one is meant, away from its card."""
    game, channel = words(f"game-{tournament.game}"), f"<#{tournament.venue.channel}>"
    return dotted(f"🏆 **{title(tournament, words)}**", game, channel)


def starts(tournament: Tournament, words: Words) -> str:
    if not (time := tournament.starts):
        return words("tournament-starts.by-hand")
    return words("tournament-starts", time=moment(time, "F"), countdown=moment(time))


def who(entrant: Entrant, words: Words) -> str:
    return names.mention(entrant.user) if entrant.user else words("forgotten-player")


def round_name(tournament: Tournament, number: int, rounds: int, words: Words) -> str:
    if tournament.format is Format.KNOCKOUT and rounds - number < len(_NAMED_ROUNDS):
        return words(f"tournament-round.{_NAMED_ROUNDS[rounds - number]}")
    return words("tournament-round", round=number, rounds=rounds)


def thread_names(tournament: Tournament, pairing: Pairing, words: Words) -> tuple[str, str]:
    """With the tournament's name, and without it."""
    nameless = f"{THREAD_MARK} {words('tournament-table', number=tournament.table_number(pairing))}"
    # A zero-width space keeps a name that looks like a mention from being taken for one.
    return dotted(nameless, label(tournament, words).replace("@", "@\u200b")), nameless


def table(
    placings: Sequence[Placing], words: Words, *, tiebreaks: bool, final: bool = False
) -> str:
    """The `final` table names each tie-break that its figures do not show."""

    def row(placing: Placing) -> str:
        unseen = final and placing.decided_by not in (None, TieBreak.BERGER)
        return dotted(
            f"`{placing.place:>2}` {who(placing.entrant, words)}",
            f"**{_points(placing.points)}**" + f" ({_points(placing.tiebreak)})" * tiebreaks,
            words(f"tournament-tiebreak.{placing.decided_by}") if unseen else None,
            words("tournament-withdrawn") if placing.entrant.withdrawn else None,
        )

    return lines(*map(row, placings), small(words("tournament-legend")) if tiebreaks else None)


def match(
    tournament: Tournament, pairing: Pairing, winner: int | None, words: Words, *, link: bool
) -> str:
    """Who plays whom, with the winner in bold. In a knockout it is the bracket's legend too."""

    def player(number: int) -> str:
        name = who(tournament.entrant(number), words)
        seed = f"`{number}` " if tournament.format is Format.KNOCKOUT else ""
        return seed + (f"**{name}**" if number == winner else name)

    state = _state(pairing, winner, words)
    if pairing.table_id and link:
        state = f"[{state}](<{address(tournament, pairing.thread)}>)"
    waiting = tournament.live and pairing.round == tournament.round
    gone = waiting and winner and tournament.entrant(winner).withdrawn
    players = " – ".join(map(player, pairing.players))
    return dotted(players, state, words("tournament-withdrawn") if gone else None)


def podium(medals: Sequence[Placing], words: Words) -> str:
    """With what decided each place that was level on points."""
    named = (f"{MEDALS[e.place]} **{who(e.entrant, words)}**" for e in medals[:WINNERS_NAMED])
    decided = {each.place: each.decided_by for each in medals if each.decided_by}
    shared = sum(each.place == 1 for each in medals) > 1
    return lines(
        *named,
        "…" if len(medals) > WINNERS_NAMED else None,
        small(words("tournament-level")) if shared else None,
        *(decided_by(place, tiebreak, words) for place, tiebreak in decided.items()),
    )


def void_warning(before: Tournament, after: Tournament, words: Words) -> str:
    """What striking one of its games would do to a tournament."""
    name = f"**{title(before, words)}**"
    if after.champions == before.champions:
        return words("tournament-void", tournament=name)
    if not after.champions:
        return words("tournament-void.no-winner", tournament=name)
    return words("tournament-void.winner", tournament=name, players=champions(after, words))


def trophies(won: Sequence[Tournament], words: Words) -> str:
    latest = (
        dotted(title(each, words), words(f"game-{each.game}"), moment(each.ended or 0, "d"))
        for each in won[:_TROPHIES_NAMED]
    )
    return lines(words("tournament-trophies", count=len(won)), *map(small, latest))


def address(tournament: Tournament, thread: int | None) -> str:
    return f"https://discord.com/channels/{tournament.venue.server}/{thread or ''}"


def champions(tournament: Tournament, words: Words) -> str:
    named = [who(each, words) for each in tournament.champions]
    return ", ".join(named[:WINNERS_NAMED] + ["…"] * (len(named) > WINNERS_NAMED))


def decided_by(place: int, tiebreak: TieBreak, words: Words) -> str | None:
    named = words(f"tournament-tiebreak.{tiebreak}")
    return small(f"{MEDALS[place]} {words('tournament-tiebreak', tiebreak=named)}")


def _state(pairing: Pairing, winner: int | None, words: Words) -> str:
    if pairing.outcome is None:
        playing = "replay" if pairing.replay else "playing"
        return words(f"tournament-game.{playing if pairing.table_id else 'soon'}")
    if pairing.forfeit and not pairing.voided:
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
