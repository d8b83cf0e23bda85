"""A table from its lobby to its result. The services check who asks; the rest is pure."""
