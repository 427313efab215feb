"""Real requests and replies fit the published schemas."""

import json
import re
from functools import cache
from importlib.resources import files

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

import pinochle_rules as pr
from formats.near_misses import CONTRADICTIONS, near_misses, refusal
from pinochle_rules.conformance.suite import all_checks
from pinochle_rules.formats import read_arguments
from protocol.client import Client, parameters
from protocol.make_schemas import EVERY_OPERATION, schemas
from protocol.test_wording import samples

FOLDER = files("pinochle_rules.protocol") / "schemas"
PUBLISHED = {
    name: json.loads((FOLDER / f"{name}.schema.json").read_text()) for name in ("request", "reply")
}
REQUEST, REPLY = map(Draft202012Validator, PUBLISHED.values())


@cache
def for_operation(name, op):
    return Draft202012Validator({"$ref": f"#/$defs/{op}", "$defs": PUBLISHED[name]["$defs"]})


def assert_fits(traffic):
    """Hold each line to its operation's part of the schema, and one of each to the whole."""
    for request, reply in traffic:
        for_operation("request", request["op"]).validate(request)
        for_operation("reply", request["op"]).validate(reply["result"])
    for request, reply in {request["op"]: (request, reply) for request, reply in traffic}.values():
        REQUEST.validate(request)
        REPLY.validate(reply)


@pytest.mark.parametrize("name", PUBLISHED)
def test_the_published_schema_is_valid_and_up_to_date(name):
    Draft202012Validator.check_schema(PUBLISHED[name])
    assert PUBLISHED[name] == schemas()[name], "see tests/protocol/make_schemas.py"


def test_every_conformance_case_fits():
    client = Client()
    for check in {check.case_id: check for check in all_checks()}.values():
        client.send(check.request)
    assert_fits(client.traffic)


@pytest.mark.parametrize("preset", pr.PRESETS)
def test_a_whole_game_fits(preset):
    client = Client()
    game = client.dealt({"extends": preset, "max_deals": 1})
    for count, (seat, action) in enumerate(client.bot_moves(game)):
        if count % 30 == 0:
            client.ask("game.view", game=game, seat=seat)
            client.ask("game.act", game=game, seat=seat, action=action, step=0)
    assert client.ask("game.view", game=game, seat=0)["view"]["phase"] == "over"
    client.ask("game.events", game=game, seat=0, since=0)
    client.ask("game.load", **client.ask("game.save", game=game))
    client.ask("game.from_text", **client.ask("game.to_text", game=game))
    client.ask("game.rewind", game=game, step=1)
    client.ask("game.advise", game=game, seat=1, seed=0, effort=0, seconds=0.5)
    client.ask("game.describe", game=game, seat=1)
    client.ask("game.prompt", game=game, seat=1)
    client.ask("game.parse_action", game=game, seat=1, text="pass")
    client.ask("game.claim", game=game, seat=0)
    client.ask("game.resign", game=game, seat=0)
    client.ask("game.close", game=game)
    assert {request["op"] for request, _ in client.traffic} == {
        op for op in EVERY_OPERATION if op.startswith("game.")
    }
    assert_fits(client.traffic)


@pytest.mark.parametrize(
    "rules",
    [
        pr.to_data(pr.BIG_MIKE),
        "Big Mike",
        {"extends": "big-mike", "max_deals": "none", "meld_table": {}, "must_head": "Trump"},
        {"extends": "big-mike", "formulas": None},
        {"extends": "big-mike", "formulas": {"set": {"bidders": None}, "made": None}},
    ],
)
def test_rules_fit_in_any_form(rules):
    client = Client()
    client.ask("shuffle", rules=rules, seed={"hex": "00"}, deal_number=None)
    assert_fits(client.traffic)


@pytest.mark.parametrize(
    "rules", [pr.to_data(pr.two_handed.CLASSIC), {"extends": "two-handed", "prices": {"run": 1}}]
)
def test_a_two_handed_game_fits(rules):
    client = Client()
    game = client.dealt(rules)
    for _ in range(12):
        turn = client.ask("game.view", game=game, seat=None)["view"]["turn"]
        action = client.ask("game.view", game=game, seat=turn)["view"]["legal_actions"][-1]
        client.ask("game.act", game=game, seat=turn, action=action)
    client.ask("game.act", game=game, seat=0, action="out")
    client.ask("game.events", game=game, seat=0)
    assert_fits(client.traffic)


@pytest.mark.parametrize(
    "wrong",
    [
        {"op": "cheat"},
        {"op": "team", "rules": "big-mike"},
        {"op": "team", "rules": "big-mike", "seat": True},
        {"op": "team", "rules": "big-mike", "seat": 0, "set": 1},
        {"op": "deck", "rules": {"min_bid": 50}},
        {"op": "deck", "rules": "two-handed"},
        {"op": "shuffle", "rules": "big-mike", "seed": {"hex": "0"}},
        {"op": "deck", "rules": {"extends": "big-mike", "must_head": "often"}},
    ],
)
def test_a_wrong_request_does_not_fit_and_its_error_does(wrong):
    reply = Client().send(wrong)
    assert (REQUEST.is_valid(wrong), "error" in reply, REPLY.is_valid(reply)) == (False, True, True)


@pytest.mark.parametrize("result", [{"cards": ["AS"]}, {"team": "0"}, {"legal": True}])
def test_a_wrong_result_does_not_fit(result):
    assert not REPLY.is_valid({"id": 1, "result": result})


def test_each_operation_is_tied_to_its_request_and_its_result():
    for name, table in (("request", "Requests"), ("reply", "Results")):
        tied = PUBLISHED[name]["$defs"][table]["properties"]
        assert tied == {op: {"$ref": f"#/$defs/{op}"} for op in EVERY_OPERATION}


IN_NOTATION = re.compile(
    r"(cards?|hands?|trick|deck|concealed|tabled|trump|suit|action|among|value|record)\b"
)
"""The arguments whose text a schema does not look into."""


@cache
def client_and_requests():
    client = Client()
    return client, samples(client)


@pytest.mark.parametrize("op", [op for op in EVERY_OPERATION if parameters(op)])
@given(data=st.data())
@settings(max_examples=25)
def test_a_request_fits_just_if_the_referee_can_read_it(op, data):
    operation, (client, requests) = EVERY_OPERATION[op], client_and_requests()
    good = {key: requests[op].get(key) for key in parameters(op)}
    arguments = data.draw(near_misses(good))
    request = {"op": op, **arguments}
    fits = for_operation("request", op).is_valid(request)
    if error := refusal(read_arguments, operation.function, arguments):
        key, colon, _ = error.partition(": ")
        beyond = (colon and IN_NOTATION.match(key)) or CONTRADICTIONS.search(error)
        assert beyond or not fits, error
    else:
        assert fits or "error" in client.send(request)
