"""Running a tournament through its pages, as an organiser does, and reading what they print."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.support.pages import button, confirm, expect_no_sideways_scroll
from tests.support.qr import scanned

AT_A_TOURNAMENT = re.compile(r"/tournaments/\w{24}$")


def signed(number):
    return f"{number:+,}".replace("-", "−") if number else "0"


class Desk:
    """The page at /tournaments/{id}, in the host's browser."""

    def __init__(self, page):
        self.page = page
        self.dialog = page.get_by_role("dialog")
        self.progress = page.locator("#progress")

    def add(self, name):
        self.page.get_by_label("One name").fill(name)
        button(self.page, "Add").click()

    def add_list(self, names):
        self.page.get_by_text("A list of names").click()
        self.page.get_by_label("Paste or type names").fill("\n".join(names))
        expect(self.page.locator(".name-list li")).to_have_count(len(names))
        button(self.page, "Enter these names").click()

    def start(self, number):
        """A round of real cards."""
        confirm(self.page, f"Start round {number}")
        expect(self.page.locator("#next h2")).to_have_text(f"Round {number} is being played")

    def table(self, round, number):
        return self.page.get_by_role("region", name=f"Round {round}, table {number}", exact=True)

    def names(self, round, number):
        expect(self.table(round, number)).to_be_visible()
        return self.table(round, number).locator(".name").all_text_contents()

    def type_totals(self, scores, picks=None):
        """By name, with only the keys that a phone's keypad has."""
        for name, score in scores.items():
            minus = button(self.dialog, f"Minus for {name}")
            if (minus.get_attribute("aria-pressed") == "true") != (score < 0):
                minus.click()
            self.dialog.get_by_label(f"Total for {name}", exact=True).fill(str(abs(score)))
        for name, won in (picks or {}).items():
            self.dialog.get_by_label(f"Picks won by {name}", exact=True).fill(str(won))

    def totals(self, round, number, scores, picks=None, by="Enter totals"):
        button(self.table(round, number), by).click()
        self.type_totals(scores, picks)
        self.submit("Save totals")

    def submit(self, label):
        button(self.dialog, label).click()
        expect(self.page.locator("dialog")).to_have_count(0)

    def choose(self, name, choice):
        button(self.page, f"Options for {name}").click()
        button(self.dialog, choice).click()

    def penalise(self, name, units, reason):
        self.choose(name, "Give a penalty")
        self.dialog.get_by_label("How much to take off").fill(str(units))
        self.dialog.get_by_label("Reason").fill(reason)
        self.submit("Give the penalty")

    def withdraw(self, name):
        self.choose(name, "Withdraw")
        expect(self.dialog).to_contain_text("?")
        self.submit("Withdraw")

    def take_link(self, label):
        """By its QR code, in the open dialog."""
        [link] = scanned(self.dialog.get_by_role("img", name=label))
        expect(self.dialog.get_by_role("textbox", name=label)).to_have_value(link)
        self.submit("Close")
        return link

    @contextmanager
    def printing(self, label):
        self.page.get_by_role("link", name=label, exact=True).click()
        expect(button(self.page, "Print")).to_be_visible()
        expect_no_sideways_scroll(self.page)
        yield self.page
        self.page.get_by_role("link", name="Back to the tournament").click()


def row_of(page, name):
    return page.locator("#standings tr", has=page.get_by_text(name, exact=True))


def says(text, words):
    """However the lines of a printed page were broken."""
    return "".join(words.split()) in "".join(text.split())
