"""Replies of several steps, which keep the cogs short. Cogs share these, and not each other."""
