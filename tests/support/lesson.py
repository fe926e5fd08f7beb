"""One fixed deal, for tests that need to know the cards. Seat 0 speaks and leads first."""

from tests.support.players import ok

DEAL = {
    "dealer": 4,
    "hands": [
        ["QC", "QS", "JC", "AD", "AC", "7H"],
        ["JD", "TD", "KD", "TC", "9S", "8H"],
        ["QH", "JS", "9D", "KC", "AS", "9H"],
        ["QD", "JH", "8D", "9C", "TS", "AH"],
        ["7D", "8C", "7C", "KS", "8S", "TH"],
    ],
    "blind": ["KH", "7S"],
}
PASS, PICK, DECLINE = {"type": "pass"}, {"type": "pick"}, {"type": "decline"}
BURY = {"type": "bury", "cards": ["KH", "7H"]}


def play(card):
    return {"type": "play", "card": card}


def play_first_choices(table, people, until=lambda view: False):
    """Each person takes their first legal action until the hand is over. Gives the last view."""
    view = people[0].view(table)
    while (turn := view["hand"]["turn"]) is not None and not until(view):
        action = people[turn].view(table)["legal_actions"][0]
        view = ok(people[turn].act(table, action))
    return view
