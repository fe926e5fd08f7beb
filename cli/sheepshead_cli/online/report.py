"""What a bot's author is told as it plays."""

import asyncio
from collections import Counter
from contextlib import suppress
from typing import Final

from sheepshead.table.view import TableView
from sheepshead_cli.online.replies import Profile, Rating
from sheepshead_cli.online.server import CannotPlay, Server
from sheepshead_cli.terminal import Terminal

_RATING_WAIT_SECONDS: Final = 15


def say(line: str, *, errors: bool = False) -> None:
    terminal = Terminal(errors=errors)
    try:
        terminal.say(terminal.text(line))
    except (SystemExit, OSError):  # rich exits on a broken pipe, which would leave the seek behind
        raise CannotPlay("The output can no longer be written.") from None


def warn(line: str) -> None:
    with suppress(CannotPlay):
        say(line, errors=True)


def table_link(server: Server, table_id: str) -> str:
    return f"{server.url}/tables/{table_id}"


class Results:
    """A line for each finished table."""

    def __init__(self, server: Server, player_id: str) -> None:
        self._server, self._profile = server, f"/v1/players/{player_id}"
        self._rated_tables = Counter[str]()

    async def begin(self) -> None:
        ratings = (await self._server.get(self._profile, Profile)).ratings
        self._rated_tables.update({each.pool_id: each.tables for each in ratings})

    async def tell(self, view: TableView, seat: int) -> None:
        place = f", place {view.ranks[seat]} of {len(view.seats)}" if view.ranks else ""
        rated = "Not rated."
        if view.pool_id:
            rated = "The rating is still to come."
            with suppress(TimeoutError):
                async with asyncio.timeout(_RATING_WAIT_SECONDS):
                    now = await self._next_rating(view.pool_id)
                rank = f", number {now.rank} on the ladder" if now.rank else ""
                rated = f"Rating {now.rating:+.2f} ± {now.interval:.2f}{rank}."
        link = table_link(self._server, view.id)
        say(f"Score {view.seats[seat].score:+}{place}. {rated} {link}")

    async def _next_rating(self, pool_id: str) -> Rating:
        """A table is counted a moment after it finishes."""
        self._rated_tables[pool_id] += 1
        tables = self._rated_tables[pool_id]
        while True:
            for rating in (await self._server.get(self._profile, Profile)).ratings:
                if rating.pool_id == pool_id and rating.tables >= tables:
                    return rating
            await asyncio.sleep(0.25)
