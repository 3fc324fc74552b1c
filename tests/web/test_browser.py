"""The pages in a real Chromium: by keyboard, on a phone, and under the content security policy."""

import pytest
from playwright.sync_api import expect

from tests.web.running import SECRET, chromium
from tests.web.test_pages import CAB, CAFE, PAGES, payments, targets

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def tab(browser, served):
    """It fails its test if a script fails, the policy blocks something, or another host is asked."""
    problems = []
    with browser.new_context(base_url=served.address) as context:
        page = context.new_page()
        page.on("pageerror", problems.append)
        page.on("console", lambda message: message.type == "error" and problems.append(message.text))
        page.on(
            "request",
            lambda asked: asked.url.startswith((served.address, "data:")) or problems.append(asked.url),
        )
        yield page
    assert problems == []


def visit(tab, path, name):
    tab.goto(f"{path}?c={name}&token={SECRET}")
    settle(tab)


def settle(tab):
    tab.wait_for_function(
        "() => document.readyState === 'complete' && !document.querySelector('[data-poll]')"
    )


def leave_by(tab, key):
    with tab.expect_navigation():
        tab.keyboard.press(key)
    settle(tab)


def test_a_row_is_reviewed_by_keyboard_alone(tab, db, name):
    c = payments(db, name, [CAFE | {"amount": 11}])
    visit(tab, "/review", name)
    assert SECRET not in tab.url
    expect(tab.locator("tbody tr").first.locator("mark")).to_have_text(["10"])
    leave_by(tab, "Enter")
    assert targets(c)[8] == "meals"
    leave_by(tab, "u")
    assert targets(c)[8] is None

    tab.keyboard.press("2")
    leave_by(tab, "Enter")
    expect(tab.locator("h1")).to_have_text("4 look-alikes now disagree")
    tab.locator("[name=row]").first.uncheck()
    leave_by(tab, "a")
    assert targets(c).count("taxis") == 8
    expect(tab.locator("h1")).to_have_text("Nothing is waiting")


def test_a_class_is_searched_for_or_made(tab, db, name):
    c = payments(db, name)
    visit(tab, "/review", name)
    for keys, expected in ((["Enter"], "taxis"), (["ArrowDown", "Enter"], "AX")):
        tab.keyboard.type("/AX")
        expect(tab.locator(".matches b")).to_have_text(["taxis", "AX"])
        for key in keys[:-1]:
            tab.keyboard.press(key)
        leave_by(tab, keys[-1])
        assert targets(c)[8] == expected
        leave_by(tab, "u")


def test_digits_type_a_number_and_do_not_choose(tab, db, name):
    c = db.create(name, [[0], [1], [2]], [1.5, 2.5, None], unlabelled="keep")
    visit(tab, "/review", name)
    tab.keyboard.type("12.5")
    leave_by(tab, "Enter")
    assert c.get(2)[0].target == 12.5


def test_a_second_enter_on_ask_stores_nothing_and_a_file_comes_back(tab, db, name):
    c = payments(db, name)
    visit(tab, "/ask", name)
    tab.get_by_label("vendor").fill(CAB["vendor"])
    leave_by(tab, "Enter")
    expect(tab.locator("h2").first).to_have_text("Account: taxis")
    tab.keyboard.press("Enter")
    visit(tab, "/ask", name)
    assert len(c) == 9
    tab.set_input_files(
        "[name=file]", {"name": "a.csv", "mimeType": "text/csv", "buffer": b"vendor,amount\ncab,30\n"}
    )
    tab.get_by_role("button", name="Upload").click()
    with tab.expect_download() as download:
        tab.get_by_role("link", name="Download").click()
    assert "cab,30,taxis" in download.value.path().read_text()


def test_no_page_is_wider_than_a_phone(tab, db, name):
    long = "W" * 90
    rows = [{long: f"{long}{n % 2}", "amount": n, "y": long if n else None} for n in range(6)]
    db.create(name, rows, target="y", unlabelled="keep", history_days=1)
    tab.set_viewport_size({"width": 360, "height": 640})
    for path in ("/", *PAGES):
        visit(tab, path, name)
        assert tab.evaluate("document.documentElement.scrollWidth") <= 360, path


def test_the_api_page_works_offline_and_under_the_policy(tab, db):
    db.create("counted", [[0], [1]], ["a", "b"])
    tab.goto("/docs")
    tab.get_by_role("button", name="Authorize").first.click()
    tab.locator(".auth-container input").fill(SECRET)
    tab.locator(".auth-btn-wrapper .authorize").click()
    tab.locator(".auth-btn-wrapper .btn-done").click()
    tab.locator("#operations-default-count .opblock-summary-control").click()
    tab.get_by_role("button", name="Try it out").click()
    tab.get_by_placeholder("name").fill("counted")
    tab.get_by_role("button", name="Execute").click()
    expect(tab.locator(".live-responses-table")).to_contain_text('"count": 2')
