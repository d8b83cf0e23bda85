"""boop's commands and its board."""
