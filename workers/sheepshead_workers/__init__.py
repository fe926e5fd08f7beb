"""The dispatcher and the RQ jobs. Nothing here is public."""
