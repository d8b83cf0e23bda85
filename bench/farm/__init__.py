"""Matches between farm players: `python -m bench.farm --help`."""
