"""`/tournament`: its card, and its games' threads."""
