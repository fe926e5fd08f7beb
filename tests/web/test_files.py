"""What holds of the pages without a browser."""

import re
from pathlib import Path
from urllib.parse import urljoin

import pytest

from sheepshead_service import web

STATIC = Path(web.__file__).parent / "static"
ID = "a" * 24
PAGES = ["/", f"/tables/{ID}", f"/tables/{ID}/hands/1", "/replay", f"/tables/{ID}/sheet"]
PAGES += [f"/tournaments/{ID}", "/pools/standard", f"/players/{ID}"]
PAGES += ["/tables/new", f"/tables/{ID}/score"]
PAGES += ["/tournaments/new", f"/tournaments/{ID}/print/prizes"]


@pytest.mark.parametrize("address", PAGES)
def test_a_page_has_a_strict_policy_and_all_that_it_loads_is_served_here(spectator, address):
    reply = spectator.get(address)
    assert reply.headers["Content-Type"].startswith("text/html")
    policy = reply.headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'")
    assert not re.search(r"unsafe|\*|https?:|data:", policy)
    assets = re.findall(r'<(?:link|script)[^>]* (?:href|src)="([^"]+)"', reply.text)
    assert len(assets) >= 3
    for asset in assets:
        assert urljoin(f"/prefix{address}", asset).startswith("/prefix/static/")
        assert spectator.get(urljoin(address, asset)).status_code == 200


def test_every_import_names_something_that_its_module_exports():
    imports = 0
    for script in STATIC.rglob("*.js"):
        for names, source in re.findall(r'import {([^}]+)} from "([^"]+)"', script.read_text()):
            module = (script.parent / source).read_text()
            exported = re.findall(r"export (?:async )?(?:function\*?|const|class) (\w+)", module)
            assert set(re.findall(r"(?<!as )\b(?!as\b)\w+", names)) <= set(exported), script
            imports += 1
    assert imports > 50
