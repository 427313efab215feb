from operator import add

import attrs
import pytest
from attrs import evolve
from hypothesis import given, settings

import pinochle_rules as pr
from pinochle_rules import BIG_MIKE, SINGLE_DECK, TWENTY_TWENTY, YACHT_CLUB, Outcome, TeamScore
from strategies import any_rules, seeds
from support import H, act, cards, dealt, every_preset, hand, invalid, played


def score(rules, bid, meld, counters, last, bidders=0):
    return pr.score_deal(
        bid=bid,
        bidding_team=bidders,
        meld=meld,
        counters=counters,
        last_trick_team=last,
        rules=rules,
    )


def test_counters():
    assert pr.count_counters(cards("AS TH KD QC JS"), BIG_MIKE) == 3
    assert pr.count_counters(BIG_MIKE.deck, BIG_MIKE) == 48
    classic = evolve(SINGLE_DECK, card_points=(11, 10, 4, 3, 2, 1))
    assert [pr.count_counters([c], classic) for c in hand("H: ATKQJ9")] == [11, 10, 4, 3, 2, 1]


DEALS = {
    "the last trick is worth two": (BIG_MIKE, 50, (24, 6), (24, 24), 0, (50, 30)),
    "one short loses the whole bid": (BIG_MIKE, 51, (24, 6), (24, 24), 0, (-51, 30)),
    "meld alone can make it": (BIG_MIKE, 55, (60, 2), (0, 48), 1, (60, 52)),
    "a set costs the meld too": (BIG_MIKE, 200, (150, 2), (30, 18), 1, (-200, 22)),
    "twenty to get down": (YACHT_CLUB, 50, (20, 20), (28, 20), 0, (50, 40)),
    "nineteen is not down": (YACHT_CLUB, 50, (20, 19), (28, 20), 0, (50, 20)),
    "nineteen counters do not save": (YACHT_CLUB, 50, (40, 30), (29, 19), 0, (71, 19)),
    "nor with the last trick": (YACHT_CLUB, 50, (40, 30), (29, 19), 1, (69, 21)),
    "bidders must save too": (YACHT_CLUB, 50, (160, 30), (19, 29), 0, (-50, 59)),
    "the last trick may save": (TWENTY_TWENTY, 50, (40, 30), (30, 18), 1, (70, 50)),
    "short of saving loses all": (TWENTY_TWENTY, 50, (40, 30), (31, 17), 1, (71, 0)),
    "one counter saves": (SINGLE_DECK, 250, (60, 80), (230, 10), 0, (300, 90)),
    "no counter does not": (SINGLE_DECK, 250, (60, 80), (240, 0), 0, (310, 0)),
}


@pytest.mark.parametrize(
    ("rules", "bid", "meld", "counters", "last", "scores"), DEALS.values(), ids=DEALS
)
def test_played_deals_for_either_team(rules, bid, meld, counters, last, scores):
    line = score(rules, bid, meld, counters, last)
    assert (line.bid, line.bidding_team, line.scores) == (bid, 0, scores)
    assert line.outcome is (Outcome.SET if scores[0] < 0 else Outcome.MADE)
    assert score(rules, bid, meld[::-1], counters[::-1], 1 - last, 1).scores == scores[::-1]


def test_the_score_reads_as_a_table():
    assert str(score(YACHT_CLUB, 55, (60, 12), (18, 30), 0)).splitlines() == [
        "             Team 0  Team 1",
        "Meld             60      12",
        "Counters         18      30",
        "Last trick        2       0",
        "Meld lost       -60     -12",
        "Total            20      30",
        "Not counted     -20       0",
        "For the set     -55       0",
        "Score           -55      30",
        "Team 0 loses its meld: it needed 20 counters to save, and took 18.",
        "Team 1 loses its meld: it held 12, and needed 20 to get down.",
        "Team 0 bid 55 and is set: its total of 20 is 35 short.",
    ]


@pytest.mark.parametrize(
    ("meld", "taken", "last", "team", "lost"),
    [
        (30, 5, 1, TeamScore(30, 5, 2, 0, 30, 7), ["meld and trick points"]),
        (0, 2, 1, TeamScore(0, 2, 2, 0, 0, 4), ["trick points"]),
        (30, 0, 0, TeamScore(30, 0, 0, 0, 30, 0), ["meld"]),
        (0, 0, 0, TeamScore(0), []),
    ],
)
def test_notes_name_only_what_was_really_lost(meld, taken, last, team, lost):
    line = score(TWENTY_TWENTY, 50, (40, meld), (48 - taken, taken), last)
    assert line.teams[1] == team
    took = taken + 2 * last
    assert line.notes == (
        *(
            f"Team 1 loses its {what}: it needed 20 trick points to save, and took {took}."
            for what in lost
        ),
        f"Team 0 bid 50 and made it with {90 - took}.",
    )


@every_preset
@pytest.mark.parametrize("counters", [(0, 0), (25, 25)])
def test_counters_must_add_up(rules, counters):
    total = pr.count_counters(rules.deck, rules)
    with invalid(
        f"counters {[*counters]} add up to {sum(counters)}, but the deck holds {total}, "
        "not counting the last trick"
    ):
        score(rules, rules.min_bid, (100, 100), counters, 0)


def test_a_deal_lost_before_the_lead_is_scored_as_that():
    for counters in [(0, 48), (0, 0)]:
        line = score(YACHT_CLUB, 50, (40, 19), counters, 1, bidders=1)
        assert (line.outcome, line.scores) == (Outcome.SHORT_OF_MELD, (0, -50))
    with pytest.raises(pr.InvalidInput, match="add up to 47"):
        score(YACHT_CLUB, 50, (19, 40), (47, 0), 0)


@settings(max_examples=25)
@given(any_rules, seeds)
def test_every_printed_column_adds_up(rules, seed):
    lines = [*played(rules, seed, deals=2).score_sheet]
    deal = {"bid": 50, "bidding_team": 0, "meld": [40] * rules.teams, "rules": rules}
    lines.append(pr.score_renege(**deal, offending_team=1, strict=False))
    for line in lines:
        running = [0] * rules.teams
        for row in str(line).splitlines()[1 : -len(line.notes)]:
            figures = [*map(int, row.split()[-rules.teams :])]
            if row.startswith(("Total", "Score")):
                assert figures == running
            else:
                running = [*map(add, running, figures)]
        assert tuple(running) == line.scores


def test_bidders_who_need_not_save():
    rules = evolve(pr.SINGLE_DECK_ONES, who_saves="defenders", save_needs_trick=True)
    assert score(rules, 25, (30, 6), (0, 24), 1).scores == (30, 31)
    assert score(rules, 25, (30, 6), (24, 0), 0).scores == (55, 0)
    assert score(evolve(rules, who_saves="all"), 25, (30, 6), (0, 24), 1).scores == (-25, 31)
    strict = evolve(TWENTY_TWENTY, who_saves="defenders", short_of_meld="play_on")
    assert score(strict, 50, (40, 0), (10, 38), 1).scores == (50, 40)
    assert score(evolve(strict, min_bid=5), 5, (18, 0), (10, 38), 1).teams[0] == TeamScore(
        18, 10, meld_lost=18
    )


def test_a_line_knows_its_declarer_and_trump_only_from_a_game():
    game = act(dealt(SINGLE_DECK, dealer=2), "pass", "pass", "pass", "trump H")
    for _ in range(2):
        game = pr.apply(game, game.turn, pr.legal_actions(game, game.turn)[0])
    (line,) = act(game, "concede").score_sheet
    bare = pr.DealScore(*attrs.astuple(line, recurse=False)[:6])
    assert (line.declarer, line.trump, bare.declarer, bare.trump) == (2, H, None, None)
    assert (line, hash(line)) == (bare, hash(bare))
    read = pr.from_data(pr.DealScore, pr.to_data(line))
    assert (read.declarer, read.trump) == (2, H)
