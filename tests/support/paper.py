"""Printing a page to a real PDF, and reading it back."""

from io import BytesIO

from pypdf import PdfReader

PAPERS = ["A4", "Letter"]


def printed(page, paper):
    """The text of each sheet of paper."""
    return [sheet.extract_text() for sheet in PdfReader(BytesIO(page.pdf(format=paper))).pages]
