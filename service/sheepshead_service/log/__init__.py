"""Event logs and their outbox. Nothing here knows any particular kind of log."""
