"""The table page and its one stream."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.support.lesson import BURY, DEAL, PASS, PICK, play_first_choices
from tests.support.pages import CORNER, address, button, card, choice
from tests.support.players import Player, full_table, ok, path
from tests.support.servers import Api, RedisServer

pytestmark = pytest.mark.slow


def story(page):
    return page.locator("#story li")


def hold_replies(page):
    """Moves reach the server at once, and each reply waits until the test calls its function."""
    held = []

    def hold(route):
        reply = route.fetch()
        held.append(lambda: route.fulfill(response=reply))

    page.route("**/actions?*", hold)
    return held


def test_a_whole_hand_comes_over_one_connection_even_to_a_safari_of_2023(visit, url):
    table, people = full_table(url, deals=[DEAL, DEAL], pace_ms=60_000)
    page, asked = visit("/replay", people[4]), []
    assert page.evaluate("typeof AbortSignal.any") == "undefined"
    with page.expect_response("**/stream?*views=true"):
        page.goto(address(table))
    page.on("request", lambda request: asked.append(request.url))
    ok(people[0].act(table, PICK))
    play_first_choices(table, people)
    expect(story(page).filter(has_text=" plays ")).to_have_count(30)
    expect(page.locator("#outcome .payments")).to_be_visible()
    assert [each for each in asked if "/v1/" in each] == []


def test_a_visitor_who_signs_up_and_sits_is_streamed_their_own_cards(visit, ann):
    seats = [{"kind": "me"}, {"kind": "open"}]
    table = ann.open(deals=[DEAL], seats=seats, fill_with="club", public=True)
    page = visit("/replay")
    with page.expect_response("**/stream?*"):
        page.goto(address(table))
    page.get_by_label("Your name").fill("Zoë")
    button(page, "Sit down").click()
    expect(page.locator("#hand .card")).to_have_count(6)
    ok(ann.act(table, PASS))
    expect(choice(page, "pick")).to_be_visible()


def test_a_player_whose_token_is_replaced_elsewhere_goes_on_as_a_spectator(visit, url):
    table, people = full_table(url, deals=[DEAL])
    page = visit(address(table), people[1])
    expect(page.locator("#hand .card")).to_have_count(6)
    new = ok(people[1].post("/v1/me/token"))["token"]
    ok(people[1].http.get("/v1/me", headers={"Authorization": f"Bearer {new}"}))
    expect(page.locator("#status")).to_contain_text("You are watching")
    expect(page.locator("#hand .card")).to_have_count(0)
    ok(people[0].act(table, PASS))
    expect(story(page).first).to_have_text("Seat 0 passes")


def test_a_click_counts_while_an_earlier_reply_is_late_and_that_reply_undoes_nothing(visit, ann):
    table = ann.open(deals=[DEAL], fill_with="club", rules={"crack": "off"})
    page = visit(address(table), ann)
    held = hold_replies(page)
    choice(page, "pick").click()
    for code in BURY["cards"]:
        card(page, code).click(position=CORNER)
    choice(page, "bury").click()
    expect(page.locator("#status")).to_have_text("Your lead")

    with page.expect_request_finished(lambda request: "/actions" in request.url):
        held[0]()
    card(page, "QC").click(position=CORNER)
    expect(page.locator("#hand .card")).to_have_count(5)
    expect(page.locator("#notice")).to_be_empty()


def test_a_second_click_on_one_turn_counts_only_if_the_first_is_refused(visit, url):
    table, people = full_table(url, deals=[DEAL], rules={"crack": "off"})
    for action in (PICK, BURY, {"type": "play", "card": "AC"}):
        ok(people[0].act(table, action))
    page, sent = visit(address(table), people[1]), []
    page.on("request", lambda each: "/actions" in each.url and sent.append(each.post_data_json))
    expect(page.locator("#hand .legal")).to_have_count(1)
    page.evaluate(
        """["9S", "TC", "8H"].map((code) => document.querySelector(`#hand [data-card="${code}"]`))
            .forEach((card) => card.click())"""
    )
    expect(page.locator(".trick .card")).to_have_count(2)
    ok(people[2].act(table, {"type": "play", "card": "KC"}))
    expect(page.locator(".trick .card")).to_have_count(3)
    assert [action["card"] for action in sent] == ["9S", "TC"]
    expect(page.locator("#notice")).to_be_empty()


def test_the_log_has_each_line_once_after_the_server_is_killed(visit, stack, url, tmp_path):
    table, people = full_table(url, deals=[DEAL])
    with Api(tmp_path, stack.redis.url) as api:
        page = visit(address(table), people[3], base_url=api.url)
        ok(people[0].act(table, PASS))
        expect(story(page).first).to_have_text("Seat 0 passes")
        api.kill()
        expect(page.locator("#connection")).to_be_visible()
        for person in people[1:3]:
            ok(person.act(table, PASS))
        api.start()
        expect(choice(page, "pick")).to_be_visible()
        expect(page.locator("#connection")).to_be_hidden()
        passes = [f"Seat {seat} passes" for seat in (2, 1, 0)]
        expect(story(page).filter(has_text="passes")).to_have_text(passes)


def test_a_stream_that_falls_silent_is_replaced(visit, stack, url, tmp_path):
    table, people = full_table(url, deals=[DEAL])
    with Api(tmp_path, stack.redis.url, heartbeat_seconds=3600) as api:
        page = visit("/replay", people[1], base_url=api.url)
        page.clock.install()
        with page.expect_response("**/stream?*"):
            page.goto(address(table))
        ok(people[0].act(table, PASS))
        expect(story(page).first).to_have_text("Seat 0 passes")
        with page.expect_response("**/stream?*"):
            page.clock.fast_forward(36_000)
        expect(page.locator("#connection")).to_be_hidden()
        page.close()


def test_a_move_that_redis_loses_leaves_the_page_too(visit, tmp_path):
    with RedisServer(tmp_path) as redis, Api(tmp_path, redis.url, heartbeat_seconds=1) as api:
        table, people = full_table(api.url, deals=[DEAL])
        redis.kill()
        shutil.copytree(redis.log.parent, tmp_path / "earlier")
        redis.start()
        page = visit(address(table), people[0], base_url=api.url)
        choice(page, "pass").click()
        expect(story(page).first).to_have_text("Seat 0 passes")

        redis.kill()
        shutil.copytree(tmp_path / "earlier", redis.log.parent, dirs_exist_ok=True)
        redis.start()
        expect(choice(page, "pass")).to_be_visible()
        expect(page.locator("#story")).not_to_contain_text("passes")
        page.close()


def test_a_finished_table_still_shows_a_dispute(visit, url):
    ann = Player(url, "Ann")
    table = ann.play_out(ann.open(deals=[DEAL], fill_with="club"))
    page = visit(address(table), ann)
    expect(button(page, "Rematch")).to_be_visible()
    ok(ann.post(path(table, "hands", 1, "disputes"), {"reason": "Hm."}), 201)
    expect(page.locator("#links")).to_contain_text("1 disputed")
    expect(story(page)).to_have_text([re.compile("Ann disputes"), "The table has finished"])


def test_the_page_tries_again_if_it_reaches_a_server_that_knows_no_views(visit, url):
    table, people = full_table(url, deals=[DEAL])
    page = visit("/replay", people[1])
    refusal = {"status": 422, "code": "invalid_request", "detail": "views: Unknown field."}
    page.route("**/stream?*", lambda route: route.fulfill(status=422, json=refusal), times=1)
    with page.expect_response(lambda response: response.status == 422):
        page.goto(url + address(table))
    ok(people[0].act(table, PASS))
    expect(page.locator("#story")).to_contain_text("Seat 0 passes")
