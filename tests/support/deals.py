"""Deals that several rule tests share: hands by seat, and the blind."""

BLITZES = (
    "QC QS AD TD 9D AC / QH QD KD AS TS 7C / JS JH JD AH TH 8C / JC 8D TC KS 9S KH"
    " / 7D KC 9C 8S 9H 8H",
    "7S 7H",
)
"""Seats 0, 1 and 2 each hold a blitz. Seat 2 has the jack of diamonds and the ace of hearts."""

ORDINARY = (
    "QC QS QH JC 9H 8H / QD JS AS TS AH 7H / JH JD AC TC KS TH / AD TD KC 9C 9S KH"
    " / KD 9D 8D 7D 8C 8S",
    "7C 7S",
)
"""Seat 0 can call any ace. Seat 1 has the ace of hearts and no clubs."""

UNDER = (
    "QC QS QH QD JC AC / JH JD TS KS AH 7H / AD TD TC KC 9S TH / KD 9D 9C 8S KH 9H"
    " / 8D 7D 8C 7C 7S 8H",
    "JS AS",
)
"""Seat 0 has two aces and no hearts, and so must call the ace of hearts under."""

TEN = (
    "QC QS AC AS AH 7H / QD JC TS KS TH 8H / JS JH KC 9C 9S KH / JD AD TD 8C 8S 9H"
    " / KD 9D 8D 7D 7C 7S",
    "QH TC",
)
"""Seat 0 has all three aces, and so calls a ten. Seat 1 has both that it lacks."""

POOR = "9C 8C 7C 9S 8S 7S"
TENS_ONLY = "TC TS TH 9S 8S 7S"
"""One seat's cards: a misdeal under either rule, and under the wider one."""

ALL_PASS = "pass, pass, pass, pass, pass"
