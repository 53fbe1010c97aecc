"""Model-written clusters for the page's tests, and functions that drive the page."""

from urllib.parse import parse_qsl, urlsplit

from tests.helpers import BUDGET_DOCUMENTS

QUOTING = "tests.decoding.reporting.plugins:quoting"
MARKUP = "😀 <img src=x onerror=\"document.title='run'\"></script> {{ 7 * 7 }} a&b=c#d"
PHONE = (390, 760)

TOLLS = (
    "The coast guard said that 12 people died in the accident.",
    "The coast guard said that 20 people died in the accident.",
)
FERRY_OPENING = "A passenger ferry capsized near Port Selkie on Sunday."
_FILLER = " ".join(
    ["Forecasters expect calm weather, light winds and clear skies over the islands for several days."] * 60
)


def _build_row(id, documents, prediction, label=0):
    reference = "The council approved the budget, and the vote was 7 to 2."
    return {"id": id, "documents": documents, "prediction": prediction, "reference": reference, "label": label}


ROWS = [
    _build_row(
        MARKUP,
        [{"name": "<b>notes.txt", "text": f"{MARKUP}\n\n{BUDGET_DOCUMENTS[0]}"}, *BUDGET_DOCUMENTS[1:]],
        "The vote was 7 to 3. Tom Abara moved to Lisbon. The council approved the budget.",
    ),
    _build_row(
        "ferry",
        [
            {"name": "herald.html", "text": f"{FERRY_OPENING} {TOLLS[0]} Rescuers pulled 48 survivors from the water."},
            {"name": "wire.txt", "text": f"{_FILLER} {TOLLS[1]} The cause is not yet known."},
        ],
        f"{FERRY_OPENING} {TOLLS[0]}",
        label=1,
    ),
    _build_row("invented", BUDGET_DOCUMENTS, "Penguins painted the harbor."),
    *(
        _build_row(
            f"mill-{number}",
            [f"The mill hired {number + 10} workers. Its owner opened a second line. Output doubled in the spring."],
            f"The mill hired {number + 10} workers. Wages collapsed overnight.",
        )
        for number in range(7)
    ),
    _build_row(
        "audit-only", BUDGET_DOCUMENTS, "## Summary\n\n- The vote was 7 to 2 [1].\n- **Lisbon** won [2].", label=0
    ),
]


def wait_for_render(page):
    """Wait until the page shows its current address, and return `page`."""
    page.locator("body[data-rendered-hash]").wait_for()
    page.evaluate(
        """async () => {
            while (document.body.dataset.renderedHash !== location.hash) await new Promise(requestAnimationFrame);
        }"""
    )
    return page


def press_keys(page, *keys):
    for key in keys:
        page.keyboard.press(key)
        wait_for_render(page)


def click_element(page, selector):
    page.locator(selector).first.click()
    wait_for_render(page)


def get_address(page):
    return dict(parse_qsl(urlsplit(page.evaluate("location.href")).fragment))


def get_texts(page, selector):
    return page.locator(selector).all_text_contents()
