"""Bodies that are deep or huge, and text that is invisible or must be kept as it is."""

import re

import pytest

from sheepshead.cards import DECK
from sheepshead_service.api.codes import CODES
from sheepshead_service.api.problems import TITLES
from sheepshead_service.api.routes import GROUPS
from tests.support.lesson import DEAL
from tests.support.players import Player, client, ok, path, refused
from tests.support.spec import filled_in

POSTS = [each for group in GROUPS for each in group.operations if each.method == "POST"]
POSTS = [each for each in POSTS if each.body != "file"]  # a file is never read as JSON


@pytest.mark.slow
@pytest.mark.parametrize("operation", POSTS, ids=lambda operation: operation.id)
def test_json_of_any_depth_is_refused_on_every_route(ann, operation):
    target = filled_in(operation.path)
    field = next(iter(getattr(operation.body, "fields", ["type"])))
    for depth in (40, *range(940, 1000, 4), 1490, 9990, 20_000):
        for deep in ("[" * depth + "]" * depth, '{"a":' * depth + "1" + "}" * depth):
            reply = ann.http.post(target, content=f'{{"{field}": {deep}}}')
            assert reply.status_code in (400, 422)
            assert re.search("(32|8) levels", reply.json()["detail"])


@pytest.mark.parametrize(
    ("body", "pointer", "cause"),
    [
        ({"deals": [{**DEAL, "hands": [[0] * 32] * 7}] * 1000}, "/deals", "50,000 values"),
        ({"deals": [[]] * 200_000}, "/deals", "50,000 values"),
        ({"deals": [0] * 1001}, "/deals", "1 to 1,000"),
        ({"deals": [dict.fromkeys(range(101), 0)]}, "/deals/0", "100 fields"),
        (dict.fromkeys(range(50_000), 0), "", "100 fields"),
    ],
    ids=range(5),
)
def test_an_oversized_list_or_object_is_refused_before_its_items(ann, body, pointer, cause):
    (error,) = refused(ann.post("/v1/tables", body), 422, "invalid_request")["errors"]
    assert error["pointer"] == pointer
    assert cause in error["detail"]


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ({**DEAL, "actions": [{"a": 1, "A": 1}] * 101}, "at most 100 of these"),
        (dict.fromkeys(range(101), 0), "100 fields"),
    ],
    ids=["list", "object"],
)
def test_so_is_one_in_a_record(ann, record, cause):
    assert cause in refused(ann.post("/v1/replays", record), 422, "invalid_request")["detail"]


def test_a_list_is_checked_no_further_than_its_fifth_bad_item(ann):
    reply = ann.post("/v1/tables", {"deals": [DEAL, *[{**DEAL, "dealer": "x"}] * 999]})
    pointers = [error["pointer"] for error in refused(reply, 422, "invalid_request")["errors"]]
    assert pointers == [f"/deals/{n}/dealer" for n in range(1, 6)]


def test_the_largest_real_body_is_taken(ann):
    hands = [DECK[start : start + 6] for start in range(0, 30, 6)]
    deal = {"dealer": 6, "hands": [*hands, [], []], "blind": DECK[30:]}
    assert ann.open(rules={"players": 7}, deals=[deal] * 1000)["status"] == "waiting"


def test_titles_are_those_of_the_first_release_on_any_python(ann):
    assert {status for status, _ in CODES.values()} <= TITLES.keys()
    assert ann.post("/v1/tables", {"a": 1}).json()["title"] == "Unprocessable Entity"
    assert ann.post("/v1/players", "x" * 200_000).json()["title"] == "Request Entity Too Large"


INVISIBLE = [
    *"\u00ad\u034f\u061c\u115f\u180e\u200c\u200d\u200e\u2060\u2063\u2800\u3164\ufe0f\uffa0",
    *"\U0001d159\U0001d173\U000e0020\U000e0100",
    " \u200d\u3164\U000e0041 ",
]
REAL = [
    *("李", "김민준", "محمد", "שרה", "Nguyễn", "สมชาย", "𠮷田", "⠁⠝⠝", "?", "❤️", "1️⃣", "🇩🇪"),
    "نیک\u200cبخت",
    "ශ්\u200dරී",
    "\u200fשרה",
    "👩\u200d👩\u200d👧",
    "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
]


def test_no_kind_of_name_may_be_invisible(ann):
    terms = {"rounds": 1, "hand_count": 5}
    entrants = ann.post("/v1/tournaments", terms).headers["Location"] + "/entrants"
    kinds = [("/v1/players", {}), ("/v1/tournaments", terms), (entrants, {})]
    for target, body in [*kinds, (entrants, {"bot": "club"})]:
        for name in INVISIBLE:
            problem = refused(ann.post(target, {**body, "name": name}), 422, "invalid_request")
            assert "invisible" in problem["detail"]


def test_names_in_any_script_and_emoji_are_kept_whole(url):
    assert [Player(url, name).name for name in REAL] == REAL


def test_an_invisible_name_that_was_stored_before_still_plays_and_replays(stack, ann):
    stack.redis.client().hset(f"sheepshead:player:{{{ann.id}}}:account", "name", "\u3164")
    table = ann.play_out(ann.open(fill_with="club", hand_count=1))
    assert table["seats"][0]["name"] == "\u3164"
    for form in ("json", "text"):
        record = ann.get(path(table, "hands", 1), format=form).content
        assert ok(ann.http.post("/v1/replays", content=record))["legal"]


@pytest.mark.parametrize("text", ["  two  spaces ", " ", "\u00a0“e\u0301”\u200d`\u3000"])
@pytest.mark.parametrize("on_sitting", [True, False])
def test_entropy_reaches_both_forms_of_the_record_as_it_was_sent(url, ann, text, on_sitting):
    table = ann.open(seats=[], hand_count=1)
    ok(ann.sit(table, entropy=text if on_sitting else None), 201)
    if not on_sitting:
        ok(ann.post(path(table, "entropy"), {"entropy": text}))
    for _ in range(4):
        ok(ann.sit(table, bot="club"), 201)
    ann.play_out(table)
    for form in ("json", "text"):
        record = ann.get(path(table, "hands", 1), format=form).content
        replay = ok(client(url).post("/v1/replays/frames", content=record))
        assert replay["record"]["proof"]["entropy"] == [{"seat": 0, "text": text}]
        assert replay["verdict"]["proof"]["status"] == "holds"
