import pytest
from attrs import evolve

import pinochle_rules as pr
from pinochle_rules import BIG_MIKE, SINGLE_DECK, THREE_HANDED, TWENTY_TWENTY, YACHT_CLUB, Outcome
from support import invalid

MOON = evolve(BIG_MIKE, moon_points=300)
ASKS_FOR_TRICKS = (
    "tricks_taken is needed: these scores depend on who took a trick, "
    "and the points do not show whether team {} did"
)


def score(rules, bid=50, meld=(30, 24), **figures):
    return pr.score_deal(bid=bid, bidding_team=0, meld=meld, rules=rules, **figures)


def test_a_sheet_with_the_last_trick_already_in():
    line = score(TWENTY_TWENTY, trick_points=(28, 22))
    assert (line.scores, line.teams) == ((58, 46), (pr.TeamScore(30, 28), pr.TeamScore(24, 22)))
    assert str(line).splitlines()[2].split() == ["Trick", "points", "28", "22"]
    told = score(TWENTY_TWENTY, trick_points=(28, 22), last_trick_team=1)
    assert told == score(TWENTY_TWENTY, counters=(28, 20), last_trick_team=1)
    assert told.teams[1] == pr.TeamScore(24, 20, 2)


def test_the_last_trick_is_asked_for_only_when_it_matters():
    assert score(YACHT_CLUB, trick_points=(28, 22)).scores == (58, 46)
    assert score(YACHT_CLUB, trick_points=(29, 21), last_trick_team=0).scores == (59, 45)
    assert score(YACHT_CLUB, trick_points=(29, 21), last_trick_team=1).scores == (59, 21)
    with invalid("last_trick_team is needed: these scores depend on who took that trick"):
        score(YACHT_CLUB, trick_points=(29, 21))
    free = evolve(BIG_MIKE, last_trick_points=0)
    assert score(free, counters=(28, 20)) == score(free, trick_points=(28, 20))


def test_somebody_must_have_the_points_of_the_last_trick():
    rules = evolve(BIG_MIKE, last_trick_points=100)
    with invalid("last_trick_team must have a trick, and its 100 points, but no team has"):
        score(rules, trick_points=(74, 74))


def test_the_notes_suppose_that_the_stronger_side_took_the_last_trick():
    assert "and took 18." in score(YACHT_CLUB, trick_points=(18, 32)).notes[0]
    assert "and took 18." in score(YACHT_CLUB, trick_points=(32, 18)).notes[0]


@pytest.mark.parametrize(
    ("figures", "message"),
    [
        ({}, "exactly one of counters and trick_points is needed"),
        (
            {"counters": (24, 24), "trick_points": (26, 24)},
            "exactly one of counters and trick_points is needed",
        ),
        (
            {"counters": (24, 24)},
            "last_trick_team is needed with counters, which leave out that trick",
        ),
        (
            {"trick_points": (24, 24)},
            "trick_points [24, 24] add up to 48, but the deck holds 50, counting the last trick",
        ),
        (
            {"trick_points": (43, 7), "tricks_taken": (19, 1)},
            "tricks_taken is 1 for team 1, which could hold 6 points at most, and not 7",
        ),
        ({"trick_points": (50,)}, "trick_points (one for each team) must have 2 items, not 1"),
        (
            {"trick_points": (49, 1), "last_trick_team": 1},
            "last_trick_team must have a trick, and its 2 points, but team 1 has not",
        ),
        (
            {"trick_points": (26, 24), "tricks_taken": (10, 9)},
            "tricks_taken [10, 9] add up to 19, but a deal has 20",
        ),
        (
            {"trick_points": (49, 1), "tricks_taken": (20, 0)},
            "tricks_taken is 0 for team 1, which could hold 0 points at most, and not 1",
        ),
        (
            {"trick_points": (1, 49), "tricks_taken": (0, 20)},
            "tricks_taken is 0 for team 0, which could hold 0 points at most, and not 1",
        ),
        (
            {"trick_points": (50, 0), "moon": True},
            "moon is true, but these rules have no moon: moon_points is 0",
        ),
    ],
)
def test_figures_that_cannot_be(figures, message):
    with invalid(message):
        score(BIG_MIKE, **figures)


def test_points_taken_in_a_deal_already_lost_are_not_dropped_in_silence():
    line = score(YACHT_CLUB, meld=(19, 24), counters=(0, 48), last_trick_team=1)
    assert (line.outcome, line.scores) == (Outcome.SHORT_OF_MELD, (-50, 0))
    assert line.notes == (
        "Team 1 loses its meld: the deal was not played.",
        "Team 1 loses its trick points: it took 50, but the bid was already lost.",
        "Team 0 bid 50 and is set: it held 19 meld, and needed 20 to get down.",
    )
    assert len(score(YACHT_CLUB, meld=(19, 24), trick_points=(0, 0)).notes) == 2
    assert "it took 48" in score(YACHT_CLUB, meld=(19, 24), counters=(0, 48)).notes[1]


def test_buried_counters_are_no_trick():
    figures = {"bid": 250, "meld": (300, 20, 20), "trick_points": (30, 220, 0)}
    with invalid(ASKS_FOR_TRICKS.format("0 or 2")):
        score(THREE_HANDED, **figures)
    assert score(THREE_HANDED, **figures, tricks_taken=(1, 14, 0)).scores == (330, 240, 0)
    line = score(THREE_HANDED, **figures, tricks_taken=(0, 14, 1))
    assert line.scores == (-250, 240, 20)
    assert line.notes[0] == "Team 0 loses its meld: it needed a trick to save, and took none."
    with invalid("tricks_taken is 0 for team 0, which could hold 30 points at most, and not 40"):
        score(THREE_HANDED, **figures | {"trick_points": (40, 210, 0)}, tricks_taken=(0, 14, 1))
    with invalid("tricks_taken is 0 for team 2, which could hold 0 points at most, and not 10"):
        score(THREE_HANDED, **figures | {"trick_points": (0, 240, 10)}, tricks_taken=(1, 14, 0))


def test_an_empty_last_trick_is_a_trick():
    rules = evolve(BIG_MIKE, last_trick_points=0, save_needs_trick=True)
    assert score(rules, counters=(48, 0), tricks_taken=(None, 0)).scores == (78, 0)
    assert score(rules, counters=(48, 0), last_trick_team=1).scores == (78, 24)


def test_the_moon_made():
    swept = {"trick_points": (50, 0), "tricks_taken": (None, 0), "moon": True}
    line = score(MOON, **swept)
    assert (line.outcome, line.scores) == (Outcome.MOON_MADE, (300, 0))
    assert (line.bid, line.bidding_team, line.teams[1]) == (50, 0, pr.TeamScore(24, meld_lost=24))
    assert line.notes == (
        "Team 1 loses its meld: the bidders made the moon.",
        "Team 0 bid 50 and made the moon, which scores 300.",
    )
    assert len(score(MOON, meld=(0, 0), **swept).notes) == 1
    assert score(MOON, trick_points=(50, 0)).scores == (80, 24)


@pytest.mark.parametrize(
    ("bid", "penalty", "cost"), [(50, "none", 300), (200, "bid", 300), (200, "double", 400)]
)
def test_the_moon_lost_by_an_empty_trick(bid, penalty, cost):
    rules = evolve(MOON, set_penalty=penalty)
    line = score(rules, bid, trick_points=(50, 0), tricks_taken=(19, 1), moon=True)
    assert (line.outcome, line.scores) == (Outcome.MOON_SET, (-cost, 24))
    assert line.notes == (f"Team 0 bid {bid} and shot the moon, but lost a trick.",)


@pytest.mark.parametrize(
    ("penalty", "played", "unplayed"), [("bid", 90, 90), ("double", 180, 90), ("none", 0, 0)]
)
def test_the_cost_of_a_set(penalty, played, unplayed):
    rules = evolve(YACHT_CLUB, set_penalty=penalty)
    assert score(rules, 90, trick_points=(25, 25)).scores == (-played, 49)
    assert score(rules, 90, (0, 24), trick_points=(0, 0)).scores == (-unplayed, 0)


def test_bidders_who_play_on_short_of_meld_are_set_unless_they_make_the_moon():
    rules = evolve(MOON, min_meld=20, short_of_meld="play_on")
    line = score(rules, meld=(19, 24), trick_points=(50, 0))
    assert (line.outcome, line.scores) == (Outcome.SET, (-50, 24))
    assert line.notes[-1] == "Team 0 bid 50 and is set: it held 19 meld, and needed 20 to get down."
    assert score(
        rules, meld=(19, 24), trick_points=(50, 0), tricks_taken=(20, 0), moon=True
    ).scores == (300, 0)
    reachable = evolve(rules, set_if_unreachable=True)
    assert [pr.unplayed_outcome(n, 19, reachable) for n in (69, 70)] == [None, Outcome.UNREACHABLE]


@pytest.mark.parametrize(
    ("outcome", "use"),
    [(Outcome.MOON_MADE, "deal"), (Outcome.MOON_SET, "deal"), (Outcome.RENEGE, "renege")],
)
def test_these_are_no_unplayed_deals(outcome, use):
    with invalid(f"outcome '{outcome}' is that of a played deal: use score_{use}"):
        pr.score_unplayed_deal(bid=50, bidding_team=0, meld=(0, 0), outcome=outcome, rules=MOON)


def test_each_defending_team_is_told_what_it_lost():
    rules = evolve(THREE_HANDED, unplayed_meld=False)
    line = score(rules, 1000, (0, 20, 40), trick_points=(0, 250, 0))
    assert [note[:21] for note in line.notes] == [
        "Team 1 loses its meld",
        "Team 1 loses its tric",
        "Team 2 loses its meld",
        "Team 0 bid 1000 and i",
    ]


def test_one_teams_figure_may_be_left_to_be_the_rest():
    assert score(SINGLE_DECK, 250, (200, 100), trick_points=(170, None)).scores == (370, 180)
    whole = score(BIG_MIKE, counters=(28, 20), last_trick_team=1, tricks_taken=(11, 9))
    assert score(BIG_MIKE, counters=[None, 20], last_trick_team=1, tricks_taken=(11, None)) == whole
    three = {"rules": THREE_HANDED, "bid": 250, "meld": (150, 40, 20)}
    assert score(**three, trick_points=(180, None, 10)).scores == (330, 100, 30)
    with invalid("trick_points may leave out one team's figure, but not 2"):
        score(**three, trick_points=(180, None, None))
    with pytest.raises(pr.InvalidInput, match="add up to 51, but the deck holds 50"):
        score(BIG_MIKE, trick_points=(51, None))


def test_a_trick_without_counters_is_asked_about_only_where_it_would_save_meld():
    sheet = {"bid": 250, "meld": (100, 40, 120), "trick_points": (200, 50, 0)}
    with invalid(ASKS_FOR_TRICKS.format(2)):
        score(THREE_HANDED, **sheet)
    with invalid(ASKS_FOR_TRICKS.format(2)):
        score(THREE_HANDED, **sheet, tricks_taken=(10, None, None))
    assert score(THREE_HANDED, **sheet, tricks_taken=(None, None, 0)).scores == (300, 90, 0)
    assert score(THREE_HANDED, **sheet, tricks_taken=(None, None, 1)).scores == (300, 90, 120)
    assert score(THREE_HANDED, **sheet | {"meld": (100, 40, 0)}).scores == (300, 90, 0)
    # The second team's points need a trick, and that is the only one left.
    sheet["trick_points"] = (230, 20, 0)
    assert score(THREE_HANDED, **sheet, tricks_taken=(14, None, None)).scores == (330, 60, 0)


def test_the_moon_needs_a_count_only_where_a_trick_could_be_worth_nothing():
    with invalid(ASKS_FOR_TRICKS.format(1)):
        score(MOON, trick_points=(50, 0), moon=True)
    assert score(MOON, trick_points=(49, 1), moon=True).outcome is Outcome.MOON_SET
    every_card_counts = evolve(MOON, card_points=(1, 1, 1, 1, 1, 1))
    assert score(every_card_counts, trick_points=(82, 0), moon=True).outcome is Outcome.MOON_MADE


def test_declared_meld_does_not_show_how_a_hopeless_bid_was_lost():
    rules = evolve(TWENTY_TWENTY, declare_meld=True)
    assert score(rules, 100, (0, 24), trick_points=(0, 0)).scores == (-100, 24)
    rules = evolve(rules, formulas={"unreachable": {"bidders": "-2 * bid"}})
    assert score(rules, 50, (0, 24), trick_points=(0, 0)).scores == (-50, 24)
    with pytest.raises(pr.InvalidInput, match="ended as short_of_meld or unreachable"):
        score(rules, 100, (0, 24), trick_points=(0, 0))


def renege(rules, meld, offenders, bid=60):
    return pr.score_renege(
        bid=bid, bidding_team=1, offending_team=offenders, meld=meld, rules=rules
    )


def test_the_other_side_gets_its_meld_and_every_trick_point():
    assert renege(evolve(pr.YACHT_CLUB, set_penalty="none"), (30, 20), 0) == pr.DealScore(
        60,
        1,
        pr.Outcome.RENEGE,
        (-60, 70),
        (pr.TeamScore(30, meld_lost=30), pr.TeamScore(20, 48, 2)),
        ("Team 0 reneged: it loses its meld, its trick points and the bid, 60.",),
    )


def test_meld_must_still_get_down():
    line = renege(pr.YACHT_CLUB, (19, 30), 1)
    assert (line.scores, line.teams[0]) == ((50, -60), pr.TeamScore(19, 48, 2, meld_lost=19))
    assert line.notes[0] == "Team 0 loses its meld: it held 19, and needed 20 to get down."
    assert len(renege(pr.YACHT_CLUB, (0, 30), 1).notes) == 1


def test_with_three_teams_nobody_gets_the_tricks():
    assert renege(pr.THREE_HANDED, (40, 100, 20), 2, bid=250).scores == (40, 100, -250)
