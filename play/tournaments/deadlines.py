"""When a tournament stops waiting. The wall clock may be wrong, so it never decides alone."""

import math

from data.models.tournaments import Tournament
from play.time.clock import Clock, GameClock
from play.time.units import DAY, MINUTE
from rules.table import Pace


class Deadlines:
    def __init__(self, clock: Clock, game_clock: GameClock) -> None:
        self._clock = clock
        self._game_clock = game_clock
        self._offset = math.inf
        """How far the wall clock has been ahead of the game clock since `_steady_since`."""
        self._steady_since = 0.0

    def waited(self, tournament: Tournament) -> float:
        """Seconds for which the bot has run since the sign-up or the stall began."""
        return self._game_clock.now() - tournament.waiting_since

    def sign_up_is_over(self, tournament: Tournament) -> bool:
        """Downtime looks like a jump of the wall clock, so a jump counts once it has lasted."""
        if tournament.starts is None:
            return self.waited(tournament) >= 7 * DAY
        overdue, steady = self._clock.now() - tournament.starts, self._steady_for()
        clocks_agree = self.waited(tournament) + MINUTE >= tournament.starts - tournament.created
        return overdue >= 0 and (clocks_agree or steady >= (5 * MINUTE if overdue < DAY else DAY))

    def stall_is_over(self, tournament: Tournament) -> bool:
        """Never while the bot is cut off from Discord, since it may get through afterwards."""
        cut_off = any(scope[0] == "shard" for scope in self._game_clock.outages.open_scopes())
        patience = 7 * DAY if tournament.pace is Pace.DAILY else DAY
        return bool(tournament.stalled) and not cut_off and self.waited(tournament) >= patience

    def _steady_for(self) -> float:
        now = self._game_clock.now()
        if abs((offset := self._clock.now() - now) - self._offset) > MINUTE:
            self._offset, self._steady_since = offset, now
        return now - self._steady_since
