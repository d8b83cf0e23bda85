"""`/sums`: five meadows a day, which grow and ease with the player."""
