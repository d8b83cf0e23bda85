"""Asking somebody for a time zone, for whichever page needs one."""
