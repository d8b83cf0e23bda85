"""Clocks, outages, and the work that falls due on them."""
