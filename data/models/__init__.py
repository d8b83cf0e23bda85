"""The values and errors that repositories hand out. They hold no SQL, so any layer may use them."""
