"""How a table stands, whatever the game: its terms, its lobby, whose turn it is, how it ended."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from render.text import dotted, grades, lines, moment, names, small
from render.words import Words
from rules.game import Ability
from rules.result import Rating, Result, Standing
from rules.table import Ending, First, Happening, Pace, Seat, Table

_LOW_SECONDS = 30


def heading(table: Table, words: Words) -> str:
    """A lobby spells its terms out. A board has one line, which leaves the usual rules unsaid."""
    title, details = names.title(table, words), terms_of(table, words)
    return f"-# **{title}** · {details}" if table.dealt else lines(f"### {title}", small(details))


def terms_of(table: Table, words: Words) -> str:
    """The rules and the pace, which every invitation names."""
    setup, terms = table.setup, table.terms
    usual = table.dealt and setup.rules == table.game.rule_sets[0]
    to_be_dealt = table.game.has(Ability.TARGET) and not table.dealt
    return dotted(
        None if usual else words(f"rules-{setup.rules}"),
        words("terms-target", target=setup.target) if to_be_dealt else None,
        dotted(words("hotseat-terms"), names.who(table.seats[0], words))
        if terms.hotseat
        else words(f"pace-{terms.pace}" if table.dealt else f"option-pace.{terms.pace}"),
        words("terms-arithmetic") if terms.arithmetic else None,
        None if terms.rated or terms.hotseat else words("terms-unrated"),
        words("terms-assisted") if terms.rated and table.opponents and table.assisted else None,
    )


def lobby(table: Table, expires: float, words: Words) -> str:
    seats = [words(_seat_key(table, seat), player=names.who(seat, words)) for seat in table.seats]
    closes = "lobby-awaits" if any(seat.away for seat in table.seats) else "lobby-expires"
    return lines(
        _about(table, words),
        *seats,
        *[words("lobby-free")] * table.free_seats,
        _who_will_begin(table, words),
        what_will_not_count(table, words),
        small(words("lobby-no-reminders")) if table.venue.external else None,
        small(words("lobby-forfeits" if table.terms.tournament else closes, when=moment(expires))),
    )


def what_will_not_count(table: Table, words: Words) -> str:
    terms = table.terms
    points_only = terms.rated and not terms.moves_rating and not table.opponents
    return lines(
        small(words("counts-for-nothing")) if not terms.rated else None,
        small(words("counts-for-points")) if points_only else None,
        *(
            small(words(f"counts-capped.{seat.cap}", player=names.who(seat, words)))
            for seat in table.seats
            if seat.cap
        ),
    )


def opening(table: Table, words: Words) -> str | None:
    """Who begins, and what is at stake. It stays up until everybody has had a turn."""
    if len(table.moves) >= len(table.seats) or table.offer:
        return None
    player, terms = names.player(table, 0, words), table.terms
    if terms.hotseat:
        return None if table.moves else small(words("hotseat-about"))
    if table.setup.position:
        return what_will_not_count(table, words)
    if terms.rematch:
        said = words("first-rematch", player=player)
    elif terms.first is First.LOT and not terms.fixed_seats:
        said = words(f"first-{table.game.name}", player=player)
    else:
        said = words("first-chosen", player=player)
    return lines(small(said), grades.at_start(table, words), what_will_not_count(table, words))


def clocks(table: Table, seconds: Sequence[float]) -> str:
    """The time that is left: each person's or, where every turn has the same, the mover's."""
    left = [round(each) for each in seconds]
    people = [index for index, seat in enumerate(table.seats) if not seat.computer]
    if table.terms.pace is Pace.BLITZ:  # The line stays in a computer's turn, so nothing shifts.
        people = [table.turn if table.turn in people else people[0]]
    said = dotted(*(f"{table.game.badges[n]} {left[n] // 60}:{left[n] % 60:02}" for n in people))
    low = table.turn in people and left[table.turn] <= _LOW_SECONDS
    return f"⏰ **{said}**" if low else f"⏱️ {said}"


def turn(table: Table, key: str, deadline: float, words: Words, *, waking: bool = False) -> str:
    name, pace = names.player(table, table.turn, words), table.terms.pace
    if table.mover.computer:
        return words("turn-waking" if waking else "turn-computer", player=name)
    if table.terms.hotseat:  # Large, as nobody is pinged and "your turn" could be anybody's.
        more = None if key in ("turn-move", "turn-yours") else words(key, player=name)
        return lines(f"## {words('turn-move', player=name)}", small(more))
    if table.claimable:
        return dotted(words(key, player=name), words("turn-overdue"))
    due = "turn-ends" if pace.timed else "turn-due" if pace is Pace.DAILY else None
    return dotted(words(key, player=name), due and words(due, when=moment(deadline)))


def offer(table: Table, words: Words, moves: Sequence[str]) -> str | None:
    """`moves` are those that a takeback would undo."""
    if not table.offer:
        return None
    player = names.player(table, table.offer.seat, words)
    return words(
        f"offer-{table.offer.proposal}", player=player, moves=", ".join(moves), count=len(moves)
    )


def news(table: Table, words: Words) -> str | None:
    if not table.news:
        return None
    player = names.player(table, table.news.seat, words)
    if table.news.happening is Happening.TAKEN_BACK:
        return words("hotseat-taken-back")
    if table.news.happening is Happening.LEFT:
        return f"🏳️ {_departure(table, table.news.seat, words)} {words('news-stand-in')}"
    return words(f"news-{table.news.proposal}.{table.news.happening}", player=player)


def verdict(table: Table, winners: Sequence[int], words: Words) -> str:
    cause, reason = _cause(table, words), _why_placed_so(table, winners, words)
    return lines(f"### {headline(table, winners, words)}", cause, reason)


def headline(table: Table, winners: Sequence[int], words: Words) -> str:
    first = ", ".join(names.player(table, seat, words) for seat in winners)
    if len(winners) == 1:
        return words("end-winner" if table.forfeit_winner is None else "end-forfeit", player=first)
    if len(winners) == len(table.seats):
        return words("end-draw")
    return words("end-shared", players=first) if winners else words("end-no-result")


def earnings(table: Table, words: Words) -> str:
    """What the game was worth on the leaderboards."""
    if table.voided:
        return words("end-voided")
    uncounted = [each.standing for each in table.results if each.standing is not Standing.COUNTED]
    counted = [each for each in table.results if each.standing is Standing.COUNTED]
    return lines(
        grades.at_end(table, words),
        small(words("end-forfeit.worth")) if table.forfeit_winner is not None else None,
        small(words(f"end-{uncounted[0]}")) if uncounted else None,
        small(words("end-point-stands")) if uncounted and table.terms.tournament else None,
        *(_earned(table, result, words) for result in counted),
        rating_legend((result.rating for result in counted), words),
    )


def rating(shown: Rating) -> str:
    """Whoever shows one adds `rating_legend`."""
    return f"{shown.value}?" if shown.provisional else str(shown.value)


def rating_legend(shown: Iterable[Rating | None], words: Words) -> str | None:
    provisional = any(each and each.provisional for each in shown)
    return small(words("rating-provisional")) if provisional else None


def _seat_key(table: Table, seat: Seat) -> str:
    if seat.away or (table.terms.tournament and not seat.joined):
        return "lobby-unready"
    return "lobby-host" if seat.host else "lobby-seated" if seat.joined else "lobby-invited"


def _about(table: Table, words: Words) -> str:
    if table.terms.rematch:
        return words("lobby-rematch")
    own = f"lobby-about-{table.setup.rules}"
    return words(own if own in words else f"lobby-about-{table.game.name}")


def _who_will_begin(table: Table, words: Words) -> str | None:
    question, host = f"first-question-{table.game.name}", table.host
    if table.terms.rematch or not host or question not in words:
        return None
    answer = words(f"first-answer.{table.terms.first}", player=names.who(host, words))
    return f"{words(question)} {answer}"


def _cause(table: Table, words: Words) -> str:
    """Everybody who gave up, in order, since that may be why the top score did not win."""
    leavers = sorted((seat.left, index) for index, seat in enumerate(table.seats) if seat.left)
    said = [_departure(table, index, words) for _, index in leavers]
    if table.ending not in (None, Ending.PLAYED, Ending.RESIGNED, Ending.TIMED_OUT):
        return lines(*said, words(f"ending-{table.ending}"))
    if table.ending is Ending.TIMED_OUT and leavers:  # Older games do not record it in the seat.
        said[-1] = _departure(table, leavers[-1][1], words, timed_out=True)
    return lines(*said)


def _why_placed_so(table: Table, winners: Sequence[int], words: Words) -> str:
    """Where the game's own rules would have given another result."""
    top = table.state.outcome.winners if table.dealt and table.state.outcome else ()
    shared = len(winners) > 1 and any(seat.left for seat in table.seats)
    given_up = table.ending in (Ending.RESIGNED, Ending.TIMED_OUT)
    too_early = given_up and not winners and len(table.moves) < len(table.seats)
    return lines(
        words("end-too-early") if too_early else None,
        words("end-stand-in") if any(table.seats[seat].left for seat in top) else None,
        words("end-level") if shared else None,
    )


def _departure(table: Table, index: int, words: Words, *, timed_out: bool = False) -> str:
    seat = table.seats[index]
    player = names.player(table.with_seat(index, replace(seat, computer=None)), index, words)
    return words(
        "ending-timed-out" if timed_out or seat.timed_out else "ending-resigned", player=player
    )


def _earned(table: Table, result: Result, words: Words) -> str | None:
    points = words("end-points", count=result.points) if result.points else None
    rated = None
    if result.rating:
        change = f"{result.change:+}".replace("-", "−")
        rated = words("end-rating", rating=rating(result.rating), change=change)
    if not (points or rated):
        return None
    return small(dotted(names.player(table, result.seat, words), points, rated))
