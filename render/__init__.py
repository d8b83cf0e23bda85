"""A seat's view as pictures, emoji and words."""
