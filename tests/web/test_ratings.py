"""The leaderboard and the profile."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import NARROW_PHONE
from tests.support.pages import HOSTILE, button, expect_no_sideways_scroll, seated_together
from tests.support.players import Player, ok, path
from tests.support.servers import eventually

pytestmark = pytest.mark.slow

POOLS = """
[quick]
name = "<b>Quick</b>"
hand_count = 1
pace_ms = 0
clock_seconds = 600
fill_after_seconds = 0
fill_with = ["club"]

[crowd]
hand_count = 1
pace_ms = 0
clock_seconds = 600
fill_with = []

[ladder]
name = "Ladder"
for_programs = true
"""


@pytest.fixture(scope="module")
def url(pooled):
    return pooled.api.url


def ratings(player):
    return ok(player.get(f"/v1/players/{player.id}"))["ratings"]


def numbers(locator):
    words = locator.text_content().replace("−", "-")
    return [float(number) for number in re.findall(r"-?\d+\.\d\d", words)]


def shown(*figures):
    return pytest.approx(list(figures), abs=0.0051)


def test_a_leaderboard_leads_to_a_profile_with_a_chart_and_names_stay_text(visit, url):
    player = Player(url, HOSTILE)
    for played in (1, 2):
        player.play_out(seated_together("quick", player)[0])
        eventually(lambda n=played: [each["tables"] for each in ratings(player)] == [n])
        eventually(lambda: not ok(player.get("/v1/me"))["tables"])
    (rating,) = ratings(player)

    page = visit("/", player, NARROW_PHONE)
    page.get_by_role("link", name="Leaderboard: <b>Quick</b>").click()
    expect(page.locator("tr.yardstick")).to_contain_text("Club house bot")
    expect(page.locator("tr.yardstick a")).to_have_count(0)
    expect(page.locator("tr.you .place")).to_have_text(str(rating["rank"]))
    assert numbers(page.locator("tr.you .rating")) == shown(rating["rating"], rating["interval"])
    expect_no_sideways_scroll(page)

    page.get_by_role("link", name=HOSTILE).click()
    expect(page.get_by_role("heading", level=1)).to_have_text(HOSTILE)
    chart = page.get_by_role("img", name=re.compile("after 1 hand, likely .* after 2 hands"))
    assert len(chart.locator(".band").get_attribute("points").split()) == 4
    page.get_by_text("The chart as figures").click()
    middle, spread = rating["rating"], rating["interval"]
    latest = page.locator("tbody tr").first.locator("td").last
    assert numbers(latest) == shown(middle - spread, middle + spread)
    expect_no_sideways_scroll(page)


def test_a_player_on_a_later_page_sees_their_place_and_then_their_row_once(visit, url):
    players = [Player(url, f"Player {n}") for n in range(30)]
    for player, table in zip(players, seated_together("crowd", *players), strict=True):
        ok(player.http.delete(path(table, "seats", table["you"])))
    eventually(lambda: all(map(ratings, players)), 60)
    last = max(players, key=lambda player: ratings(player)[0]["rank"])
    place = ratings(last)[0]["rank"]

    page = visit("/pools/crowd", last)
    expect(page.locator(".place")).to_have_text([*map(str, range(1, 26)), str(place)])
    expect(page.locator("tr.you")).to_contain_text(last.name)
    button(page, "Show more").click()
    expect(button(page, "Show more")).to_have_count(0)
    expect(page.locator("tr.you")).to_have_count(1)
    expect(page.locator("tbody a")).to_have_count(30)


def test_what_is_empty_unknown_or_erased_is_said_plainly(visit, url, spectator, ann):
    page = visit("/pools/nowhere")
    expect(page.get_by_text("no leaderboard at this address")).to_be_visible()
    page.get_by_role("link", name="Ladder").click()
    expect(page.get_by_text("Nobody is rated here yet")).to_be_visible()
    expect(page.locator("#join")).to_contain_text(f"sheepshead bot BOT --url {url} --pool ladder")

    program = ok(spectator.post("/v1/players", json={"name": "Hal", "bot": True}), 201)
    page.goto(f"/players/{program['id']}")
    expect(page.get_by_role("heading", level=1)).to_have_text("Hal program")
    expect(page.get_by_text("No rating yet")).to_be_visible()

    assert ann.http.delete("/v1/me").status_code == 204
    for id in (ann.id, "nobody"):
        page.goto(f"/players/{id}")
        expect(page.get_by_role("heading", level=1)).to_have_text("No such player")
