"""A bot to start from. It picks on four trump, and plays its cards with little thought.

sheepshead arena my_bot.py:choose club
sheepshead bot my_bot.py:choose --url http://127.0.0.1:8000
"""

POINTS = {"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2}


def is_trump(card):
    """A card is its rank and then its suit: "QC" is the queen of clubs, and "TD" a ten."""
    return card[0] in "QJ" or card[1] == "D"


def points(card):
    return POINTS.get(card[0], 0)


def choose(view):
    """Return one of the view's legal actions."""
    hand, actions = view["hand"], view["legal_actions"]
    if hand["turn"] != view["you"]:
        return None  # the crack window is open, and this bot lets it pass

    def legal(kind):
        return [action for action in actions if action["type"] == kind]

    if legal("pick") and sum(map(is_trump, hand["cards"])) >= 4:
        return legal("pick")[0]
    if buries := legal("bury"):
        return max(
            buries, key=lambda bury: sum(points(c) - 20 * is_trump(c) for c in bury["cards"])
        )
    if plays := legal("play"):
        if view["you"] == hand["picker"]:  # `cards` begins with the strongest trump
            return min(plays, key=lambda play: hand["cards"].index(play["card"]))
        return min(plays, key=lambda play: points(play["card"]))
    return actions[0]  # a pass, a decline or a call
