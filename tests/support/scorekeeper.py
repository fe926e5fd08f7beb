"""Keeping the score of a table with real cards, through its page, as a person does.

keeper = Scorekeeper(visit(link, device=NARROW_PHONE))
keeper.enter("Ann", "Bob", "Won")
keeper.enter("Cal", ALONE, 58, cracker="Dee")
keeper.correct(1, "Ann", "Bob", "Lost", reason="Miscounted")
"""

from playwright.sync_api import expect

from tests.support.players import ok, path

ALONE = "Alone"
NO_PICKER = "No picker"
NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus")


def real_table(host, names=NAMES[:5], **settings):
    seats = [{"kind": "guest", "name": name} for name in names]
    return ok(host.post("/v1/tables", {"cards": "real", "seats": seats, **settings}), 201)


def keepers_link(table):
    """From the host's view."""
    return f"/tables/{table['id']}/score#key={table['real_cards']['scorekeeper_key']}"


def rows(viewer, table):
    return ok(viewer.get(path(table, "hands")))["hands"]


class HandForm:
    """The form for one hand, on the page or in a dialog."""

    def __init__(self, form):
        self.form = form

    def group(self, name):
        return self.form.get_by_role("group", name=name, exact=True)

    def choose(self, group, name):
        self.group(group).get_by_role("radio", name=name, exact=True).check()

    def offered(self, group="Picker"):
        """The names in a group, in speaking order."""
        expect(self.group(group)).to_be_visible()
        radios = self.group(group).get_by_role("radio")
        names = radios.evaluate_all("all => all.map((each) => each.ariaLabel)")
        return [name for name in names if name not in (ALONE, NO_PICKER)]

    def fill(self, picker, partner, result, cracker=None, recracker=None, blitzes=()):
        """`result` is the points, or a button such as "Lost schneider". `partner` is None in a
        game that has none. `blitzes` are among "pick", "crack" and "recrack"."""
        self.choose("Picker", picker)
        if partner:
            self.choose("Partner", partner)
        if isinstance(result, int):
            self.form.get_by_label("Points", exact=True).fill(str(result))
        else:
            self.choose("Result", result)
        if cracker or blitzes:
            self.form.get_by_role("button", name="Crack", expanded=False).click()
        if cracker:
            self.choose("Cracked by", cracker)
        if recracker:
            self.choose("Recracked by", recracker)
        for blitz in blitzes:
            self.form.get_by_label(f"Blitz on the {blitz}").check()

    def fill_no_picker(self, kind, seat=None):
        """Such as ("Leaster", "Ann"), ("Leaster", "A tie") or ("Doubler",)."""
        self.choose("Picker", NO_PICKER)
        self.choose("What happened", kind)
        if seat:
            self.form.get_by_role("radio", name=seat, exact=True).last.check()

    @property
    def save_button(self):
        return self.form.get_by_role("button", name="Save")

    @property
    def refusal(self):
        return self.form.get_by_role("alert")


class Scorekeeper(HandForm):
    """The page at /tables/{id}/score."""

    def __init__(self, page):
        super().__init__(page.get_by_role("form", name="Next hand"))
        self.page = page
        self.last_hand = page.get_by_role("region", name="Last hand")
        self.unsent = page.get_by_role("region", name="Not yet sent")

    def number(self):
        return int(self.form.get_attribute("data-number"))

    def save(self):
        """Waits until the server has the hand, and the page is ready for the next."""
        number = self.number()
        self.save_button.click()
        self.expect_saved(number)

    def expect_saved(self, number):
        expect(self.last_hand).to_have_attribute("data-number", str(number))
        expect(self.unsent).to_be_hidden()
        expect(self.save_button).to_be_hidden()

    def enter(self, *hand, **doublings):
        self.fill(*hand, **doublings)
        self.save()

    def unfold(self, title):
        """One of the folded panels, such as "Players"."""
        panel = self.page.locator("details", has=self.page.get_by_role("heading", name=title))
        if panel.get_attribute("open") is None:
            panel.locator("summary").click()
        return panel

    def correction(self, number):
        """Opens the dialog, and gives its form."""
        self.unfold("All hands").get_by_label(f"Correct hand {number}", exact=True).click()
        return HandForm(self.page.get_by_role("dialog").get_by_role("form", name="Correction"))

    def correct(self, number, *hand, reason="", **doublings):
        correction = self.correction(number)
        correction.fill(*hand, **doublings)
        correction.form.get_by_label("Reason").fill(reason)
        correction.save_button.click()
        expect(self.page.locator("dialog")).to_have_count(0)
