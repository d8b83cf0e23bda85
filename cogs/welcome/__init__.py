"""The first post on a server, and **Set up**."""
