import pytest

import pinochle_rules as pr
from support import act, dealt, invalid

LEAD = act(dealt(pr.BIG_MIKE), "pass", "pass", "pass", "trump S")
VIEW = pr.to_data(pr.view_for(act(LEAD, *["play AS"] * 4, "play TS"), 1))
AUCTION, (TRICK,) = VIEW["auction"], VIEW["tricks"]
LINE = pr.to_data(
    pr.score_unplayed_deal(
        bid=50, bidding_team=0, meld=(0, 0), outcome=pr.Outcome.CONCEDED, rules=pr.BIG_MIKE
    )
)
NO_PLAY = {"phase": "deal", "leader": None, "trick": [], "tricks": []}
NO_DECLARER = {**NO_PLAY, "auction": AUCTION | {"declarer": None}}
BAD_SEAT = "each seat in a view must be at most 3, not 4"
NEEDS_TRUMP = "a view of the play must have a trump and melds"
NEEDS_DECLARER = "a view with a trump or melds must have a declarer"
NEEDS_LEADER = "a view must have a leader during the play, and only then"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"seat": 4}, BAD_SEAT),
        ({"auction": AUCTION | {"declarer": 4}}, BAD_SEAT),
        ({"tricks": [TRICK | {"winner": 4}]}, BAD_SEAT),
        ({"tricks": [TRICK | {"cards": ["AS"]}]}, "each finished trick must have 4 cards, not 1"),
        ({"trick": ["KH"] * 4}, "trick must have 0 to 3 cards, not 4"),
        ({"hand": ["AS"]}, "too many of AS (A♠): this deck has only 4"),
        ({"auction": AUCTION | {"callers": []}}, "auction.callers must have 3 items, not 0"),
        ({"hand_sizes": [20]}, "hand_sizes must have 4 items, not 1"),
        ({"melds": VIEW["melds"][:2]}, "melds must have 4 items, not 2"),
        ({"scores": [0]}, "scores must have 2 items, not 1"),
        ({"score_sheet": [LINE | {"scores": []}]}, "scores must have 2 items, not 0"),
        ({"must_give": 1}, "must_give must be at most 0, not 1"),
        ({"trump": None, "trick": [], "tricks": []}, NEEDS_TRUMP),
        ({"melds": [], "phase": "deal", "trick": []}, NEEDS_TRUMP),
        ({"melds": [], "phase": "deal", "tricks": []}, NEEDS_TRUMP),
        ({**NO_DECLARER, "melds": []}, NEEDS_DECLARER),
        ({**NO_DECLARER, "trump": None}, NEEDS_DECLARER),
        ({"leader": None, "trick": []}, NEEDS_LEADER),
        ({"phase": "deal"}, NEEDS_LEADER),
        ({"phase": "deal", "leader": None}, NEEDS_LEADER),
    ],
)
def test_a_misshapen_view_is_refused(change, message):
    with invalid(message):
        pr.from_data(pr.View, VIEW | change)
