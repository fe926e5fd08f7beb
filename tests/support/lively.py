"""Random hands in which the rare things happen often: under calls, tens, blitzes and recracks."""

from itertools import combinations
from typing import NamedTuple

from sheepshead.actions import CRACK, DECLINE, GO_ALONE, PASS, PICK, PLAY, RECRACK, Action
from sheepshead.cards import CARDS_OF, DECK, JACKS, QUEENS, TRUMP, in_order, without
from sheepshead.deal import Deal, random_deal, speaking_order
from sheepshead.hand.decide import act, legal_actions
from sheepshead.hand.state import new_hand
from sheepshead.rules import Rules

ACES, TENS = ("AC", "AS", "AH"), ("TC", "TS", "TH")
SHOWS = [QUEENS[:2], QUEENS[2:], *combinations(JACKS, 3), ("QC", "QH"), JACKS]
SHOWS += [JACKS[:2], JACKS[2:], JACKS[1:3]]
"""Every blitz, and two that are not."""

EAGERNESS = {"go_alone": 0.15, "call": 3, "crack": 3, "recrack": 3}


class Script(NamedTuple):
    """A hand as far as it went."""

    rules: Rules
    deal: Deal
    moves: tuple[tuple[int, Action], ...]

    def hands(self):
        """The hand as dealt, and after each move."""
        hands = [new_hand(self.rules, self.deal)]
        for move in self.moves:
            hands.append(act(hands[-1], *move))
        return hands


def lively_script(rules, rng):
    """A whole hand. The picker is often dealt the cards for an unusual call."""
    dealer = rng.randrange(rules.players)
    order = speaking_order(rules.players, dealer)
    picker = rng.choice([*order[:2] * 3, *order, None, None])
    deal = random_deal(rules, dealer, rng)
    if picker is not None and rules.partner == "called_ace":
        trump = rng.sample(CARDS_OF[TRUMP], 8)
        deal = _stacked(deal, picker, rng.choice([(), ACES, trump, [*trump[1:], "AC"]]), rng)
    hand, moves = new_hand(rules, deal), []
    while hand.turn is not None:
        moves.append(_any_move(hand, picker, rng))
        hand = act(hand, *moves[-1])
    return Script(rules, deal, tuple(moves))


def lively_action(actions, rng):
    """First a type and then one of its actions, so that 28 buries do not drown one call."""
    kinds = list(dict.fromkeys(action.type for action in actions))
    [kind] = rng.choices(kinds, [EAGERNESS.get(kind, 1) for kind in kinds])
    return rng.choice([action for action in actions if action.type == kind])


def conceivable_actions(held, blind_size):
    """Every action that could be legal for a seat with these cards, and many that never are."""
    other = without(DECK, held)[0]
    actions = [PASS, PICK, GO_ALONE, CRACK, RECRACK, DECLINE, *PLAY.values()]
    actions += [Action(kind, blitz=show) for kind in ("pick", "crack", "recrack") for show in SHOWS]
    actions += [Action("choose", no_pick=kind) for kind in ("leaster", "doubler", "moster")]
    actions += [Action("call", card) for card in (*ACES, *TENS, *JACKS, "AD")]
    actions += [Action("call", "AH", other), Action("bury", cards=(other, *held[1:blind_size]))]
    if len(held) > 6:  # only then can the blind be among them
        actions += [Action("call", card, under) for card in (*ACES, "TH") for under in held]
        actions += [Action("bury", cards=cards) for cards in combinations(held, blind_size)]
        actions += [Action("bury", cards=cards) for cards in (held[:1], held[:1] * blind_size)]
    return actions


def with_cards_swapped(deal, swaps):
    def swapped(cards):
        return in_order(swaps.get(card, card) for card in cards)

    return Deal(deal.dealer, tuple(map(swapped, deal.hands)), swapped(deal.blind))


def _stacked(deal, picker, wanted, rng):
    held = deal.hands[picker] + deal.blind
    spare = list(without(held, tuple(wanted)))
    rng.shuffle(spare)
    pairs = dict(zip(without(tuple(wanted), held), spare, strict=False))
    return with_cards_swapped(deal, pairs | {spare: card for card, spare in pairs.items()})


def _any_move(hand, picker, rng):
    seat = hand.turn
    if hand.window and rng.random() < 0.75:
        seat = rng.choice([each for each in hand.order if legal_actions(hand, each)])
    actions = legal_actions(hand, seat)
    if hand.phase == "pick":
        actions = [each for each in actions if (each != PASS) == (seat == picker)] or actions
    return seat, lively_action(actions, rng)
