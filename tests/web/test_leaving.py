import re

import pytest
from playwright.sync_api import expect

from tests.support.pages import button, confirm, signed_in
from tests.support.players import finished


@pytest.mark.slow
def test_play_now_and_then_leave_ends_the_table_after_that_hand(visit, url):
    page = visit("/")
    page.locator("#quick").get_by_label("Your name").fill("Zoë")
    button(page, "Play now").click()
    expect(page).to_have_url(re.compile(r"/tables/\w{24}$"))
    zoe, table = signed_in(page, url), {"id": page.url.rsplit("/", 1)[1]}
    confirm(page, "Leave")
    expect(page.get_by_text("Last hand")).to_be_visible()
    assert finished(zoe, table)["hands_played"] == 1
    assert zoe.events(table)[-1]["reason"] == "abandoned"
    expect(button(page, "Rematch")).to_be_visible()
