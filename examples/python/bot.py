"""Play three hands against house bots, on a client generated from the server's spec.

openapi-python-client generate --url http://127.0.0.1:8000/openapi.yaml --meta none
python bot.py http://127.0.0.1:8000
"""

import random
import sys
import time

import httpx
from sheepshead_client import AuthenticatedClient, Client
from sheepshead_client.api.players import create_player
from sheepshead_client.api.tables import create_table, get_table, take_action
from sheepshead_client.models import BotName, GetTableUntil, NewPlayer, NewTable, Problem


def ok(reply):
    if reply is None or isinstance(reply, Problem):
        sys.exit(reply.detail if reply else "The server's answer was not understood.")
    return reply


def choose(view):
    """Your strategy goes here. Any entry of `legal_actions` will do."""
    if view.hand.phase in ("crack", "recrack"):
        time.sleep(random.uniform(0.2, 0.5))  # an instant answer would show that we had no choice
    return random.choice(view.legal_actions)


url = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000"
me = ok(create_player.sync(client=Client(url), body=NewPlayer(name="Python bot")))
client = AuthenticatedClient(url, me.token, timeout=httpx.Timeout(40))

settings = NewTable(fill_with=BotName.CLUB, hand_count=3, pace_ms=0)
view = ok(create_table.sync(client=client, body=settings))
print(f"Playing at {url}/tables/{view.id}")

while view.status != "finished":
    if view.legal_actions:
        view = ok(take_action.sync(view.id, client=client, body=choose(view)))
    else:
        view = ok(get_table.sync(view.id, client=client, until=GetTableUntil.TURN, wait=30))

for seat in view.seats:
    print(f"{seat.score:+4} {seat.name}")
