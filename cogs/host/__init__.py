"""What the bot does for its host: branding, emoji and the development server."""
