"""A streamed view is, byte for byte, what GET gives that viewer at that version."""

import json
from contextlib import ExitStack

import pytest

from tests.support.lesson import DEAL, PASS, PICK
from tests.support.players import Player, client, full_table, ok, path, wait_for
from tests.support.streams import events, messages

STILL = {"pace_ms": 60_000}
"""No bot moves and no hand is dealt, so that the table stands still while it is compared."""
MOST_MESSAGES = 200
"""Heartbeats count, so a view that never comes fails the test."""


class Viewer:
    def __init__(self, http, table, response, after):
        self._http, self._table, self._stream = http, table, messages(response)
        self._seq, self._text, self.version = after, None, None

    def check(self):
        """Read up to the table's present version, and give the view."""
        got = self._http.get(path(self._table))
        for _ in range(MOST_MESSAGES):
            if self.version == ok(got)["version"]:
                break
            self._take(next(self._stream))
        assert self._text == got.text.strip()
        return got.json()

    def _take(self, message):
        if "event" not in message:
            self._seq += 1
            assert int(message["id"]) == self._seq
        elif message["event"] == "view":
            self._text, before = message["data"], self.version
            self.version = json.loads(self._text)["version"]
            assert before != self.version == self._seq, "one view follows each batch of events"


@pytest.fixture
def watch(stack):
    """Streams come from one process, and moves and GETs go to the other."""
    with ExitStack() as opened:

        def watch(table, player=None, *, by_ticket=False, last_event_id=None):
            token, query = player and player.token, {"views": "true"}
            asking = opened.enter_context(client(stack.api.url, token))
            if by_ticket:
                query["ticket"] = ok(asking.post(path(table, "stream-tickets")), 201)["ticket"]
            http = opened.enter_context(client(stack.other_api.url, None if by_ticket else token))
            headers = {"Last-Event-ID": str(last_event_id)} if last_event_id else {}
            stream = http.stream("GET", path(table, "stream"), params=query, headers=headers)
            return Viewer(asking, table, opened.enter_context(stream), last_event_id or 0)

        yield watch


def leave(person, table, seat):
    ok(person.http.delete(path(table, "seats", seat)))


def test_every_view_of_a_hand_for_each_seat_a_ticket_a_stranger_and_a_spectator(url, watch, bob):
    table, people = full_table(url, deals=[DEAL, DEAL], **STILL)
    viewers = [watch(table, person) for person in people]
    viewers += [watch(table, people[1], by_ticket=True), watch(table, bob), watch(table)]
    ok(people[0].act(table, PICK))
    while (turn := people[0].view(table)["hand"]["turn"]) is not None:
        views = [viewer.check() for viewer in viewers]
        assert [view["you"] for view in views] == [0, 1, 2, 3, 4, 1, None, None]
        ok(people[turn].act(table, views[turn]["legal_actions"][0]))
    wait_for(bob, table, lambda view: view["last_hand"])
    assert all(viewer.check()["last_hand"]["result"] for viewer in viewers)


@pytest.mark.parametrize("by_ticket", [False, True])
def test_the_view_follows_its_viewer_from_seat_to_seat(url, watch, ann, bob, by_ticket):
    table = ann.open(deals=[DEAL, DEAL], **STILL)
    bobs, others = watch(table, bob, by_ticket=by_ticket), [watch(table, ann), watch(table)]

    def expect_seat(seat, cards=()):
        view = bobs.check()
        assert (view["you"], view["join_code"] is None) == (seat, seat is None)
        assert set(view["hand"]["cards"] if view["hand"] else ()) == set(cards)
        for other in others:
            other.check()

    expect_seat(None)
    for seat, unseated_by in ((1, bob), (2, ann)):
        ok(bob.sit(table, seat=seat), 201)
        expect_seat(seat)
        leave(unseated_by, table, seat)
        expect_seat(None)
    ok(ann.sit(table, seat=3, player_id=bob.id), 201)  # he was removed, so he needs inviting
    expect_seat(None)
    ok(bob.sit(table, seat=3), 201)
    for _ in range(3):
        ok(Player(url).sit(table), 201)
    expect_seat(3, DEAL["hands"][3])
    leave(ann, table, 3)
    expect_seat(None)
    assert bobs.check()["seats"][3]["kind"] == "bot"
    leave(ann, table, 0)
    expect_seat(None)
    assert others[0].check()["hand"]["cards"] == []


def test_a_claimant_is_shown_no_card_until_they_are_dealt_in(watch, ann, bob):
    table = ann.open(deals=[DEAL, DEAL], fill_with="club")
    viewer = watch(table, bob)
    ok(bob.sit(table, seat=2, next_hand=True), 201)
    while (view := ann.turn(table))["hand"]["number"] == 1:
        assert viewer.check()["hand"]["cards"] == []
        ok(ann.act(table, view["legal_actions"][0]))
    assert set(viewer.check()["hand"]["cards"]) == set(DEAL["hands"][2])


def test_a_ticket_shows_the_join_code_and_the_choices_but_cannot_act(url, watch):
    table, people = full_table(url, deals=[DEAL])
    view = watch(table, people[0], by_ticket=True).check()
    assert (view["join_code"], PASS in view["legal_actions"]) == (table["join_code"], True)
    ticket = ok(people[0].post(path(table, "stream-tickets")), 201)["ticket"]
    assert client(url, ticket).post(path(table, "actions"), json=PASS).status_code == 401


def test_a_replaced_tokens_stream_is_not_given_the_next_join_code(url, ann):
    table = ann.open()
    with client(url, ann.token).stream("GET", path(table, "stream?views=true")) as response:
        stream = messages(response)
        assert table["join_code"] in next(m["data"] for m in stream if m.get("event") == "view")
        renewed = client(url, ann.post("/v1/me/token").json()["token"])
        code = ok(renewed.post(path(table, "join-code")))["join_code"]
        assert code not in str(list(stream))


@pytest.mark.parametrize("missed", [0, 2])
def test_a_reconnection_starts_with_what_was_missed_and_then_the_view(url, watch, missed):
    table, people = full_table(url, deals=[DEAL])
    for person in people[:missed]:
        ok(person.act(table, PASS))
    view = watch(table, people[2], last_event_id=table["version"]).check()
    assert view["hand"]["turn"] == missed


def test_a_long_log_has_one_view_which_comes_before_the_end(ann):
    table = ann.play_out(ann.open(fill_with="club", hand_count=6))
    assert table["version"] > 200, "more than the server sends at once"
    with ann.http.stream("GET", path(table, "stream"), params={"views": "true"}) as response:
        sent = list(messages(response))
    assert list(events(sent)) == ann.events(table)
    names = [each.get("event") for each in sent if each.get("event") != "heartbeat"]
    assert names == [None] * table["version"] + ["view", "end"]
    assert json.loads(sent[-2]["data"]) == ann.view(table)


def test_a_rewind_is_followed_by_the_view(ann):
    table = ann.open()
    with ann.http.stream("GET", path(table, "stream") + "?after=900&views=true") as response:
        stream = messages(response)
        _, rewind, view = (next(stream) for _ in range(3))
    assert (rewind["event"], view["event"]) == ("rewind", "view")
    assert json.loads(view["data"]) == ann.view(table)
