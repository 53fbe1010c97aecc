"""Runs that are decoded with fakes, and one Chromium for their pages."""

import shutil
from itertools import count
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.decoding.reporting.cases import QUOTING, ROWS, wait_for_render
from tests.helpers import run_decode, write_rows

_BROWSER_PATH = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
_load_numbers = count()


@pytest.fixture(scope="session")
def runs(tmp_path_factory, entity_recognizer):
    """A directory with the runs `news` and `audit`, which share their clusters, and their comparison in `both`."""
    directory = tmp_path_factory.mktemp("reports")
    flags = ["--verifier", "tests.decoding.reporting.plugins:scorer", "--verification.entities", entity_recognizer]
    flags += ["--device", "cpu", "--show", 0]
    run_decode(
        *("--input", write_rows(directory / "news.jsonl", ROWS[:-1]), "--out", directory / "news", *flags),
        *("--systems", f"given,lead,{QUOTING}", "--strata.enabled", "true", "--batch_size", 3),
    )
    run_decode("check", "--input", write_rows(directory / "audit.jsonl", ROWS), "--out", directory / "audit", *flags)
    run_decode("report", directory / "news", directory / "audit", "--out", directory / "both")
    return directory


@pytest.fixture(scope="package")
def browser_page():
    if _BROWSER_PATH is None:
        pytest.skip("needs Chromium on the PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=_BROWSER_PATH, args=["--disable-gpu"])
        context = browser.new_context()
        context.grant_permissions(["clipboard-read", "clipboard-write"])
        expect.set_options(timeout=20_000)
        yield context.new_page()


@pytest.fixture
def open_report(browser_page, runs):
    """Return a function that opens a report at an address. A script error or a request fails the test."""
    problems = []
    listeners = {
        "pageerror": lambda error: problems.append(error),
        "console": lambda message: problems.append(message.text),
        "request": lambda request: request.is_navigation_request() or problems.append(request.url),
    }
    for event, listener in listeners.items():
        browser_page.on(event, listener)

    def open_page(directory="news", size=(1280, 800), **address):
        browser_page.set_viewport_size({"width": size[0], "height": size[1]})
        # A new query forces a load. Going through about:blank would start two renderer processes.
        url = f"{(runs / directory / 'report.html').as_uri()}?{next(_load_numbers)}"
        browser_page.goto(f"{url}#{urlencode(address)}" if address else url)
        return wait_for_render(browser_page)

    yield open_page
    for event, listener in listeners.items():
        browser_page.remove_listener(event, listener)
    assert not problems
