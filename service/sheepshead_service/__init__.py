"""The Redis log and the HTTP API. The routes are public, and these modules are not."""
