"""The games themselves: pure, immutable, and built on the standard library alone."""
