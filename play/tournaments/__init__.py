"""Tournaments. `service` commits, and every other module is pure functions of a tournament."""
