"""What every cog stands on: the services, the context of an interaction, and its routing."""
