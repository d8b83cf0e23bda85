"""Looking back at a finished game, and playing on from it."""
