"""The table in headless Chromium. Screenshots go to pytest's temporary folder."""

import pytest
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser(program):
    path = program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def new_page(browser):
    errors = []

    def open_page(url):
        page = browser.new_page(viewport={"width": 1280, "height": 800}, reduced_motion="reduce")
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(url)
        return page

    yield open_page
    assert errors == []


def sit_down(page, rules):
    page.get_by_label("Rules").select_option(label=rules)
    page.get_by_role("button", name="Sit down").click()
    page.get_by_label("Pace").select_option(label="Instant")


def click_card(card):
    card.click(position={"x": 12, "y": 30})  # the corner that the next card leaves showing


def take_turn(page):
    """Do the first thing on offer, bidding when the bidding is low. Return False at the end."""
    offer = page.locator("#choices button, #hand .legal, #prompt:text-matches('game')").first
    offer.wait_for()
    step, prompt = page.get_attribute("#table", "data-step"), page.inner_text("#prompt")
    if "game" in prompt:
        return False
    if prompt.startswith("Choose"):
        for index in range(int(prompt.split()[1])):
            click_card(page.locator("#hand .card").nth(index))
    if prompt in ("Your lead", "Your card"):
        click_card(page.locator("#hand .legal").first)
    elif prompt == "Your bid" and "No bid" not in page.inner_text("#contract"):
        page.get_by_role("button", name="Pass").click()
    else:
        offer.click()
    page.locator(f"#table:not([data-step='{step}'])").wait_for()
    return True


def test_a_whole_game_against_bots(server, new_page, tmp_path):
    page = new_page(server.url)
    sit_down(page, "<b>Ours</b>")
    expect(page.locator("#scores")).to_contain_text("<b>Ours</b>")  # as text, not as markup
    while take_turn(page):
        pass
    page.screenshot(path=tmp_path / "end.png")
    expect(page.locator("#result")).to_contain_text("Score")
    expect(page.locator("#melds table")).to_have_count(4)
    lines = [text.split(" / ") for text in page.locator("#sheet summary b").all_inner_texts()]
    totals = [str(sum(map(int, column))) for column in zip(*lines, strict=True)]
    assert page.locator("#scores b").all_inner_texts() == totals


def test_a_refused_card_shows_its_reason_and_a_reload_keeps_the_seat(server, new_page, tmp_path):
    page = new_page(server.url)
    sit_down(page, "big-mike")
    barred = page.locator("#hand.choosing .card:not(.legal)")
    while not barred.count():
        assert take_turn(page)
    click_card(barred.first)
    expect(page.get_by_role("alert")).to_contain_text("must")
    page.screenshot(path=tmp_path / "refused.png")
    legal = page.locator("#hand .legal").all_inner_texts()
    page.reload()
    expect(page.locator("#hand .legal")).to_have_count(len(legal))


def test_a_friend_joins_by_link_and_sees_the_hosts_move(server, new_page):
    host = new_page(server.url)
    for seat in ("My partner", "On my left", "On my right"):
        host.get_by_label(seat).check()
    sit_down(host, "yacht-club")
    pages = [host, *(new_page(host.get_by_label(f"Seat {n}").input_value()) for n in (1, 2, 3))]
    for page in pages:
        expect(page.locator("#hand .card")).to_have_count(20)
    assert len({page.inner_text("#hand") for page in pages}) == 4
    opener = next(page for page in pages if page.inner_text("#prompt") == "Your bid")
    opener.get_by_role("button", name="Bid").click()
    for page in pages:
        expect(page.locator("#contract")).to_contain_text("50")
