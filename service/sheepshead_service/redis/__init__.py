"""Connections to Redis: one server, Sentinel or Cluster. Nothing here knows the game."""
