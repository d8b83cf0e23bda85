"""`/preferences` and `/forget-me`."""
