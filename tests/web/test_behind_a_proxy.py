"""The whole site under a path prefix, through a real nginx."""

import random
import re
import shutil
import socket
from contextlib import suppress
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.support.desk import Desk
from tests.support.needs import lacking
from tests.support.pages import button, play_out, try_signing_up
from tests.support.players import Player, client, ok, path, refused
from tests.support.servers import Api, Process, free_port

PREFIX = "/club/sheepshead"
NGINX = """
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log access.log;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    server {
        listen 127.0.0.1:%(port)d;
        location %(prefix)s/ {
            proxy_pass %(api)s/;
            proxy_http_version 1.1;
            proxy_set_header Host $http_host;
            proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
            proxy_set_header X-Forwarded-Proto $scheme;
            proxy_set_header X-Forwarded-Prefix %(prefix)s;
        }
        location / { return 404; }
    }
}
"""


class Nginx(Process):
    def __init__(self, folder, api):
        program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
        if program is None:
            lacking("nginx is not on PATH")
        self.port = free_port()
        settings = folder / "nginx.conf"
        settings.write_text(NGINX % {"port": self.port, "prefix": PREFIX, "api": api.url})
        super().__init__([program, "-p", folder, "-c", settings, "-e", "stderr"], folder / "log")

    def ready(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
            return True


@pytest.fixture(scope="module")
def api(stack, tmp_path_factory):
    folder = tmp_path_factory.mktemp("api")
    with Api(folder, stack.redis.url, trusted_proxies=1, limit_sign_ups="20/3600") as api:
        yield api


@pytest.fixture(scope="module")
def site(api, tmp_path_factory):
    folder = tmp_path_factory.mktemp("nginx")
    with Nginx(folder, api) as nginx:
        origin = f"http://127.0.0.1:{nginx.port}"
        yield SimpleNamespace(origin=origin, url=origin + PREFIX)
    asked = re.findall(r'"[A-Z]+ (\S+) HTTP', (folder / "access.log").read_text())
    assert [each for each in asked if not each.startswith(PREFIX)] == []


def check_links(page, site):
    """Each link on the page stays under the prefix, and leads somewhere."""
    links = page.locator("a[href], input[type=url]").evaluate_all(
        "links => links.map((link) => link.href ?? link.value)"
    )
    assert links
    for link in set(links):
        assert link.startswith(f"{site.url}/")
        assert client("").get(link).status_code == 200, link


def test_the_paths_in_replies_have_the_prefix(site):
    ann, host = Player(site.url), client(site.origin)
    made = ann.post("/v1/tables", {"fill_with": "club", "hand_count": 1, "pace_ms": 0})
    table = ann.play_out(ok(host.get(made.headers["Location"])))
    assert "event: end" in host.get(ok(ann.post(path(table, "stream-tickets")), 201)["url"]).text
    (row,) = ok(ann.get(path(table, "hands")))["hands"]
    assert host.get(row["replay_url"]).is_success
    assert site.origin + row["replay_url"] in ann.get(path(table, "hands.csv")).text
    ok(host.get(ann.post(path(table, "rematch")).headers["Location"]))
    made = ann.post("/v1/tournaments", {"rounds": 1, "hand_count": 5})
    entrants = f"{site.origin}{made.headers['Location']}/entrants"
    assert ok(ann.post(entrants, {"name": "Oma"}), 201)["link"].startswith(f"{PREFIX}/tournaments/")


def test_a_prefix_is_taken_only_from_a_trusted_proxy_and_only_as_a_path(api, url):
    for server, prefix in ((url, PREFIX), (api.url, "//other.example"), (api.url, "/a?b")):
        reply = Player(server).http.post("/v1/tables", headers={"X-Forwarded-Prefix": prefix})
        assert reply.headers["Location"].startswith("/v1/tables/")


@pytest.mark.parametrize(
    ("form", "bare", "other"),
    [
        ("192.0.2.1:{}", "192.0.2.1", "192.0.2.2:80"),
        ("[2001:db8:1::1]:{}", "2001:db8:1::1", "[2001:db8:2::1]:80"),
        ("[::ffff:192.0.2.3]:{}", "[::ffff:192.0.2.3]", "192.0.2.4:80"),
    ],
)
def test_a_forwarded_address_with_a_port_is_limited_by_address(api, form, bare, other):
    http = client(api.url)

    def sign_up(address):
        return http.post("/v1/players", json={"name": "A"}, headers={"X-Forwarded-For": address})

    for port in range(50_000, 50_020):
        ok(sign_up(form.format(port)), 201)
    for address in (form.format(80), bare):
        refused(sign_up(address), 429, "rate_limited")
    ok(sign_up(other), 201)


@pytest.mark.slow
def test_a_visitor_goes_from_the_home_page_to_a_table_and_back(visit, site):
    page = visit(site.url)
    page.locator("#quick").get_by_label("Your name").fill("Zoë")
    page.keyboard.press("Enter")
    expect(page.locator("#hand .card")).to_have_count(6)
    check_links(page, site)
    page.get_by_role("link", name="Sheepshead").click()
    expect(page.locator("#mine").get_by_role("link")).to_have_count(1)
    expect(page.get_by_label("Your personal link")).to_be_attached()
    check_links(page, site)
    assert page.evaluate("localStorage.getItem('sheepshead.token')") is None  # another server's


@pytest.mark.slow
def test_a_seeker_is_seated_and_finds_the_leaderboards_and_their_profile(visit, site):
    ann = Player(site.url)
    page = visit(f"{site.url}/#token={ann.token}")
    button(page, "Find a table: Called ace").click()
    expect(page).to_have_url(re.compile(f"{site.url}/tables/"), timeout=40_000)  # bots take 15 s
    expect(page.locator("#seats").get_by_role("link", name="Ann")).to_be_visible()
    check_links(page, site)
    page.goto(f"{site.url}/pools/bots")
    expect(page.locator("#join")).to_contain_text(f"--url {site.url} --pool bots")
    check_links(page, site)
    page.goto(f"{site.url}/players/{ann.id}")
    expect(page.get_by_text("No rating yet")).to_be_visible()
    check_links(page, site)


@pytest.mark.slow
def test_a_hand_is_played_scored_replayed_and_rematched(visit, site):
    ann = Player(site.url)
    table = ann.open(fill_with="club", hand_count=1)
    page = visit(f"{site.url}/#token={ann.token}")
    expect(page).to_have_url(f"{site.url}/tables/{table['id']}")
    play_out(table, {0: (ann, page)}, random.Random(0))
    expect(button(page, "Final scores")).to_be_visible()
    check_links(page, site)
    button(page, "Final scores").click()
    button(page, "Rematch").click()
    expect(page).to_have_url(re.compile(rf"{site.url}/tables/(?!{table['id']})"))

    page.goto(f"{site.url}/tables/{table['id']}/sheet")
    expect(page.get_by_label("Replay hand 1")).to_be_visible()
    check_links(page, site)
    page.get_by_label("Replay hand 1").click()
    expect(page.locator(".seat")).to_have_count(5)
    check_links(page, site)

    page.goto(f"{site.url}/replay")
    page.locator("#first-paste textarea").fill(ann.get(path(table, "hands", 1)).text)
    page.locator("#first-paste button.primary").click()
    expect(page).to_have_url(re.compile(rf"^{site.url}/replay\?step=0#hand=[\w-]+$"))
    expect(page.locator(".seat")).to_have_count(5)
    shared = visit(page.get_by_label("The link to this hand").input_value())
    expect(shared.locator(".seat")).to_have_count(5)
    check_links(shared, site)


@pytest.mark.slow
def test_a_tournament_is_entered_and_a_guest_is_taken_to_their_table(visit, site):
    ann = Player(site.url)
    id = ok(ann.post("/v1/tournaments", {"rounds": 1, "hand_count": 5}), 201)["id"]
    for _ in range(4):
        ok(ann.post(f"/v1/tournaments/{id}/entrants", {"bot": "club"}), 201)
    desk = visit(f"{site.url}/#token={ann.token}")
    desk.get_by_role("link", name="Standings", exact=True).click()
    Desk(desk).add("Oma")
    Desk(desk).choose("Oma", "Personal link")
    guest = visit(Desk(desk).take_link("Personal link of Oma"))
    check_links(desk, site)
    button(desk, "Start round 1").click()
    expect(guest).to_have_url(re.compile(f"{site.url}/tables/"))
    expect(desk.get_by_role("link", name="Watch", exact=True)).to_be_visible()
    check_links(desk, site)


@pytest.mark.slow
def test_the_reference_can_try_an_operation_and_a_stream_is_live(visit, site):
    page = visit(f"{site.url}/docs")
    assert '"token"' in try_signing_up(page)

    ann = Player(site.url)
    ticket = ok(ann.post(path(ann.open(), "stream-tickets")), 201)
    first_event = """url => new Promise((resolve, reject) => {
        const onmessage = (message) => resolve(message.lastEventId);
        Object.assign(new EventSource(url), { onmessage, onerror: reject });
    })"""
    assert page.evaluate(first_event, ticket["url"]) == "1"
