"""Values hash, compare, copy and pickle, and cannot be changed."""

import copy
import pickle

import attrs
import pytest

import pinochle_rules as pr
from support import H, card, hand, played, states

MID_TRICK = next(game for game in states(pr.SINGLE_DECK, 3, deals=9) if game.tricks and game.trick)
FINISHED = played(attrs.evolve(pr.BIG_MIKE, max_deals=12), 1, deals=12)
VALUES = [
    card("TH"),
    hand("AS AS"),
    pr.YACHT_CLUB,
    pr.Give(hand("AS KH")),
    pr.Bid(50),
    pr.why_illegal_bid(1, None, pr.BIG_MIKE),
    pr.score_meld(hand("KH QH"), H, pr.BIG_MIKE),
    MID_TRICK,
    FINISHED,
    FINISHED.score_sheet[0],
]


@pytest.mark.parametrize("value", VALUES, ids=lambda value: type(value).__name__)
def test_value(value):
    for twin in (copy.copy(value), copy.deepcopy(value), pickle.loads(pickle.dumps(value))):
        assert twin == value
        assert hash(twin) == hash(value)
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        setattr(value, attrs.fields(type(value))[0].name, None)


def test_an_unpickled_game_plays_on():
    seat, twin = MID_TRICK.turn, pickle.loads(pickle.dumps(MID_TRICK))
    action = pr.legal_actions(twin, seat)[0]
    assert pr.apply(twin, seat, action) == pr.apply(MID_TRICK, seat, action)


def test_errors_cross_between_processes():
    error = pr.IllegalAction(pr.why_illegal_bid(1, None, pr.BIG_MIKE))
    twin = pickle.loads(pickle.dumps(error))
    assert (twin.violation, str(twin)) == (error.violation, error.violation.message)
    assert isinstance(twin, ValueError)
