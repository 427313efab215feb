"""The operations that ``conform`` does not ask, and those that talk with a game's players."""

import pytest

import pinochle_rules as pr
from pinochle_rules.protocol.referee import EVERY_OPERATION
from protocol.client import Client
from protocol.test_schemas import assert_fits

NAMES = ["Ann", "Bo", "Cy", "Di"]
both_games = pytest.mark.parametrize("preset", ["big-mike", "two-handed"])


@pytest.fixture
def client():
    """Whatever it is told must fit the schemas."""
    yield (client := Client())
    assert_fits([(request, reply) for request, reply in client.traffic if "result" in reply][-30:])


def test_the_version_comes_with_every_operation(client):
    assert client.ask("version") == {"version": pr.__version__, "operations": [*EVERY_OPERATION]}


@both_games
def test_rules_come_back_with_every_option(client, preset):
    resolved = client.ask("rules", rules={"extends": preset, "max_deals": 3})["rules"]
    assert resolved["max_deals"] == 3
    assert resolved.keys() == pr.to_data(pr.ALL_PRESETS[preset]).keys()
    assert client.ask("rules", rules=resolved) == {"rules": resolved}


@pytest.mark.parametrize(
    ("cards", "code"),
    [("AS KH QH 9D", None), ("AS KH", "wrong_card_count"), ("AS AS KH QH", "card_not_held")],
)
def test_cards_to_give_are_checked(client, cards, code):
    verdict = client.ask("give", rules="single-deck", cards=cards, hand="AS KH QH 9D 9C")
    assert (verdict["legal"], verdict["rule"]) == (not code, code and "exchange.cards")
    assert (verdict["violation"] or {}).get("code") == code


def test_cards_that_the_deck_lacks_cannot_be_given(client):
    for cards, hand in ("AS AS AS KH", "AS KH"), ("AS KH", "AS AS AS KH"):
        assert "deck" in client.refusal("give", rules="single-deck", cards=cards, hand=hand)


def test_an_ending_is_solved_with_the_best_card_first(client):
    ending = {"hands": ["AS KH", "TS AH", "JS QH", "KS JH"], "trick": "", "leader": 0, "trump": "S"}
    worth = [{"card": "KH", "points": 5}, {"card": "AS", "points": 3}]
    assert client.ask("solve", rules="big-mike", **ending) == {"cards": worth}
    last = {"hands": ["", "AS"], "trick": "TS", "leader": 0, "trump": "H"}
    worth = [{"card": "AS", "points": 11 + 10 + 10}]
    assert client.ask("solve", rules="two-handed", **last) == {"cards": worth}


@both_games
def test_every_kind_of_value_is_described(client, preset):
    rules = pr.ALL_PRESETS[preset]
    game, voice = client.dealt(preset), {"names": NAMES[: rules.players], "you": 0}
    violation = client.ask("game.act", game=game, seat=0, action="play AS")["violation"]
    assert "Bo" in client.ask("describe", rules=preset, value=violation, **voice)["text"]
    assert [*client.bot_moves(game)]
    ours = pr.resign(pr.loads(client.ask("game.save", game=game)["record"], any_game=True), 1)
    events = {event.kind: event for event in pr.events_for(ours, 0)}.values()
    for value in (*events, pr.Bid(52), ours.score_sheet[0], ours.result):
        said = client.ask("describe", rules=preset, value=pr.to_data(value), **voice)
        assert said == {"text": pr.describe(value, rules, **voice)}
    assert "value: it is not an action, event" in client.refusal("describe", rules=preset, value={})


def test_a_seat_is_told_its_own_news(client):
    game = client.dealt()
    told = {
        seat: client.ask("game.describe", game=game, seat=seat, names=NAMES) for seat in (1, None)
    }
    assert told[None] == {"sentences": ["Ann deals."], "step": 1}
    assert told[1]["sentences"][0].startswith("Ann deals. Your hand is ")
    client.ask("game.act", game=game, seat=1, action="bid 52")
    for seat, sentence in (1, "You bid 52."), (2, "Bo bids 52."):
        news = client.ask("game.describe", game=game, seat=seat, names=NAMES, since=1)
        assert news == {"sentences": [sentence], "step": 2}


def test_a_seat_is_prompted_and_its_typing_is_read(client):
    game = client.dealt()
    waiting = client.ask("game.prompt", game=game, seat=None, names=NAMES)
    assert waiting == {"text": "Waiting for Bo to bid or pass.", "step": 1}
    assert client.ask("game.prompt", game=game, seat=1)["text"].startswith("Pass, or bid 50")
    assert client.ask("game.parse_action", game=game, seat=1, text="52") == {"action": "bid 52"}
    assert "you could type" in client.refusal("game.parse_action", game=game, seat=1, text="eh?")


def test_a_bot_chooses_among_what_it_is_allowed(client):
    turn = {"game": client.dealt(), "seat": 1, "seed": 0}
    assert client.ask("game.bot", **turn, among=["bid 200"]) == {"action": "bid 200"}
    advice = client.ask("game.advise", **turn, effort=3, among=["bid 200", "pass"])["advice"]
    assert [each["action"] for each in advice] == ["pass", "bid 200"]
    assert advice[0]["standard_error"] == 0
    for op in ("game.bot", "game.advise"):
        assert "among is empty" in client.refusal(op, **turn, among=[])
        assert "'bid 49', which is not legal" in client.refusal(op, **turn, among=["bid 49"])


@both_games
def test_a_transcript_goes_out_and_comes_back(client, preset):
    game, names = client.dealt(preset), NAMES[: pr.ALL_PRESETS[preset].players]
    next(client.bot_moves(game))
    text = client.ask("game.to_text", game=game, names=names)["text"]
    opened = client.ask("game.from_text", text=text)
    assert opened["names"] == names
    assert opened["game"] != game
    views = [client.ask("game.view", game=each, seat=0) for each in (game, opened["game"])]
    assert views[0] == views[1]
    assert "line 1" in client.refusal("game.from_text", text="Rules: euchre")
