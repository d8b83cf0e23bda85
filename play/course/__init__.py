"""Learning a game by doing: a few steps of one move each. Nothing of it is stored."""
