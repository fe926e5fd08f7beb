"""Weighing a seat's choices: for the expert bot, the coach and the review."""
