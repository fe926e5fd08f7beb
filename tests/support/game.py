"""Hands in card notation, for tests that read like the rules.

    game = dealt("QC QS AD TD 9D AC / QH QD", blind="7S 7H", preset="called_ace")
    game.do("0 pick QC QS, 0 call AH, 0 bury 7S AC, decline")
    assert game.refusal("1 AH") == "wrong_phase"

A move is a seat (left out, it is the seat on turn), then an action's type with its cards.
A card by itself is played.
"""

import pytest

from sheepshead.actions import DECLINE, PASS, PLAY, Action
from sheepshead.cards import DECK, without
from sheepshead.deal import Deal, check_deal, speaking_order
from sheepshead.errors import Refusal
from sheepshead.hand.decide import act, legal_actions
from sheepshead.hand.settle import settle
from sheepshead.hand.state import new_hand
from sheepshead.hand.view import hand_view
from sheepshead.options import make_rules


def cards(text):
    return tuple(text.replace("/", " ").split())


def action(text):
    kind, *named = cards(text)
    if kind in PLAY:
        return PLAY[kind]
    if kind == "choose":
        return Action(kind, no_pick=named[0])
    if kind == "call":
        return Action(kind, named[0], named[2] if "under" in named else "")
    return Action(kind, **{"cards" if kind == "bury" else "blitz": tuple(named)})


def written(move):
    under = ["under", move.under] if move.under else []
    words = [move.type, move.no_pick, move.card, *under, *move.cards, *move.blitz]
    return move.card if move.type == "play" else " ".join(filter(None, words))


def dealt(hands="", blind="", *, first=0, doublers=0, preset="standard", **options):
    """Hands by seat, between slashes. Seat `first` speaks first. Cards not named are filled in."""
    rules = make_rules(preset, **options)
    dealer = (first - 1) % rules.players
    named = [cards(hand) for hand in hands.split("/")] + [()] * rules.players
    rest = iter(without(DECK, cards(f"{hands} {blind}")))

    def filled(pile, size):
        return (*pile, *[next(rest) for _ in range(size - len(pile))])

    order = speaking_order(rules.players, dealer)
    piles = [filled(named[s], rules.hand_size * (s in order)) for s in range(rules.players)]
    deal = Deal(dealer, tuple(piles), filled(cards(blind), rules.blind_size))
    check_deal(deal, rules)
    return Game(new_hand(rules, deal, doublers))


def played(tricks, bids, **options):
    """The result of a hand given by its tricks, each in seat order. The blind is what is left."""
    rows = [cards(trick) for trick in tricks.split("/")]
    game = dealt("/".join(map(" ".join, zip(*rows, strict=True))), **options)
    game.do(bids.replace("the blind", " ".join(game.hand.deal.blind))).decline()
    while game.hand.turn is not None:
        game.do(rows[len(game.hand.tricks)][game.hand.turn])
    return settle(game.hand)


class Game:
    def __init__(self, hand):
        self.hand = hand

    def do(self, moves):
        for move in moves.split(","):
            self.hand = act(self.hand, *self._move(move))
        return self

    def play(self, plays):
        """Cards in turn, once all who are still to be asked have declined."""
        return self.decline().do(",".join(cards(plays)))

    def pass_to(self, seat):
        while self.hand.turn != seat:
            self.hand = act(self.hand, self.hand.turn, PASS)
        return self

    def decline(self):
        while self.hand.asking:
            self.hand = act(self.hand, self.hand.turn, DECLINE)
        return self

    def finish(self):
        """The result, once every seat has made its first legal move to the end."""
        while (seat := self.hand.turn) is not None:
            self.hand = act(self.hand, seat, legal_actions(self.hand, seat)[0])
        return settle(self.hand)

    def legal(self, seat=None, starting=""):
        moves = legal_actions(self.hand, self.hand.turn if seat is None else seat)
        return [text for text in map(written, moves) if text.startswith(starting)]

    def playable(self):
        return " ".join(move for move in self.decline().legal() if move in PLAY)

    def view(self, seat=None):
        return hand_view(self.hand, seat)

    def refused(self, move):
        with pytest.raises(Refusal) as caught:
            act(self.hand, *self._move(move))
        return caught.value

    def refusal(self, move):
        return self.refused(move).code

    def _move(self, text):
        first, _, rest = text.strip().partition(" ")
        return (int(first), action(rest)) if first.isdigit() else (self.hand.turn, action(text))
