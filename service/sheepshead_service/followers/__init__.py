"""All that is derived across logs."""
