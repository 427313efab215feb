import pytest
from attrs import evolve
from hypothesis import given, settings

import pinochle_rules as pr
from pinochle_rules import BIG_MIKE, SINGLE_DECK, THREE_HANDED, TWENTY_TWENTY, YACHT_CLUB, Outcome
from strategies import any_rules, seeds
from support import S, hand, invalid, played, priced

MOON = evolve(BIG_MIKE, moon_points=300)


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
            "trick_points (24, 24) add up to 48, but the deck holds 50, counting the last trick",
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
            "tricks_taken (10, 9) add up to 19, but a deal has 20",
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
    assert score(THREE_HANDED, **figures).scores == (330, 240, 0)
    line = score(THREE_HANDED, **figures, tricks_taken=(0, 14, 1))
    assert line.scores == (-250, 240, 20)
    assert line.notes[0] == "Team 0 loses its meld: it needed a trick to save, and took none."
    with invalid("tricks_taken is 0 for team 0, which could hold 30 points at most, and not 40"):
        score(THREE_HANDED, **figures | {"trick_points": (40, 210, 0)}, tricks_taken=(0, 14, 1))
    with invalid("tricks_taken is 0 for team 2, which could hold 0 points at most, and not 10"):
        score(THREE_HANDED, **figures | {"trick_points": (0, 240, 10)}, tricks_taken=(1, 14, 0))


def test_an_empty_last_trick_is_a_trick():
    rules = evolve(BIG_MIKE, last_trick_points=0, save_needs_trick=True)
    assert score(rules, counters=(48, 0)).scores == (78, 0)
    assert score(rules, counters=(48, 0), last_trick_team=1).scores == (78, 24)


def test_the_moon_made():
    line = score(MOON, trick_points=(50, 0), moon=True)
    assert (line.outcome, line.scores) == (Outcome.MOON_MADE, (300, 0))
    assert (line.bid, line.bidding_team, line.teams[1]) == (50, 0, pr.TeamScore(24, meld_lost=24))
    assert line.notes == (
        "Team 1 loses its meld: the bidders made the moon.",
        "Team 0 bid 50 and made the moon, which scores 300.",
    )
    assert len(score(MOON, meld=(0, 0), trick_points=(50, 0), moon=True).notes) == 1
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
    assert score(rules, meld=(19, 24), trick_points=(50, 0), moon=True).scores == (300, 0)
    reachable = evolve(rules, set_if_unreachable=True)
    assert [pr.unplayed_outcome(n, 19, reachable) for n in (69, 70)] == [None, Outcome.UNREACHABLE]


@pytest.mark.parametrize(
    ("outcome", "use"),
    [(Outcome.MOON_MADE, "deal"), (Outcome.MOON_SET, "deal"), (Outcome.RENEGE, "renege")],
)
def test_these_are_no_unplayed_deals(outcome, use):
    with invalid(f"outcome {outcome!r} is that of a played deal: use score_{use}"):
        pr.score_unplayed_deal(bid=50, bidding_team=0, meld=(0, 0), outcome=outcome, rules=MOON)


def test_each_defending_team_is_told_what_it_lost():
    rules = evolve(THREE_HANDED, unplayed_meld=False)
    line = score(rules, 1000, (0, 20, 40), trick_points=(0, 250, 0))
    assert [note[:21] for note in line.notes] == [
        "Team 1 loses its meld",
        "Team 2 loses its meld",
        "Team 1 loses its tric",
        "Team 0 bid 1000 and i",
    ]


def test_one_teams_figure_may_be_left_to_be_the_rest():
    assert score(SINGLE_DECK, 250, (200, 100), trick_points=(170, None)).scores == (370, 180)
    whole = score(BIG_MIKE, counters=(28, 20), last_trick_team=1, tricks_taken=(11, 9))
    assert score(BIG_MIKE, counters=[None, 20], last_trick_team=1, tricks_taken=(11, None)) == whole
    three = {"rules": THREE_HANDED, "bid": 250, "meld": (150, 40, 20)}
    assert score(**three, trick_points=(180, None, 0)).scores == (330, 110, 0)
    with invalid("trick_points may leave out one team's figure, but not 2"):
        score(**three, trick_points=(180, None, None))
    with pytest.raises(pr.InvalidInput, match="add up to 51, but the deck holds 50"):
        score(BIG_MIKE, trick_points=(51, None))


def doubts(line):
    return [note for note in line.notes if note.startswith("Check")]


def test_figures_that_no_cards_make_are_scored_with_a_note():
    line = score(SINGLE_DECK, 250, (100, 45), trick_points=(175, 75))
    assert line.scores == (275, 120)
    assert line.notes == (
        "Check team 1's meld: no hands could hold 45.",
        "Check team 0's trick points: no cards make 175.",
        "Check team 1's trick points: no cards make 75.",
        "Team 0 bid 250 and made it with 275.",
    )


CLASSIC = evolve(SINGLE_DECK, card_points=(11, 10, 4, 3, 2, 0))
ODD_LAST = evolve(SINGLE_DECK, last_trick_points=5)
HUGE = evolve(SINGLE_DECK, card_points=(10**12, 10**11 + 2, 0, 0, 0, 0))


@pytest.mark.parametrize(
    ("rules", "figures", "doubted"),
    [
        (CLASSIC, {"trick_points": (None, 1)}, True),
        (CLASSIC, {"trick_points": (None, 2)}, False),
        (CLASSIC, {"trick_points": (None, 2), "tricks_taken": (None, 2)}, False),
        (CLASSIC, {"trick_points": (None, 2), "tricks_taken": (None, 3)}, True),  # 8 nines only
        (ODD_LAST, {"trick_points": (170, 75)}, False),
        (ODD_LAST, {"trick_points": (170, 75), "last_trick_team": 0}, True),
        (HUGE, {"trick_points": (None, 10**12)}, False),
        (HUGE, {"trick_points": (None, 10**12 + 1)}, True),
    ],
)
def test_which_trick_points_are_doubted(rules, figures, doubted):
    assert bool(doubts(score(rules, 250, (100, 0), **figures))) is doubted


def test_which_melds_are_doubted_however_the_deal_ended():
    def doubted(meld):
        deal = {"bid": 500, "bidding_team": 0, "meld": (0, meld), "rules": TWENTY_TWENTY}
        lines = [
            pr.score_deal(**deal, trick_points=(0, 0)),
            pr.score_renege(**deal, offending_team=0),
            pr.score_unplayed_deal(**deal, outcome=Outcome.CONCEDED),
        ]
        (count,) = {len(doubts(line)) for line in lines}
        return count

    assert [*filter(doubted, [*range(40), 600, 6000])] == [1, 3, 5, 7, 9, 11, 13, 6000]


@settings(max_examples=25)
@given(any_rules, seeds)
def test_no_figure_of_a_real_deal_is_doubted(rules, seed):
    game = played(rules, seed)
    for line in game.score_sheet:
        deal = {"bid": line.bid, "bidding_team": line.bidding_team, "rules": rules}
        deal["meld"] = [team.meld for team in line.teams]
        assert not doubts(pr.score_renege(**deal, offending_team=0))
        if winners := [pr.team_of(trick.winner, rules) for trick in game.tricks]:
            deal["counters"] = [team.counters for team in line.teams]
            deal["tricks_taken"] = [*map(winners.count, range(rules.teams))]
            assert not doubts(pr.score_deal(**deal, last_trick_team=winners[-1]))


def test_a_bonus_beside_a_run_is_not_doubted_though_it_is_no_sum_of_listed_prices():
    rules = priced(SINGLE_DECK, round_robin=(245,), dix=0)
    meld = pr.score_meld(hand("S: ATKQJ  H: KQ  D: KQ  C: KQ"), S, rules).total
    assert meld == 355
    assert not doubts(score(rules, 250, (meld, 0), trick_points=(170, None)))
