"""What the bot does by the calendar: its announcements, and passing on the champion's role."""
