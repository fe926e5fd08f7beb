"""Every word of the notation, apart from the grammar. A player's name outranks any of them."""

from typing import Final

from sheepshead.actions import RecordedType


def _any(phrases: str) -> tuple[str, ...]:
    return tuple(" ".join(phrase.split()) for phrase in phrases.split(","))


def _then(firsts: tuple[str, ...], seconds: str) -> tuple[str, ...]:
    return tuple(f"{first} {second}".strip() for first in firsts for second in _any(seconds))


def _lacking(*things: tuple[str, ...]) -> tuple[str, ...]:
    """`no ace no face no trump`, `no ace, face or trump`, and so on."""
    joints = ("no", ", no", ",", "or", ", or", "and no", ", and no", "/", "/ no")
    phrases = [f"no {word}" for word in things[0]]
    for words in things[1:]:
        phrases = [f"{so_far} {by} {word}" for so_far in phrases for by in joints for word in words]
    return (*phrases, "-".join(f"no-{words[0]}" for words in things))


# Headings

HEADINGS: Final[dict[str, tuple[str, ...]]] = {
    "format": ("format",),
    "title": ("title",),
    "players": ("names",),
    "dealer": ("dealer",),
    "rules": ("rules",),
    "doublers": ("doublers",),
    "blind": ("blind",),
    "result": ("result", "kind"),
    "picker": ("result", "picker"),
    "partner": ("result", "partner"),
    "trick winners": ("result", "trick_winners"),
    "points": ("result", "points"),
    "picking points": ("result", "picking_points"),
    "multiplier": ("result", "multiplier"),
    "payments": ("result", "payments"),
    "why": ("result", "explanation"),
    "table": ("table_id",),
    "number": ("number",),
    "people": (),
    "bots": (),
    "dealt": ("dealt_at",),
    "ended": ("ended_at",),
    "times": (),
    "commitment": ("proof", "commitment"),
    "link": ("proof", "link"),
    "seed": ("proof", "seed"),
    "entropy": ("proof", "entropy"),
    "remark": ("remarks",),
    "assumed": ("assumed",),
    "ids": ("player_ids",),
    "signature": ("signature",),
    "ruling": ("rulings",),
}
"""What may stand before a colon, and the JSON field that it fills."""

LATER_HEADINGS: Final = _any("remark, assumed, ids, signature, ruling")
"""Headings only beside `Format: 2`. In release 1.0.0 they could start a title, or be a name."""

REPEATABLE: Final = _any("why, times, entropy, remark, assumed, signature, ruling")
ACTORS: Final = {"people": "person", "bots": "bot"}

PLAYERS: Final = (
    *_any("""players, player names, names, seats, seating, seating order, playing, at the table,
        around the table, the players, order, clockwise, lineup, going around, sitting"""),
    *_then(_any("there were, there are"), "three of us, four of us, five of us, six of us"),
)
ASIDES: Final = _any("""date, time, when, where, place, location, venue, club, event, note, notes,
    question, subject, from, to, re, ps, comment""")
HANDS: Final = _any("hands, the hands, hands dealt, starting hands, cards dealt, the deal")
TRICKS: Final = _any("tricks, the tricks, the play, play, cards played, card play")
BLIND: Final = _any("blind, blinds, the blind, the blinds, widow, the widow, kitty, the kitty")
RULES: Final = _any("rules, rule, house rules, house rule, game, variant, options")
SCORE: Final = _any("""score, scores, scoring, final score, payments, payment, payout, payouts,
    payoff, money, net, result, results, outcome, final, total, totals""")
IS: Final = (":", "-", "=", "is", "was", "were", "are", "by")

# Cards

RANKS: Final = {
    word: rank
    for rank, words in zip(
        "789TJQKA",
        _any("7 seven, 8 eight, 9 nine, 10 t ten, j jack, q queen, k king, a ace"),
        strict=True,
    )
    for word in words.split()
}
SUITS: Final = {
    word: words[0].upper()
    for words in _any("""c club clubs ♣ ♧, s spade spades ♠ ♤, h heart hearts ♥ ♡ ❤,
        d diamond diamonds ♦ ♢""")
    for word in words.split()
}
PAIRS: Final = {
    "black queens": ("QC", "QS"),
    "red queens": ("QH", "QD"),
    "black jacks": ("JC", "JS"),
    "red jacks": ("JH", "JD"),
}
ARTICLES: Final = _any("the, his, her, my, their, both, both the")

# Who

EVERYONE: Final = _any("all, everyone, everybody")
ME: Final = _any("i, me, myself")
ROLES: Final = {
    "all": (*EVERYONE, *_any("we all, all of us, all three, all four, all five, all players")),
    "others": _any("everyone else, everybody else, others, all others, the rest, rest"),
    "dealer": ("dealer",),
    "picker": _any("picker, picker's"),
    "partner": _any("partner, pard, partner card"),
    "picking side": _any("""pickers, picking side, picking team, picker's team, picker's side,
        picker team, picker and partner, picker & partner, picker/partner, offense"""),
    "defenders": _any("defenders, defense, defence, opponents, opposition, other side, other team"),
}
WE: Final = _any("we, our side, our team, my side, my team")
OWN_SIDE: Final = _any("'s side, 's team, and partner, and his partner, and her partner")
HE_OR_SHE: Final = _any("he, she")
NOBODY: Final = _any("none, nobody, no one, no-one")

# Actions

_PICKS: Final = _any("picks, pick, picked")
_TAKES: Final = _any("takes, take, took")
_PLAYS: Final = _any("plays, play, played")
_LAYS: Final = _any("lays, lay, laid, layed")
_CLAIMS: Final = _any("claims, claim, claimed")
WINS: Final = _any("wins, win, won")

VERBS: Final[dict[RecordedType, tuple[str, ...]]] = {
    "pass": (
        *_then(_any("passes, pass, passed"), ", on the blind, too"),
        *_any("says pass, said pass, did not pick, didn't pick"),
    ),
    "pick": (
        *_then(_PICKS, ", up, it, it up"),
        *_any(
            "says pick, was forced to pick, had to pick, is forced to pick, was stuck, got stuck"
        ),
    ),
    "choose": (
        *_any("chooses, choose, chose, chosen, choses, declares, declared"),
        *_any("opts for, opted for, decides on, decided on"),
    ),
    "call": _then(_any("calls, call, called"), ", for, up, up to, card, suit"),
    "go_alone": (
        *_then(_any("goes, go, went, going, plays, played, is, was"), "alone, it alone, solo"),
        *_any("go_alone, alone, solo"),
    ),
    "bury": (
        *_any("buries, bury, buried, burying, burried, burries, burys, buried cards"),
        *_then(_any("puts, put"), "down, away"),
    ),
    "crack": _then(_any("cracks, crack, cracked"), ", it"),
    "recrack": (
        *_any("recracks, recrack, recracked, re-cracks, re-crack, re-cracked"),
        *_then(_any("cracks, cracked"), "back"),
        *_then(("re",), "cracks, crack, cracked"),
    ),
    "decline": _any("declines, decline, declined"),
    "play": (
        *_then(_PLAYS + _LAYS, ""),
        *_then(_any("trumps, trumped, overtrumps, overtrumped"), ", with, in with, it with"),
        *_then(_any("follows, follow, followed"), ", with, suit with"),
        *_then(_any("throws, throw, threw, tosses, tossed, fails, failed"), ", off, in, away"),
        *_then(_any("schmears, schmear, schmeared, smears, smeared, ducks, ducked"), ", with"),
        *_any("""drops, dropped, dumps, dumped, sluffs, sluffed, sloughs, sloughed, adds, added,
            pitches, pitched, gets rid of, got rid of, beats it with, beat it with, cuts, cut,
            goes over with, went over with, covers with, covered with, cuts with, cut with,
            ruffs with, ruffed with, puts in, put in, puts on, put on"""),
    ),
    "claim": (
        *_then(
            _TAKES + _CLAIMS + WINS + _any("has, had, have, gets, got"),
            """the rest, rest,
            all the rest, the rest of the tricks, the remaining tricks, the rest of them""",
        ),
        *_then(_LAYS, "down, it down, them down, down the rest, down for the rest"),
        *_then(_LAYS, "down his hand, down her hand, down my hand, down their hand"),
        *_CLAIMS,
        *_any("laydown, lay-down, the rest are mine, the rest are his, the rest are hers"),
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
    *_any("calls, call, called, says, said, wants, wanted, goes with, went with, has, had"),
)
"""Before a leaster, a doubler or a misdeal."""

CHOSEN: Final = {
    phrase: kind
    for kind, names in {
        "leaster": "leaster, leasters, leister",
        "doubler": "doubler, doublers",
        "misdeal": "misdeal, mis-deal",
    }.items()
    for phrase in _then(_any(", a, the, to play a, for a"), names)
}
MISDEAL: Final = _any("misdeal, mis-deal, misdealt")
THROWN_IN: Final = _then(_any("thrown, cards thrown, threw it, threw them, we threw it"), "in")
TAKES_THE_LAST: Final = _then(_TAKES + _CLAIMS + WINS, "the last, the remaining, the final")
THE_REST_TO: Final = _then(_any("rest, the rest, remaining tricks"), "to, goes to, go to, went to")
FACE_DOWN: Final = _any("under, as the under, face down, unknown")
AS_PARTNER: Final = _then(_then(_any("as, for"), ", a, his, her, my"), "partner")
DISCARDS: Final = _any("discards, discard, discarded")
"""A bury before the play, and a card thrown during it."""

TAKES_THE_BLIND: Final = _then(_then(_PICKS + _TAKES, ", up"), "the blind, the blinds, blind")
CALLED_ACE: Final = _any("called ace, call ace, ace called")
INTO_THE_BURY: Final = _any("in the bury, in the blind, into the blind, down, away, aside")
LEADS: Final = (
    *_then(_any("leads, lead, led, leader"), ", with, off, off with, back, again"),
    *_then(_any("opens, opened, starts, started, comes back, came back"), "with"),
)
AUXILIARY: Final = _any("had, has, have, had to, has to, must, was forced to, decided to, just")
SUITS_LED: Final = {
    word: word if word == "trump" else word.rstrip("s") + "s"
    for word in _any("trump, club, clubs, spade, spades, heart, hearts")
}
DEALS: Final = _any(
    "dealt, deals, deal, dealing, was dealing, is dealing, dealt it, dealt the cards"
)
HOLDS: Final = _any("holds, has, held, had, have, hold, hand, was dealt, is dealt")
SITS_OUT: Final = _any("sits out, sat out, out, sitting out, is out, was out, sit out")
BLITZES: Final = _any("blitzes, blitzed, blitz, blitzing, shows, showed")
SHOWING: Final = _any("showing, blitzing, blitz, with blitz, with a blitz")
RENEGES: Final = _any("reneges, reneged, renege, revoked, revokes")
TRICK: Final = _any("trick, tr, t")
ORDINALS: Final = _any("first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth")
NUMBERS: Final = _any("one, two, three, four, five, six, seven, eight, nine, ten")
COUNTS: Final = {word: n for n, name in enumerate(NUMBERS, 1) for word in (name, str(n))}
COLUMNS: Final = {
    "number": _any("trick, tricks, trick #, trick no, trick number, #, no, round, player, name"),
    "leader": _any("leader, led by, lead, led, leads, who led"),
    "winner": _any("winner, won by, taken by, won, taker, who won, trick winner"),
    "points": _any("points, pts, trick points, value"),
}

# Results

TAKES: Final = (*_TAKES, *_any("taken, gets, get, got, makes, made, scores, scored, gains, gained"))
COUNTED: Final = _any("points, total, points taken")
WINNER: Final = _any("winner, winners, won by, taken by, trick to, goes to, went to, ->, =>, →")
THE_TRICK: Final = _any("it, trick, the trick, that trick, this trick, that one, that")
THE_HAND: Final = _any("the hand, the game, hand, game, the leaster, the moster, leaster")
LOSES: Final = _any("""loses, lose, lost, didn't win, did not win, didn't make it,
    was bumped, got bumped, were bumped, is bumped, was set,
    got set, went set, went down, goes down""")
PAYS: Final = _any("pays, pay, paid, owes, owe, owed, down, minus")
COLLECTS: Final = _any("collects, collect, collected, receives, received, up, plus")
POINTS: Final = _any("points, point, pts, pt")
EACH: Final = _any("each, apiece, a piece")
_SCHNEIDER: Final = _any("schneider, schnieder, snyder, schnitz")
GRADES: Final = {
    ("schneider", 1): (*_SCHNEIDER, *_any("schneidered, schneiders, a schneider")),
    ("schneider", 0): _any("not schneidered, not a schneider"),
    ("schwarz", 1): _any("""schwarz, schwartz, no tricker, no-tricker, no-trick, a no-tricker,
        a no tricker, no-tricked, no tricked"""),
    ("schwarz", 0): _any("no schwarz, no schwartz"),
    ("made_schneider", 1): _then(_any("made, makes, got, had, out of, got out of"), "schneider"),
    ("made_schneider", 0): _then(_any("didn't make, did not make, didn't get"), "schneider"),
}
NO_SCHNEIDER: Final = _then(_any("no, without"), ", ".join(_SCHNEIDER))
EVERY_TRICK: Final = _any("every trick, all tricks, all the tricks, them all")
NO_TRICK: Final = _any("no trick, no tricks")
CENTS: Final = {"¢": 1, "c": 1, "cent": 1, "cents": 1, "dollar": 100, "dollars": 100, "bucks": 100}
COINS: Final = {
    coin + plural: cents
    for coin, cents in {"penny": 1, "nickel": 5, "dime": 10, "quarter": 25, "dollar": 100}.items()
    for plural in ("", "s")
}
A_UNIT: Final = _then(_any("a, per, /"), "point, unit, chip")
STAKES: Final = _any("stakes, stake, playing for, played for")

# House rules, beyond the names of the options

HOUSE_RULES: Final[dict[tuple[str, object], tuple[str, ...]]] = {
    ("preset", "called_ace"): (
        *CALLED_ACE,
        *_any("call an ace, call-an-ace, called-ace, call-ace, calling an ace, call the ace"),
    ),
    ("preset", "standard"): _any("standard"),
    ("preset", "tournament"): _any("tournament"),
    ("partner", "jack_of_diamonds"): _then(
        _any("jack of diamonds, jd, j♦"), "partner, is partner, is the partner, as partner, rules"
    ),
    ("partner", "none"): _any("cutthroat, cut-throat, cut throat, no partners"),
    ("double_on_the_bump", True): _any("""double on bump, double bump, double-on-the-bump, dotb,
        doubled on the bump, bump doubles, double the bump, punish"""),
    ("double_on_the_bump", False): _any("no double on bump, no bump, no double bump, no dotb"),
    ("crack", "off"): _any("no cracking, without cracking, cracking off, cracking not allowed"),
    ("crack", "in_turn"): _any("cracking, cracks allowed, cracking allowed"),
    ("blitz", False): _any("no blitzing, no blitzes, no blitzers"),
    ("blitz", True): _any("blitzing allowed, blitz allowed, blitzes allowed"),
    ("call_up", True): _any("call-up, calling up"),
    ("solo_doubles", False): _any("no solo double, solo does not double, solo doesn't double"),
    ("no_pick", "leaster"): _any("leaster, leasters, leister, least"),
    ("no_pick", "moster"): _any("moster, mosters"),
    ("no_pick", "schwanzer"): _any("schwanzer, schwanzers, showdown"),
    ("no_pick", "forced_pick"): _any("""forced pick, stick the dealer, screw the dealer,
        dealer must pick"""),
    ("no_pick", "dealers_choice"): _then(
        _any("dealer's choice, dealers choice, dealer choice, dealers' choice"),
        ", of leaster or doubler, leaster or doubler, ( leaster or doubler ), : leaster or doubler",
    ),
    ("misdeal", "off"): _any("no misdeal, no misdeals"),
    ("misdeal", "no_points_or_trump"): _lacking(_any("points, point, count"), ("trump",)),
    ("misdeal", "no_ace_face_or_trump"): _lacking(("ace", "aces"), ("face", "faces"), ("trump",)),
    ("call_up_from_blind_only", True): tuple(
        f"{verb} {rest}"
        for verb in _any("call up, call-up, calling up")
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
DOUBLER: Final = _any("""doubler, a doubler, on a doubler, double stakes, stakes doubled,
    doubled stakes, stakes were doubled, doubler hand, doubled, played for double stakes,
        for double stakes,
    doublers""")
DID_NOT_HAPPEN: Final[dict[RecordedType, tuple[str, ...]]] = {
    "pick": _any("no pick, no picker, no picks, no takers"),
    "crack": _any("no crack, no cracks, not cracked"),
    "recrack": _any("no recrack, no re-crack"),
}
YES: Final = _any("yes, y, on, true")
NO: Final = _any("no, n, off, false, none")

WEIGHTY: Final = {
    "doubling": _any("""double, doubles, doubled, doubler, doublers, doubling, redoubled, twice,
        triple, tripled, quadruple, quadrupled, multiplier, bump, passed hand, passed out,
        thrown in, redeal, dbl, doppelt, bock, times two, times four, two for one, d.o.b,
        passed last, all passed, everyone passed, everybody passed"""),
    "crack": _any("crack, cracks, cracked, knock, knocks, knocked, rapped, kontra, contra"),
    "recrack": _any("recrack, recracks, recracked, re-crack, re-cracks, re-cracked"),
    "blitz": _any("blitz, blitzes, blitzed"),
    "figure": (*STAKES, *_any("score, scores, payments, payout, cents, cap, capped, max, limit")),
    "rule": _any("pays, pay, paid, worth"),
    "result": _any("victory, big win, loner, skunk, skunked, no-trick, buddy, most loses"),
    "another game": _any("spitz, counterclockwise, anticlockwise, counter-clockwise"),
}
"""A title with one of these in it is asked about, unless the record already accounts for it."""
HARMLESS: Final = _any("double check, double checking, double header")

OF_THE_GAME: Final = _any("""trump, trumps, trick, tricks, blind, bury, picker, partner,
    leaster, leasters, moster, schneider, schwarz, sevens, aces, tens, kings, queens, jacks""")
LAYS_DOWN_A_RULE: Final = _any("""is, are, were, no, not, needs, need, needed, goes, go, counts,
    count, must, wins, takes, gets, only""")
"""A title that is no question, and has a word from each of those two lists, is asked about."""

IRREGULAR: Final = _any("got, made, hit, ate, took, went, won, lost, beat, broke, blew")
IDLE_DEEDS: Final = (
    *RENEGES,
    *_any("""is, was, vs, versus, says, said, thinks, asks, asked, wants, claims, insists, swears,
        argues, argued, disputes, disputed, complains, complained, objects, objected, hosts, hosted,
        visits, visited, turns, turned, returns, cheats, cheated, plays, played, leads, deals,
        picks, picked, passes, passed, buries, buried, has, remembers, typed, writes"""),
)
"""What a title may say that a player does. Any other verb might be a crack, or a result."""

# What says nothing

BETWEEN: Final = (",", ";", "and", "&", "then", "|")
FILLER: Final = _any("""so, but, also, next, finally, ok, okay, well, now, after that, of course,
    too, again, it was, this was, it's, we play, we played, we were playing, we are playing,
    we're playing, playing, we use, with, a, the, sheepshead, hi, hello, hey, thanks, thank you,
    please, please check, ps, p.s, btw, bidding, picking, rules, as usual, -, /, :,
    =, (, ), [, ], >, …""")

RESERVED: Final = frozenset(
    """passes pass passed picks pick picked up calls call called goes go went alone go_alone
    buries bury buried cracks crack cracked recracks recrack recracked re-cracks re-crack
    re-cracked declines decline declined plays play played leads lead led holds has held had sits
    sat out - showing blitzing blitz with a all everyone everybody none nobody , ; and & then seat
    trick under""".split()  # noqa: SIM905
)
"""A name with one of these in it is written in quotes. Exported texts depend on just this list."""

ALL_VERBS: Final = (*(verb for verbs in VERBS.values() for verb in verbs), *LEADS)
