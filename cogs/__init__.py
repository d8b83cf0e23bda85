"""All that knows Discord: commands, taps, and the delivery of messages."""

import compat  # noqa: F401  (Keeps the names of earlier releases importable.)
