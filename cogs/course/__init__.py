"""The courses that teach each game by doing. A game has its part in the module of its name."""
