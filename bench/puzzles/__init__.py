"""Mining the boop puzzles, proving them again, and timing the answers."""
