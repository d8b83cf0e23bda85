"""Tournaments. `service` and `games` commit; the other modules are pure functions."""
