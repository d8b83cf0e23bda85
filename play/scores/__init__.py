"""Ratings, leaderboards and voids."""
