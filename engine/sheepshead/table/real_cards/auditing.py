"""Judging a scorekeeper's event again, from what it says was entered."""

from sheepshead.hand.scorekeeping import entry_of
from sheepshead.table.events import TableEvent
from sheepshead.table.real_cards import events as ev
from sheepshead.table.real_cards import scoring
from sheepshead.table.real_cards.dealing import rules_for
from sheepshead.table.real_cards.keys import Asker, scorekeeper_key
from sheepshead.table.real_cards.whole_hands import as_record
from sheepshead.table.state import Table


def entry_judged_again(before: Table, event: ev.Scoring) -> list[TableEvent]:
    """What the rules give, which should begin with the event. Raises if they refuse it."""
    if isinstance(event, ev.TotalsEntered):
        given = event.scores, event.picks_won, event.reason
        return scoring.enter_totals(before, event.player_id, *given)
    hand, dealer = event.hand, event.hand.present[event.hand.dealer]
    told: scoring.Told = None
    if event.cards:
        told = as_record(rules_for(before.settings.rules, len(hand.present)), hand, event.cards)
    elif hand.result:
        told = entry_of(hand.result).reseated(dict(enumerate(hand.present)))
    if isinstance(event, ev.HandEntered):
        return scoring.enter(
            before, Asker(before.host_id), told, event.number, dealer, hand.present
        )
    asker = Asker(event.player_id, scorekeeper_key(before))
    return scoring.correct(before, asker, event.number, told, dealer, event.reason, hand.present)
