"""Loaded by schemathesis: keeps it moving, tallies its calls, and excuses a few refusals."""

import os
import re
from itertools import cycle

import httpx
import schemathesis
from schemathesis.openapi.checks import RejectedPositiveData

LONGEST_WAIT = 0.05
EVERY_OTHER = cycle([True, False])

RULES = {
    r"(/rules)?/stakes": "None of the three may be below the one before.",
    r"(/rules)?/partner": "What is allowed depends on `players`, which the preset may set.",
}
RECORD = RULES | {
    r"/(hands|blind)(/.*)?": "The cards must be one deck, dealt as the rules say.",
    r"/(dealer|names|player_ids)": "They must fit the number of players in the rules.",
    r"/(actions|proof/entropy)/\d+(/seat)?": "So must each seat, and none adds entropy twice.",
    r"/result/(picker|partner|trick_winners/\d+)": "So must the seats in a result.",
    r"/remarks/\d+": "So must a seat that a remark names.",
    r"/actions/\d+/(cards?|under|blitz)(/\d+)?": "A card has many spellings, and a type its own.",
}
ENTERED = {
    r"/(picker|partner|seat|cracker|recracker|picking_points|outcome|blitzes|kind)": (
        "Each kind of hand has fields of its own, and the points must fit the outcome."
    ),
    r"/(record|notation)(/.*)?": "It must be a record, and comes alone.",
}
BEYOND_A_SCHEMA = {
    "create_table": RULES
    | {
        r"/seats": "There may be no more than the rules have players.",
        r"/entropy": "It needs the host to have a seat, which goes by `seats`.",
        r"/seats/\d+(/player_id)?": "A player must exist, and may have only one seat.",
        r"/deals/\d+/.*": "The cards must be one deck, dealt as the rules say.",
        r"/(cards|dealer)": "Guests and a dealer need real cards, and the dealer needs a seat.",
    },
    "take_seat": {r"/player_id": "An invited player must exist."},
    "enter_hand": ENTERED,
    "correct_hand": ENTERED,
    "enter_totals": {r"/(scores|picks_won)": "There is one for each seat, and scores sum to zero."},
    "create_ruling": {r"/payments": "There is one for each of the table's seats, summing to zero."},
    "create_tournament": RULES
    | {r"/hand_count": "Rules with 6 or 7 players need a multiple of 5."},
    "referee_record": RECORD,
    "replay_record": RECORD,
    "review_record": RECORD,
}
"""Where a body that fits the schema may still get 422: by operation, the field and the reason."""

FOR_OTHER_CARDS = "This is not for a table with real|A guest has only|Give the name of the guest"


def operation_id(case):
    return case.operation.definition.raw["operationId"]


@schemathesis.hook
def filter_failure(context, failure, case, response):
    """False drops a failure. Only `positive_data_acceptance` ever has one dropped."""
    if not isinstance(failure, RejectedPositiveData) or response.status_code != 422:
        return True
    problem = response.json()
    if problem["code"] == "idempotency_key_reused":
        return False  # Hypothesis draws the same key for different bodies
    if all("only invisible" in error["detail"] for error in problem["errors"]):
        return False  # a portable pattern cannot name the invisible characters past U+FFFF
    if isinstance(case.body, str) and BEYOND_A_SCHEMA.get(operation_id(case)) is RECORD:
        return False  # a schema cannot give the grammar of the notation
    if operation_id(case) == "read_name_list":
        return False  # nor say which bytes are a list of names
    if all(re.match(FOR_OTHER_CARDS, error["detail"]) for error in problem["errors"]):
        return False  # typed clients cannot be made from a body with two sets of fields
    fields = BEYOND_A_SCHEMA.get(operation_id(case), {})
    pointers = [error.get("pointer", "?") for error in problem["errors"]]
    return not all(any(re.fullmatch(field, pointer) for field in fields) for pointer in pointers)


@schemathesis.hook
def before_call(context, case, kwargs):
    _shorten_the_wait(case)
    _aim_at_a_settled_hand(case)
    _aim_at_a_player_of_the_app(case)
    _aim_at_a_pool(case)
    _aim_at_real_cards(case)
    if operation_id(case) == "erase_me":
        kwargs["auth"] = _as_someone_else


def _sign_up(**headers):
    address = f"{os.environ['SERVER_URL']}/v1/players"
    return httpx.post(address, json={"name": "Zed"}, headers=headers, trust_env=False).json()


def _as_someone_else(request):
    """Or the rest of the run would have no token."""
    if request.headers.get("Authorization") == f"Bearer {os.environ['TOKEN']}":
        request.headers["Authorization"] = f"Bearer {_sign_up()['token']}"
    return request


def _aim_at_a_player_of_the_app(case):
    given = case.path_parameters or {}
    valid = case.path.startswith("/v1/players/") and re.fullmatch("[a-z2-7]{24}", str(given["id"]))
    if valid and next(EVERY_OTHER):
        given["id"] = _sign_up(**{"X-App-Key": os.environ["APP_KEY"]})["id"]


def _aim_at_a_pool(case):
    given, name = case.path_parameters or {}, "id" if "/pools/" in case.path else "pool"
    if re.fullmatch("[a-z0-9_-]{1,40}", str(given.get(name, ""))) and next(EVERY_OTHER):
        given[name] = "standard"


def _aim_at_real_cards(case):
    given = case.path_parameters or {}
    keeping = "real_cards" in case.operation.definition.raw["tags"]
    if keeping and re.fullmatch("[a-z2-7]{24}", str(given["id"])) and next(EVERY_OTHER):
        given["id"] = os.environ["REAL_TABLE"]


def _aim_at_a_settled_hand(case):
    """No link can wait for a hand to be played, so half of these calls get one that has been."""
    given = case.path_parameters or {}
    number = next((name for name in ("n", "dispute") if name in given), None)
    valid = number and type(given[number]) is int and given[number] > 0
    if valid and re.fullmatch("[a-z2-7]{24}", str(given["id"])) and next(EVERY_OTHER):
        given.update({"id": os.environ["PLAYED_TABLE"], number: 1})


def _shorten_the_wait(case):
    """A `wait` that is out of range goes as it is."""
    wait = str((case.query or {}).get("wait"))
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", wait) and LONGEST_WAIT < float(wait) <= 30:
        case.query["wait"] = LONGEST_WAIT


@schemathesis.hook
def after_call(context, case, response):
    if response.request.method == case.operation.method.upper():
        with open(os.environ["CALLS_FILE"], "a") as calls:
            print(operation_id(case), response.status_code, file=calls)
