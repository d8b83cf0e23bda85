"""The `purrnyard` command."""
