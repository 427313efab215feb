"""Every public function, given one bad argument at a time, names it in an InvalidInput."""

import inspect

import pytest

import pinochle_rules as pr
from pinochle_rules import bots, two_handed
from support import H, act, card, cards, dealt, hand, hands_with, invalid

RULES = pr.BIG_MIKE
GOOD = {
    "action": pr.Pass(),
    "amount": 50,
    "any_game": False,
    "bid": 1,
    "bidders_meld": 20,
    "bidding_team": 1,
    "calls": [50],
    "card": card("AS"),
    "cards": cards("AS"),
    "counters": (24, 24),
    "deal_number": 0,
    "dealer": 0,
    "deals_played": 0,
    "deck": tuple(RULES.deck),
    "first_trick": False,
    "effort": 0,
    "seconds": 1.5,
    "game": dealt(RULES),
    "hand": hand("AS"),
    "high_bid": 50,
    "last_trick_team": 1,
    "made": False,
    "meld": (20, 20),
    "moon": False,
    "offending_team": 0,
    "outcome": pr.Outcome.CONCEDED,
    "rules": RULES,
    "scores": (0, 0),
    "seat": 1,
    "seed": 1,
    "since": 0,
    "step": 0,
    "suit": H,
    "text": "",
    "throw_ins": 0,
    "trick": cards("KH"),
    "trick_points": None,
    "tricks_taken": None,
    "trump": H,
    "view": pr.view_for(dealt(RULES), 1),
}
BAD = {
    "amount": [-1, 52.0, "52"],
    "bid": [0, 52.0],
    "bidders_meld": [-1],
    "bidding_team": [-1, 2],
    "calls": ["50", [True], [52.0]],
    "card": ["AS"],
    "cards": ["AS", ["AS"]],
    "counters": [(48,), (49, -1)],
    "deal_number": [-1],
    "dealer": [-1, 4],
    "deals_played": [-1],
    "hand": ["AS", cards("AS")],
    "high_bid": [-1],
    "last_trick_team": [2],
    "meld": [(1, 2, 3), (-1, 0), (1.0, 0), {0: 1, 1: 1}],
    "offending_team": [2],
    "rules": ["big-mike"],
    "throw_ins": [-1],
    "scores": [(0,), (0, True), (0, -(10**16))],
    "seat": [-1, 4, 1.0, "1"],
    "since": [-1],
    "step": [-1],
    "trick": [hand("KH"), {card("KH")}, "KH"],
    "trump": ["H"],
    "view": [dealt(RULES)],
}
CALLED = {
    "amount": "a bid",
    "calls": "calls|a bid",
    "cards": "expected|each card",
    "trick_points": "exactly one|trick_points",
    "text": "the text of the cards|an action|the record|the transcript",
}

FLAGS = ("any_game", "first_trick", "made", "moon")
FOR_TWO = GOOD | {
    "concealed": hand("KS QS"),
    "game": (_two := two_handed.deal(two_handed.new_game(), seed=1)),
    "rules": two_handed.CLASSIC,
    "stock_left": 0,
    "tabled": [(card("KH"), ["run"])],
    "target": None,
    "view": two_handed.view_for(_two, 1),
}
FUNCTIONS = {
    f"{module.__name__}.{name}": (function, good)
    for module, good in [(pr, GOOD), (bots, GOOD), (two_handed, FOR_TWO)]
    for name in module.__all__
    if inspect.isfunction(function := getattr(module, name))
    and set(inspect.signature(function).parameters) <= set(good)
    and function is not two_handed.deal  # it takes a seed or a deck, and not both
}


@pytest.mark.parametrize(("function", "good"), FUNCTIONS.values(), ids=FUNCTIONS)
def test_the_culprit_is_named(function, good):
    arguments = {name: good[name] for name in inspect.signature(function).parameters}
    for name in arguments:
        for bad in [object(), 1 if name in FLAGS else True, 10**5000, *BAD.get(name, [])]:
            with pytest.raises(pr.InvalidInput, match=rf"^({CALLED.get(name, name)}) ") as caught:
                function(**{**arguments, name: bad})
            assert bad is not True or name == "trick_points" or "True" in str(caught.value)


@pytest.mark.parametrize(
    ("build", "bad", "name"),
    [
        (pr.Bid, True, "a bid"),
        (pr.Bid, 52.0, "a bid"),
        (pr.Bid, -5, "a bid"),
        (pr.NameTrump, "H", "suit"),
        (pr.Play, "AS", "card"),
        (pr.Give, "AS", "expected cards"),
    ],
)
def test_actions_check_themselves(build, bad, name):
    with pytest.raises(pr.InvalidInput, match=f"^{name}"):
        build(bad)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ({"seed": 0, "deck": ()}, "^give at most one of seed, deck and hands$"),
        ({"hands": hands_with(RULES)[:3]}, "^hands must have 4 items, not 3$"),
        ({"hands": ["AS"] * 4}, "^hand must be a Hand"),
        ({"hands": [hand("AS")] * 4}, "^seat 0's hand must have 20 cards, not 1$"),
        (
            {"hands": [hands_with(RULES, "AS AS")[0]] * 4},
            r"^the hands have too many of AS \(A♠\): this deck has only 4$",
        ),
    ],
)
def test_deal_checks_its_cards(source, message):
    with pytest.raises(pr.InvalidInput, match=message):
        pr.deal(pr.new_game(RULES), **source)


def test_likely_first_mistakes_point_to_the_cure():
    with invalid("rules must be a RuleSet, not text; use PRESETS[name] or load_rules"):
        pr.new_game("big-mike")
    with invalid("hand must be a Hand; make one with Hand(cards)"):
        pr.legal_trumps(cards("AS"), RULES)


def test_other_integer_types_become_plain_ints():
    class Number:
        def __init__(self, value):
            self.value = value

        def __index__(self):
            return self.value

    game = pr.apply(dealt(RULES), Number(1), pr.Bid(Number(50)))
    assert (game.auction.callers, game.auction.calls) == ((1,), (50,))
    assert pr.legal_actions(game, Number(2)) == pr.legal_actions(game, 2)
    game, ace = act(game, "pass", "pass", "pass", "trump S"), pr.Play(card("AS"))
    assert pr.apply(game, Number(1), ace) == pr.apply(game, 1, ace)
