"""The words that the format fixes. Exported texts depend on them, so they change only with it."""

from typing import Final

HEADINGS: Final[dict[str, tuple[str, ...]]] = {
    "format": ("format",),
    "title": ("title",),
    "players": ("names",),
    "dealer": ("dealer",),
    "rules": ("rules",),
    "doublers": ("doublers",),
    "blind": ("blind",),
    "result": ("result", "kind"),
    "picker": ("result", "picker"),
    "partner": ("result", "partner"),
    "trick winners": ("result", "trick_winners"),
    "points": ("result", "points"),
    "picking points": ("result", "picking_points"),
    "multiplier": ("result", "multiplier"),
    "payments": ("result", "payments"),
    "why": ("result", "explanation"),
    "table": ("table_id",),
    "number": ("number",),
    "people": (),
    "bots": (),
    "dealt": ("dealt_at",),
    "ended": ("ended_at",),
    "times": (),
    "commitment": ("proof", "commitment"),
    "link": ("proof", "link"),
    "seed": ("proof", "seed"),
    "entropy": ("proof", "entropy"),
    "remark": ("remarks",),
    "assumed": ("assumed",),
    "ids": ("player_ids",),
    "signature": ("signature",),
    "ruling": ("rulings",),
}
"""What may stand before a colon, and the JSON field that it fills."""

LATER_HEADINGS: Final = ("remark", "assumed", "ids", "signature", "ruling")
"""Headings only beside `Format: 2`. In release 1.0.0 they could start a title, or be a name."""

REPEATABLE: Final = ("why", "times", "entropy", "remark", "assumed", "signature", "ruling")
ACTORS: Final = {"people": "person", "bots": "bot"}

RESERVED: Final = frozenset(
    """passes pass passed picks pick picked up calls call called goes go went alone go_alone
    buries bury buried cracks crack cracked recracks recrack recracked re-cracks re-crack
    re-cracked declines decline declined plays play played leads lead led holds has held had sits
    sat out - showing blitzing blitz with a all everyone everybody none nobody , ; and & then seat
    trick under""".split()  # noqa: SIM905
)
"""A name with one of these in it is written in quotes. Exported texts depend on just this list."""
