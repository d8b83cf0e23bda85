"""How a learner does at one kind of task."""

from dataclasses import dataclass, replace
from enum import StrEnum

_REMEMBERED = 10
_IN_A_ROW = 2
_ENOUGH_TO_WORRY, _ENOUGH_TO_TRUST = 4, 8
_WEAK, _SECURE = 0.6, 0.8


class Standing(StrEnum):
    SECURE = "secure"
    PRACTISING = "practising"
    NEEDS_HELP = "help"


@dataclass(frozen=True, slots=True)
class Skill:
    level: int = 0
    """The one that is dealt now."""
    top: int = 0
    """The highest that the course has opened."""
    run: int = 0
    """How many in a row were right at this level or, if negative, wrong."""
    marks: tuple[bool, ...] = ()
    """Whether each of the latest was right first time."""
    mastered: bool = False
    """It has been secure at some time."""

    @property
    def standing(self) -> Standing:
        asked, right = len(self.marks), sum(self.marks)
        if asked >= _ENOUGH_TO_WORRY and right / asked <= _WEAK:
            return Standing.NEEDS_HELP
        secure = asked >= _ENOUGH_TO_TRUST and right / asked >= _SECURE and self.level == self.top
        return Standing.SECURE if secure else Standing.PRACTISING

    def after(self, *, right: bool, helped: bool) -> "Skill":
        """Two wrong in a row ease it by a level, and two right without a hint go back up."""
        run = max(self.run, 0) + (not helped) if right else min(self.run, 0) - 1
        change = (run >= _IN_A_ROW) - (run <= -_IN_A_ROW)
        skill = replace(
            self,
            level=max(0, min(self.level + change, self.top)),
            run=0 if change else run,
            marks=(*self.marks, right)[-_REMEMBERED:],
        )
        return replace(skill, mastered=self.mastered or skill.standing is Standing.SECURE)

    def opened(self, level: int) -> "Skill":
        """A learner who has gone back a level is not pushed ahead."""
        return replace(
            self, top=level, level=level if self.level == self.top else self.level, run=0
        )
