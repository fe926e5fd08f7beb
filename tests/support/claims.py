"""Every sentence that the coach can say, with what must be so for it to be true."""

import re

from msgspec.structs import replace

from sheepshead.actions import PLAY
from sheepshead.cards import (
    CARDS_OF,
    FAIL_SUITS,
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


def takes_over(case, who, points):
    return ally_has_it(case, who) and case.takes and case.pot == count(points)


def foe_can_beat_the_holder(case):
    return any(
        case.holder((seat, card)) == seat
        for seat in case.later
        for card in playable(case.after, seat)
        if not case.friend(seat) and card != case.hand.under
    )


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


def stronger_than(card):
    return higher_than(card) + CARDS_OF[TRUMP] * (SUIT[card] != TRUMP)


def unseen_above(case, card):
    others = [cards for seat, cards in enumerate(case.hand.cards) if seat != case.me]
    return sum(
        each in higher_than(card) for pile in (*others, case.hand.deal.blind) for each in pile
    )


def keeps_stronger(case, words):
    stronger = {*case.cards} - {case.hand.under} & {*stronger_than(case.card)}
    if counted := re.fullmatch(r"your (\d) (?:higher )?(\w+)", words):
        return len(of_suit(stronger, counted[2])) == int(counted[1])
    return set() < {*re.findall(CARD, words)} <= stronger


def is_worth(case, points):
    return POINTS[case.card] == count(points)


def schmears(case, points):
    return gives(case, points) and count(points) > min(map(POINTS.get, case.cards))


def length(case, suit):
    return len(of_suit(case.held, suit))


def voids(case, suit):
    is_last = of_suit(case.held, suit) == (case.card,) and length(case, TRUMP)
    return is_last and case.maybe(lambda c: c.others_hold(CARDS_OF[suit]))


def may_trump(case, seat):
    def holds_any(c, suit):
        return of_suit(without(c.hand.cards[seat], (c.hand.under,)), suit)

    is_out = case.surely(lambda c: not holds_any(c, SUIT[c.card]))
    return is_out and case.maybe(lambda c: holds_any(c, TRUMP))


def may_be_either(case, seat):
    sides = [case.maybe(lambda c, so=so: c.friend(seat) == so) for so in (True, False)]
    return case.holder() == seat and all(sides)


def friend_may_take_it(case):
    foe_has_it = case.surely(lambda c: not c.friend(c.holder()))
    return foe_has_it and case.maybe(lambda c: c.beaters(friend=True))


def picking_side_follows(case):
    return all(
        card == case.hand.under or SUIT[card] == case.after.led
        for seat in (case.hand.picker, case.hand.partner)
        for card in playable(case.after, seat)
    )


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
CARD = r"\b[AKQJT987][CSHD]\b"
UNSEEN = r"(\d+) higher (?:card is|cards are) unseen"
ALLY = "(Your side|Your partner|The picker)"

CLAIMS = {
    # Bids
    f"Stay out with {HOLDING}, and (.*)": lambda c, h, what: holds(c, h) and after_a_pass(c, what),
    f"Take the blind with {HOLDING}, and have the lead": lambda c, h: (
        holds(c, h) and c.me == c.hand.order[0]
    ),
    rf"Take the blind with {HOLDING}, after (\d) pass(?:es)?": lambda c, h, passes: (
        holds(c, h) and c.me == c.hand.order[int(passes)]
    ),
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
    "That keeps (.*) to take tricks with": lambda c, cards: all(
        {card, *higher_than(card)} <= {*c.held} - {*c.bury} for card in re.findall(CARD, cards)
    ),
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
    f"A higher trump may take the trick(?:, with your {POINT})?": lambda c, points: (
        foe_may_beat(c) and (not points or is_worth(c, points))
    ),
    f"Lead the called suit, with {POINT}, to bring the called card home": lambda c, points: (
        leads_called(c) and c.friend(c.hand.picker) and is_worth(c, points)
    ),
    "(?:A|Another) defender may trump it": lambda c: c.maybe(defender_trumps),
    f"Lead the called suit, with {POINT}: no defender can trump it": lambda c, points: (
        leads_called(c) and is_worth(c, points) and c.surely(lambda d: not defender_trumps(d))
    ),
    f"Lead the called suit, with {POINT}: the picking side must follow": lambda c, points: (
        leads_called(c) and is_worth(c, points) and c.surely(picking_side_follows)
    ),
    r"Lead (\w+), which the picker can take only by spending a trump": lambda c, suit: (
        suit == c.after.led and not c.friend(c.hand.picker) and may_trump(c, c.hand.picker)
    ),
    r"Nobody else has a higher card in (\w+)": lambda c, suit: (
        suit == SUIT[c.card] and c.surely(lambda d: not d.others_hold(higher_than(d.card)))
    ),
    "It wins unless it is trumped": foe_may_beat,
    r"It wins unless it is trumped, but seat (\d) is out of (\w+)": lambda c, seat, suit: (
        suit == c.after.led and may_trump(c, int(seat))
    ),
    "It may draw the picker's last trump": lambda c: (
        c.me == c.hand.partner
        and c.maybe(
            lambda d: d.after.led == TRUMP and len(of_suit(d.hand.cards[d.hand.picker], TRUMP)) == 1
        )
    ),
    r"Lead your last card in (\w+), to be ready to trump in": lambda c, suit: (
        not c.hand.trick and voids(c, suit)
    ),
    "Lead your long suit through the picker, who is not last": lambda c: (
        c.hand.picker in c.later[:-1]
        and [suit for suit in FAIL_SUITS if length(c, suit) >= length(c, c.after.led)]
        == [c.after.led]
    ),
    rf"Lead (\w+) cheaply, with {POINT}": lambda c, suit, points: (
        suit == c.after.led and is_worth(c, points) and count(points) < 4
    ),
    rf"Lead (\w+) while your side may take its {POINT}": lambda c, suit, points: (
        suit == c.after.led and is_worth(c, points) and c.maybe(lambda d: d.beaters(friend=True))
    ),
    "So may the other side": foe_may_beat,
    r"Lead (\w+), and be rid of (\w+)": lambda c, suit, card: (suit, card) == (c.after.led, c.card),
    f"It risks {POINT}": lambda c, points: is_worth(c, points) and foe_may_beat(c),
    # What is saved
    "That saves your trump": lambda c: SUIT[c.card] != TRUMP and of_suit(c.held, TRUMP),
    "That keeps (.*) for later": keeps_stronger,
    "It is your highest, and so the hardest to beat": lambda c: (
        len(c.cards) > 1 and not {*c.cards} - {c.hand.under} & {*stronger_than(c.card)}
    ),
    # Taking a trick
    f"{ALLY} has the trick so far: make it harder to beat, for {POINT}": (
        lambda c, who, points: takes_over(c, who, points) and c.maybe(foe_can_beat_the_holder)
    ),
    f"{ALLY} has the trick so far: take it over for the lead, for {POINT}": (
        lambda c, who, points: (
            takes_over(c, who, points) and c.surely(lambda d: not foe_can_beat_the_holder(d))
        )
    ),
    f"Trump in, for {POINT}": lambda c, points: (
        c.takes and SUIT[c.card] == TRUMP != c.hand.led and c.pot == count(points)
    ),
    f"Go for the trick, for {POINT}": lambda c, points: c.takes and c.pot == count(points),
    f"You play last: take the trick, for {POINT}": lambda c, points: (
        c.after.tricks[-1].winner == c.me and not c.later and c.pot == count(points)
    ),
    "A later seat may still beat it": foe_may_beat,
    "Only your own side can beat it": only_friends_beat,
    "Nobody after you can beat it": unbeatable,
    "This makes sure of the hand": lambda c: c.surely(Case.wins_anyhow),
    # Giving to one
    f"The trick is safe for your side: give it {POINT}": lambda c, n: gives(c, n) and is_safe(c),
    f"The trick is safe for your side: give it {POINT}, and keep (.*) for later": (
        lambda c, points, kept: (
            gives(c, points)
            and is_safe(c)
            and re.findall(CARD, kept) == [each for each in c.cards if POINTS[each] > count(points)]
        )
    ),
    "The trick is safe for your side, but keep your bigger points for later": lambda c: (
        is_safe(c) and POINTS[c.card] < max(map(POINTS.get, c.cards))
    ),
    "The trick is safe for your side, and you have little to give it": lambda c: (
        is_safe(c) and max(map(POINTS.get, c.cards)) < 4
    ),
    f"{ALLY} has the trick so far: add {POINT}": lambda c, who, points: (
        ally_has_it(c, who) and schmears(c, points)
    ),
    f"{ALLY} has the trick, but may lose it: give it (?:only )?{POINT}": lambda c, who, points: (
        ally_has_it(c, who) and gives(c, points) and foe_may_beat(c)
    ),
    f"Let the trick go, and give it {POINT}": lambda c, points: gives(c, points) and is_lost(c),
    rf"Add {POINT}, betting that seat (\d) is on your side": lambda c, points, seat: (
        schmears(c, points) and may_be_either(c, int(seat))
    ),
    rf"Give it (?:only )?{POINT}, in case seat (\d) is against you": lambda c, points, seat: (
        gives(c, points) and may_be_either(c, int(seat))
    ),
    f"A friend after you may take the trick: add {POINT}": lambda c, points: (
        schmears(c, points) and friend_may_take_it(c)
    ),
    f"Give it (?:only )?{POINT}, in case the other side keeps the trick": lambda c, points: (
        gives(c, points) and friend_may_take_it(c)
    ),
    f"Keep (.*) for later, and give up {POINT}": lambda c, kept, points: (
        schmears(c, points) and is_lost(c) and keeps_stronger(c, kept)
    ),
    rf"Be rid of (\w+) now, and give up its {POINT}": lambda c, card, points: (
        card == c.card and schmears(c, points) and is_lost(c)
    ),
    f"Give up {POINT}: you have nothing cheaper to play": lambda c, points: (
        gives(c, points) and is_lost(c) and POINTS[c.card] == min(map(POINTS.get, c.cards))
    ),
    "Trump the called suit: the picking side must follow, so the trick is your side's": lambda c: (
        c.takes
        and c.hand.led == SUIT[c.hand.called]
        and c.surely(lambda d: not d.beaters(friend=False))
    ),
    f"It adds {POINT}": is_worth,
    f"The called card takes this trick unless a defender trumps it: (?:add|put in) {POINT}": (
        lambda c, points: called_card_wins(c, points) and c.maybe(defender_trumps)
    ),
    f"The called card will take this trick: (?:add|put in) {POINT}": lambda c, points: (
        called_card_wins(c, points) and c.surely(lambda d: not defender_trumps(d))
    ),
    r"It leaves you out of (\w+), ready to trump in": voids,
    # With no picker
    r"Stay under, and be rid of (\w+)( points)? on another's trick": lambda c, what, points: (
        gives(c, what) if points else not c.takes and what == c.card
    ),
    "You need one trick to win a leaster": needs_trick,
    f"Take this one, for {POINT}": lambda c, n: unbeatable(c) and c.pot == count(n),
    rf"Any card of yours takes this trick: be rid of (\w+), for {POINT}": (
        lambda c, card, points: (
            (card, count(points)) == (c.card, c.pot)
            and all(unbeatable(Case(c.hand, PLAY[each])) for each in c.cards)
        )
    ),
    rf"Take this trick, for {POINT}, so that (\w+) takes no dearer one": (
        lambda c, points, card: (card, count(points)) == (c.card, c.pot) and unbeatable(c)
    ),
    f"Try for the trick that a leaster needs, for {POINT}": lambda c, points: (
        needs_trick(c) and c.takes and c.pot == count(points)
    ),
    "A later seat can beat it": lambda c: c.maybe(Case.beaters),
    r"Be rid of (\w+) while a later seat can beat it": lambda c, card: (
        c.takes and card == c.card and c.maybe(Case.beaters)
    ),
    f"Lead low, for someone else to take: {UNSEEN}": lambda c, higher: (
        c.card[0] in "789" and unseen_above(c, c.card) == int(higher) and c.maybe(Case.beaters)
    ),
    rf"Be rid of (\w+) while it can be beaten: {UNSEEN}": lambda c, card, higher: (
        (card, int(higher)) == (c.card, unseen_above(c, card)) and c.maybe(Case.beaters)
    ),
    "If it holds, you have the trick that a leaster needs": needs_trick,
}
