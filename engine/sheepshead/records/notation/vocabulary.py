"""The ways in which people say each thing in a hand. A player's name outranks any of them."""

from typing import Final

from sheepshead.actions import RecordedType


def any_of(phrases: str) -> tuple[str, ...]:
    return tuple(" ".join(phrase.split()) for phrase in phrases.split(","))


def _then(firsts: tuple[str, ...], seconds: str) -> tuple[str, ...]:
    return tuple(f"{first} {second}".strip() for first in firsts for second in any_of(seconds))


def _lacking(*things: tuple[str, ...]) -> tuple[str, ...]:
    """`no ace no face no trump`, `no ace, face or trump`, and so on."""
    joints = ("no", ", no", ",", "or", ", or", "and no", ", and no", "/", "/ no")
    phrases = [f"no {word}" for word in things[0]]
    for words in things[1:]:
        phrases = [f"{so_far} {by} {word}" for so_far in phrases for by in joints for word in words]
    return (*phrases, "-".join(f"no-{words[0]}" for words in things))


# Headings, beyond those of the format

PLAYERS: Final = (
    *any_of("""players, player names, names, seats, seating, seating order, playing, at the table,
        around the table, the players, order, clockwise, lineup, going around, sitting"""),
    *_then(any_of("there were, there are"), "three of us, four of us, five of us, six of us"),
)
ASIDES: Final = any_of("""date, time, when, where, place, location, venue, club, event, note, notes,
    question, subject, from, to, re, ps, comment""")
HANDS: Final = any_of("hands, the hands, hands dealt, starting hands, cards dealt, the deal")
TRICKS: Final = any_of("tricks, the tricks, the play, play, cards played, card play")
BLIND: Final = any_of("blind, blinds, the blind, the blinds, widow, the widow, kitty, the kitty")
RULES: Final = any_of("rules, rule, house rules, house rule, game, variant, options")
SCORE: Final = any_of("""score, scores, scoring, final score, payments, payment, payout, payouts,
    payoff, money, net, result, results, outcome, final, total, totals""")
IS: Final = (":", "-", "=", "is", "was", "were", "are", "by")

# Cards

RANKS: Final = {
    word: rank
    for rank, words in zip(
        "789TJQKA",
        any_of("7 seven, 8 eight, 9 nine, 10 t ten, j jack, q queen, k king, a ace"),
        strict=True,
    )
    for word in words.split()
}
SUITS: Final = {
    word: words[0].upper()
    for words in any_of("""c club clubs ♣ ♧, s spade spades ♠ ♤, h heart hearts ♥ ♡ ❤,
        d diamond diamonds ♦ ♢""")
    for word in words.split()
}
PAIRS: Final = {
    "black queens": ("QC", "QS"),
    "red queens": ("QH", "QD"),
    "black jacks": ("JC", "JS"),
    "red jacks": ("JH", "JD"),
}
ARTICLES: Final = any_of("the, his, her, my, their, both, both the")

# Who

EVERYONE: Final = any_of("all, everyone, everybody")
ME: Final = any_of("i, me, myself")
ROLES: Final = {
    "all": (*EVERYONE, *any_of("we all, all of us, all three, all four, all five, all players")),
    "others": any_of("everyone else, everybody else, others, all others, the rest, rest"),
    "dealer": ("dealer",),
    "picker": any_of("picker, picker's"),
    "partner": any_of("partner, pard, partner card"),
    "picking side": any_of("""pickers, picking side, picking team, picker's team, picker's side,
        picker team, picker and partner, picker & partner, picker/partner, offense"""),
    "defenders": any_of(
        "defenders, defense, defence, opponents, opposition, other side, other team"
    ),
}
WE: Final = any_of("we, our side, our team, my side, my team")
OWN_SIDE: Final = any_of("'s side, 's team, and partner, and his partner, and her partner")
HE_OR_SHE: Final = any_of("he, she")
NOBODY: Final = any_of("none, nobody, no one, no-one")

# Actions

_PICKS: Final = any_of("picks, pick, picked")
_TAKES: Final = any_of("takes, take, took")
_PLAYS: Final = any_of("plays, play, played")
_LAYS: Final = any_of("lays, lay, laid, layed")
_CLAIMS: Final = any_of("claims, claim, claimed")
WINS: Final = any_of("wins, win, won")

VERBS: Final[dict[RecordedType, tuple[str, ...]]] = {
    "pass": (
        *_then(any_of("passes, pass, passed"), ", on the blind, too"),
        *any_of("says pass, said pass, did not pick, didn't pick"),
    ),
    "pick": (
        *_then(_PICKS, ", up, it, it up"),
        *any_of(
            "says pick, was forced to pick, had to pick, is forced to pick, was stuck, got stuck"
        ),
    ),
    "choose": (
        *any_of("chooses, choose, chose, chosen, choses, declares, declared"),
        *any_of("opts for, opted for, decides on, decided on"),
    ),
    "call": _then(any_of("calls, call, called"), ", for, up, up to, card, suit"),
    "go_alone": (
        *_then(any_of("goes, go, went, going, plays, played, is, was"), "alone, it alone, solo"),
        *any_of("go_alone, alone, solo"),
    ),
    "bury": (
        *any_of("buries, bury, buried, burying, burried, burries, burys, buried cards"),
        *_then(any_of("puts, put"), "down, away"),
    ),
    "crack": _then(any_of("cracks, crack, cracked"), ", it"),
    "recrack": (
        *any_of("recracks, recrack, recracked, re-cracks, re-crack, re-cracked"),
        *_then(any_of("cracks, cracked"), "back"),
        *_then(("re",), "cracks, crack, cracked"),
    ),
    "decline": any_of("declines, decline, declined"),
    "play": (
        *_then(_PLAYS + _LAYS, ""),
        *_then(any_of("trumps, trumped, overtrumps, overtrumped"), ", with, in with, it with"),
        *_then(any_of("follows, follow, followed"), ", with, suit with"),
        *_then(any_of("throws, throw, threw, tosses, tossed, fails, failed"), ", off, in, away"),
        *_then(any_of("schmears, schmear, schmeared, smears, smeared, ducks, ducked"), ", with"),
        *any_of("""drops, dropped, dumps, dumped, sluffs, sluffed, sloughs, sloughed, adds, added,
            pitches, pitched, gets rid of, got rid of, beats it with, beat it with, cuts, cut,
            goes over with, went over with, covers with, covered with, cuts with, cut with,
            ruffs with, ruffed with, puts in, put in, puts on, put on"""),
    ),
    "claim": (
        *_then(
            _TAKES + _CLAIMS + WINS + any_of("has, had, have, gets, got"),
            """the rest, rest,
            all the rest, the rest of the tricks, the remaining tricks, the rest of them""",
        ),
        *_then(_LAYS, "down, it down, them down, down the rest, down for the rest"),
        *_then(_LAYS, "down his hand, down her hand, down my hand, down their hand"),
        *_CLAIMS,
        *any_of("laydown, lay-down, the rest are mine, the rest are his, the rest are hers"),
    ),
}
"""The first of each is the one that is written."""

ROUND: Final = {
    kind: kinds[0]
    for kinds in (
        ("pick", "pass", "choose"),
        ("bury", "call", "go_alone"),
        ("crack", "recrack", "decline"),
        ("play",),
        ("claim",),
    )
    for kind in kinds
}
"""Actions of one round share a line."""

SAYS: Final = (
    *VERBS["choose"],
    *_PICKS,
    *_CLAIMS,
    *any_of("calls, call, called, says, said, wants, wanted, goes with, went with, has, had"),
)
"""Before a leaster, a doubler or a misdeal."""

CHOSEN: Final = {
    phrase: kind
    for kind, names in {
        "leaster": "leaster, leasters, leister",
        "doubler": "doubler, doublers",
        "misdeal": "misdeal, mis-deal",
    }.items()
    for phrase in _then(any_of(", a, the, to play a, for a"), names)
}
MISDEAL: Final = any_of("misdeal, mis-deal, misdealt")
THROWN_IN: Final = _then(any_of("thrown, cards thrown, threw it, threw them, we threw it"), "in")
TAKES_THE_LAST: Final = _then(_TAKES + _CLAIMS + WINS, "the last, the remaining, the final")
THE_REST_TO: Final = _then(
    any_of("rest, the rest, remaining tricks"), "to, goes to, go to, went to"
)
FACE_DOWN: Final = any_of("under, as the under, face down, unknown")
AS_PARTNER: Final = _then(_then(any_of("as, for"), ", a, his, her, my"), "partner")
DISCARDS: Final = any_of("discards, discard, discarded")
"""A bury before the play, and a card thrown during it."""

TAKES_THE_BLIND: Final = _then(_then(_PICKS + _TAKES, ", up"), "the blind, the blinds, blind")
CALLED_ACE: Final = any_of("called ace, call ace, ace called")
INTO_THE_BURY: Final = any_of("in the bury, in the blind, into the blind, down, away, aside")
LEADS: Final = (
    *_then(any_of("leads, lead, led, leader"), ", with, off, off with, back, again"),
    *_then(any_of("opens, opened, starts, started, comes back, came back"), "with"),
)
AUXILIARY: Final = any_of("had, has, have, had to, has to, must, was forced to, decided to, just")
SUITS_LED: Final = {
    word: word if word == "trump" else word.rstrip("s") + "s"
    for word in any_of("trump, club, clubs, spade, spades, heart, hearts")
}
DEALS: Final = any_of(
    "dealt, deals, deal, dealing, was dealing, is dealing, dealt it, dealt the cards"
)
HOLDS: Final = any_of("holds, has, held, had, have, hold, hand, was dealt, is dealt")
SITS_OUT: Final = any_of("sits out, sat out, out, sitting out, is out, was out, sit out")
BLITZES: Final = any_of("blitzes, blitzed, blitz, blitzing, shows, showed")
SHOWING: Final = any_of("showing, blitzing, blitz, with blitz, with a blitz")
RENEGES: Final = any_of("reneges, reneged, renege, revoked, revokes")
TRICK: Final = any_of("trick, tr, t")
ORDINALS: Final = any_of(
    "first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth"
)
NUMBERS: Final = any_of("one, two, three, four, five, six, seven, eight, nine, ten")
COUNTS: Final = {word: n for n, name in enumerate(NUMBERS, 1) for word in (name, str(n))}
COLUMNS: Final = {
    "number": any_of("trick, tricks, trick #, trick no, trick number, #, no, round, player, name"),
    "leader": any_of("leader, led by, lead, led, leads, who led"),
    "winner": any_of("winner, won by, taken by, won, taker, who won, trick winner"),
    "points": any_of("points, pts, trick points, value"),
}

# Results

TAKES: Final = (
    *_TAKES,
    *any_of("taken, gets, get, got, makes, made, scores, scored, gains, gained"),
)
COUNTED: Final = any_of("points, total, points taken")
WINNER: Final = any_of("winner, winners, won by, taken by, trick to, goes to, went to, ->, =>, →")
THE_TRICK: Final = any_of("it, trick, the trick, that trick, this trick, that one, that")
THE_HAND: Final = any_of("the hand, the game, hand, game, the leaster, the moster, leaster")
LOSES: Final = any_of("""loses, lose, lost, didn't win, did not win, didn't make it,
    was bumped, got bumped, were bumped, is bumped, was set,
    got set, went set, went down, goes down""")
PAYS: Final = any_of("pays, pay, paid, owes, owe, owed, down, minus")
COLLECTS: Final = any_of("collects, collect, collected, receives, received, up, plus")
POINTS: Final = any_of("points, point, pts, pt")
EACH: Final = any_of("each, apiece, a piece")
_SCHNEIDER: Final = any_of("schneider, schnieder, snyder, schnitz")
GRADES: Final = {
    ("schneider", 1): (*_SCHNEIDER, *any_of("schneidered, schneiders, a schneider")),
    ("schneider", 0): any_of("not schneidered, not a schneider"),
    ("schwarz", 1): any_of("""schwarz, schwartz, no tricker, no-tricker, no-trick, a no-tricker,
        a no tricker, no-tricked, no tricked"""),
    ("schwarz", 0): any_of("no schwarz, no schwartz"),
    ("made_schneider", 1): _then(any_of("made, makes, got, had, out of, got out of"), "schneider"),
    ("made_schneider", 0): _then(any_of("didn't make, did not make, didn't get"), "schneider"),
}
NO_SCHNEIDER: Final = _then(any_of("no, without"), ", ".join(_SCHNEIDER))
EVERY_TRICK: Final = any_of("every trick, all tricks, all the tricks, them all")
NO_TRICK: Final = any_of("no trick, no tricks")
CENTS: Final = {"¢": 1, "c": 1, "cent": 1, "cents": 1, "dollar": 100, "dollars": 100, "bucks": 100}
COINS: Final = {
    coin + plural: cents
    for coin, cents in {"penny": 1, "nickel": 5, "dime": 10, "quarter": 25, "dollar": 100}.items()
    for plural in ("", "s")
}
A_UNIT: Final = _then(any_of("a, per, /"), "point, unit, chip")
STAKES: Final = any_of("stakes, stake, playing for, played for")

# House rules, beyond the names of the options

HOUSE_RULES: Final[dict[tuple[str, object], tuple[str, ...]]] = {
    ("preset", "called_ace"): (
        *CALLED_ACE,
        *any_of("call an ace, call-an-ace, called-ace, call-ace, calling an ace, call the ace"),
    ),
    ("preset", "standard"): any_of("standard"),
    ("preset", "tournament"): any_of("tournament"),
    ("partner", "jack_of_diamonds"): _then(
        any_of("jack of diamonds, jd, j♦"), "partner, is partner, is the partner, as partner, rules"
    ),
    ("partner", "none"): any_of("cutthroat, cut-throat, cut throat, no partners"),
    ("double_on_the_bump", True): any_of("""double on bump, double bump, double-on-the-bump, dotb,
        doubled on the bump, bump doubles, double the bump, punish"""),
    ("double_on_the_bump", False): any_of("no double on bump, no bump, no double bump, no dotb"),
    ("crack", "off"): any_of("no cracking, without cracking, cracking off, cracking not allowed"),
    ("crack", "in_turn"): any_of("cracking, cracks allowed, cracking allowed"),
    ("blitz", False): any_of("no blitzing, no blitzes, no blitzers"),
    ("blitz", True): any_of("blitzing allowed, blitz allowed, blitzes allowed"),
    ("call_up", True): any_of("call-up, calling up"),
    ("solo_doubles", False): any_of("no solo double, solo does not double, solo doesn't double"),
    ("no_pick", "leaster"): any_of("leaster, leasters, leister, least"),
    ("no_pick", "moster"): any_of("moster, mosters"),
    ("no_pick", "schwanzer"): any_of("schwanzer, schwanzers, showdown"),
    ("no_pick", "forced_pick"): any_of("""forced pick, stick the dealer, screw the dealer,
        dealer must pick"""),
    ("no_pick", "dealers_choice"): _then(
        any_of("dealer's choice, dealers choice, dealer choice, dealers' choice"),
        ", of leaster or doubler, leaster or doubler, ( leaster or doubler ), : leaster or doubler",
    ),
    ("misdeal", "off"): any_of("no misdeal, no misdeals"),
    ("misdeal", "no_points_or_trump"): _lacking(any_of("points, point, count"), ("trump",)),
    ("misdeal", "no_ace_face_or_trump"): _lacking(("ace", "aces"), ("face", "faces"), ("trump",)),
    ("call_up_from_blind_only", True): tuple(
        f"{verb} {rest}"
        for verb in any_of("call up, call-up, calling up")
        for blind in ("blind", "the blind")
        for rest in (f"from {blind}", f"from {blind} only", f"only from {blind}")
    ),
    **{
        ("players", count): tuple(
            f"{number}{joint}{word}"
            for number in (count, NUMBERS[count - 1])
            for joint in " -"
            for word in ("handed", "hand", "player", "players")
        )
        for count in range(3, 8)
    },
}
DOUBLER: Final = any_of("""doubler, a doubler, on a doubler, double stakes, stakes doubled,
    doubled stakes, stakes were doubled, doubler hand, doubled, played for double stakes,
        for double stakes,
    doublers""")
DID_NOT_HAPPEN: Final[dict[RecordedType, tuple[str, ...]]] = {
    "pick": any_of("no pick, no picker, no picks, no takers"),
    "crack": any_of("no crack, no cracks, not cracked"),
    "recrack": any_of("no recrack, no re-crack"),
}
YES: Final = any_of("yes, y, on, true")
NO: Final = any_of("no, n, off, false, none")

# What says nothing

BETWEEN: Final = (",", ";", "and", "&", "then", "|")
FILLER: Final = any_of("""so, but, also, next, finally, ok, okay, well, now, after that, of course,
    too, again, it was, this was, it's, we play, we played, we were playing, we are playing,
    we're playing, playing, we use, with, a, the, sheepshead, hi, hello, hey, thanks, thank you,
    please, please check, ps, p.s, btw, bidding, picking, rules, as usual, -, /, :,
    =, (, ), [, ], >, …""")

ALL_VERBS: Final = (*(verb for verbs in VERBS.values() for verb in verbs), *LEADS)
