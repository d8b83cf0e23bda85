"""The adaptive computer's scale from 1 to 20.

Players read a grade as "Level 4". In code, a `Level` is one of the computers that can be chosen.
"""

from dataclasses import dataclass

GRADES = range(1, 21)
STRENGTH_A_GRADE = 0.05


@dataclass(frozen=True, slots=True)
class GradeChange:
    before: int
    after: int


def grade_of(strength: float) -> int:
    """The nearest grade. Halfway is the higher one, whatever the error of a float."""
    return min(GRADES[-1], 1 + int(strength / STRENGTH_A_GRADE + 0.5 + 1e-9))


def strength_of(grade: int) -> float:
    """The top grade is a double step, to the full strength of `expert`."""
    return 1.0 if grade == GRADES[-1] else round((grade - 1) * STRENGTH_A_GRADE, 2)
