"""The warning that every old name gives."""

import sys
import warnings


def warn(old: str, new: str = "") -> None:
    advice = f": use {new}" if new else ""
    warnings.warn(f"{old} is deprecated{advice}", DeprecationWarning, stacklevel=_callers_level())


def _callers_level() -> int:
    """Python shows a warning only if it is put down to the program's own code."""
    frame, level = sys._getframe(1), 1
    while frame.f_back:
        if frame.f_globals.get("__name__", "").partition(".")[0] not in ("compat", "importlib"):
            break
        # `warnings` itself skips importlib's frames when it counts.
        frame, level = frame.f_back, level + ("importlib" not in frame.f_code.co_filename)
    return level
