"""A user's program, for a type checker to read. test_types.py gives it to mypy."""

from typing import assert_type

import pinochle_rules as pr
from pinochle_rules import two_handed


def with_an_auction(text: str) -> None:
    assert_type(pr.load_rules("club.toml"), pr.RuleSet)
    game = pr.apply(pr.deal(pr.new_game(pr.parse_rules(text))), 1, pr.Pass())
    assert_type(pr.rewind(pr.resign(game, 0), 1), pr.Game)
    assert_type(pr.loads(pr.dumps(game)), pr.Game)
    assert_type(pr.view_for(game, 0), pr.View)
    for event in pr.events_for(game, 0):
        if event.kind == "deal_scored":
            assert_type(event, pr.DealScored)


def for_two(text: str) -> None:
    game = pr.deal(pr.new_game(two_handed.parse_rules(text)))
    assert_type(game, two_handed.Game)
    assert_type(two_handed.loads(pr.dumps(game)), two_handed.Game)
    assert_type(pr.view_for(game, 0), two_handed.View)
    assert_type(two_handed.view_for(game, 0), two_handed.View)
    for event in pr.events_for(game, 0):
        if event.kind == "deal_scored":
            assert_type(event, two_handed.DealScored)


def either(text: str) -> None:
    rules = pr.parse_rules(text, any_game=True)
    assert_type(rules, pr.RuleSet | two_handed.Rules)
    assert_type(pr.new_game(rules), pr.Game | two_handed.Game)
    game = pr.deal(pr.loads(text, any_game=True))
    game = pr.apply(game, game.turn, pr.legal_actions(game, game.turn)[0])
    assert_type(game, pr.Game | two_handed.Game)
    assert_type(pr.view_for(game, 0), pr.View | two_handed.View)
    assert_type(pr.to_toml(game.rules), str)
    for event in pr.events_for(game, 0):
        any_event(event)


def any_event(event: pr.Event) -> None:
    if event.kind == "bid":
        assert_type(event, pr.BidMade)
    elif event.kind == "card_drawn":
        assert_type(event, two_handed.CardDrawn)
    elif event.kind == "deal_scored":
        assert_type(event, pr.DealScored | two_handed.DealScored)
