"""The notation's own words."""

from typing import Final

from sheepshead.actions import ActionType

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
    "ids": ("player_ids",),
    "signature": ("signature",),
    "ruling": ("rulings",),
}
"""What may stand before a colon, and the JSON field that it fills."""

SERVERS_OWN: Final = ("ids", "signature", "ruling")
"""Headings only beside `Format: 2`. In release 1.0.0 they could start a title, or be a name."""

REPEATABLE: Final = ("why", "times", "entropy", "signature", "ruling")
ACTORS: Final = {"people": "person", "bots": "bot"}

VERBS: Final[dict[ActionType, tuple[str, ...]]] = {
    "pass": ("passes", "pass", "passed"),
    "pick": ("picks", "pick", "picked", "picks up", "picked up"),
    "call": ("calls", "call", "called"),
    "go_alone": ("goes alone", "go alone", "went alone", "go_alone", "alone"),
    "bury": ("buries", "bury", "buried"),
    "crack": ("cracks", "crack", "cracked"),
    "recrack": ("recracks", "recrack", "recracked", "re-cracks", "re-crack", "re-cracked"),
    "decline": ("declines", "decline", "declined"),
    "play": ("plays", "play", "played"),
}
"""The first of each is the one that is written."""

ROUND: Final = {
    kind: kinds[0]
    for kinds in (
        ("pick", "pass"),
        ("bury", "call", "go_alone"),
        ("crack", "recrack", "decline"),
        ("play",),
    )
    for kind in kinds
}
"""Actions of one round share a line."""

LEADS: Final = ("leads", "lead", "led")
HOLDS: Final = ("holds", "has", "held", "had")
SITS_OUT: Final = ("sits out", "sat out", "out", "-")
SHOWING: Final = ("showing", "blitzing", "blitz", "with blitz", "with a blitz")
EVERYONE: Final = ("all", "everyone", "everybody")
NOBODY: Final = ("none", "nobody")
BETWEEN: Final = (",", ";", "and", "&", "then")

ALL_VERBS: Final = (*(verb for verbs in VERBS.values() for verb in verbs), *LEADS)

RESERVED: Final = frozenset(
    word
    for phrases in (ALL_VERBS, HOLDS, SITS_OUT, SHOWING, EVERYONE, NOBODY, BETWEEN)
    for phrase in (*phrases, "seat", "trick", "under")
    for word in phrase.split()
)
"""A name with one of these in it is written in quotes."""
