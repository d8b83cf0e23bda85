"""Every use case, behind `play.app.App`. Knows neither Discord nor SQL."""
