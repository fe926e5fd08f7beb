"""What real cards, late entries and penalties store: kept, moved, erased and given up on."""

import json

import pytest

from sheepshead.erasure import ERASED_REASON
from sheepshead.tournament import events as ev
from sheepshead_service.data.auditing import audit
from tests.support.packed import is_packed, pack
from tests.support.stored import Api, age, drain, exported, faults_of, imported, rebuilt, service_on
from tests.support.topologies import cluster
from tests.support.traces import keys_with

NAME, ON_THEM, ON_ANOTHER = "Zébulon", "Showed a card", "Came late"


class Night:
    """Two rounds with real cards, and every event that a host can add."""

    def __init__(self, service):
        self.service, self.host = service, Api.on(service).sign_up("Ann")
        self.id = self.host.post("/v1/tournaments", cards="real", rounds=2, hand_count=1)["id"]
        self.path = f"/v1/tournaments/{self.id}"
        self.post("entrants/batch", names=[NAME, NAME, "Al"])
        self.play_a_round()
        self.host.ask("DELETE", f"{self.path}/entrants/3")
        self.post("entrants", name="Late")
        self.post("entrants/3/return")
        self.post("entrants/2/penalties", units=3, reason=ON_THEM)
        self.post("entrants/4/penalties", units=2, reason=ON_ANOTHER)
        self.host.ask("DELETE", f"{self.path}/entrants/2/penalties/1")

    def post(self, part, **body):
        return self.host.post(f"{self.path}/{part}", **body)

    def start(self):
        self.host.start(self.id)
        drain(self.service)

    def play_a_round(self):
        self.start()
        [table] = self.view()["rounds"][-1]["tables"]
        self.host.post(f"/v1/tables/{table['id']}/hands", picker=0, outcome="won")
        drain(self.service)

    def view(self, service=None):
        """From a process that has nothing cached."""
        return Api.on(service or self.service).get(self.path)

    def erase(self, entrant):
        guest = Api(self.host.app, self.post(f"entrants/{entrant}/link")["token"])
        guest.ask("DELETE", "/v1/me")
        drain(self.service)


@pytest.fixture
def night(service):
    return Night(service)


def reasons(view):
    rows = sorted(view["standings"], key=lambda row: row["entrant"])
    return [penalty["reason"] for row in rows for penalty in row["penalties"]]


def test_it_survives_packing_an_import_and_a_rebuild_and_then_takes_a_penalty(night, target):
    night.play_a_round()
    then, links = night.view(), night.host.get(f"{night.path}/scorekeepers")
    assert (then["status"], sum(row["score"] for row in then["standings"])) == ("finished", -2)
    pack(night.service)
    assert is_packed(night.service, f"tournament:{night.id}")
    assert night.host.get(f"{night.path}/scorekeepers") == links
    imported(target, exported(night.service))
    rebuilt(target)
    assert night.view() == night.view(target) == then
    assert faults_of(audit, target) == []
    night.post("entrants/1/penalties", units=1, reason="Hm")
    assert sum(row["score"] for row in night.view()["standings"]) == -3


def test_a_link_first_asked_for_after_an_import_leads_to_the_tournament(night, target):
    imported(target, exported(night.service))
    host = Api(Api.on(target).app, night.host.token)
    guest = Api(host.app, host.post(f"{night.path}/entrants/1/link")["token"])
    assert [each["id"] for each in guest.get("/v1/me")["tournaments"]] == [night.id]


@pytest.mark.slow
def test_it_runs_on_a_redis_cluster(tmp_path):
    with cluster(tmp_path, replicas=False) as nodes:
        night = Night(service_on(nodes.url))
        night.play_a_round()
        night.erase(2)
        view = night.view()
        assert (view["status"], reasons(view)) == ("finished", [ERASED_REASON, ON_ANOTHER])


@pytest.mark.parametrize("packed", [False, True])
def test_erasing_entrants_takes_their_marked_names_and_their_penalties_reasons(night, packed):
    night.play_a_round()
    if packed:
        pack(night.service)
    scores = [row["score"] for row in night.view()["standings"]]
    for entrant in (1, 2):
        night.erase(entrant)
    assert keys_with(night.service.redis, NAME, ON_THEM) == []
    view = night.view()
    assert night.host.get(night.path)["standings"] == view["standings"]
    assert reasons(view) == [ERASED_REASON, ON_ANOTHER]
    assert [row["score"] for row in view["standings"]] == scores
    assert {"Former player", "Former player #2"} < {row["name"] for row in view["standings"]}


def test_erasing_the_host_takes_every_reason(night):
    night.host.ask("DELETE", "/v1/me")
    drain(night.service)
    assert keys_with(night.service.redis, ON_THEM, ON_ANOTHER) == []
    assert reasons(night.view()) == [ERASED_REASON] * 2


def test_an_erased_entrant_cannot_be_brought_back_or_written_about(night):
    night.erase(2)
    assert night.host.ask("POST", f"{night.path}/entrants/2/return").status_code == 404
    night.post("entrants/2/penalties", units=1, reason=ON_THEM)
    drain(night.service)
    assert keys_with(night.service.redis, ON_THEM) == []


@pytest.mark.parametrize(("days", "ending"), [(29, None), (31, "expired")])
def test_a_round_that_nobody_finishes_expires(night, days, ending):
    night.start()
    age(night.service.tournament_log, night.id, days)
    worker = service_on(night.service.config.redis_url)
    rebuilt(worker)
    drain(worker)
    assert night.view()["finish_reason"] == ending


def test_a_log_leaves_format_1_only_for_what_the_first_release_would_misread(service):
    def stored(**terms):
        id = host.post("/v1/tournaments", rounds=1, hand_count=5, **terms)["id"]
        host.post(f"/v1/tournaments/{id}/entrants/batch", names=["Al", "Al"])
        host.post(f"/v1/tournaments/{id}/entrants/1/penalties", units=1, reason="Hm")
        fields = [each for _, each in service.redis.xrange(service.tournament_log.key(id, "log"))]
        return [int(each[b"format"]) for each in fields], json.loads(fields[0][b"event"])

    host = Api.on(service).sign_up("Ann")
    formats, opened = stored(cards="virtual")
    assert (formats, "cards" in opened["terms"]) == ([1, 1, 1, 2], False)
    for terms in ({"cards": "real"}, {"rules": {"no_pick": "dealers_choice"}}):
        formats, opened = stored(**terms)
        assert (formats, opened["format"]) == ([2] * 4, 2)
    new = (ev.EntrantReturned(1), ev.PenaltyLifted(1, 1), ev.RoundExpired())
    assert set(map(ev.format_of, new)) == {2}
