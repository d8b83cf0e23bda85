"""What each message shows. A screen is built from a table and a viewer, and sends nothing."""
