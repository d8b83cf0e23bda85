"""What belongs to one person: their choices, their level, and being forgotten."""
