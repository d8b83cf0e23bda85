"""All that knows Discord: commands, taps, and the delivery of messages."""
