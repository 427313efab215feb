"""The positions that solve takes, and those that it refuses."""

from unittest.mock import Mock

import pytest
from attrs import evolve

import pinochle_rules as pr
from pinochle_rules import two_handed
from pinochle_rules.analysis import endings, solve
from pinochle_rules.search import solver
from support import H, S, card, cards, hand, invalid


def ending(*held, trick="", leader=0, rules=pr.BIG_MIKE):
    return [hand(each) for each in held], cards(trick), leader, S, rules


def test_a_finished_deal_has_no_cards_to_value():
    assert solve(*ending("", "", "", "")) == {}


def test_only_whole_hands_owe_the_first_lead():
    rules = evolve(pr.SINGLE_DECK, players=8, teams=4, first_lead="declarer_trump")
    held = ["AS AS TS TS KS AH", "KS QS QS JS JS 9S", "9S AH TH TH KH KH", "QH QH JH JH 9H 9H"]
    held += ["D: AATTKK", "D: QQJJ99", "C: AATTKK", "C: QQJJ99"]
    hands, *rest = ending(*held, rules=rules)
    assert list(solve(hands, *rest)) == [*cards("AS TS KS")]
    assert card("AH") in solve([each - [min(each)] for each in hands], *rest)
    with pytest.raises(pr.InvalidInput, match="The first lead must be a trump"):
        solve([hands[0] - cards("AH"), *hands[1:]], cards("AH"), 0, S, rules)


@pytest.mark.parametrize(
    ("rules", "size", "limit"),
    [
        (pr.BIG_MIKE, 15, "1,000,000"),
        (pr.BIG_MIKE, 16, "10,000"),
        (pr.SIX_HANDED, 11, "10,000"),
        (pr.THREE_HANDED, 15, "750,000"),
    ],
)
def test_the_work_allowed_depends_on_the_size_of_the_ending(monkeypatch, rules, size, limit):
    monkeypatch.setattr(endings, "Search", search := Mock())
    search.return_value.legal = cards("AS")
    search.return_value.value.side_effect = solver.OutOfWork
    hands = [pr.Hand([*each][:size]) for each in pr.deal(pr.new_game(rules), seed=1).hands]
    with invalid(
        f"this ending of {size} tricks is too long to solve: the limit at this size is {limit} "
        "cards tried. Ask again later in the deal"
    ):
        solve(hands, (), 0, H, rules)
    assert f"{search.call_args.args[-1]:,}" == limit


def test_a_whole_double_deck_deal_is_refused_at_a_glance_unless_it_is_lopsided():
    with pytest.raises(pr.InvalidInput, match="is 10,000 cards tried"):
        solve(pr.deal(pr.new_game(pr.BIG_MIKE), seed=1).hands, (), 0, H, pr.BIG_MIKE)
    suits = ending(*(f"{suit}: " + "ATKQJ" * 4 for suit in "SHDC"))
    assert solve(*suits) == dict.fromkeys(cards("AS TS KS QS JS"), 50)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (ending("AS", "KS", "QS"), r"hands \(one for each seat\) must have 4 items, not 3"),
        (ending("AS", "KS", "QS", "JS JS"), "seat 3 has not played.*must have 1 card, not 2"),
        (ending("", "KS", "QS", "JS", trick="AS TS"), "seat 1 has played.*must have 0 cards"),
        (ending("AS", "AS", "AS AS", "AS"), "too many of AS"),
        (ending("", "AS", "AS", "JS", trick="AS", rules=pr.SINGLE_DECK), "too many of AS"),
        (ending("9S", "KS", "QS", "JS"), "has no nines"),
        (ending("", "", "", "", trick="AS AS AS AS"), "trick must have 0 to 3 cards"),
        (ending("AS", "KS", "QS", "JS", leader=4), "leader must be at most 3"),
        (ending("AS", "KH", "QS QS", "JS JS", trick="AH AC"), "seat 1 cannot have played A♣"),
        (
            ending(
                *(
                    f"{s}: {'ATKQJ9' * 2} C: {r}"
                    for s, r in zip("SHD", ["AATT", "KKQQ", "JJ99"], strict=True)
                ),
                rules=pr.THREE_HANDED,
            ),
            "at most 15 cards, not 16",
        ),
        (ending("AS", "AS AS", rules=two_handed.CLASSIC), "too many of AS"),
        (
            ending("S: AATTKKQQJJ99 C: A", "H: AATTKKQQJJ99 C: A", rules=two_handed.CLASSIC),
            "at most 12 cards, not 13",
        ),
        ((["AS"] * 4, (), 0, S, pr.BIG_MIKE), "Hand.parse"),
        (([hand("AS")] * 4, "", 0, S, pr.BIG_MIKE), "trick must be a list"),
        (([hand("AS")] * 4, (), 0, None, pr.BIG_MIKE), "trump must be a Suit"),
        (([hand("AS")] * 4, (), 0, S, "big-mike"), "rules must be a RuleSet"),
    ],
)
def test_an_impossible_position_is_refused(arguments, message):
    with pytest.raises(pr.InvalidInput, match=message):
        solve(*arguments)
