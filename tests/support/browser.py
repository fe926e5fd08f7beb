"""Real Chromium, for tests of the pages.

Import the fixtures into a conftest.py, then:

    def test_something(visit, ann):
        page = visit("/", ann)

A test fails if any of its pages throws, breaks the content security policy or logs an error.
Every page is opened without the functions that iOS 16.4 lacks.
"""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.needs import lacking

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 375, "height": 720}, "is_mobile": True, "has_touch": True}
SMALL_PHONE = {**PHONE, "viewport": {"width": 375, "height": 667}}
SIDEWAYS_PHONE = {**PHONE, "viewport": {"width": 667, "height": 331}}
NARROW_PHONE = {**PHONE, "viewport": {"width": 360, "height": 720}}

OLD_IPHONE = Path(__file__).with_name("old_iphone.js")

PATIENCE_MS = 10_000
"""Only stops a hang: it times nothing."""

LOADING_MS = 60_000
"""The same for loading a page, which takes a busy machine far longer than a step on it does."""

expect.set_options(timeout=PATIENCE_MS)


def chromium_program():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if program is None:
        lacking("chromium is not on PATH")
    return program


@pytest.fixture(scope="module")
def chromium():
    """Playwright holds the thread's event loop, so one for the session would block any other."""
    program = chromium_program()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        yield browser
        browser.close()


@pytest.fixture
def visit(chromium, url):
    """Opens a path in a browser of its own, as a `Player` or as a stranger."""
    contexts, errors = [], []

    def open_page(path, player=None, device=DESKTOP, base_url=url, **options):
        kept = [{"name": "sheepshead.token", "value": player.token}] if player else []
        state = {"cookies": [], "origins": [{"origin": base_url, "localStorage": kept}]}
        options = {"reduced_motion": "reduce", **device, **options}
        context = chromium.new_context(
            base_url=base_url, storage_state=state if player else None, **options
        )
        context.set_default_timeout(PATIENCE_MS)
        context.set_default_navigation_timeout(LOADING_MS)
        context.on("weberror", lambda thrown: errors.append(str(thrown.error)))
        context.on("console", lambda line: _is_fault(line) and errors.append(line.text))
        context.add_init_script(path=OLD_IPHONE)
        contexts.append(context)
        page = context.new_page()
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors, json.dumps(errors, indent=1)


def _is_fault(line):
    """Chromium logs a refusal by the API or a mistyped address too, and those are ordinary."""
    address, failed = line.location["url"], line.text.startswith("Failed to load resource")
    ordinary = failed and ("/v1/" in address or (address == line.page.url and "404" in line.text))
    return line.type == "error" and (not ordinary or "status of 500" in line.text)
