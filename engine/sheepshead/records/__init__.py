"""Records: one hand, whole, that needs no server."""
