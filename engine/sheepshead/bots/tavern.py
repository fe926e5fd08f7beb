"""`tavern`: bids as people do, and plays its cards as `expert` does."""

from random import Random

from msgspec.structs import replace

from sheepshead.actions import GO_ALONE, PASS, Action
from sheepshead.analysis.conventions import is_a_clear_pick, would_be_alone
from sheepshead.bots.club import bidding, burying, club_bot
from sheepshead.bots.expert import expert_bot
from sheepshead.cards import JACKS, QUEENS, TRUMP, of_suit
from sheepshead.hand.view import SeatView


def tavern_bot(view: SeatView, rng: Random) -> Action | None:
    hand, legal = view.hand, view.legal_actions
    if hand.phase == "bury":
        if GO_ALONE in legal and burying.call_or_bury(view) == GO_ALONE:
            return GO_ALONE
        legal = [each for each in legal if each != GO_ALONE]
    elif hand.phase != "play":
        return bid(view, rng)
    elif doubled := bidding.crack(view):
        return doubled
    else:
        legal = [each for each in legal if each.type == "play"]
    return expert_bot(replace(view, legal_actions=legal), rng)


def bid(view: SeatView, rng: Random) -> Action | None:
    """`club`'s bids, but with a partner to come it picks by counting trump and queens."""
    if PASS not in view.legal_actions or would_be_alone(view):
        return club_bot(view, rng)
    cards, late = view.hand.cards, view.you in view.hand.order[-2:]
    trump, queens = len(of_suit(cards, TRUMP)), len({*cards} & {*QUEENS})
    has_jack = not {*cards}.isdisjoint(JACKS)
    fair = trump == 4 and has_jack
    on_the_end = late and (trump == 4 or (trump == 3 and queens and has_jack))
    if not (is_a_clear_pick(view) or fair or on_the_end):
        return PASS
    picks = [each for each in view.legal_actions if each != PASS]
    return bidding.pick(replace(view, legal_actions=picks))
