"""Computer players: a seat's view goes in, a move comes out."""

import compat  # noqa: F401  (Keeps the names of earlier releases importable.)
