"""Logging."""

import logging


def start_logging() -> None:
    logging.basicConfig(level=logging.WARNING)
