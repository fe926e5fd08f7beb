"""Receipts, signatures and rulings, on the pages."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from sheepshead_service import keys
from tests.support.deals import ORDINARY
from tests.support.evidence import keys_file
from tests.support.pages import HOSTILE, address, button, fixed, play_out
from tests.support.players import ok, path
from tests.support.stored import command

pytestmark = pytest.mark.slow


def edit_a_move(redis, table):
    """The first move of a person's becomes the clock's, which leaves the hand legal."""
    key = keys.of_subject(f"table:{table['id']}", "log")
    entries = redis.xrange(key)
    fields = next(fields for _, fields in entries if b'"by":"person"' in fields[b"event"])
    fields[b"event"] = fields[b"event"].replace(b'"by":"person"', b'"by":"clock"')
    with redis.pipeline() as pipe:
        pipe.delete(key)
        for id, fields in entries:
            pipe.xadd(key, fields, id)
        pipe.execute()


def test_the_table_page_keeps_receipts_warns_of_an_edit_and_hands_them_over(
    visit, ann, stack, tmp_path
):
    table = ann.open(seats=[{"kind": "open"}], fill_with="club", hand_count=1)
    page = visit(address(table), ann)
    button(page, "Sit down").click()
    play_out(table, {0: (ann, page)}, Random(1))
    expect(page.locator("#receipts")).to_contain_text("They agree with 1 finished hand.")
    expect(page.locator("#mismatch")).to_be_hidden()
    replay = visit(address(table, "hands", 1))
    expect(replay.locator("#verdict")).to_contain_text("Signature valid")

    edit_a_move(stack.redis.client(), table)
    page.reload()
    expect(page.locator("#mismatch")).to_contain_text("Hand 1 does not match your receipts.")
    replay.reload()
    expect(replay.locator("#verdict")).to_contain_text("Altered since it was signed")
    with page.expect_download() as download:
        page.locator("#mismatch").get_by_role("button", name="Save").click()
    flags = "--json", "--keys", keys_file(tmp_path), "--receipts", download.value.path()
    done = command("verify", "-", *flags, stdin=ann.get(path(table, "hands", 1)).content)
    found = json.loads(done.stdout)["receipts"]
    assert (done.returncode, len(found["contradictions"])) == (1, 1)
    assert found["notes"][0].startswith("No entropy changed after that of seat 0.")


@pytest.fixture
def table(ann):
    return ann.play_out(ann.open(fill_with="club", deals=[fixed(ORDINARY)]))


def dispute(person, table):
    ok(person.post(path(table, "hands", 1, "disputes"), {"reason": HOSTILE}), 201)


def rule(host, table, number, **ruling):
    ok(host.post(path(table, "disputes", number, "rulings"), ruling), 201)


def test_open_pages_follow_a_dispute_and_each_ruling_at_a_finished_table(visit, ann, table):
    home, at_table = visit("/", ann), visit(address(table), ann)
    tab = visit(address(table, "hands", 1) + "#disputes")
    button(at_table, "Rematch").wait_for()
    dispute(ann, table)
    for page in (home, at_table):
        expect(page.locator("#disputes")).to_contain_text("Awaits a ruling")
    expect(tab.locator(".dispute")).to_contain_text("Signature valid")

    rule(ann, table, 1, ruling="void", reason=HOSTILE)
    for shown in (
        home.locator("#disputes"),
        at_table.locator("#last-hand"),
        tab.locator(".dispute"),
    ):
        expect(shown).to_contain_text("The host voided the hand")
        expect(shown).to_contain_text("The host played this hand")
    expect(at_table.locator("#last-hand blockquote")).to_have_text(HOSTILE)
    expect(at_table.locator("#outcome tbody .amount")).to_have_text(["0"] * 5)

    rule(ann, table, 1, ruling="adjust", payments=[4, -1, -1, -1, -1])
    expect(tab.locator(".dispute .ruling.replaced")).to_contain_text("voided")
    expect(at_table.locator("#last-hand .ruling .amount")).to_have_text(["+4", *["−1"] * 4])
    sheet = visit(address(table, "sheet"))
    expect(sheet.locator("tr.note")).to_contain_text("The host played this hand")


@pytest.mark.parametrize(
    "first", [{"ruling": "void"}, {"ruling": "adjust", "payments": [4, -1, -1, -1, -1]}]
)
def test_a_second_dispute_keeps_the_ruling_in_force_unless_the_host_undoes_it(
    visit, ann, table, first
):
    def scores():
        return [seat["score"] for seat in ann.view(table)["seats"]]

    played = scores()
    dispute(ann, table)
    rule(ann, table, 1, **first, reason="Table talk.")
    ruled = scores()
    dispute(ann, table)
    page = visit(address(table, "hands", 1) + "#disputes", ann)
    second = page.locator(".dispute").nth(1)
    button(second, "Rule").click()
    expect(second.locator(".ruling")).to_contain_text("In force")
    expect(second.locator(".ruling")).to_contain_text("Table talk.")
    expect(page.locator(".dispute").first.locator(".ruling")).to_contain_text("Replaced")
    assert scores() == ruled != played

    second.get_by_text("Rule again").click()
    second.get_by_label("Your ruling").select_option(
        label="Undo it: pay the hand as it was settled"
    )
    button(second, "Rule").click()
    expect(second.locator(".ruling")).to_have_count(2)
    assert scores() == played
