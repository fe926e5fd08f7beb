"""The operations of the API, in the order of the spec."""

from typing import Final

from sheepshead_service.api.routes import (
    analysis,
    app_feed,
    apps,
    disputes,
    entrants,
    events,
    hands,
    health,
    lobby,
    name_lists,
    players,
    pools,
    profiles,
    qr_codes,
    ratings,
    real_cards,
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
        profiles,
        apps,
        app_feed,
        rules,
        tables,
        lobby,
        pools,
        ratings,
        seats,
        events,
        hands,
        real_cards,
        replays,
        disputes,
        tournaments,
        entrants,
        name_lists,
        qr_codes,
        analysis,
        health,
    )
)
