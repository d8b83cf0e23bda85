"""The real process under load, on the loopback Discord of tests/. Each module is one command."""
