from tests.support.lesson import DEAL, PASS
from tests.support.players import finished, full_table, ok, path, refused


def test_the_coach_ranks_the_legal_actions_and_the_record_shows_it(ann):
    table = ann.open(deals=[DEAL], fill_with="club")
    hint = ok(ann.post(path(table, "hints")))
    assert sorted(str(each["action"]) for each in hint["options"]) == sorted(
        map(str, table["legal_actions"])
    )
    payments = [each["expected_payment"] for each in hint["options"]]
    assert payments == sorted(payments, reverse=True)
    assert hint["options"][0]["action"]["type"] == "pick"
    assert ok(ann.post(path(table, "hints"))) == hint

    ok(ann.act(table, hint["options"][0]["action"], version=hint["version"]))
    ann.play_out(table)
    actions = ok(ann.get(path(table, "hands", 1)))["actions"]
    assert [step for step, action in enumerate(actions) if action.get("coached")] == [0]


def test_an_old_key_buys_no_unrecorded_hint(ann):
    table = ann.open(deals=[DEAL], fill_with="club")
    ok(ann.post(path(table, "hints"), key="k"))
    ok(ann.act(table, {"type": "pick"}))
    refused(ann.post(path(table, "hints"), key="k"), 409, "not_your_turn")


def test_the_coach_is_off_among_people_unless_the_table_asks_for_it(url, ann):
    table, people = full_table(url, deals=[DEAL])
    refused(people[0].post(path(table, "hints")), 409, "coach_off")
    table, people = full_table(url, deals=[DEAL], coach=True)
    refused(people[1].post(path(table, "hints")), 409, "not_your_turn")
    refused(ann.post(path(table, "hints")), 403, "not_seated")
    ok(people[0].act(table, PASS))
    assert ok(people[1].post(path(table, "hints")))["options"]
    assert not ann.open(fill_with="club", coach=False, pace_ms=60_000)["coach"]


def test_a_review_is_made_by_a_worker_and_then_comes_from_the_cache(ann):
    table = finished(ann, ann.open(deals=[DEAL], seats=[], fill_with="club"))
    target = path(table, "hands", 1, "review")
    while (reply := ann.get(target)).status_code == 202:
        assert reply.headers["Retry-After"]
    assert ok(reply)["decisions"]
    record = ok(ann.get(path(table, "hands", 1)))
    assert ok(ann.get(target, wait=0)) == ok(ann.post("/v1/replays/review", record, wait=0))


def test_experts_play_a_paced_hand(ann):
    table = ann.open(deals=[DEAL], fill_with="expert", pace_ms=10)
    assert ann.play_out(table)["hands_played"] == 1
