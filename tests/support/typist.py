"""A club member at a keyboard, who writes a hand down in a random mix of habits."""

from itertools import groupby
from random import Random

from msgspec import UNSET
from msgspec.structs import replace

from sheepshead.bots.random import random_bot
from sheepshead.cards import POINTS, without
from sheepshead.hand.decide import unjudged
from sheepshead.hand.settle import settlement_of
from sheepshead.hand.tricks import playable
from sheepshead.options import make_rules
from sheepshead.records.notation.house_rules import write_house_rules
from sheepshead.records.record import recorded
from sheepshead.records.referee import walk
from tests.support.records import any_rules, never_picks, played_record

RANKS = dict(zip("789TJQKA", "seven eight nine ten jack queen king ace".split(), strict=True))  # noqa: SIM905
SUITS = {"C": "club", "S": "spade", "H": "heart", "D": "diamond"}
SYMBOLS = dict(zip("CSHD", "♣♠♥♦", strict=True))
SPELLINGS = [
    lambda r, s: r + s,
    lambda r, s: (r.replace("T", "10") + s).lower(),
    lambda r, s: r.replace("T", "10") + SYMBOLS[s],
    lambda r, s: SYMBOLS[s] + r.replace("T", "10"),
    lambda r, s: s + r.replace("T", "10"),
    lambda r, s: f"{r.replace('T', '10')}-{s}",
    lambda r, s: f"{RANKS[r]} of {SUITS[s]}s",
    lambda r, s: f"the {r.replace('T', '10')} of {SUITS[s].title()}s",
    lambda r, s: f"{SUITS[s]} {RANKS[r]}",
]
ORDINALS = "First Second Third Fourth Fifth Sixth Seventh Eighth Ninth Tenth".split()  # noqa: SIM905
NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Mary Jo", "Zoë", "Will", "King", "Ace")


def any_hand(seed, **which):
    """A whole hand, and how it ended at the table. One in three has a renege."""
    rng = Random(seed)
    rules = rng.choice([any_rules(rng, **which), make_rules(), make_rules("called_ace")])
    record = played_record(rules, seed, random_bot if seed % 7 else never_picks)
    actions = [recorded(a.seat, a.action) for a in record.actions if a.type != "decline"]
    names = tuple(rng.sample(NAMES, record.rules.players))
    record = replace(record, actions=tuple(actions), names=names, proof=None, result=None)
    if not any(action.type == "play" for action in actions):
        record = replace(record, doublers=0)
    before, end, _ = walk(record)
    chances = [
        (step, card)
        for step, (hand, action) in enumerate(zip(before, actions, strict=True))
        if action.type == "play"
        for card in without(hand.cards[action.seat], playable(hand, action.seat))
    ]
    if chances and seed % 3 == 1:
        step, card = rng.choice(chances)
        end, actions = before[step], actions[:step]
        while end.turn is not None:
            play = replace(record.actions[step], seat=end.turn, card=card)
            actions.append(play)
            end = unjudged(end, end.turn, play.action)
            card = end.turn is not None and rng.choice(
                playable(end, end.turn) or end.cards[end.turn]
            )
    return replace(record, actions=tuple(actions), blind_assumed=UNSET), end


class Typist:
    def __init__(self, record, end, rng, *, lies=False):
        self.lies = lies  # about who won
        self.record, self.end, self.rng = record, end, rng
        self.spelling, self.past = rng.choice(SPELLINGS), rng.random() < 0.5
        self.colon = rng.choice([": ", ": ", " - ", " ", "\t", " = "])
        self.listed, self.called = list(record.names), list(record.names)
        if rng.random() < 0.2:
            me = rng.randrange(len(self.called))
            self.listed[me], self.called[me] = rng.choice(["me", f"{self.called[me]} (me)"]), "I"

    def text(self):
        record, one = self.record, self.rng.choice
        dealer = self.called[record.dealer]
        top = [one([f"Dealer{self.colon}{dealer}", f"{dealer} dealt", f"Dealt by {dealer}"])]
        if self.rng.random() < 0.9 or record.rules.players > 5:
            top.append(f"{one(['Players', 'Seating'])}{self.colon}{', '.join(self.listed)}")
        top += [*self.rules(), *self.doublers()]
        self.rng.shuffle(top)
        title = one([[], [], ["Friday night, last hand"], ["Who was right?"], ["Table 3, hand 5"]])
        lines = [*title, *top, *self.hands(), *self.bidding(), *self.tricks(), *self.result()]
        return one([str, str, str.lower, str.upper])("\n".join(lines))

    def verb(self, now, then):
        return then if self.past else now

    def cards(self, cards, between=" "):
        return between.join(self.spelling(*card) for card in cards)

    def rules(self):
        rules, one = self.record.rules, self.rng.choice
        if rules == make_rules():
            return one([[], ["Jack of diamonds partner"]])
        if rules == make_rules("called_ace"):
            unsaid = [[]] * bool(self.end.called)
            return one([["Called ace"], ["We play call an ace."], *unsaid])
        bump = ["Double on the bump"] * (rules.double_on_the_bump and one([0, 1]))
        return [f"Rules: {write_house_rules(rules)}", *bump]

    def doublers(self):
        ways = [
            "Doublers: 2",
            "2 doublers",
            "Two doublers",
            "Doubler x2",
            "Paid four times, doubled",
        ]
        return [self.rng.choice(ways)] * bool(self.record.doublers)

    def hands(self):
        record = self.record
        needed = not self.end.tricks or any(a.blitz for a in record.actions if a.type == "pick")
        if not needed and self.rng.random() < 0.8:
            return []
        verb = self.rng.choice([": ", " had ", " has "])
        rows = [self.called[s] + verb + self.cards(record.hands[s]) for s in sorted(self.end.order)]
        return [*rows, f"Blind{self.colon}{self.cards(record.blind)}"]

    def bidding(self):
        one, said = self.rng.choice, []
        headings, passes, buries = (self.rng.random() < p for p in (0.3, 0.6, 0.7))
        if self.end.misdealt:
            return [one(["Misdeal", "Misdeal, thrown in"])]
        if self.end.picker is None and not passes and self.record.rules.no_pick != "dealers_choice":
            return [one(["All pass", "Nobody picked", "Everyone passed"])]
        for action in self.record.actions:
            name, cards = self.called[action.seat], self.cards(action.cards, one([" ", " and "]))
            shown = f" showing {self.cards(action.blitz)}" * bool(action.blitz)
            call = action.card and self.cards([action.card])
            if action.card[:1] == "A" and one([0, 1]):
                call = SUITS[action.card[1]] + "s"
            call += f" with {self.cards([action.under])} under" if action.under else ""
            picks = one([("picks", "picked"), ("picks up the blind", "took the blind")])
            heading, sentence = {
                "pass": ("", self.verb("passes", "passed") * passes),
                "pick": (f"Picker{self.colon}{name}" * (not shown), self.verb(*picks) + shown),
                "call": (f"Called{self.colon}{call}", f"{self.verb('calls', 'called')} {call}"),
                "choose": ("", f"{self.verb('chooses', 'called')} a {action.no_pick}"),
                "go_alone": ("", self.verb("goes alone", "went alone")),
                "bury": (
                    f"Buried{self.colon}{cards}" * buries,
                    f"{self.verb('buries', 'buried')} {cards}" * buries,
                ),
                "crack": ("", self.verb("cracks", "cracked") + shown),
                "recrack": ("", self.verb("recracks", "re-cracked") + shown),
                "play": ("", ""),
            }[action.type]
            said.append(heading if headings and heading else sentence and f"{name} {sentence}")
        return [one(["\n", ". ", ", "]).join(filter(None, said))]

    def tricks(self):
        if not self.end.tricks:
            return []
        layout = self.rng.choice([self.by_trick, self.by_player, self.by_seat, *[self.lines] * 4])
        return layout()

    def lines(self):
        one, lines = self.rng.choice, []
        style, between = one(range(6)), one([" ", ", "])
        number = one(["", "", "{n}. ", "{n}) ", "Trick {n}: ", "Trick {n}\n", "{nth} trick - "])
        note = one(
            ["", "", " ({w} wins)", ". {w} took it.", " ({p} points)", "\n{w} wins, {p} pts"]
        )
        for n, trick in enumerate(self.end.tricks, 1):
            names = [self.called[play.seat] for play in trick.cards]
            cards = [self.cards([play.card]) for play in trick.cards]
            verbs = [self.verb("leads", "led"), *self.rng.choices(["played", "throws"], k=4)]
            counted = (f"{c} ({POINTS[p.card]})" for c, p in zip(cards, trick.cards, strict=True))
            played = [
                f"{names[0]} {verbs[0]} {between.join(cards)}",
                f"{names[0]}{self.colon}{between.join(cards)}",
                between.join(cards),
                ", ".join(map(" ".join, zip(names, cards, strict=True))),
                ", ".join(map(" ".join, zip(names, verbs, cards, strict=False))),
                f"{names[0]} {verbs[0]} {between.join(counted)}",
            ][style]
            facts = {"n": n, "nth": ORDINALS[n - 1], "w": self.called[trick.winner]}
            lines.append((number + played + note).format(p=trick.points, **facts))
        return lines

    def played(self, seat):
        plays = (play for trick in self.end.tricks for play in trick.cards)
        return [self.cards([play.card]) for play in plays if play.seat == seat]

    def grid(self, rows):
        between = self.rng.choice(["\t", ",", ";", " | "])
        return [between.join(map(str, row)) for row in rows]

    def by_trick(self):
        seats = sorted(self.end.order)
        if self.rng.random() < 0.3:
            self.rng.shuffle(seats)
        columns = [[self.called[seat], *self.played(seat)] for seat in seats]
        tricks = self.end.tricks
        columns[:0] = [["Trick", *range(1, len(tricks) + 1)]] * self.rng.choice([0, 1])
        columns += [["Winner", *(self.called[t.winner] for t in tricks)]] * self.rng.choice([0, 1])
        columns += [["Points", *(trick.points for trick in tricks)]] * self.rng.choice([0, 1])
        return self.grid(zip(*columns, strict=True))

    def by_player(self):
        header = [["Player", *range(1, len(self.end.tricks) + 1)]] * self.rng.choice([0, 1])
        rows = [[self.called[seat], *self.played(seat)] for seat in sorted(self.end.order)]
        return self.grid(header + rows)

    def by_seat(self):
        columns = map(self.played, sorted(self.end.order))
        return ["\t".join(row) for row in zip(*columns, strict=True)]

    def result(self):
        settled, one = settlement_of(self.end), self.rng.choice
        sign = -1 if self.lies else 1
        paid = [(self.called[s], sign * settled.payments[s]) for s in sorted(self.end.order)]
        units = [f"{name} {number:+}" for name, number in paid]
        money = [f"{name} {'-+'[n > 0]}${abs(n) / 4:.2f}" for name, n in paid]
        shares = [
            f"{' and '.join(name for name, _ in group)} {'pays' if n < 0 else 'gets'} {abs(n)}"
            for n, group in groupby(paid, lambda each: each[1])
        ]
        ways = [[f"Score{self.colon}{', '.join(units)}"], ["Score:", *units], shares]
        ways.append(["A quarter a point", ", ".join(money)])
        if self.end.picker is not None:
            how = "won" if settled.outcome.won != self.lies else "lost"
            ways.append([f"Result: picker {how}, {settled.outcome.grade or 'no schneider'}"])
            ways.append([f"The picker {how} with {settled.count.picking_points} points."])
        return one(ways if self.lies else [[], *ways])
