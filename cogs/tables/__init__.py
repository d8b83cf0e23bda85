"""Starting, finding and ending games of any kind."""
