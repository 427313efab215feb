import json

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

import pinochle_rules as pr
from strategies import any_rules, damaged, json_values, seeds
from support import H, card, hand, invalid, states

GAME = next(
    game for game in states(pr.BIG_MIKE, 1, 3) if game.score_sheet and game.tricks and game.trick
)
VIEW = pr.to_data(pr.view_for(GAME, GAME.turn))


def over_the_wire(cls, value):
    return pr.from_data(cls, json.loads(json.dumps(pr.to_data(value))))


@given(any_rules, seeds, st.none() | st.integers(0, 7))
@settings(max_examples=25)
def test_views_events_and_rules_round_trip(rules, seed, seat):
    seat = seat and seat % rules.players
    assert over_the_wire(pr.RuleSet, rules) == rules
    games = list(states(rules, seed))
    for game in [*games[:10], *games[-2:]]:
        view = pr.view_for(game, seat)
        assert over_the_wire(pr.View, view) == view
    for event in pr.events_for(games[-1], seat):
        assert over_the_wire(pr.Event, event) == over_the_wire(type(event), event) == event


@pytest.mark.parametrize(
    ("value", "data"),
    [
        (card("10♥"), "TH"),
        (hand("KH AS AS"), ["AS", "AS", "KH"]),
        (H, "H"),
        (pr.Rank.TEN, "T"),
        (pr.Phase.PLAY, "play"),
        (pr.Bid(52), "bid 52"),
        (pr.BidMade(3, 1, None), {"kind": "bid", "step": 3, "seat": 1, "amount": None}),
        (
            pr.Violation("a", "b", "c", ("pass",)),
            {"code": "a", "rule": "b", "message": "c", "allowed": ["pass"], "seat": None},
        ),
    ],
)
def test_what_the_data_looks_like(value, data):
    assert pr.to_data(value) == data
    assert pr.from_data(type(value), data) == value


def test_a_game_is_never_turned_into_data():
    for value in (GAME, [GAME]):
        with invalid("a Game holds every hand: send view_for(game, seat), or use dumps"):
            pr.to_data(value)
    with pytest.raises(pr.InvalidInput, match="cannot read"):
        pr.from_data(pr.Game, {})


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"must_trump": "false"}, "must_trump must be true or false, not 'false'"),
        ({"min_bid": True}, "min_bid must be a whole number, not true"),
        ({"copies": 4.0}, "copies must be 2, 4 or 6, not 4.0"),
        ({"bid_steps": [[60, "1"]]}, "bid_steps[0][1] must be a whole number, not '1'"),
        ({"min_bids": 1}, "unknown key 'min_bids'; did you mean 'min_bid'?"),
        ({"meld_table": {}}, "meld_table.run is missing"),
    ],
)
def test_reading_is_strict(change, message):
    with invalid(message):
        pr.from_data(pr.RuleSet, pr.to_data(pr.BIG_MIKE) | change)


def test_the_name_is_kept():
    assert over_the_wire(pr.RuleSet, evolve(pr.BIG_MIKE, name="Café")).name == "Café"


def test_a_total_that_does_not_add_up_is_refused():
    with invalid("total is 9, but should be 4"):
        pr.from_data(pr.TeamScore, pr.to_data(pr.TeamScore(4)) | {"total": 9})


@given(
    st.sampled_from([pr.View, pr.Event, pr.RuleSet, pr.Hand, pr.Action]),
    json_values | damaged(VIEW),
)
@settings(max_examples=300)
def test_any_data_is_refused_or_round_trips(cls, data):
    try:
        value = pr.from_data(cls, data)
    except pr.InvalidInput:
        return
    assert over_the_wire(cls, value) == value


def test_a_caller_may_change_the_data_that_it_gets():
    def empty(data):
        for part in list(data.values() if isinstance(data, dict) else data):
            if isinstance(part, (dict, list)):
                empty(part)
        data.clear()

    *_, game = states(pr.YACHT_CLUB, 1, deals=2)
    told = [pr.view_for(game, 0), pr.events_for(game, 0)]
    before = json.dumps(pr.to_data(told))
    empty(pr.to_data(told))
    assert json.dumps(pr.to_data(told)) == before
