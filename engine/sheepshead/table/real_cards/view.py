"""How a table with real cards stands for its next hand."""

from typing import Annotated

from msgspec import Struct

from sheepshead.rules import WHEN_ALL_PASS, AllPass, Rules
from sheepshead.table.real_cards.dealing import FEWEST, carried_after, next_dealer, rules_now
from sheepshead.table.real_cards.keys import Asker, scorekeeper_key, why_not_scorekeeper
from sheepshead.table.real_cards.scoring import why_closed
from sheepshead.table.real_cards.state import EnteredHand, RealCards, TableTotals
from sheepshead.table.state import Table


class RealCardsView(Struct, frozen=True):
    """What a scorekeeper needs, to enter the next hand."""

    present: Annotated[tuple[int, ...], "The seats of those at the table, clockwise."]
    next_hand: Annotated[int | None, "The next hand's number. Null if no more can be entered."]
    dealer: Annotated[int | None, "Null if everyone has left."]
    playing: Annotated[tuple[int, ...], "In speaking order. Empty if there are too few to play."]
    doublers: Annotated[int, "How many fall on the next hand."]
    all_pass: Annotated[tuple[AllPass, ...], "What can follow if all pass. Empty if one must pick."]
    rules: Annotated[Rules, "Those of the next hand."]
    totals: Annotated[tuple[TableTotals, ...], "Entered by the host. The last are in force."]
    may_score: Annotated[bool, "Whether the viewer is the host, or sent a key that works."]
    scorekeeper_key: Annotated[str | None, "Shown to the host. Send it as `X-Scorekeeper-Key`."]


def real_cards_view(table: Table, real: RealCards, asker: Asker) -> RealCardsView:
    present, carried = real.present, carried_after(real.lines)
    rules = carried.rules(rules_now(table.settings.rules, real))
    dealer, playing = next_dealer(real), tuple[int, ...]()
    if dealer is not None and len(present) >= FEWEST:
        playing = EnteredHand(present, present.index(dealer), 0, None).playing
    return RealCardsView(
        present=present,
        next_hand=None if why_closed(table) else len(real.lines) + 1,
        dealer=dealer,
        playing=playing,
        doublers=carried.doublers(rules),
        all_pass=WHEN_ALL_PASS[rules.no_pick],
        rules=rules,
        totals=real.totals,
        may_score=why_not_scorekeeper(table, asker) is None,
        scorekeeper_key=scorekeeper_key(table) if asker.player_id == table.host_id else None,
    )
