"""Streaks, announcements and the month's champions."""
