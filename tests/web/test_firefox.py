"""A hand in Firefox. Playwright drives only its own build of it, so Mozilla's Marionette does."""

import shutil

import pytest
from marionette_driver import By
from marionette_driver.errors import NoSuchElementException, StaleElementException
from marionette_driver.marionette import Marionette

from tests.support.needs import lacking
from tests.support.players import Player, ok, wait_for
from tests.support.servers import eventually

pytestmark = pytest.mark.slow


@pytest.fixture
def firefox(tmp_path):
    program = (
        shutil.which("firefox-esr") or shutil.which("firefox") or lacking("no firefox on PATH")
    )
    browser = Marionette(
        bin=program, headless=True, port=0, workspace=str(tmp_path), gecko_log=str(tmp_path)
    )
    try:
        browser.start_session()
        browser.set_window_rect(width=1280, height=900)
        yield browser
    finally:
        browser.cleanup()


def with_element(firefox, selector, use):
    """Once it is there. The page may draw it afresh at any moment."""

    def attempt():
        try:
            return [use(firefox.find_element(By.CSS_SELECTOR, selector))]
        except (NoSuchElementException, StaleElementException):
            return None

    return eventually(attempt, 60, selector)[0]


def test_the_guided_hand_is_played_and_reviewed(firefox, url):
    def press(selector):
        with_element(firefox, selector, lambda found: found.click())

    def text(selector):
        return with_element(firefox, selector, lambda found: found.text)

    firefox.navigate(url)
    with_element(firefox, "#quick input", lambda found: found.send_keys("Fay"))
    press(".learn button")
    for key in ("next", "next", "pick", "AH", "TH", "bury", "next"):
        press(f'#stage [data-key="{key}"]')

    fay = Player(url)
    token = firefox.execute_script("return localStorage.getItem('sheepshead.token')")
    fay.http.headers["Authorization"] = f"Bearer {token}"
    [table] = ok(fay.get("/v1/me"))["tables"]
    for left in range(6, 0, -1):
        held = f"#stage:has(#hand .slot:last-child:nth-child({left}))"
        while len(fay.view(table)["hand"]["cards"]) == left:
            wanted = f"{held} :is(#lesson button, .advised)"
            if with_element(firefox, wanted, lambda found: found.get_attribute("data-card")):
                press(f"{held} .advised")
                wait_for(fay, table, lambda view, left=left: len(view["hand"]["cards"]) < left)
            else:
                press("#lesson button")

    verdict = text("#outcome h2")
    assert verdict == f"You won {fay.view(table)['last_hand']['result']['payments'][0]} units"
    press("#outcome h2 .term")
    assert text(".meaning dt") == "Units"
    press('#outcome a[href$="#review"]')
    assert text("#worst h2").startswith("Your ")
