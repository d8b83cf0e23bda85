"""Tables: lobby, turn, clock and result. Knows neither Discord nor SQL."""
