"""Replies of several steps that more than one cog gives. Cogs share these, and not each other."""
