import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pinochle_rules.conformance.suite import all_checks
from pinochle_rules.protocol import Referee, serve
from protocol.client import reply_to
from strategies import damaged

GOOD = b'{"id": 7, "op": "trick_winner", "trick": "KH JS", "trump": "spades"}\r\n'
SAMPLES = list(
    {
        check.request["op"]: check.request
        for check in all_checks()
        if check.set in ("core", "two-handed")
    }.values()
)
BIG_TREE = {
    "op": "perft",
    "rules": "big-mike",
    "hands": ["♠ATK♥ATK♦ATK♣ATK"] * 4,
    "leader": 0,
    "trump": "S",
    "depth": 48,
}


@pytest.mark.parametrize(
    ("line", "kind", "cause"),
    [
        (b"rubbish", "invalid_input", "not valid JSON"),
        (b"\x81\x8d", "invalid_input", "UTF-8"),
        (b"[1]", "invalid_input", "a request must be an object"),
        (b"[" * 9999 + b"]" * 9999, "invalid_input", "nested deeper"),
        (b"x" * 2_500_000, "invalid_input", "larger than the limit"),
        (b'{"id": 1e999}', "invalid_input", "id must be"),
        (b"{}", "invalid_input", "op is missing"),
        (b'{"op": 1}', "invalid_input", "op must be text"),
        (b'{"op": "cheat"}', "unsupported", "not 'cheat'"),
        (b'{"op": "deck"}', "invalid_input", "rules is missing"),
        (b'{"op": "deck", "rule": 1}', "invalid_input", "did you mean 'rules'"),
        (b'{"op": "deck", "rules": "club.toml"}', "invalid_input", "rules: a preset must be"),
        (json.dumps(BIG_TREE).encode(), "invalid_input", "limit of 200,000 positions"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_bad_line_gets_an_error_and_the_next_an_answer(line, kind, cause):
    replies = io.StringIO()
    serve(io.BytesIO(line + b"\n\n" + GOOD), replies)
    first, second = map(json.loads, replies.getvalue().splitlines())
    assert first["error"]["type"] == kind
    assert cause in first["error"]["message"]
    assert second == {"id": 7, "result": {"winner": 1}}


@given(st.binary() | st.sampled_from(SAMPLES).flatmap(damaged).map(json.dumps).map(str.encode))
@settings(max_examples=600)
def test_any_line_gets_a_reply(line):
    reply = json.loads(json.dumps(reply_to(line), allow_nan=False))
    assert set(reply) in ({"id", "result"}, {"id", "error"})


def test_data_and_lines_reach_the_same_games_and_a_request_is_left_as_it_was():
    referee, request = Referee(), {"id": 1, "op": "game.new", "rules": "two-handed"}
    game = referee.answer(request)["result"]
    assert request == {"id": 1, "op": "game.new", "rules": "two-handed"}
    line = json.dumps({"op": "game.deal", **game})
    assert referee.answer_line(line) == '{"id": null, "result": {"step": 1, "turn": 1}}'
    assert "is not open" in Referee().answer_line(line)


@pytest.mark.parametrize("bad", [object(), b"x", {1}, 10**5000], ids=range(4))
def test_data_that_is_not_json_gets_an_error(bad):
    deck = {"op": "deck", "rules": "big-mike"}
    house = {"extends": "big-mike", "min_bid": bad}
    for request in (bad, deck | {"op": bad}, deck | {"rules": bad}, deck | {"rules": house}):
        assert Referee().answer(request)["error"]["type"] == "invalid_input"
