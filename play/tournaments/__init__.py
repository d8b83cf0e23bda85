"""Tournaments: `service` for what people ask, `director` for the rest, and the pure rules."""
