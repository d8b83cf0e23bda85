"""Running tournaments in Discord: their threads, and their cards."""
