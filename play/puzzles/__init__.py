"""boop puzzles: the collection, an attempt at one, help, and which one comes next."""
