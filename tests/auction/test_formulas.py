import copy
import json
import pickle

import attrs
import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

import pinochle_rules as pr
from pinochle_rules import SINGLE_DECK, THREE_HANDED, Outcome
from pinochle_rules.formats.rule_files import to_toml
from support import NO_MARRIAGE, PASSES, act, dealt, invalid


def house(*lines, extends="single-deck"):
    """Lines with a dot are formulas, and the others are options."""
    options = [line for line in lines if "." not in line]
    formulas = [line for line in lines if "." in line]
    return pr.parse_rules("\n".join([f'extends = "{extends}"', *options, "[formulas]", *formulas]))


def setting(formula):
    return evolve(SINGLE_DECK, formulas={"set": {"bidders": formula}})


def played(rules, bid=300, meld=(90, 0), points=(170, 80), **more):
    return pr.score_deal(
        bid=bid, bidding_team=0, meld=meld, trick_points=points, rules=rules, **more
    )


def unplayed(rules, outcome):
    return pr.score_unplayed_deal(
        bid=300, bidding_team=0, meld=(90, 40), outcome=outcome, rules=rules, strict=False
    ).scores


def test_a_set_that_costs_the_meld_too():
    line = played(house('set.bidders = "-bid - meld"'))
    assert (line.outcome, line.scores) == (Outcome.SET, (-390, 80))
    assert line.teams == played(SINGLE_DECK).teams
    assert line.notes == (
        "Team 0 scores -390, by the formula -bid - meld.",
        "Team 0 bid 300 and is set: its total of 260 is 40 short.",
    )


@pytest.mark.parametrize(
    ("formula", "tidied", "score"),
    [
        ("0", "0", 0),
        ("meld - meld + 0 bid", "0", 0),
        ("+TOTAL", "total", 260),
        ("tricks", "tricks", 170),
        ("-2*bid", "-2 * bid", -600),
        (" - 2 Bid\n", "-2 * bid", -600),
        ("-bid-bid", "-2 * bid", -600),
        ("−2bid", "-2 * bid", -600),
        ("10 - bid + 015 + 1 * meld", "meld + 25 - bid", -185),
    ],
)
def test_what_a_formula_means(formula, tidied, score):
    rules = setting(formula)
    assert rules.formulas == {"set": {"bidders": tidied}}
    assert (rules, hash(rules)) == (setting(tidied), hash(setting(tidied)))
    assert rules != SINGLE_DECK
    assert played(evolve(rules, set_penalty="double"), last_trick_team=0).scores == (score, 80)


TERM = "a whole number, total, bid, meld or tricks"


@pytest.mark.parametrize(
    ("formula", "found", "wanted"),
    [
        ("", "nothing", TERM),
        ("bid +", "nothing", TERM),
        ("-bids", "'bids'", TERM),
        ("- -bid", "'-'", TERM),
        ("(bid)", "'('", TERM),
        ("__import__('os')", "'__import__'", TERM),
        ("٣", "'٣'", TERM),
        ("2 5", "'5'", "+ or -"),
        ("bid meld", "'meld'", "+ or -"),
        ("bid * 2", "'*'", "+ or -: write a multiple as in 2 * bid"),
        ("2×bid", "'×'", "+ or -: write a multiple as in 2 * bid"),
        ("bid / 2", "'/'", "+ or -"),
        ("1.5 * bid", "'.'", "+ or -"),
        ("2 * 5", "'5'", "total, bid, meld or tricks"),
        ("2 points", "'points'", "total, bid, meld or tricks"),
    ],
)
def test_a_bad_formula_is_refused_by_its_key_and_word(formula, found, wanted):
    with invalid(f"formulas.set.bidders = {formula!r} has {found} where it needs {wanted}"):
        setting(formula)


@pytest.mark.parametrize(
    ("formulas", "named"),
    [
        ({"winning_meld": {"bidders": "0"}}, "formulas has the unknown key 'winning_meld'"),
        ({"set": {"offenders": "0"}}, "formulas.set has the unknown key 'offenders'"),
        ({"set": {3: "0"}}, "formulas.set has the unknown key 3"),
        ({"set": {}, "SET": {}}, "formulas.set is given twice"),
        ({"set": "-bid"}, "formulas.set must be a table"),
        ("-bid", "formulas must be a table"),
        ({"set": {"bidders": True}}, "formulas.set.bidders must be text"),
        ({"set": {"bidders": "1+" * 200}}, "formulas.set.bidders has 400 characters"),
        ({"set": {"bidders": "1001 bid"}}, "of bid in formulas.set.bidders must be at most 1,000,"),
        ({"set": {"bidders": "9" * 13}}, "number in formulas.set.bidders must be at most"),
    ],
)
def test_a_bad_table_is_refused_in_python_and_in_a_file(formulas, named):
    with pytest.raises(pr.InvalidInput, match=named):
        evolve(SINGLE_DECK, formulas=formulas)
    with pytest.raises(pr.InvalidInput, match=named):
        pr.parse_rules({"extends": "single-deck", "formulas": formulas})


@settings(max_examples=150)
@given(st.lists(st.sampled_from(["+", "-", "*", " ", "2", "0", "bid", "meld", "x"]), max_size=6))
def test_any_text_is_refused_or_tidied_for_good(words):
    try:
        rules = setting("".join(words))
    except pr.InvalidInput:
        return
    assert setting(rules.formulas["set"]["bidders"]) == rules


def test_a_formula_is_for_one_outcome_and_role():
    rules = house("moon_points = 1500", 'set.bidders = "0"', 'set.defenders = "total + bid"')
    assert played(rules).scores == (0, 380)
    assert played(rules, bid=260).scores == (260, 80)
    assert played(rules, moon=True).scores == (-1500, 80)
    three = evolve(THREE_HANDED, formulas=rules.formulas)
    assert played(three, meld=(90, 0, 20), points=(170, 50, 30)).scores == (0, 350, 350)


@pytest.mark.parametrize(
    ("outcome", "scores"),
    [
        (Outcome.CONCEDED, (-690, 140)),
        (Outcome.UNREACHABLE, (-690, 140)),
        (Outcome.SHORT_OF_MELD, (-690, 140)),
        (Outcome.NO_MARRIAGE, (-600, 100)),
    ],
)
def test_a_formula_for_a_set_prices_an_unplayed_deal_unless_that_has_its_own(outcome, scores):
    for_a_set = 'set.bidders = "-2 bid - meld"', 'set.defenders = "total + 100"'
    assert unplayed(house(*for_a_set), outcome) == scores
    assert unplayed(house(*for_a_set, f'{outcome}.bidders = "0"'), outcome) == (0, scores[1])


def test_a_formula_for_a_set_leaves_a_renege_and_a_winning_meld_alone():
    rules = house('set.bidders = "1"', 'set.defenders = "2"')
    renege = {"bid": 300, "bidding_team": 0, "offending_team": 1, "meld": (90, 40)}
    assert pr.score_renege(**renege, rules=rules) == pr.score_renege(**renege, rules=SINGLE_DECK)
    assert unplayed(rules, Outcome.WINNING_MELD) == (0, 0)


def test_the_outcome_is_decided_as_before():
    line = played(house('made.bidders = "-1"'), bid=260)
    assert (line.outcome, line.made, line.scores) == (Outcome.MADE, True, (-1, 80))


def test_a_moon_that_adds_to_the_score():
    rules = house("moon_points = 1500", 'moon_made.bidders = "total + 25"')
    line = played(rules, points=(250, 0), tricks_taken=(12, 0), moon=True)
    assert line.scores == (365, 0)
    assert line.notes[-1] == "Team 0 bid 300 and made the moon."


def test_meld_is_as_held_unless_nobody_melds():
    formulas = ['no_marriage.bidders = "-meld"', 'no_marriage.defenders = "meld + 1 + total"']
    rules = house(*formulas, 'conceded.bidders = "meld + 2 total"')
    assert unplayed(rules, Outcome.NO_MARRIAGE) == (0, 1)
    assert unplayed(rules, Outcome.CONCEDED) == (90, 40)
    assert unplayed(evolve(rules, no_marriage="set_after_meld"), Outcome.NO_MARRIAGE) == (-90, 81)


@pytest.mark.parametrize(
    ("roles", "offenders", "scores"),
    [
        ({"offenders": "-2 * bid"}, 0, (-600, 40, 20)),
        ({"offenders": "-meld", "bidders": "1", "defenders": "2"}, 1, (1, -40, 2)),
        ({"bidders": "1", "defenders": "2"}, 0, (-300, 2, 2)),
        ({"bidders": "1", "defenders": "2"}, 2, (1, 2, -300)),
    ],
)
def test_offenders_are_scored_as_that_alone(roles, offenders, scores):
    rules = evolve(THREE_HANDED, formulas={Outcome.RENEGE: roles})
    line = pr.score_renege(
        bid=300, bidding_team=0, offending_team=offenders, meld=(90, 40, 20), rules=rules
    )
    assert line.scores == scores
    assert ("the bid, 300" in line.notes[-1]) is ("offenders" not in roles)


def test_a_game_is_scored_by_formula_and_saved_with_it():
    rules = house('no_marriage.defenders = "bid + 1"', extends="big-mike")
    game = act(dealt(rules, NO_MARRIAGE), *PASSES)
    assert game.scores == (-50, 51)
    assert pr.loads(pr.dumps(game)) == game


RULES = house('renege.offenders = "-2 bid"', 'set.defenders = "bid"', 'set.bidders = "0"')


def test_formulas_are_a_value_like_any_other_option():
    plain = {"set": {"bidders": "0", "defenders": "bid"}, "renege": {"offenders": "-2 * bid"}}
    data = pr.to_data(RULES)
    assert data["formulas"] == plain == json.loads(json.dumps(attrs.asdict(RULES)))["formulas"]
    twins = [pr.from_data(pr.RuleSet, data), pr.parse_rules(to_toml(RULES)), copy.deepcopy(RULES)]
    assert {*twins, pickle.loads(pickle.dumps(RULES))} == {RULES}
    data["formulas"]["set"].clear()
    with pytest.raises(TypeError, match="cannot be changed"):
        RULES.formulas["set"]["bidders"] = "1"
    assert RULES.formulas == plain


def test_none_is_no_formula():
    assert house('set.bidders = "None"') == setting(None) == SINGLE_DECK
    assert pr.parse_rules('extends = "single-deck"\nformulas = "none"') == SINGLE_DECK
    assert evolve(RULES, formulas=None) == SINGLE_DECK


def test_a_line_in_the_wrong_place_is_told_where_it_belongs():
    with invalid("'min_bid' is no part of [formulas]: move it above that heading"):
        pr.parse_rules('extends = "single-deck"\n[formulas]\nmin_bid = 200')
    with pytest.raises(pr.InvalidInput, match=r"unknown key 'set'.*\[formulas\]"):
        pr.parse_rules('extends = "single-deck"\nset.bidders = "0"')


def test_a_bare_number_is_told_to_go_in_quotes():
    with invalid("formulas.set.bidders must be text, so put quotes round -50"):
        setting(-50)


def test_what_a_formula_adds_for_defenders_is_one_row():
    rules = evolve(pr.SINGLE_DECK, formulas={"set": {"defenders": "total + bid"}})
    line = pr.score_deal(bid=300, bidding_team=0, meld=(90, 0), trick_points=(170, 80), rules=rules)
    assert line.rows[-2:] == (("Not counted", (-260, 0)), ("For the set", (-300, 300)))


def test_a_note_says_when_meld_counted_as_nothing():
    rules = evolve(pr.BIG_MIKE, formulas={"no_marriage": {"defenders": "meld + 10"}})
    deal = {"bid": 50, "bidding_team": 0, "meld": (10, 40), "outcome": pr.Outcome.NO_MARRIAGE}
    note = "Team 1 scores 10, by the formula meld + 10, in which unshown meld is 0."
    assert note in pr.score_unplayed_deal(**deal, rules=rules).notes
