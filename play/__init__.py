"""Tables: lobby, turn, clock and result. Knows neither Discord nor SQL."""

import compat  # noqa: F401  (Keeps the names of earlier releases importable.)
