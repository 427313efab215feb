"""The table in headless Chromium.

A page's clock stands still until a test moves it, so nothing depends on the machine's speed.
"""

import re

import attrs
import pytest
from playwright.sync_api import expect, sync_playwright

import pinochle_rules as pr
from pinochle_rules import bots, two_handed
from support import FOUR_SUITS, PASSES, act, cards, dealt, finish_deal, states

expect.set_options(timeout=30_000)
DEVICES = {
    "desktop": {"viewport": {"width": 1280, "height": 800}},
    "phone": {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True},
}
CORNER = {"x": 12, "y": 30}  # of a card, which the next card leaves showing
BOXES = "nodes => nodes.map(node => node.getBoundingClientRect().toJSON())"
FONT_SIZES = "nodes => nodes.map(node => parseFloat(getComputedStyle(node).fontSize))"
CUT_OFF = "node => node.scrollWidth > node.clientWidth || node.scrollHeight > node.clientHeight + 2"
SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll("body *")]
    .filter(node => node.checkVisibility() && [...node.childNodes].some(each => each.data?.trim()))
    .map(node => parseFloat(getComputedStyle(node).fontSize)))"""
LOAD = "url => { history.replaceState(null, '', url); location.reload() }"
LONG_NAMES = {0: "W" * 20, 1: "M" * 20}
LONG_HINT = {"action": "pass", "reason": "A reason of many words." * 9}
RULES = attrs.evolve(pr.BIG_MIKE, concede="declarer", moon_points=500)

# Seat 0 holds every spade and has won the bid, so each card that it leads takes the trick.
TO_NAME_TRUMP = act(dealt(RULES, *FOUR_SUITS, dealer=3), "bid 50", *PASSES)
# Each seat holds one of every card.
TO_BID = dealt(RULES, dealer=3)
TO_LEAD = act(TO_BID, "bid 50", *PASSES, "trump S")
TO_FOLLOW = act(TO_LEAD, *(f"play {card}" for card in cards("JH AH QH JH JC QC KC")))
TO_GIVE = act(dealt(pr.SINGLE_DECK, "", "", "KS QS", dealer=1), "bid 250", *PASSES, "trump S")


class Player:
    """Someone at a browser."""

    def __init__(self, page):
        self.page = page

    def __call__(self, selector):
        return self.page.locator(selector)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def wait(self, seconds):
        self.page.clock.run_for(int(seconds * 1000))

    def click(self, target, **how):
        """Click, and pause as a person would."""
        target.click(**how)
        self.wait(0.5)

    def press(self, key):
        self.page.keyboard.press(key)
        self.wait(0.5)

    def sees_step(self, step):
        expect(self("#table")).to_have_attribute("data-step", str(step))

    def waits_for(self, selector):
        """Let the page's time pass, so that it polls, until something shows."""
        for tries in range(100):
            if self(selector).first.is_visible():
                return
            self.wait(0.25)
            self.page.wait_for_timeout(10 * tries)  # ever slower, to give a busy server time
        pytest.fail(f"{selector} never showed")

    def overlaps(self, one, other):
        """Count the pairs of elements, one from each selector, that share a pixel."""
        first, second = (self(each).evaluate_all(BOXES) for each in (one, other))
        return sum(
            min(a["right"], b["right"]) - max(a["left"], b["left"]) > 1
            and min(a["bottom"], b["bottom"]) - max(a["top"], b["top"]) > 1
            for a in first
            for b in second
            if a != b
        )

    def result(self):
        """Read the result card's rows of figures."""
        rows = [row.split("\t") for row in self("#result tr:not(.head)").all_inner_texts()]
        return {name: [int(cell) for cell in cells] for name, *cells in rows}

    def sit_down(self, rules):
        self.page.get_by_label("Rules").select_option(label=rules)
        self.button("Sit down").click()
        expect(self("#table")).to_be_visible()

    def take_turn(self):
        """Do the first thing on offer, but pass once anyone has bid."""
        step = self("#table").get_attribute("data-step")
        if wanted := re.match(r"(?:Give|Bury) (\d)", self("#prompt").inner_text()):
            for card in self("#hand .card").all()[-int(wanted[1]) :]:
                card.click(position=CORNER)
        if self("#hand .legal").count():
            self.click(self("#hand .legal").first, position=CORNER)
        elif self.button("Pass").count() and "No bid" not in self("#contract").inner_text():
            self.click(self.button("Pass"))
        else:
            self.click(self("#choices button").first)
        expect(self("#table")).not_to_have_attribute("data-step", step)


@pytest.fixture(scope="module")
def devices(program):
    """A tab for each device. Opening one takes longer than most of these tests."""
    path = program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        tabs = {}
        for device, options in DEVICES.items():
            window = browser.new_context(**options, reduced_motion="reduce")
            window.clock.install(time=0)
            window.clock.pause_at(3600)
            tabs[device] = window.new_page()
        yield tabs


@pytest.fixture
def visit(devices, server):
    """Show a page in a device's one tab, in place of whatever was there."""
    errors, used = [], set()

    def note(error):
        errors.append(error)

    def open_page(url, device="desktop", pace=0):
        if (page := devices[device]) not in used:
            used.add(page)
            page.on("pageerror", note)
            page.set_viewport_size(DEVICES[device]["viewport"])
        if not url or not page.url.startswith(server.url):
            page.goto(f"{server.url}api/rules")
        page.evaluate(f"localStorage.pace = {pace}")
        if url:
            with page.expect_event("load"):  # going to a link would change only the fragment
                page.evaluate(LOAD, url)
        if url and url.startswith(f"{server.url}#"):
            page.locator("#table[data-step], #lobby:visible").wait_for()
        return Player(page)

    yield open_page
    for page in used:
        page.unroute_all(behavior="ignoreErrors")
        page.remove_listener("pageerror", note)
    assert errors == []


def moves_sent(player):
    """Return a list that gathers the moves which a page sends from now on."""
    sent = []

    def note(request):
        if request.url.endswith("/moves"):
            sent.append(request.post_data_json)

    player.page.on("request", note)
    return sent


def spot_on(target):
    box = target.bounding_box()
    return box["x"] + 12, box["y"] + box["height"] / 2


def test_a_whole_game_against_bots_that_ends_on_the_deal_limit(server, visit):
    me = visit(server.url)
    me.sit_down("<b>Ours</b>")
    expect(me("#contract")).to_contain_text("<b>Ours</b>")  # as text, not as markup
    seat = server.holder_of(me.page.url.split("#")[1])
    while not seat.view.result and len(seat.view.tricks) < 2:
        me.take_turn()
    while not (view := seat.view).result:  # more clicks would show no more
        seat.send(view.legal_actions[0], view.step).raise_for_status()
    me.waits_for("#result h2")
    expect(me("#result")).to_contain_text("Final score")
    assert me("#scores b").all_inner_texts() == me("#sheet summary b").inner_text().split(" / ")
    me.button("Play again").click()
    expect(me("#contract")).to_contain_text("<b>Ours</b>")
    expect(me("#result")).to_be_hidden()


# One gesture, one move


@pytest.mark.parametrize("gesture", ["double click", "slow double click", "double tap"])
def test_the_second_half_of_a_gesture_makes_no_move(server, visit, gesture):
    """The second half comes once the page has changed, and lands where it would do most harm."""
    seat = server.seat(TO_NAME_TRUMP, people=[0])[0]
    me = visit(seat.link, "phone" if gesture == "double tap" else "desktop")
    sent, step = moves_sent(me), TO_NAME_TRUMP.step

    def half(target, count):
        if gesture == "double tap":
            me.page.touchscreen.tap(*spot_on(target))
        else:
            me.page.mouse.move(*spot_on(target))
            me.page.mouse.down(click_count=count)
            me.page.mouse.up(click_count=count)

    def double(first, next_step, second):
        half(first, 1)
        me.sees_step(next_step)
        me.wait(0.9 if gesture == "slow double click" else 0.2)
        half(second, 2)
        if gesture == "double tap":
            me.page.wait_for_timeout(500)  # the browser counts taps by the real clock
        me.wait(1)

    double(me.button("♠ Spades"), step + 1, me.button("Concede"))
    expect(me("#confirm")).to_be_hidden()
    double(me("#hand .legal").first, step + 5, me("#hand .legal").first)
    assert sent == [{"step": step, "action": "trump S"}, {"step": step + 1, "action": "play AS"}]
    assert (seat.view.step, seat.view.turn) == (step + 5, 0)


@pytest.mark.parametrize("device", DEVICES)
def test_a_double_click_toggles_once_and_quick_clicks_on_different_cards_all_count(
    server, visit, device
):
    game = act(pr.deal(finish_deal(TO_GIVE), seed=1), "bid 250", *PASSES, "trump S")
    me = visit(server.seat(game)[game.turn].link, device)
    press = me.page.touchscreen.tap if device == "phone" else me.page.mouse.click
    twice = me.page.mouse.dblclick if device == "desktop" else lambda *at: (press(*at), press(*at))
    first, *spots = [spot_on(card) for card in me("#hand .card").all()[:4]]
    twice(*first)
    for spot in spots:
        press(*spot)
    expect(me.button("Give (4 of 4)")).to_be_visible()
    me.wait(1)
    press(*first)
    expect(me.button("Give (3 of 4)")).to_be_visible()
    me("#sheet summary").scroll_into_view_if_needed()
    twice(*spot_on(me("#sheet summary")))
    expect(me("#sheet table")).to_be_visible()


def test_a_move_and_its_question_belong_to_the_step_that_the_player_saw(server, visit):
    seat = server.seat(TO_NAME_TRUMP, people=[0])[0]
    me = visit(seat.link)
    seat.send("trump S")
    me.click(me.button("♠ Spades"))  # as another tab has, but this page has yet to hear
    expect(me("#error")).to_contain_text("moved on")
    me.waits_for("#hand .legal")
    me.click(me.button("Concede"))
    seat.send("play AS")
    me.waits_for(f"[data-step='{seat.view.step}']")
    expect(me("#confirm")).to_be_hidden()


@pytest.mark.parametrize(
    ("choice", "outcome"),
    [("Concede", "You and Cedar bid 50 and are set"), ("Shoot the moon", "Alder: the moon")],
)
def test_conceding_and_the_moon_ask_first(server, visit, choice, outcome):
    seat = server.seat(TO_LEAD)[0]
    me = visit(seat.link)
    me.button(choice).dblclick()
    expect(me("#confirm")).to_contain_text(re.compile(choice + r".*\?"))
    me.wait(1)
    me.press("Enter")  # Cancel has the focus
    expect(me("#confirm")).to_be_hidden()
    assert seat.view.step == TO_LEAD.step
    me.click(me.button(choice))
    me.click(me("#yes"))
    expect(me("#felt")).to_contain_text(outcome)


# The score card


def test_a_lost_moon_costs_what_was_asked_adds_up_and_is_marked_on_the_sheet(server, visit):
    game = act(dealt(RULES, dealer=3, scores=(100, 20)), "bid 50", *PASSES, "trump S")
    asked = visit(server.seat(game)[0].link)
    asked.click(asked.button("Shoot the moon"))
    expect(asked("#question")).to_contain_text("Lose one and you score -500.")
    game = finish_deal(act(pr.apply(game, 0, pr.ShootMoon()), "play JH"))
    me = visit(server.seat(game)[0].link)
    *parts, score, total = me.result().values()
    assert [*map(sum, zip(*parts, strict=True))] == score == [-500, game.scores[1] - 20]
    assert total == [-400, game.scores[1]]
    expect(me("#sheet summary")).to_have_text(f"1. Alder bid 50 ♠moon lost-400 / {total[1]}")


def test_buried_counters_are_in_a_defenders_strip_as_on_the_card(server, visit):
    game = dealt(attrs.evolve(pr.THREE_HANDED, max_deals=1), kitty="AS TS AH")
    game = finish_deal(act(game, "pass", "pass", "trump C", "bury AS TS AH"))
    me = visit(server.seat(game)[1].link)
    taken = [*map(sum, zip(me.result()["Counters"], me.result()["Last trick"], strict=True))]
    assert sum(taken) == 250
    expect(me("#scores small :first-child")).to_have_text([f"{n} in tricks" for n in taken])
    expect(me("#result")).not_to_contain_text("Team")


# The connection


def test_a_failed_request_is_tried_again_and_its_message_goes_with_the_fault(server, visit):
    me = visit(None)
    down = "Cannot reach the table.", lambda route: route.abort()
    faulty = "The server has a fault.", lambda route: route.fulfill(status=502, body="<hr>")

    def outage(message, failure, during, then):
        me.page.route("**/api/**", failure)
        during()
        me.waits_for(f"#connection:text-is('{message} Trying again…')")
        expect(me("#lobby")).to_be_hidden()
        me.page.unroute("**/api/**")
        me.waits_for(f"body:has(#connection:empty) {then}")

    outage(*down, during=lambda: me.page.goto(server.url), then="#lobby")
    me.sit_down("Big Mike")
    outage(*faulty, during=lambda: None, then="#hand .card")
    outage(*down, during=me.page.reload, then="#hand .card")


def test_a_hung_server_shows_within_three_seconds_and_is_asked_again(server, visit):
    me, hung = visit(None), []
    me.page.route("**/api/table?*", lambda route: hung.append(route), times=1)
    with me.page.expect_request("**/api/table?*"):
        me.page.goto(server.seat(TO_BID)[0].link)
    expect(me("#connection")).to_have_text("Loading…")
    me.wait(3)
    expect(me("#connection")).to_contain_text("slow to answer")
    me.wait(10)
    me.waits_for("body:has(#connection:empty) #hand .card")
    hung[0].abort()


def test_a_lost_move_claims_no_retry_and_can_be_made_again(server, visit):
    me = visit(server.seat(TO_BID)[0].link)
    me.page.route("**/api/moves", lambda route: route.abort(), times=1)
    me.click(me.button("Bid"))
    expect(me("#error")).to_contain_text("did not confirm")
    me.click(me.button("Bid"))
    me.sees_step(TO_BID.step + 1)
    expect(me("#error")).to_be_hidden()


def test_a_script_that_fails_to_load_is_fetched_again_and_a_wrong_link_is_explained(server, visit):
    me = visit(None)
    me.page.route("**/felt.js", lambda route: route.fulfill(status=502), times=1)
    me.page.goto(f"{server.url}{'x' * 32}")  # it has lost its "#" too
    expect(me("#connection")).to_have_text("Loading…")
    me.wait(2)
    expect(me("#lobby")).to_be_visible()
    expect(me("#error")).to_have_text("No seat has this link.")
    me.page.get_by_label("Rules").select_option(label="Big Mike")
    expect(me("#error")).to_be_hidden()


# Time to read, and true reasons


@pytest.mark.parametrize("pace", [0, 300])
def test_a_result_stays_until_its_reader_moves_on(server, visit, pace):
    seats = server.seat(TO_LEAD)
    me = visit(seats[1].link, pace=pace)
    for seat, action in [(0, "concede"), (0, "deal"), (1, "pass")]:
        seats[seat].send(action).raise_for_status()
    me.waits_for("#result")
    seats[2].post("name", name="Bo")
    me.waits_for(".seat b:text-is('Bo')")  # so the page has polled again
    me.waits_for("#prompt:text-is('The next deal has begun.')")
    me.sees_step(TO_LEAD.step + 1)
    me.click(me.button("Next deal"))
    me.waits_for(f"[data-step='{TO_LEAD.step + 3}']")
    expect(me("#result")).to_be_hidden()
    expect(me("#error")).to_be_hidden()
    me.page.goto(server.url)
    expect(me("#recent a").first).to_contain_text("deal 2")


def test_a_click_while_the_bots_moves_are_shown_gets_a_true_reason_that_lasts(server, visit):
    game = act(TO_NAME_TRUMP, "trump S")
    me = visit(server.seat(game, people=[0])[0].link, pace=700)
    sent = moves_sent(me)
    me("#hand .legal").first.click(position=CORNER)
    me.sees_step(game.step + 1)
    me.wait(0.5)
    expect(me("#hand .card:not([aria-disabled=true])")).to_have_count(0)
    me("#hand .card").first.click(position=CORNER, force=True)
    for step in (2, 3):
        me.wait(0.7)
        me.sees_step(game.step + step)
    expect(me("#error")).to_have_text("That card was not played: it was not your turn yet.")
    me.wait(6)
    expect(me("#error")).to_be_hidden()
    assert len(sent) == 1


def test_a_refused_card_shows_its_reason_and_a_reload_keeps_the_seat(server, visit):
    me = visit(server.seat(TO_FOLLOW)[0].link)
    expect(me.button("A of Hearts")).to_be_disabled()
    me.click(me.button("A of Hearts"), position=CORNER, force=True)
    expect(me.page.get_by_role("alert")).to_contain_text("must")
    me.page.reload()
    expect(me("#hand .legal")).to_have_count(len(pr.legal_actions(TO_FOLLOW, 0)))


# The keyboard, and a phone


def test_the_keyboard_keeps_the_focus_and_passes_over_illegal_cards(server, visit):
    seats = server.seat(TO_FOLLOW)
    me = visit(seats[0].link)
    for key, name in [("Tab", "A of Clubs"), *[("ArrowRight", f"{r} of Clubs") for r in (10, "A")]]:
        me.press(key)
        expect(me.button(name)).to_be_focused()
    me.page.keyboard.down("Enter")
    me.sees_step(TO_FOLLOW.step + 1)
    expect(me("#hand .legal").first).to_be_focused()
    sent = moves_sent(me)
    me.wait(1)
    me.page.keyboard.down("Enter")  # still held
    me.page.keyboard.up("Enter")
    me.press("ArrowLeft")
    me.press("Enter")
    expect(me("#prompt")).to_be_focused()
    assert [move["action"] for move in sent] == ["play JD"]
    while (turn := seats[0].view.turn) != 0:
        seats[turn].send(seats[turn].view.legal_actions[0])
    me.waits_for("#hand .legal:focus")


def test_picked_cards_say_so_and_received_cards_are_marked(server, visit):
    seats, count = server.seat(TO_GIVE), TO_GIVE.rules.pass_cards
    me = visit(seats[0].link)
    me.press("Tab")
    for _ in range(count):
        me.press("Space")
        me.press("ArrowRight")
    expect(me.page.get_by_role("button", pressed=True)).to_have_count(count)
    picked = [card.get_attribute("value") for card in me("[aria-pressed=true]").all()]
    me.press("Tab")
    expect(me.button(f"Give ({count} of {count})")).to_be_focused()
    me.press("Enter")
    me.sees_step(TO_GIVE.step + 1)

    partner = visit(seats[2].link, "phone")
    marked = partner.page.get_by_role("button", name="received").all()
    assert [card.get_attribute("value") for card in marked] == picked
    expect(partner("#hand .new").first).to_be_in_viewport()


def test_a_refusal_goes_once_other_cards_are_picked(server, visit):
    me = visit(server.seat(TO_GIVE)[0].link)
    me.click(me.button("Give (0 of 4)"))
    expect(me("#error")).to_contain_text("not 0")
    me("#hand .card").first.click(position=CORNER)
    expect(me("#error")).to_be_hidden()


def test_four_trump_buttons_take_two_rows_of_a_phone(server, visit):
    game = act(dealt(pr.SINGLE_DECK, dealer=3), "bid 250", *PASSES)
    buttons = visit(server.seat(game)[0].link, "phone")("#controls button").all()
    assert len(buttons) == 4 + 1  # with Hint
    assert len({button.bounding_box()["y"] for button in buttons}) <= 2


def test_long_names_leave_every_figure_in_sight_on_a_narrow_phone(server, visit):
    rules = attrs.evolve(pr.THREE_HANDED, max_deals=1, min_meld=100, short_of_meld="play_on")
    game = next(game for game in states(rules, 0) if game.result)
    me = visit(server.seat(game, names=LONG_NAMES)[0].link, "phone")
    me.page.set_viewport_size({"width": 320, "height": 568})
    expect(me("#result table")).to_be_in_viewport(ratio=1)
    assert me("#result .sum td").all_inner_texts() == ["Score", *map(str, game.scores)]
    for width in (320, 1280):
        me.page.set_viewport_size({"width": width, "height": 568})
        boxes = me("td, #scores b").evaluate_all(BOXES)
        assert max(box["right"] for box in boxes) <= width
        assert me("#result .name").first.bounding_box()["height"] < 25  # on one line


def test_the_ranks_in_a_trick_of_six_can_be_read_on_a_phone(server, visit):
    game = next(game for game in states(pr.SIX_HANDED, 0, deals=20) if game.tricks)
    me = visit(server.seat(game, names=LONG_NAMES)[0].link, "phone")
    for width, height in (360, 640), (320, 568), (640, 360):
        me.page.set_viewport_size({"width": width, "height": height})
        assert [size >= 14 for size in me("#trick .corner").evaluate_all(FONT_SIZES)] == [True] * 6
        assert me.overlaps("#trick .corner, .seat", "#trick .corner, .seat") == 0


@pytest.mark.parametrize("choice", ["trump", "bury", "meld"])
def test_many_buttons_leave_a_narrow_phone_a_table_that_can_be_read(server, visit, choice):
    three = act(dealt(attrs.evolve(pr.THREE_HANDED, concede_early=True)), "pass", "pass")
    rich = two_handed_deal("AH TH KH QH JH KS QS JD KC KD 9H QD", BARE_HAND, "TH")
    game = {
        "trump": three,
        "bury": act(three, "trump S"),
        "meld": act(rich, "play TH", "play 9S"),
    }[choice]
    me = visit(server.seat(game, names=LONG_NAMES)[game.turn].link, "phone")
    parts = "header, .seat, #kitty, #stock, #trick .card, #controls, #hand"
    for height in (568, 640):
        me.page.set_viewport_size({"width": 320, "height": height})
        assert min(me("#ring .corner").evaluate_all(FONT_SIZES), default=14) >= 14
        assert me.overlaps(parts, parts) == 0
        assert me.page.evaluate(SMALLEST_TEXT) >= 12
    expect(me("#hand")).to_be_in_viewport(ratio=0.99)


def test_six_seats_can_be_read_on_a_phone_and_a_message_hides_nothing_needed(server, visit):
    game = act(dealt(pr.SIX_HANDED, dealer=2), *PASSES, "bid 75", "pass", "pass", "trump S")
    me = visit(server.seat(game, people=[0], names={1: "Christopher Robinson"})[0].link, "phone")
    assert me.page.evaluate(SMALLEST_TEXT) >= 12
    expect(me(".seat small").nth(2)).to_have_text("partner · dealer · bot")
    assert [label.inner_text() for label in me(".seat > *").all() if label.evaluate(CUT_OFF)] == []
    assert me.overlaps(".seat", ".seat") == 0
    first, second = me("#laid .chip").evaluate_all(BOXES)[:2]
    assert second["left"] > first["right"]
    me.page.route("**/api/hint?*", lambda route: route.fulfill(json=LONG_HINT))
    me.click(me.button("Hint"))
    expect(me("#error")).to_have_text(LONG_HINT["reason"])
    assert me.overlaps("#message", ".seat, .card, #controls, #shown, footer") == 0
    me.button("Dismiss").tap()
    expect(me("#message")).to_be_hidden()


@pytest.mark.parametrize("preset", ["yacht-club", "six-handed", "two-handed"])
def test_a_plate_that_wraps_covers_nothing(server, visit, preset):
    game = pr.deal(pr.new_game(pr.ALL_PRESETS[preset]), seed=1)
    while not game.tricks:
        game = pr.apply(game, game.turn, bots.choose_action(pr.view_for(game, game.turn), 0))
    names = {seat: f"Wilhelmina Worthy {seat}" for seat in range(game.rules.players)}
    me = visit(server.seat(game, names=names)[0].link, "phone")
    assert me.overlaps(".seat", "header, #controls, #trick .card, .seat") == 0
    me(".seat span").evaluate_all("all => all.map(each => each.append(' Meld 340 · 10 tricks'))")
    assert me.overlaps(".seat", "header, #controls") == 0


def test_a_phone_lists_each_melded_card_once(server, visit):
    shown = visit(server.seat(TO_LEAD)[0].link, "phone")("#laid > div").first.locator(".chip")
    expect(shown).to_have_count(len(TO_LEAD.melds[0].cards))


def test_a_phone_shows_the_meld_and_the_last_trick_without_scrolling(server, visit):
    game = next(game for game in states(pr.YACHT_CLUB, 0, deals=20) if game.tricks)
    me = visit(server.seat(game)[0].link, "phone")
    expect(me("#recalled")).to_contain_text("Last trick")
    expect(me("#laid > div")).to_have_count(4)
    for part in me("#recalled, #laid > div, #hand, #scores, .seat").all():
        expect(part).to_be_in_viewport(ratio=0.99)


# Leaving, links and names


def test_leaving_asks_first_and_the_lobby_has_the_way_back(server, visit):
    seat, friend, *_ = server.seat(TO_BID, names={0: "Ann"}).values()
    visit(friend.link)
    me = visit(seat.link)
    me.click(me("#leave"))
    me.click(me.button("Cancel"))
    expect(me("#table")).to_be_visible()
    me.click(me("#leave"))
    me.button("Leave").click()
    expect(me("#recent a").nth(1)).to_contain_text("as Birch")
    me.page.get_by_role("link", name=re.compile("Back to .*as Ann Ann, Birch")).first.click()
    me.sees_step(TO_BID.step)
    assert me.page.url == seat.link


def test_a_friend_joins_by_a_link_that_any_of_the_hosts_browsers_shows(server, visit):
    host = visit(server.url)
    host.page.get_by_role("textbox", name="Your name").fill("<i>Ann</i>")
    host.page.get_by_label("My partner").check()
    host.page.get_by_label("Name instead of Cedar").fill("Bo")
    host.sit_down("Yacht Club")
    link = host("#links").get_by_label("Bo").input_value()
    assert visit(host.page.url, "phone")("#links").get_by_label("Bo").input_value() == link

    friend = visit(link, "phone")
    expect(friend("#scores")).to_contain_text("<i>Ann</i> & Bo")
    expect(friend("#links")).to_be_empty()
    assert not re.search(r"Seat \d|Team \d|yacht-club", friend("body").inner_text())
    host.click(host.button("Copy"))
    expect(host.button("Copied")).to_be_visible()
    host("#name").evaluate("field => field.removeAttribute('maxlength')")
    host("#name").clear()
    host.press("ControlOrMeta+V")
    friend("#name").fill("Elm")
    friend.press("Enter")
    expect(friend("#error")).to_have_text("Another seat is called Elm, so you are Elm 2.")
    host.waits_for(".seat b:text-is('Elm 2')")
    expect(host("#name")).to_have_value(link)  # pasted, and not wiped by the friend's change


def test_a_pasted_link_may_have_gained_an_ending_and_a_broken_one_gets_help(server, visit):
    token = server.seat(TO_BID)[0].token
    visit(f"{server.url}#%20{token}.)%20").sees_step(TO_BID.step)
    for end, words in [(f"#{token[:20]}", "cut short"), ("", "the #"), ("x/y", "no such page")]:
        me = visit(server.url + end)
        expect(me.page.get_by_text(words)).to_be_visible()


def test_a_clashing_name_keeps_its_number_and_gains_no_second(server, visit):
    host, friend = server.open_table(friends=[1], names={0: "Sam", 1: "Sam\u200b", 2: "Sam"})
    host.post("name", name="Ann")
    me = visit(host.link)
    expect(me(".seat b")).to_have_text(["Ann", "Sam\u200b 2", "Sam 3", "Elm"])
    me("#name").fill("Sam 3")
    me.press("Enter")
    expect(me("#name")).to_have_value("Sam 4")
    assert friend.scene["seats"][0]["name"] == "Sam 4"


def test_a_rename_is_tried_until_it_is_saved_and_follows_its_owner_to_the_rematch(server, visit):
    seats = server.seat(pr.resign(TO_BID, 0), people=[0, 1])
    seats[1].post("rematch").raise_for_status()
    me = visit(seats[0].link)
    me.page.route("**/api/name", lambda route: route.abort())
    me("#name").fill("Zed")
    me.click(me.button("Join the rematch"))
    expect(me("#unsaved")).to_be_visible()
    expect(me("#connection")).to_contain_text("Trying again")
    me.page.unroute("**/api/name")
    me.waits_for("#resign")
    expect(me(".seat b").first).to_have_text("Zed")


def test_a_rematch_takes_the_old_games_place_and_its_asker_is_not_a_stranger(server, visit):
    seat = server.seat(pr.resign(TO_BID, 0), people=[0], names={0: "Quin"})[0]
    me = visit(seat.link)
    me.button("Play again").click()
    expect(me("#resign")).to_be_visible()
    me.page.goto(seat.link)
    expect(me("#prompt")).to_have_text("You asked for a rematch.")
    me.page.goto(server.url)
    expect(me("#recent a:has-text('Quin')")).to_have_text([re.compile("deal 1")])


def test_a_rematch_is_offered_on_every_page_and_keeps_the_rules_and_the_seats(server, visit):
    game = act(dealt(attrs.evolve(RULES, max_deals=1), dealer=3), "bid 50", *PASSES, "trump S")
    seats = server.seat(act(game, "concede"), people=[0, 1], names={1: "Bo"})
    host = visit(seats[0].link)
    expect(host("#result h2")).to_have_text(re.compile("Bo and Elm win the game"))
    expect(host("#result")).to_contain_text("Final score: Alder & Cedar -50, Bo & Elm 0.")
    friend = server.holder_of(seats[1].post("rematch").json()["token"])
    host.waits_for("#prompt:text-is('Bo asked for a rematch.')")
    host.button("Join the rematch").click()
    expect(host("#result")).to_be_hidden()
    host.sees_step(friend.view.step)
    expect(host("#contract")).to_contain_text("to 500 or 1 deal")
    assert server.holder_of(host("#links input").input_value().split("#")[1]).view == friend.view


# Other tables


def test_three_players_bid_for_a_kitty_and_bury_as_a_hint_says(server, visit):
    game = dealt(pr.THREE_HANDED, dealer=0)
    seats = server.seat(game)
    me = visit(seats[0].link)
    expect(me("#kitty .back")).to_have_count(3)
    for seat in (1, 2):
        seats[seat].send("pass")
    me.waits_for("#news:has-text('the dealer, Alder, is stuck with 250')")
    expect(me("#hand .new")).to_have_count(3)
    me.take_turn()
    expect(me("#prompt")).to_have_text("Bury 3 cards.")
    meld = pr.score_meld(seats[0].view.hand, pr.Suit.SPADES, game.rules).total
    expect(me("#contract")).to_contain_text(f"Your meld: {meld}")
    with me.page.expect_response("**/api/hint?*") as hint:
        me.click(me.button("Hint"))
    expect(me("#choices .hinted")).to_have_text("Bury (3 of 3)")
    for _ in range(2):
        me.click(me("#hand .card").first, position=CORNER)
    expect(me(".hinted")).to_have_count(0)
    me.click(me.button("Bury (3 of 3)"))
    expect(me("#recalled")).to_contain_text("You buried")
    assert str(pr.Bury(seats[0].view.buried)) == hint.value.json()["action"]


def test_a_misdeal_is_claimed_explained_and_dealt_again(server, visit):
    rules = attrs.evolve(pr.SINGLE_DECK, misdeal_nines=5)
    me = visit(server.seat(dealt(rules, "9S 9S 9H 9H 9D", dealer=3))[0].link)
    me.click(me.button("Misdeal"))
    expect(me("#result")).to_contain_text("You claim a misdeal")
    me.click(me.button("Next deal"))
    expect(me("#prompt")).to_have_text(re.compile("Pass, or bid 250"))


def test_eight_seats_and_their_cards_fit_a_phone(server, visit):
    rules = attrs.evolve(pr.BIG_MIKE, players=8, teams=4, nines=True)
    game = next(game for game in states(rules, 0, deals=20) if game.tricks and len(game.trick) == 7)
    me = visit(server.seat(game)[0].link, "phone")
    parts = me(".seat, #trick .card, #scores div, #laid > div").all()
    assert len(parts) == 8 + 7 + 4 + 8
    for part in parts:
        expect(part).to_be_in_viewport(ratio=0.99)


def test_a_hint_points_at_a_move_and_does_not_make_it(server, visit):
    seat = server.seat(TO_FOLLOW)[0]
    me = visit(seat.link)
    me.page.route("**/api/hint?*", lambda route: route.abort(), times=1)
    me.click(me.button("Hint"))
    expect(me("#error")).to_contain_text("No hint came")
    with me.page.expect_response("**/api/hint?*") as hint:
        me.click(me.button("Hint"))
    best = hint.value.json()
    expect(me("#hand .hinted")).to_have_attribute("value", best["action"].removeprefix("play "))
    expect(me("#error")).to_have_text(best["reason"])
    for width, height in (1280, 800), (360, 640):
        me.page.set_viewport_size({"width": width, "height": height})
        assert me.overlaps("#message", ".seat, .card, #controls") == 0
    assert seat.view.step == TO_FOLLOW.step


def test_the_lobby_asks_for_the_chosen_table_and_strength(server, visit):
    me = visit(server.url)
    me.page.get_by_label("Bots").select_option(label="Strong")
    me.page.get_by_label("Rules").select_option(label="Three-handed")
    for place in me("#places [type=checkbox]").all():
        place.dblclick()
        expect(place).to_be_checked()
    for option in me("#house input").all():
        option.check()
    with me.page.expect_request("**/api/tables") as opening:
        me.sit_down("Three-handed")
    wanted = opening.value.post_data_json
    assert (wanted["rules"], wanted["friends"], wanted["effort"]) == ("three-handed", [1, 2], 20)
    expect(me(".seat")).to_have_count(3)
    options = dict.fromkeys(["declare_meld", "concede_early", "trump_before_kitty"], True)
    rules = server.holder_of(me.page.url.split("#")[1]).view.rules
    assert rules == attrs.evolve(pr.THREE_HANDED, **options)


# Declaring, claiming and resigning


def test_picked_meld_shows_its_worth_and_less_than_all_asks_first(server, visit):
    game = dealt(attrs.evolve(RULES, declare_meld=True), *FOUR_SUITS, dealer=3)
    seat = server.seat(act(game, "bid 50", *PASSES, "trump S"), people=[0])[0]
    me = visit(seat.link)
    expect(me("#choices button")).to_have_text(["Declare all (+300)", "Declare none"])
    me.click(me.button("Declare none"))
    expect(me("#question")).to_contain_text("Declare only 0? All your meld is worth 300")
    me.click(me.button("Cancel"))
    me.button("K of Spades").first.click(position=CORNER)
    me.click(me.button("Declare 1 picked (+0)"))
    expect(me("#question")).to_contain_text("Declare only 0?")
    me.click(me.button("Cancel"))
    me.button("Q of Spades").first.click(position=CORNER)
    me.click(me.button("Declare 2 picked (+4)"))
    me.click(me("#yes"))
    expect(me("#melds table").first).to_contain_text("Royal marriage K♠Q♠4")


def test_a_claim_shows_its_cards_and_goes_straight_to_the_result(server, visit):
    game = act(TO_NAME_TRUMP, "trump S", "play AS", "play JH", "play JD", "play JC")
    seats = server.seat(game)
    me, friend = visit(seats[0].link, pace=700), visit(seats[1].link, "phone", pace=700)
    me.button("Claim the rest").click()
    expect(me(".claim")).to_contain_text("You claimed the rest")  # with the page's clock stopped
    assert me.result()["Counters"][0] + me.result()["Last trick"][0] == 50
    seats[0].send("deal").raise_for_status()  # before the friend's page has heard of the claim
    friend.wait(1)
    expect(friend(".claim")).to_contain_text("Alder claimed the rest")
    expect(friend(".claim .chip")).to_have_text([card.label for card in game.hands[0]])


def test_conceding_early_and_resigning_ask_first(server, visit):
    game = act(dealt(attrs.evolve(RULES, concede_early=True), dealer=3), "bid 50", *PASSES)
    me = visit(server.seat(game, people=[0])[0].link)
    me.click(me.button("Concede"))
    me.click(me("#yes"))
    expect(me("#sheet summary")).to_contain_text("1. Alder bid 50set-50 / 0")
    me.click(me.button("Resign"))
    expect(me("#confirm")).to_contain_text("Resign this game?")
    me("#yes").click()
    expect(me("#result")).to_contain_text("You resign, and Birch and Elm win the game.")
    expect(me("#resign")).to_be_hidden()


def test_a_resignation_that_leaves_two_level_says_who_share_the_game(server, visit):
    me = visit(server.seat(pr.resign(dealt(pr.THREE_HANDED), 0))[0].link)
    expect(me("#result h2")).to_contain_text("You resign, and Birch and Cedar share the game")


def test_a_hint_to_concede_says_why(server, visit):
    weak = dealt(RULES, "S: KQ  H: QQQQ JJJJ  D: KKKK JJ  C: JJJJ", dealer=3)
    bid = (act(weak, "bid 50", *PASSES, "trump S").team_meld[0] + 45) // 5 * 5
    game = act(weak, f"bid {bid}", *PASSES, "trump S")
    me = visit(server.seat(game)[0].link, "phone")
    me.click(me.button("Hint"))
    expect(me("#choices .hinted")).to_have_text("Concede")
    expect(me("#error")).to_contain_text(re.compile(rf"need.* {bid - game.team_meld[0]}\b"))
    assert me("#error").evaluate(CUT_OFF) is False


def test_a_finished_deals_transcript_can_be_copied(server, visit):
    game = act(TO_LEAD, "concede")
    me = visit(server.seat(game)[1].link)
    assert me.result()["Score"] == [-50, 0]  # and no zero is left blank
    me.click(me("#result").get_by_role("button", name="Transcript"))
    me.click(me("#copy button"))
    expect(me("#copy")).to_have_text("Copied")
    me.click(me.button("Close"))
    me("body").evaluate("body => body.prepend(document.createElement('textarea'))")
    me("body > textarea").press("ControlOrMeta+V")
    assert pr.from_text(me("body > textarea").input_value()).game.scores == game.scores


# Two-handed


def two_handed_deal(mine, theirs, turned, **start):
    """Deal these twelve cards to seat 0, which leads, and those to seat 1."""
    mine, theirs = cards(mine), cards(theirs)
    deck = [card for n in (0, 4, 8) for card in mine[n : n + 4] + theirs[n : n + 4]] + [
        *cards(turned)
    ]
    deck += two_handed.CLASSIC.deck - pr.Hand(deck)
    return two_handed.deal(two_handed.new_game(dealer=1, **start), deck=deck)


MELDING_HAND, BARE_HAND = (
    "AC AC TC TC 9H QH QS JD JC JC 9C 9C",
    "AS AS TS TS JS JS 9S 9S AD TD 9D 9D",
)


def test_two_handed_melds_are_offered_laid_down_and_played_from_the_table(server, visit):
    game = act(two_handed_deal(MELDING_HAND, BARE_HAND, "KH"), "play AC", "play 9D")
    seats = server.seat(game)
    me, friend = visit(seats[0].link, "phone"), visit(seats[1].link)
    offered = ["Pinochle +40", "Dix +10, and take K♥", "No meld"]
    expect(me("#choices button")).to_have_text(offered)
    me.click(me.button(offered[1]))
    expect(me("#stock").get_by_label("9 of Hearts")).to_be_visible()
    me.click(me.button("Royal marriage +40"))
    expect(me("#stock .back")).to_have_text("21")
    expect(me("#mine .card")).to_have_count(2)
    parts = ".seat, #stock, #trick .card, #mine, #controls, #hand"
    assert me.overlaps(parts, parts) == 0
    friend.waits_for("#news:has-text('Alder melds royal marriage')")
    expect(friend("#theirs .card")).to_have_count(2)
    me.click(me("#mine").get_by_label("Q of Hearts"))
    expect(me("#mine .card")).to_have_count(1)
    assert seats[1].view.trick == cards("QH")


def test_two_handed_is_chosen_in_the_lobby_and_played_against_a_bot(server, visit):
    me = visit(server.url)
    me.sit_down("Two-handed")
    while int(me("#stock b").inner_text()) > 19:
        me.waits_for(".legal, #choices [value='meld none']")
        me.take_turn()
    expect(me(".seat small").last).to_contain_text("bot")


def test_nothing_to_meld_needs_no_click_and_declaring_out_asks_first(server, visit):
    game = two_handed_deal(BARE_HAND, MELDING_HAND, "KH", scores=(990, 0))
    me = visit(None)
    sent = moves_sent(me)
    me.page.goto(server.seat(act(game, "play AS", "play 9C"))[0].link)
    me.sees_step(game.step + 2)
    me.wait(1)
    expect(me("#prompt")).to_have_text("Nothing to meld")
    assert sent == []  # a friend who saw an instant pass would know why
    me("#hand .card").first.click(position=CORNER, force=True)
    expect(me("#error")).to_contain_text("you have nothing to meld")
    me.waits_for("#prompt:text-is('Your lead')")
    me.click(me.button("Declare out"))
    expect(me("#question")).to_have_text("Declare out? You have 1001 of 1000, so you would win.")
    me.click(me("#yes"))
    expect(me("#result h2")).to_have_text("You declare out, and win the game.")


def test_an_automatic_pass_that_another_tab_made_first_is_no_error(server, visit):
    game = act(two_handed_deal(BARE_HAND, MELDING_HAND, "KH"), "play AS", "play 9C")
    seat = server.seat(game)[0]
    me = visit(seat.link)
    me.click(me.button("Resign"))
    seat.send("meld none").raise_for_status()
    me.waits_for("#prompt:text-is('Your lead')")
    expect(me("#error")).to_be_empty()
    expect(me.button("Declare out")).to_have_count(0)  # it would not win
    seat.send("play AS").raise_for_status()
    me("#yes").click()  # the question outlasts moves, even one that the page has not seen
    expect(me("#result h2")).to_contain_text("You resign")


def test_a_friends_resignation_closes_a_question_and_keeps_the_deals_number(server, visit):
    game = two_handed_deal(BARE_HAND, MELDING_HAND, "KH", scores=(990, 0), deals_played=2)
    seats = server.seat(act(game, "play AS", "play 9C", "meld none"))
    me = visit(seats[0].link)
    me.click(me.button("Declare out"))
    seats[1].send("resign").raise_for_status()
    me.waits_for("#result h2")
    expect(me("#confirm")).to_be_hidden()
    expect(me("#contract")).to_contain_text("deal 3")


def test_a_concealed_card_whose_twin_is_on_the_table_says_which_is_played(server, visit):
    game = two_handed_deal(MELDING_HAND.replace("QH", "QS"), BARE_HAND, "KH")
    me = visit(server.seat(act(game, "play AC", "play 9D", "meld QS JD"))[0].link)
    me.click(me("#hand").get_by_label("Q of Spades"), position=CORNER)
    expect(me("#mine .card")).to_have_count(1)
    expect(me("#error")).to_contain_text("Q♠ on the table too, and that one is played first")
