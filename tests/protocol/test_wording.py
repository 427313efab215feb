"""Errors speak of the protocol's keys and of JSON's values."""

import re

import pytest

import pinochle_rules as pr
from pinochle_rules.conformance.suite import all_checks
from pinochle_rules.protocol.referee import EVERY_OPERATION
from protocol.client import Client, parameters, required

CLASSES = "|".join(name for name in pr.__all__ if name[0].isupper())
PYTHON = re.compile(
    rf"\b(None|True|False|NoneType|tuple|dict|str|int|bool|float|{CLASSES})\b"
    r"|\.parse|parse_|load_rules|new_game|why_illegal|\(-?\d+,|\(\)|<class|\bb'|\{'|\['| = "
)
WRONG = [None, True, -1, 0, 9, 1.5, 10**40, "", "x", "9S", "set", [], [None], [1], [False, 2]]
WRONG += [[600, 0], [[1]], ["x"], ["AS"] * 9, {}, {"hex": None}]


def samples(client):
    """Return a good request for each operation."""
    requests = {
        check.request["op"]: check.request
        for check in all_checks()
        if check.set in ("core", "two-handed") or check.request["op"] == "claim"
    }
    game = client.dealt()
    good = {"rules": "big-mike", "game": game, "seat": 1, "seed": 1, "action": "pass", "step": 1}
    good |= {"cards": "JS", "hand": "AS JS", "trump": "H", "bid": 50, "meld": [20, 20]}
    good |= {"value": "pass", "text": "pass", "hands": ["AS"] * 4, "trick": "", "leader": 0}
    good |= {"bidding_team": 0, "offending_team": 1} | client.ask("game.save", game=game)
    for op in EVERY_OPERATION:
        if op not in requests:
            requests[op] = {"op": op} | {key: good[key] for key in required(op)}
    requests["game.deal"]["game"] = client.ask("game.new", rules="big-mike")["game"]
    requests["game.from_text"]["text"] = "Rules: big-mike"
    requests["game.advise"]["effort"] = 0
    return requests


def errors(client, requests):
    replies = (client.send(request) for request in requests)
    return {reply["error"]["message"] for reply in replies if "error" in reply}


@pytest.mark.parametrize("op", EVERY_OPERATION)
def test_a_wrong_argument_is_named_and_no_python_shows(op):
    client = Client()
    sample = samples(client)[op]
    for key in parameters(op):
        messages = errors(client, [sample | {key: value} for value in WRONG])
        assert not [*filter(PYTHON.search, messages)]
        wrong = True if key == "seconds" else 1.5
        assert client.send(sample | {key: wrong})["error"]["message"].startswith(f"{key} must be ")


def test_no_python_shows_in_an_error_about_house_rules():
    client, rules = Client(), pr.to_data(pr.BIG_MIKE)
    changes = [{key: value} for key in [*rules, "extends", "version"] for value in WRONG]
    changes += [{"meld_table": {key: value}} for key in rules["meld_table"] for value in WRONG]
    requests = [{"op": "deck", "rules": {"extends": "big-mike"} | change} for change in changes]
    messages = errors(client, requests)
    assert len(messages) > 500
    assert not [*filter(PYTHON.search, messages)]


@pytest.mark.parametrize(
    ("op", "arguments", "message"),
    [
        ("team", {"seat": True}, "seat must be a whole number, not true"),
        ("bid", {"amount": -1, "high_bid": None}, "amount must be at least 0, not -1"),
        (
            "auction",
            {"dealer": 0, "calls": [None, "50"]},
            "calls[1] must be a whole number or null, not '50'",
        ),
        (
            "trick_winner",
            {"trick": "AS", "trump": None},
            'trump must be a suit, such as "H", not null',
        ),
        ("team", {"seat": {"a": None}}, "seat must be a whole number, not an object"),
        (
            "deck",
            {"rules": {"players": 3}},
            "rules: copies is missing: give every option, or name a preset in 'extends', "
            "such as 'three-handed'",
        ),
        ("team", {"seat": "None (1, 2)"}, "seat must be a whole number, not 'None (1, 2)'"),
    ],
)
def test_the_whole_message(op, arguments, message):
    assert Client().refusal(op, **{"rules": "big-mike"} | arguments) == message
