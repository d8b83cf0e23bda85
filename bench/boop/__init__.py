"""Matches, training and other measurements of the boop players."""
