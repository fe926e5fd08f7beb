"""What a player notices at a glance, by name.

A *feature* is one thing noticed, such as the trump that a seat holds. A *family* is a few features
taken together, and a *cue* is one set of their values, such as "picker, QC". A style has odds for
every cue. They are in `analysis/styles.json`, which must be fitted again after any change here.
"""

import cython as cy

from sheepshead import cards

FEATURES: dict[str, tuple[str, ...]] = {}
"""The names of each feature's values, from 0."""


def _feature(name: str, values: str) -> int:
    FEATURES[name] = tuple(values.split("|"))
    return len(FEATURES) - 1


def _up_to(most: int, least: int = 0) -> str:
    return "|".join(map(str, range(least, most + 1))) + "+"


_YES = "no|yes"
_TRUMP_CARDS = "|".join(cards.CARDS_OF[cards.TRUMP])
_SEATS = "first|second|third|fourth|last"
_DUCKING = "wants a trick|doing well|doing badly"

# Of the seat, when it plays a card. With no picker, its role is the game.
ROLE = cy.declare(cy.int, _feature("role", "picker|partner|defender|leaster|moster"))
AIM = cy.declare(cy.int, _feature("aim", "picking|defending|ducking"))
CARDS_LEFT = cy.declare(cy.int, _feature("cards left", _up_to(6, 2)))
TRUMP_HELD = cy.declare(cy.int, _feature("trump held", _up_to(7)))
TRUMP_OUT = cy.declare(cy.int, _feature("trump out", "0|1-2|3-4|5-6|7-8|9+"))
SOME_TRUMP = cy.declare(cy.int, _feature("own trump", _up_to(3)))
MORE_TRUMP = cy.declare(cy.int, _feature("others' trump", "0-2|3-5|6+"))
TOP_TRUMP = cy.declare(cy.int, _feature("top trump held", _up_to(2)))
CONTROL = cy.declare(cy.int, _feature("twice trump held less trump out", _up_to(2, -5)))
FOES = cy.declare(cy.int, _feature("foes with trump", _up_to(3)))
SETTING = cy.declare(
    cy.int,
    _feature(
        "setting",
        f"{_DUCKING}|partner hidden|partner known|alone|picker next|picker between|picker last",
    ),
)

# Of the trick so far. A fail card is fresh if it is the top of a suit that all may still follow.
_RISKS = "top trump|1 trump above|2-3 trump above|4+ trump above|fresh fail|other fail"
HOLDER = cy.declare(cy.int, _feature("holder", f"friend|stranger|foe|{_DUCKING}"))
BEHIND = cy.declare(cy.int, _feature("danger behind", "none|some|picker or several"))
POT = cy.declare(cy.int, _feature("pot", "0-3|4-10|11-19|20+"))
TRUMP_LED = cy.declare(cy.int, _feature("trump led", _YES))
BEST = cy.declare(cy.int, _feature("best card", _RISKS))

# Of one card.
RANK = cy.declare(cy.int, _feature("card", f"{_TRUMP_CARDS}|A|T|K|9|8|7|under"))
KIND = cy.declare(
    cy.int, _feature("kind", "queen|jack|AD or TD|small trump|ace|ten|king|small fail")
)
FAT = cy.declare(cy.int, _feature("points", "0|2-4|10-11"))
IS_TRUMP = cy.declare(cy.int, _feature("is trump", _YES))
IS_TOP = cy.declare(cy.int, _feature("is top", _YES))
HIGHER = cy.declare(cy.int, _feature("higher out", _up_to(3)))
PLACE = cy.declare(cy.int, _feature("place in hand", "lowest|between|highest"))
SUIT_STATE = cy.declare(cy.int, _feature("suit", "trump|fresh|led before|called"))
LED_BEFORE = cy.declare(cy.int, _feature("second round", _YES))
SUIT_HELD = cy.declare(cy.int, _feature("suit held", _up_to(3)))
SUIT_OUT = cy.declare(cy.int, _feature("suit out", _up_to(5)))
TAKES = cy.declare(cy.int, _feature("takes", _YES))
RISK = cy.declare(cy.int, _feature("best card after", _RISKS))
TAKES_WITH = cy.declare(cy.int, _feature("takes with", f"does not take|{_RISKS}"))
TAKER = cy.declare(cy.int, _feature("holder after", "friend|stranger|foe|self"))
SAFETY = cy.declare(cy.int, _feature("safety", "safe|nearly safe|open"))
MAKES_PICKERS = cy.declare(cy.int, _feature("brings picking side", "nothing|31 or 91|61"))
MAKES_DEFENDERS = cy.declare(cy.int, _feature("brings defenders", "nothing|30 or 90|60"))

# Of a bid. Nobody else knows which of the picker's cards were dealt, so the others judge a pick,
# and its blitz, by those cards and the blind together.
BID = cy.declare(
    cy.int,
    _feature(
        "bid",
        "pick|pick seen with blind|blitz|blitz seen with blind|leaster|go alone|crack|recrack"
        "|partner's recrack|blitz with a double",
    ),
)
GAME = cy.declare(
    cy.int,
    _feature("game", "three|four|five alone|jack|called ace|secret solo|announced solo"),
)
SEAT = cy.declare(cy.int, _feature("seat", _SEATS))
PICKERS_SEAT = cy.declare(cy.int, _feature("picker's seat", _SEATS))
QUEENS_HELD = cy.declare(cy.int, _feature("queens", "0|1|2|3|4"))
FAIL_SUITS_HELD = cy.declare(cy.int, _feature("fail suits", "0|1|2|3"))
CALLED_HELD = cy.declare(cy.int, _feature("called suit held", _up_to(2)))
BURIED = cy.declare(cy.int, _feature("points buried", "0-9|10-19|20+"))
PICK_BLITZED = cy.declare(cy.int, _feature("blitz on the pick", _YES))
CRACK_BLITZED = cy.declare(cy.int, _feature("blitz on the crack", _YES))
WITH_CRACKS = cy.declare(cy.int, _feature("cracks allowed", _YES))
SOLO_DOUBLES = cy.declare(cy.int, _feature("solo doubles", _YES))
BUMP_DOUBLES = cy.declare(cy.int, _feature("bump doubles", _YES))
NEEDS_TRICK = cy.declare(cy.int, _feature("leaster needs a trick", _YES))
IF_ALL_PASS = cy.declare(
    cy.int, _feature("if all pass", "leaster|doubler|forced pick|moster|schwanzer")
)

FAMILIES = {
    "leading": (
        "role, card",
        "role, kind, higher out, setting",
        "role, is trump, trump held, trump out",
        "role, kind, suit, suit held",
        "role, kind, is top, cards left",
        "role, suit, suit out",
        "role, is trump, higher out, place in hand",
        "role, kind, top trump held, twice trump held less trump out",
        "role, kind, foes with trump, is top, second round",
    ),
    "following": (
        "role, kind, takes, holder, danger behind",
        "aim, holder, danger behind, takes, best card after, points",
        "role, kind, takes, pot, trump led",
        "role, holder, danger behind, takes, place in hand",
        "role, kind, takes, higher out, suit held",
        "role, kind, takes, cards left",
        "role, holder, best card, takes with",
        "role, kind, takes, own trump, others' trump",
        "role, brings picking side, brings defenders, holder after, safety",
    ),
    "bidding": (
        "bid, game, card",  # it counts once for each card held
        "bid, game, cracks allowed, seat",
        "bid, game, picker's seat",
        "bid, game, leaster needs a trick, trump held",
        "bid, game, queens",
        "bid, game, fail suits",
        "bid, game, called suit held",
        "bid, game, points buried",
        "bid, game, blitz on the pick, blitz on the crack",
        "bid, game, solo doubles, bump doubles",
        "bid, if all pass, seat",
    ),
}
"""By the kind of decision. Cues are numbered in this order, and the last feature turns fastest."""

LEADING = cy.declare(cy.int, 0)
FOLLOWING = cy.declare(cy.int, 1)
BIDDING = cy.declare(cy.int, 2)

RANK_OF = cy.declare(cy.sint[33])  # fail suits are alike
RANK_OF = [*range(14), *range(14, 20), *range(14, 20), *range(14, 20), 20]
KIND_OF = cy.declare(cy.sint[33])
KIND_OF = [0] * 4 + [1] * 4 + [2] * 2 + [3] * 4 + [4, 5, 6, 7, 7, 7] * 3 + [7]
