import json
from functools import cache

import pytest
from attrs import asdict, evolve

import pinochle_rules as pr
from pinochle_rules import two_handed
from pinochle_rules.conformance.seeded.cases import seeded_checks
from pinochle_rules.conformance.seeded.question import meld_cards
from pinochle_rules.conformance.suite import all_checks
from pinochle_rules.engine.melds import patterns_under
from pinochle_rules.protocol import Referee
from pinochle_rules.protocol.referee import OPERATIONS

EVERYTHING = evolve(
    pr.THREE_HANDED,
    raise_by="step_or_more",
    must_open=True,
    bid_needs_marriage=True,
    all_pass="redeal",
    misdeal_nines=4,
    bury_trumps="never",
    min_meld=100,
    short_of_meld="play_on",
    show_short_meld=False,
    moon_points=1500,
    first_lead="declarer_trump",
    win_needs_bid=True,
    losing_score=-1000,
)
NEWER = evolve(
    pr.THREE_HANDED,
    formulas={
        "set": {"bidders": "-bid - meld"},
        "conceded": {"defenders": "meld + 50"},
        "renege": {"offenders": "-2 * bid"},
    },
    who_saves="defenders",
    declare_meld=True,
    concede_early=True,
    trump_before_kitty=True,
    winning_score=None,
)
CLAUSES = {clause for check in all_checks() for clause in check.clauses}


@cache
def checks_for(rules):
    return [*seeded_checks(rules)]


def caught(rules, played):
    """Whether the cases for some rules catch a program that plays others."""
    for check in checks_for(rules):
        reply = Referee().answer(check.request | {"rules": pr.to_data(played)})
        if "result" in reply and check.differences(reply["result"]):
            return True
    return False


@pytest.mark.parametrize("rules", [pr.YACHT_CLUB, EVERYTHING], ids=["preset", "house"])
def test_the_cases_cover_each_operation_that_applies_under_real_clauses(rules):
    checks = checks_for(rules)
    assert {check.request["op"] for check in checks} == {
        op for op in OPERATIONS if "." not in op and (op != "bury" or rules.kitty)
    }
    assert {clause for check in checks for clause in check.clauses} <= CLAUSES
    assert len({check.id for check in checks}) == len(checks)


@pytest.mark.parametrize("rules", [pr.YACHT_CLUB, EVERYTHING], ids=["preset", "house"])
def test_each_request_carries_the_rules_that_its_answer_came_from(rules):
    for check in checks_for(rules):
        reply = Referee().answer(check.request)
        assert check.differences(reply["result"]) == []


def test_scores_are_asked_from_trick_points_with_the_last_trick_only_where_it_matters():
    sheets = [c.request for c in checks_for(pr.YACHT_CLUB) if "trick_points" in c.request]
    assert {"last_trick_team" in sheet for sheet in sheets} == {False, True}
    assert not any("counters" in sheet for sheet in sheets)


def test_the_options_that_score_and_end_a_game_have_their_clauses():
    tagged = {
        c for rules in (pr.YACHT_CLUB, EVERYTHING) for k in checks_for(rules) for c in k.clauses
    }
    assert tagged >= {"score.min_meld", "score.last_trick", "unplayed.play_on", "end.both"}
    assert tagged >= {"score.save_trick", "end.needs_bid", "end.losing_score"}


def test_the_newer_options_have_their_clauses():
    tagged = {clause for check in checks_for(NEWER) for clause in check.clauses}
    assert CLAUSES >= tagged >= {"score.formulas", "score.who_saves", "meld.declare", "play.claim"}
    assert tagged >= {"unplayed.concede_early", "kitty.trump_first"}


def test_claims_are_asked_both_ways_and_are_all_that_a_program_may_decline():
    optional = [check for check in checks_for(pr.YACHT_CLUB) if check.optional]
    assert {(c.request["op"], c.expect["legal"]) for c in optional} == {
        ("claim", True),
        ("claim", False),
    }


def test_a_score_is_tagged_with_saving_just_where_a_team_lost_by_it():
    scores = [c for c in checks_for(pr.YACHT_CLUB) if "counters" in c.request]
    played = [c for c in scores if c.expect["outcome"] in ("made", "set")]
    tagged = [c for c in played if "score.save" in c.clauses]
    assert 0 < len(tagged) < len(played)
    assert all(min(check.request["counters"]) < 20 for check in tagged)


def test_the_cases_are_the_same_each_time_and_are_plain_data():
    again = [*seeded_checks(EVERYTHING)]
    assert again == checks_for(EVERYTHING)
    assert all(json.loads(json.dumps(check.expect)) == check.expect for check in again)


def test_a_program_need_not_know_of_rules_that_it_does_not_play():
    keys = {key for check in checks_for(pr.YACHT_CLUB) for key in (*check.request, *check.expect)}
    assert not keys & {"kitty", "buried", "moon", "thrown_in", "made", "first_trick", "melds_shown"}


def one_cell_wrong(table):
    for name in ("run", "marriage", "pinochle", "aces", "jacks", "run_with_marriages"):
        row = getattr(table, name)
        for place, cell in enumerate(row):
            wrong = (*row[:place], 1 if cell == "win" else cell + 1, *row[place + 1 :])
            yield pytest.param(evolve(table, **{name: wrong}), id=f"{name}[{place}]")


@pytest.mark.parametrize("table", [*one_cell_wrong(pr.YACHT_CLUB.meld_table)])
def test_one_wrong_price_is_caught(table):
    assert caught(pr.YACHT_CLUB, evolve(pr.YACHT_CLUB, meld_table=table))


@pytest.mark.parametrize(
    ("rules", "change"),
    [
        *(
            (pr.YACHT_CLUB, {option: getattr(pr.YACHT_CLUB, option) + 1})
            for option in ("packet", "min_bid", "min_meld", "save_points", "winning_score")
        ),
        *(
            (pr.YACHT_CLUB, {option: not getattr(pr.YACHT_CLUB, option)})
            for option in ("must_trump", "must_overtrump", "head_after_trump", "last_trick_saves")
        ),
        *(
            (EVERYTHING, {option: getattr(pr.THREE_HANDED, option)})
            for option in (
                *("raise_by", "must_open", "bid_needs_marriage", "misdeal_nines", "bury_trumps"),
                *("short_of_meld", "show_short_meld", "moon_points", "first_lead"),
                *("win_needs_bid", "losing_score"),
            )
        ),
        *(
            (NEWER, {option: getattr(pr.THREE_HANDED, option)})
            for option in (
                "who_saves",
                "declare_meld",
                "concede_early",
                "trump_before_kitty",
                "winning_score",
            )
        ),
        *((NEWER, {"formulas": {**NEWER.formulas, outcome: {}}}) for outcome in NEWER.formulas),
    ],
    ids=lambda value: next(iter(value)) if isinstance(value, dict) else "",
)
def test_one_wrong_option_is_caught(rules, change):
    assert caught(rules, evolve(rules, **change))


def test_two_handed_cases_cover_that_games_operations():
    checks = checks_for(two_handed.CLASSIC)
    assert {check.request["op"] for check in checks} == {op for op in OPERATIONS if "." in op}
    assert {clause for check in checks for clause in check.clauses} <= CLAUSES


@pytest.mark.parametrize(
    "change",
    [
        *({"prices": {kind: 30}} for kind in asdict(two_handed.CLASSIC.prices)),
        *({"dix": "meld"}, {"reuse": "other_name"}, {"playoff": "head_always"}),
        *({"round_up_from": 6}, {"last_trick_points": 20}, {"next_dealer": "behind"}),
        *({"declare_out": False}, {"winning_score": 1001}, {"raise_target": 0}, {"max_deals": 8}),
    ],
    ids=str,
)
def test_one_wrong_two_handed_option_is_caught(change):
    assert caught(two_handed.CLASSIC, two_handed.parse_rules({"extends": "two-handed", **change}))


def test_a_request_under_house_rules_has_every_option():
    rules = evolve(pr.BIG_MIKE, who_saves="defenders")
    assert next(seeded_checks(rules)).request["rules"] == pr.to_data(rules)


def test_a_rare_outcome_with_a_formula_gets_a_case():
    formulas = {"moon_made": {"bidders": "total + 25"}}
    rules = evolve(
        pr.THREE_HANDED, min_meld=60, declare_meld=True, moon_points=500, formulas=formulas
    )
    assert any(check.expect.get("outcome") == "moon_made" for check in seeded_checks(rules))


@pytest.mark.parametrize("trump", pr.Suit)
def test_every_meld_in_the_catalogue_is_asked_about(trump):
    asked = {pair for plain in pr.Suit for pair in meld_cards(trump, plain).items()}
    assert {(pattern.name, pattern.cards) for pattern in patterns_under(trump)} <= asked
