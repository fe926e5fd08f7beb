"""`GET /v1/app/events`. Other tests' players share this feed, so each starts from its end."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.apps import App
from tests.support.listeners import await_listeners
from tests.support.players import ok, refused

FEED = "/v1/app/events"


def read(app, **query):
    return ok(app.http.get(FEED, params=query))


def end_of(app):
    return read(app, after=2**31)["last_seq"]


@pytest.fixture
def club(url):
    return App(url)


def test_a_long_poll_on_any_process_hears_of_the_apps_own_players_alone(stack, club, ann):
    stranger, member = App(club.url, "other").sign_up(), club.sign_up()
    with ThreadPoolExecutor() as pool:
        poll = pool.submit(read, App(stack.other_api.url), after=(end := end_of(club)), wait=30)
        await_listeners(stack.redis, "app:club", 1)
        ann.open()
        stranger.open()
        table = member.open()
        feed = poll.result()
    [event] = feed["events"]
    assert (feed["last_seq"], feed["missed"]) == (end + 1, False)
    [own] = ok(member.get("/v1/me/events"))["events"]
    assert event == own | {"seq": end + 1, "at": event["at"], "player_id": member.id}
    assert event["table_id"] == table["id"]


def test_it_is_read_a_page_at_a_time_and_says_when_a_place_is_not_in_it(club):
    member, end = club.sign_up(), end_of(club)
    for _ in range(3):
        member.open()
    page = read(club, after=end, limit=2)
    assert (
        [each["seq"] for each in page["events"]]
        == [end + 1, page["last_seq"]]
        == [end + 1, end + 2]
    )
    assert read(club, after=end + 3) == {"events": [], "last_seq": end + 3, "missed": False}
    assert read(club, after=end + 4, wait=30) == {"events": [], "last_seq": end + 3, "missed": True}


def test_it_takes_an_apps_key_and_a_players_token_will_not_do(club, ann):
    refused(ann.get(FEED), 401, "bad_app_key")
    refused(club.http.get(FEED, headers={"X-App-Key": "x" * 24}), 401, "bad_app_key")
    refused(club.http.get(FEED, params={"wait": 31}), 422, "invalid_request")
