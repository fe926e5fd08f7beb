"""A QR code says its text, and the server keeps none of it."""

import pytest

from tests.support.browser import NARROW_PHONE
from tests.support.players import client, ok, refused
from tests.support.qr import scanned
from tests.support.servers import Api, RedisServer

KEY = "Zq8_secret-Kx3"
LINK = f"https://cards.example.org/sheepshead/tables/{'a' * 24}/score#key={KEY * 3}"
DRAW = """async ([text, width]) => {
    const { qrCode } = await import("/static/js/qr.js");
    const box = document.createElement("div");
    box.style.width = width;
    box.append(await qrCode(text, "The code"));
    document.querySelector("main").replaceChildren(box);
}"""


@pytest.mark.slow
@pytest.mark.parametrize("media", ["screen", "print"])
def test_a_code_as_the_page_draws_it_decodes_to_its_text(visit, media):
    page = visit("/pools/standard", device=NARROW_PHONE, device_scale_factor=2)
    page.wait_for_load_state("networkidle")
    page.emulate_media(media=media)
    for text, width in [
        (LINK, "25mm"),
        ("7", "25mm"),
        ("Jürgen 李 ♣", "40mm"),
        ("x" * 300, "50mm"),
    ]:
        page.evaluate(DRAW, [text, width])
        code = page.get_by_role("img", name="The code")
        assert scanned(code) == [text]
        box = code.bounding_box()
        assert box["width"] == box["height"] == pytest.approx(int(width[:2]) * 96 / 25.4, abs=1)


def test_the_text_has_a_limit_within_which_any_fits(spectator):
    assert ok(spectator.post("/v1/qr-codes", json={"text": "🂡" * 300}))["rows"]
    problem = refused(
        spectator.post("/v1/qr-codes", json={"text": "x" * 301}), 422, "invalid_request"
    )
    assert "1 to 300 characters" in problem["detail"]


@pytest.mark.slow
def test_forty_score_cards_meet_no_limit_and_leave_no_key_behind(tmp_path):
    with RedisServer(tmp_path) as redis, Api(tmp_path, redis.url, log_level="info") as api:
        http = client(api.url)
        for number in range(40):
            ok(http.post("/v1/qr-codes", json={"text": f"{LINK}{number}"}))
        refused(http.post("/v1/qr-codes", json={"text": LINK * 3}), 422, "invalid_request")
    written = b"".join(file.read_bytes() for file in tmp_path.rglob("*") if file.is_file())
    assert b"create_qr_code" in written
    assert KEY.encode() not in written
