import pytest
from attrs import evolve

import pinochle_rules as pr
from pinochle_rules import BIG_MIKE, SINGLE_DECK, TWENTY_TWENTY, YACHT_CLUB, Outcome, TeamScore
from support import invalid

GENEROUS = evolve(TWENTY_TWENTY, unplayed_bonus=25)


def score(rules, meld, outcome, bidders=0):
    return pr.score_unplayed_deal(
        bid=75, bidding_team=bidders, meld=meld, outcome=outcome, rules=rules, strict=False
    )


@pytest.mark.parametrize(
    ("rules", "bid", "meld", "outcome"),
    [
        (YACHT_CLUB, 50, 19, Outcome.SHORT_OF_MELD),
        (YACHT_CLUB, 500, 20, None),
        (BIG_MIKE, 500, 0, None),
        (TWENTY_TWENTY, 500, 19, Outcome.SHORT_OF_MELD),
        (TWENTY_TWENTY, 75, 24, Outcome.UNREACHABLE),
        (TWENTY_TWENTY, 75, 25, None),
        (SINGLE_DECK, 300, 40, Outcome.UNREACHABLE),
        (SINGLE_DECK, 300, 50, None),
    ],
)
def test_whether_the_deal_is_lost_before_the_lead(rules, bid, meld, outcome):
    assert pr.unplayed_outcome(bid, meld, rules) is outcome


@pytest.mark.parametrize(
    ("rules", "outcome", "meld", "defenders"),
    [
        (YACHT_CLUB, Outcome.SHORT_OF_MELD, 60, 0),
        (YACHT_CLUB, Outcome.CONCEDED, 60, 0),
        (BIG_MIKE, Outcome.NO_MARRIAGE, 60, 0),
        (TWENTY_TWENTY, Outcome.NO_MARRIAGE, 20, 20),
        (TWENTY_TWENTY, Outcome.UNREACHABLE, 19, 0),
        (GENEROUS, Outcome.CONCEDED, 20, 45),
        (GENEROUS, Outcome.CONCEDED, 19, 25),
        (evolve(GENEROUS, unplayed_meld=False), Outcome.CONCEDED, 60, 25),
        (evolve(GENEROUS, no_marriage="set"), Outcome.NO_MARRIAGE, 60, 0),
        (evolve(GENEROUS, no_marriage="set"), Outcome.CONCEDED, 60, 85),
    ],
)
def test_the_bidders_and_no_one_else_lose_the_bid(rules, outcome, meld, defenders):
    assert score(rules, (10, meld), outcome).scores == (-75, defenders)
    line = score(rules, (meld, 10), outcome, bidders=1)
    assert (line.bid, line.bidding_team, line.outcome, line.scores) == (
        75,
        1,
        outcome,
        (defenders, -75),
    )
    assert [team.meld for team in line.teams] == [meld, 10]
    assert [team.total for team in line.teams] == [defenders, 0]


@pytest.mark.parametrize(
    ("outcome", "why"),
    [
        (Outcome.NO_MARRIAGE, "the declarer has no marriage to name trump with"),
        (Outcome.SHORT_OF_MELD, "it held 18 meld, and needed 20 to get down"),
        (Outcome.UNREACHABLE, "its meld and every trick would come to only 68"),
        (Outcome.CONCEDED, "the declarer conceded"),
    ],
)
def test_the_notes_say_why(outcome, why):
    verdict = f"Team 0 bid 75 and is set: {why}."
    assert score(TWENTY_TWENTY, (18, 0), outcome).notes == (verdict,)
    assert score(TWENTY_TWENTY, (18, 8), outcome).notes == (
        "Team 1 loses its meld: it held 8, and needed 20 to get down.",
        verdict,
    )
    assert (
        score(YACHT_CLUB, (18, 30), outcome).notes[0]
        == "Team 1 loses its meld: the deal was not played."
    )


@pytest.mark.parametrize("outcome", [Outcome.SHORT_OF_MELD, Outcome.UNREACHABLE])
def test_the_notes_claim_nothing_that_the_figures_deny(outcome):
    assert score(TWENTY_TWENTY, (25, 0), outcome).notes == (
        f"Team 0 bid 75 and is set: the deal was entered as {outcome}, "
        "though the meld does not bear that out.",
    )


def test_the_table_leaves_out_empty_rows_but_never_the_total():
    assert str(score(BIG_MIKE, (0, 0), Outcome.NO_MARRIAGE)).splitlines()[:-1] == [
        "             Team 0  Team 1",
        "Total             0       0",
        "For the set     -75       0",
        "Score           -75       0",
    ]


def test_a_winning_meld_goes_down_as_nothing_to_nothing():
    assert score(GENEROUS, (501, 30), Outcome.WINNING_MELD) == pr.DealScore(
        75,
        0,
        Outcome.WINNING_MELD,
        (0, 0),
        (TeamScore(501, meld_lost=501), TeamScore(30, meld_lost=30)),
        ("A meld wins the game outright, so the deal is not scored.",),
    )


@pytest.mark.parametrize("outcome", [Outcome.MADE, Outcome.SET])
def test_a_played_outcome_is_refused(outcome):
    with invalid(f"outcome '{outcome}' is that of a played deal: use score_deal"):
        score(BIG_MIKE, (0, 0), outcome)
