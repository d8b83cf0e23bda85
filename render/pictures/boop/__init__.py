"""Scenes of boop."""
