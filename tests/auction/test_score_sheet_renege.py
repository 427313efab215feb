from attrs import evolve

import pinochle_rules as pr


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
