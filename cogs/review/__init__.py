"""Replays, reviews and second tries."""
