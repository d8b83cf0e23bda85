"""What the bot does for its host: backups, branding, emoji and the development server."""
