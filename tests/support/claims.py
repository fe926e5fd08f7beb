"""Every sentence that the coach can say, with what must be so for it to be true."""

import re

from msgspec.structs import replace

from sheepshead.cards import (
    CARDS_OF,
    JACKS,
    POINTS,
    QUEENS,
    SUIT,
    TRUMP,
    of_suit,
    points_of,
    without,
)
from sheepshead.hand.decide import act, legal_actions
from sheepshead.hand.tricks import playable
from sheepshead.hand.view import seat_view
from tests.support.open_cards import Case


def count(words):
    return {"no": 0, "a": 1, None: 0}.get(words) if words in ("no", "a", None) else int(words)


def holds(case, holding):
    trump, queens, jacks = (
        re.search(rf"(\w+) {name}", holding) for name in ("trump", "queen", "jack")
    )
    said = [count(each and each[1]) for each in (trump, queens, jacks)]
    return said == [len({*case.held} & {*each}) for each in (CARDS_OF[TRUMP], QUEENS, JACKS)]


def ally_has_it(case, who):
    role = {case.hand.picker: "Your partner", case.hand.partner: "The picker"}
    return who == role.get(case.me, "Your side") and case.surely(lambda c: c.friend(c.holder()))


def is_safe(case):
    return not case.takes and case.surely(
        lambda c: c.friend(c.holder()) and not c.beaters(friend=False)
    )


def foe_may_beat(case):
    return case.maybe(lambda c: c.beaters(friend=False))


def only_friends_beat(case):
    return case.surely(lambda c: not c.beaters(friend=False)) and case.maybe(Case.beaters)


def unbeatable(case):
    return case.takes and case.surely(lambda c: not c.beaters())


def gives(case, points):
    return not case.takes and POINTS[case.card] == count(points)


def needs_trick(case):
    taken = any(trick.winner == case.me for trick in case.hand.tricks)
    return case.hand.no_pick == "leaster" and case.hand.rules.leaster_needs_trick and not taken


def leads_called(case):
    return not case.hand.trick and case.hand.duties and SUIT[case.card] == SUIT[case.hand.called]


def is_lost(case):
    return case.surely(lambda c: not c.friend(c.holder()) and not c.beaters(friend=True))


def called_card_wins(case, points):
    hand, to_come = case.hand, case.hand.partner in case.later
    holder = to_come and case.holder((case.me, case.card), (hand.partner, hand.called))
    return to_come and holder == hand.partner and POINTS[case.card] == count(points)


def higher_than(card):
    return CARDS_OF[SUIT[card]][: CARDS_OF[SUIT[card]].index(card)]


def unseen(case):
    others = [cards for seat, cards in enumerate(case.hand.cards) if seat != case.me]
    return [card for cards in (*others, case.hand.deal.blind) for card in cards]


def defender_trumps(case):
    hand = case.after
    defenders = [seat for seat in case.later if seat not in (hand.picker, hand.partner)]
    return any(of_suit(playable(hand, seat), TRUMP) for seat in defenders)


def times(case, action=None):
    """By how much the action multiplies the stakes."""
    after = act(case.hand, case.me, action or case.action)
    while after.phase == "recrack" and case.hand.phase == "recrack":  # to the end of a sealed round
        after = act(after, after.turn, replace(case.action, type="decline", blitz=()))
    return seat_view(after, case.me).hand.multiplier / seat_view(case.hand, case.me).hand.multiplier


def blitz_doubles(case):
    return times(case) == 2 * times(case, replace(case.action, blitz=()))


def unopposed(case):
    return not any(answer.recrack for answer in case.hand.sealed_answers)


def banks(case, points, voids, trump):
    kept = without(case.held, case.bury)
    out = re.findall("clubs|spades|hearts", voids or "")
    return (
        points_of(case.bury) == count(points)
        and len(of_suit(case.bury, TRUMP)) == count(trump)
        and not any(of_suit(kept, suit) for suit in out)
        and (not out or of_suit(kept, TRUMP))
    )


def is_shortest(case):
    calls = [each.card for each in legal_actions(case.hand, case.me) if each.type == "call"]
    lengths = {card: len(of_suit(case.held, SUIT[card])) for card in calls}
    return lengths[case.card] == min(lengths.values()) < max(lengths.values())


def after_a_pass(case, what):
    last = case.me == case.hand.order[-1]
    games = re.findall("leaster|doubler|moster|schwanzer", what)
    offered = [each.no_pick for each in legal_actions(case.after, case.me) if each.no_pick]
    return games == (offered or [case.after.no_pick]) if last else "next seat" in what


HOLDING, POINT = r"(\w+ trump(?: \(.*\))?)", r"(\w+) points"
ALLY = "(Your side|Your partner|The picker)"

CLAIMS = {
    # Bids
    f"Stay out with {HOLDING}, and (.*)": lambda c, h, what: holds(c, h) and after_a_pass(c, what),
    f"Take the blind with {HOLDING}": holds,
    "You hold the jack of diamonds, so you would have no partner": lambda c: (
        "JD" in c.held and not any(each.type == "call" for each in legal_actions(c.after, c.me))
    ),
    "The blitz is one more doubling, and shows those cards": lambda c: (
        not unopposed(c) or blitz_doubles(c)
    ),
    "The blitz shows those cards, and the table's limit .*": lambda c: (
        not unopposed(c) or not blitz_doubles(c)
    ),
    "The stakes are at this table's limit.*": lambda c: times(c) < 2,
    f"Double the stakes (?:back|against the picker), with {HOLDING}": lambda c, h: (
        holds(c, h) and times(c) >= 2
    ),
    f"Leave the stakes as they are, with {HOLDING}": holds,
    "It is all that you may say": lambda c: len(legal_actions(c.hand, c.me)) == 1,
    "You are asked so that nobody learns your side": lambda c: c.me != c.hand.picker,
    "Throw these cards in, and deal again with a doubler": lambda c: c.after.no_pick == "doubler",
    f"Play for the fewest points(, and at least one trick)?, with {HOLDING}": lambda c, trick, h: (
        holds(c, h) and bool(trick) == c.hand.rules.leaster_needs_trick
    ),
    # The call and the bury
    r"Call up: whoever has (\w+) is your partner": lambda c, jack: (
        jack == c.card and jack not in c.held
    ),
    r"Call (\w+), holding (\d) in (\w+)": lambda c, card, n, suit: (
        (card, suit, int(n)) == (c.card, SUIT[card], len(of_suit(c.held, suit)))
    ),
    r"Call \w+, and give up (\w+) to stand for (\w+): it cannot win": lambda c, under, suit: (
        (under, suit) == (c.action.under, SUIT[c.card])
    ),
    "No call is shorter, and a short suit is less often trumped": is_shortest,
    "It leaves you free to bury all your (.*)": lambda c, suits: all(
        any(
            {*each.cards} >= {*of_suit(c.held, suit)} > set()
            for each in legal_actions(c.after, c.me)
        )
        for suit in suits.split(" or ")
    ),
    rf"Bank {POINT}(?:, and be out of (.*), ready to trump in)?"
    r"(?:, at the price of (\d) trump)?": banks,
    "With the jack of diamonds a bury leaves you alone too, and tells nobody": lambda c: (
        "JD" in c.held and any(each.type == "bury" for each in legal_actions(c.hand, c.me))
    ),
    f"Take on the whole table with {HOLDING}, and share with nobody(, at double stakes)?": (
        lambda c, h, double: holds(c, h) and bool(double) == c.hand.rules.solo_doubles
    ),
    # Leads
    "It is the only card that you may play": lambda c: c.cards == [c.card],
    r"Lead (\w+) with the under card, to bring out your partner": lambda c, suit: (
        c.after.led == suit and playable(c.after, c.hand.partner) == (c.hand.called,)
    ),
    "Nobody can beat it: take the trick, and keep the lead": unbeatable,
    r"Lead (\w+): only your own side can beat it": lambda c, suit: (
        c.after.led == suit and only_friends_beat(c)
    ),
    "Lead trump, to draw it from the picking side": lambda c: not c.friend(c.hand.picker),
    "Lead trump, as a (partner|picker) usually does, to draw the defenders'": lambda c, who: (
        getattr(c.hand, who) == c.me and c.after.led == TRUMP
    ),
    "A higher one may (?:take the trick|win)": foe_may_beat,
    "Lead the called suit, and hope that no defender trumps it": lambda c: (
        leads_called(c) and c.friend(c.hand.picker) and c.maybe(defender_trumps)
    ),
    "Lead the called suit: no defender can trump it": lambda c: (
        leads_called(c) and c.surely(lambda d: not defender_trumps(d))
    ),
    "Lead the called suit: the picking side must follow": lambda c: (
        leads_called(c)
        and c.surely(
            lambda d: all(
                card == d.hand.under or SUIT[card] == d.after.led
                for seat in (d.hand.picker, d.hand.partner)
                for card in playable(d.after, seat)
            )
        )
    ),
    "Another defender may trump it": lambda c: c.maybe(defender_trumps),
    r"Nobody else has a higher card in (\w+)": lambda c, suit: (
        suit == SUIT[c.card] and c.surely(lambda d: not d.others_hold(higher_than(d.card)))
    ),
    "It may draw the picker's last trump": lambda c: (
        c.me == c.hand.partner
        and c.maybe(
            lambda d: d.after.led == TRUMP and len(of_suit(d.hand.cards[d.hand.picker], TRUMP)) == 1
        )
    ),
    "It wins unless it is trumped": foe_may_beat,
    rf"Lead (\w+), which risks {POINT}": lambda c, suit, points: (
        (suit, count(points)) == (c.after.led, POINTS[c.card]) and foe_may_beat(c)
    ),
    "The picker must play before the last seat does": lambda c: c.hand.picker in c.later[:-1],
    "That saves your trump": lambda c: SUIT[c.card] != TRUMP and of_suit(c.held, TRUMP),
    # Taking a trick
    f"{ALLY} has the trick so far: take it over, with {POINT} in it": lambda c, who, points: (
        ally_has_it(c, who) and c.takes and c.pot == count(points)
    ),
    f"Trump in, with {POINT} in it": lambda c, points: (
        c.takes and SUIT[c.card] == TRUMP != c.hand.led and c.pot == count(points)
    ),
    f"Go for the trick, with {POINT} in it": lambda c, points: c.takes and c.pot == count(points),
    f"You play last: take the trick, with {POINT} in it": lambda c, points: (
        c.after.tricks[-1].winner == c.me and not c.later and c.pot == count(points)
    ),
    "A later seat may still beat it": foe_may_beat,
    "Only your own side can beat it": only_friends_beat,
    "Nobody after you can beat it": unbeatable,
    "That makes sure of the hand": lambda c: c.surely(Case.wins_anyhow),
    # Giving to one
    f"The trick is safe for your side: give it {POINT}": lambda c, n: gives(c, n) and is_safe(c),
    "The trick is safe for your side, but keep your bigger points for later": lambda c: (
        is_safe(c) and POINTS[c.card] < max(map(POINTS.get, c.cards))
    ),
    "The trick is safe for your side, and you have little to give it": lambda c: (
        is_safe(c) and max(map(POINTS.get, c.cards)) < 4
    ),
    f"{ALLY} has the trick, but a later seat may beat it: (?:add|risk) {POINT}": (
        lambda c, who, points: ally_has_it(c, who) and gives(c, points) and foe_may_beat(c)
    ),
    f"Let the trick go, and give it {POINT}": lambda c, points: (
        gives(c, points) and c.maybe(lambda d: not d.friend(d.holder()))
    ),
    rf"Add {POINT}, betting that seat (\d) is on your side": lambda c, points, seat: (
        gives(c, points)
        and c.holder() == int(seat)
        and c.maybe(lambda d: d.friend(int(seat)))
        and c.maybe(lambda d: not d.friend(int(seat)))
    ),
    f"Add {POINT}, which are lost unless a friend after you takes the trick": lambda c, points: (
        gives(c, points)
        and c.surely(lambda d: not d.friend(d.holder()))
        and c.maybe(lambda d: d.beaters(friend=True))
    ),
    rf"Give up {POINT}, and keep (\w+) for later": lambda c, points, kept: (
        gives(c, points) and is_lost(c) and kept in c.cards and POINTS[kept] < POINTS[c.card]
    ),
    f"Give up {POINT}: you have nothing cheaper to play": lambda c, points: (
        gives(c, points) and is_lost(c) and POINTS[c.card] == min(map(POINTS.get, c.cards))
    ),
    "Trump the called suit: the picking side must follow, so the trick is your side's": lambda c: (
        c.takes
        and c.hand.led == SUIT[c.hand.called]
        and c.surely(lambda d: not d.beaters(friend=False))
    ),
    f"The called card takes this trick unless a defender trumps it: (?:add|put in) {POINT}": (
        lambda c, points: called_card_wins(c, points) and c.maybe(defender_trumps)
    ),
    f"The called card will take this trick: (?:add|put in) {POINT}": lambda c, points: (
        called_card_wins(c, points) and c.surely(lambda d: not defender_trumps(d))
    ),
    r"It leaves you out of (\w+), ready to trump in": lambda c, suit: (
        of_suit(c.held, suit) == (c.card,)
        and of_suit(c.held, TRUMP)
        and c.maybe(lambda d: d.others_hold(CARDS_OF[suit]))
    ),
    # With no picker
    r"Stay under, and be rid of (\w+)( points)? on another's trick": lambda c, what, points: (
        gives(c, what) if points else not c.takes and what == c.card
    ),
    "You need one trick to win a leaster, and this takes it": lambda c: (
        needs_trick(c) and unbeatable(c)
    ),
    "Take this trick, and be rid of a card that might take a dearer one": unbeatable,
    r"Be rid of (\w+) now, though it has the trick so far": lambda c, card: (
        c.takes and card == c.card
    ),
    "A later seat can beat it": lambda c: c.maybe(Case.beaters),
    r"Lead (\w+) with (\d+) higher unseen, for someone else to take": lambda c, suit, higher: (
        sum(card in higher_than(c.card) for card in unseen(c)) == int(higher)
        and c.maybe(Case.beaters)
    ),
    r"Be rid of (\w+) now, though only a trump can beat it": lambda c, card: (
        c.surely(lambda d: not d.others_hold(higher_than(card))) and c.maybe(Case.beaters)
    ),
    "If it holds, you have the trick that a leaster needs": needs_trick,
}
