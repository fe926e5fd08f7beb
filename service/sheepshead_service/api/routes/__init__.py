"""The operations of the API, in the order of the spec."""

from typing import Final

from sheepshead_service.api.routes import (
    analysis,
    disputes,
    entrants,
    events,
    hands,
    health,
    lobby,
    players,
    replays,
    rules,
    seats,
    tables,
    tournaments,
)

GROUPS: Final = tuple(
    module.routes
    for module in (
        players,
        rules,
        tables,
        lobby,
        seats,
        events,
        hands,
        replays,
        disputes,
        tournaments,
        entrants,
        analysis,
        health,
    )
)
