"""A seat's view as pictures, emoji and words."""

import compat  # noqa: F401  (Keeps the names of earlier releases importable.)
