"""What a route can ask for. Nothing else leads from a request to a log."""
