"""`/puzzle`."""
