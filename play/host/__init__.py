"""What concerns the host, and no player."""
