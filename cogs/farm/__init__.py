"""farm's commands, its table and its hands."""
