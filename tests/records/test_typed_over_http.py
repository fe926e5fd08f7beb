from tests.records.test_lay_downs import BAD, GOOD
from tests.records.test_typed_hands import SLIPS, edited
from tests.support.players import ok
from tests.support.spec import mismatches


def test_a_refusal_lists_every_problem_with_its_line(spectator):
    problem = ok(spectator.post("/v1/replays", content=SLIPS), 422)
    assert [each["line"] for each in problem["errors"]] == [2, 6, 10]
    for each in problem["errors"]:
        assert each["detail"].startswith(f"Line {each['line']}: ")
        assert each["detail"] in problem["detail"]


def test_both_routes_say_what_was_assumed(spectator):
    text = edited(", buries TC KC", " # the bury was forgotten") + "Tom won with 120"
    verdict = ok(spectator.post("/v1/replays", content=text))
    replay = ok(spectator.post("/v1/replays/frames", content=text))
    assert (verdict["legal"], len(verdict["assumed"]), replay["verdict"]) == (True, 1, verdict)
    assert mismatches(replay["record"], "WrittenRecord") == []


def test_a_claim_is_taken_in_a_record_and_never_at_a_table(spectator, ann):
    replay = ok(spectator.post("/v1/replays/frames", content=GOOD))
    assert replay["frames"][-1]["last_action"]["action"] == {"type": "claim"}
    assert mismatches(replay, "Replay") == []
    assert ok(spectator.post("/v1/replays", content=BAD))["fault"]["code"] == "bad_claim"
    assert ok(spectator.post("/v1/replays/review", content=BAD), 409)["code"] == "illegal_record"
    assert ann.act(ann.open(), {"type": "claim"}).status_code == 422
