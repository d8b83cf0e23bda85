"""Computer players: a seat's view goes in, a move comes out."""
