from itertools import islice

from tests.support.lesson import DEAL, PASS
from tests.support.players import client, finished, full_table, ok, path, refused
from tests.support.streams import events, messages


def test_a_stream_gives_the_same_events_as_polling_and_then_ends(ann):
    table = ann.play_out(ann.open(fill_with="club", hand_count=1))
    with ann.http.stream("GET", path(table, "stream")) as response:
        sent = list(messages(response))
    assert list(events(sent)) == ann.events(table)
    assert [int(each["id"]) for each in sent[1:-1]] == list(range(1, table["version"] + 1))
    assert (sent[0]["event"], sent[-1]["event"]) == ("heartbeat", "end")


def test_last_event_id_overrides_after_and_a_finished_stream_stops_the_browser(ann):
    table = finished(ann, ann.open(seats=[], fill_with="club", hand_count=1))
    target = path(table, "stream") + "?after=2"
    with ann.http.stream("GET", target, headers={"Last-Event-ID": "7"}) as response:
        assert next(events(messages(response)))["seq"] == 8
    caught_up = ann.http.get(target, headers={"Last-Event-ID": str(table["version"])})
    assert caught_up.status_code == 204


def test_a_quiet_stream_has_heartbeats_and_hears_of_another_processs_move(stack, url):
    table, people = full_table(url, deals=[DEAL])
    target = f"{path(table, 'stream')}?after={table['version']}"
    with client(stack.other_api.url).stream("GET", target) as response:
        stream = messages(response)
        assert [next(stream)["event"] for _ in range(2)] == ["heartbeat", "heartbeat"]
        ok(people[0].act(table, PASS))
        assert next(events(stream))["type"] == "passed"


def test_a_stream_resumed_past_the_end_of_the_log_is_told_to_rewind(ann):
    with ann.http.stream("GET", path(ann.open(), "stream") + "?after=900") as response:
        _, rewind = islice(messages(response), 2)
    assert (rewind["event"], rewind["id"]) == ("rewind", "1")


def test_a_ticket_streams_one_seats_view_of_one_table_and_nothing_else(url, ann, spectator):
    table, other = ann.open(deals=[DEAL], fill_with="club"), ann.open()
    issued = ok(ann.post(path(table, "stream-tickets")), 201)
    assert ann.token.split(".")[1] not in issued["url"]
    with spectator.stream("GET", issued["url"]) as response:
        dealt = next(event for event in events(messages(response)) if "cards" in event)
    assert set(dealt["cards"]) == set(DEAL["hands"][0])

    ticket = issued["ticket"]
    refused(spectator.get(path(other, "stream"), params={"ticket": ticket}), 401, "bad_token")
    refused(client(url, ticket).get("/v1/me"), 401, "bad_token")
    player_id, expiry, signature = ticket.split(".")
    longer = f"{player_id}.{int(expiry) + 1}.{signature}"
    refused(spectator.get(path(table, "stream"), params={"ticket": longer}), 401, "bad_token")


def test_replacing_a_token_closes_its_streams_and_voids_its_tickets(url, ann, spectator):
    table = ann.open()
    address = ok(ann.post(path(table, "stream-tickets")), 201)["url"]
    with spectator.stream("GET", address) as response:
        ok(client(url, ok(ann.post("/v1/me/token"))["token"]).get("/v1/me"))
        assert len(list(islice(messages(response), 20))) < 20
    refused(spectator.get(address), 401, "bad_token")
