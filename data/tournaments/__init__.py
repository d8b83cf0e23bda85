"""Tournaments: what they consist of, and their rows."""
