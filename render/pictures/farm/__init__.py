"""Scenes of farm."""
