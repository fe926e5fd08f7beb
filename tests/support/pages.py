"""Playing through the table page, as a person does."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.support.browser import LOADING_MS
from tests.support.players import Player, ok, path, wait_for
from tests.support.servers import eventually

HOSTILE = "<img src=x onerror=alert(1)>QC seat 1"
"""Markup, and words that the pages would dress up in one of the server's own sentences."""

AT_A_TABLE = re.compile(r"/tables/\w{24}$")

CORNER = {"x": 10, "y": 25}
"""The part of a card that shows, however tightly the hand is fanned."""


def fixed(cards, dealer=4):
    """One of tests.support.deals, as the API takes it."""
    hands, blind = cards
    piles = [hand.split() for hand in hands.split("/")]
    return {"dealer": dealer, "hands": piles, "blind": blind.split()}


def address(table, *parts):
    return path(table, *parts).removeprefix("/v1")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def card(page, code):
    return page.locator(f'#hand [data-card="{code}"]')


def choice(page, key):
    """By the action's type, card and blitz, such as `call AH`."""
    return page.locator(f'#choices [data-key="{key}"]')


def seat(page, number):
    return page.locator(f'.seat[data-seat="{number}"]')


def codes(locator):
    return locator.evaluate_all("cards => cards.map((card) => card.dataset.card)")


def paste(page, text):
    page.locator("textarea[name=record]:visible").fill(text)
    button(page, "Check it").click()


def confirm(page, label):
    button(page, label).click()
    page.get_by_role("dialog").get_by_role("button", name=label).click()
    expect(page.locator("dialog")).to_have_count(0)  # until it goes, a label can match its question


@contextmanager
def answered(page):
    """Waits for the reply to the move that the block makes."""
    with page.expect_request_finished(lambda request: "/actions" in request.url):
        yield


def perform(page, action):
    """Take an action of the API's with the pointer."""
    if action["type"] == "play":
        with answered(page):
            page.locator(f'#hand .legal[data-card="{action["card"]}"]').click(position=CORNER)
        return
    for code in action.get("cards") or filter(None, [action.get("under")]):
        page.locator(f'#hand [data-card="{code}"][aria-pressed="false"]').click(position=CORNER)
    key = [action["type"], action.get("card"), *action.get("blitz", ())]
    with answered(page):
        choice(page, " ".join(filter(None, key))).click()
        if action["type"] == "go_alone" and page.get_by_role("dialog").count():
            button(page.get_by_role("dialog"), "Go alone").click()


def play_out(table, players, rng):
    """To the end of the table. `players` maps a seat to its Player and its page, if it has one."""
    watcher = next(iter(players.values()))[0]

    def wanted(view):
        return view["status"] == "finished" or (view["hand"] and view["hand"]["turn"] in players)

    while (view := wait_for(watcher, table, wanted))["status"] != "finished":
        player, page = players[view["hand"]["turn"]]
        view = player.view(table)
        action = rng.choice(view["legal_actions"])
        if page is None:
            ok(player.act(table, action))
            continue
        if action["type"] == "play":
            expect_legal_cards(page, view)
        perform(page, action)
        wait_for(player, table, lambda later, hand=view["hand"]: later["hand"] != hand)
    return view


def expect_legal_cards(page, view):
    legal = [action["card"] for action in view["legal_actions"] if action["type"] == "play"]
    expect(page.locator("#hand .card")).to_have_count(len(view["hand"]["cards"]))
    expect(page.locator("#hand .legal")).to_have_count(len(legal))
    assert codes(page.locator("#hand .card")) == view["hand"]["cards"]
    assert codes(page.locator("#hand .legal")) == legal


def expect_result(page, view):
    paid = view["last_hand"]["result"]["payments"]
    shown = [f"{payment:+}".replace("-", "−") if payment else "0" for payment in paid]
    expect(page.locator("#outcome .payments .amount")).to_have_text(shown)


def expect_in_sight(locator):
    """All of it is on the screen with no scrolling, and nothing lies over it."""
    expect(locator).to_be_in_viewport(ratio=0.98)
    covers = locator.evaluate(
        """(node) => {
            const { left, top, width, height } = node.getBoundingClientRect();
            return [0.2, 0.5, 0.8]
                .map((part) => document.elementFromPoint(left + width / 2, top + height * part))
                .filter((found) => !node.contains(found) && !found.contains(node))
                .map((found) => found.outerHTML.slice(0, 200));
        }"""
    )
    assert covers == []


def expect_no_sideways_scroll(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def table_of(page, player):
    """The player's view of the table that the page is at, or is on its way to."""
    expect(page).to_have_url(AT_A_TABLE)
    return player.view({"id": page.url.rsplit("/", 1)[1]})


def signed_in(page, url):
    """The Player whose token the page holds."""
    player = Player(url)
    player.token = page.evaluate("localStorage.getItem('sheepshead.token')")
    player.http.headers["Authorization"] = f"Bearer {player.token}"
    me = ok(player.get("/v1/me"))
    player.id, player.name = me["id"], me["name"]
    return player


def seated_together(pool, *players):
    """The table of each, once they have sought in the pool and waited as a page does."""
    for player in players:
        ok(player.post(f"/v1/pools/{pool}/seeks"), 201)

    def tables():
        found = [ok(player.get("/v1/me"))["tables"] for player in players]
        return all(found) and [each[0] for each in found]

    return eventually(tables)


def try_signing_up(page):
    """On the API's reference, which loads each part as it is opened. Gives the reply as shown."""
    page.set_default_timeout(LOADING_MS)
    operation = page.locator("#operations-players-create_player")
    operation.locator(".opblock-summary-control").click()
    operation.get_by_role("button", name="Try it out").click()
    expect(operation.locator("textarea")).to_have_value(re.compile("name"), timeout=LOADING_MS)
    operation.get_by_role("button", name="Execute").click()
    return operation.locator(".live-responses-table").inner_text()
