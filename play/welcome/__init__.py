"""The first post on a server."""
