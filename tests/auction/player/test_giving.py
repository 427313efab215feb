import pytest
from attrs import evolve
from hypothesis import given, settings

import pinochle_rules as pr
from duels import choice, first_deal
from pinochle_rules import SINGLE_DECK, THREE_HANDED
from strategies import seeds
from support import PASSES, act, dealt, hand

PINOCHLE = "QS JS JD AH AH KH AC AC KC KC QC QC"


@pytest.mark.parametrize(
    ("held", "trump", "sent"),
    [
        ("S: K J  H: A T K J  D: A T K  C: T Q 9", "S", "KS JS AH AD"),
        (PINOCHLE, "S", "QS JS JD AH"),
        (PINOCHLE, "D", "QS JD AH AH"),
        (PINOCHLE, "H", "AH AH KH AC"),
        ("S: Q T  H: T J 9  D: T K  C: A T K J 9", "D", "QS TD KD AC"),  # half of one
        ("AH TH KH QH JH QS QD QC 9C 9S TC TS", "H", "AH TH KH JH"),  # the queens stay
        ("C: A T K Q J  S: K J 9  H: K 9  D: K 9", "C", "AC TC QC JC"),
        ("H: A TT K Q J 9  S: A 9  D: A 9  C: 9", "H", "TH 9H AS AD"),  # no need to break the run
        ("H: T 9  S: Q Q  D: J J  C: A T 9 9 J J", "H", "TH 9H AC TC"),
        ("S: A J 9  H: T K 9  D: A K 9  C: K J 9", "H", "TH KH AS AD"),  # aces before the dix
        ("S: A J 9  H: T KK  D: A K 9  C: K J 9", "H", "TH KH AS AD"),  # and before a second king
        ("S: A J 9  H: T K 9  D: T K 9  C: K J 9", "H", "TH KH 9H AS"),  # but the dix before a ten
    ],
)
def test_what_partner_sends(held, trump, sent):
    game = act(dealt(SINGLE_DECK, "", "", held), *PASSES, f"trump {trump}")
    assert choice(game) == pr.Give(hand(sent))


def test_the_declarer_keeps_its_meld_and_empties_short_suits():
    game = dealt(SINGLE_DECK, "S: AA TT  H: K Q 99  D: T 9  C: 9 J", "", "KS JS AH AD")
    assert choice(act(game, *PASSES, "trump S", "give KS JS AH AD")) == pr.Give(hand("TD 9D JC 9C"))


def to_bury(rules, held, kitty):
    return choice(act(dealt(rules, held, kitty=kitty), "pass", "pass", "trump S"))


def test_it_buries_counters_that_are_in_no_meld():
    held = "S: A T K Q J 9  H: A T K Q  D: A T 9  C: T 9"
    assert to_bury(THREE_HANDED, held, "9H JD KC") == pr.Bury(hand("TC KC 9C"))


@pytest.mark.parametrize(("bury_trumps", "trumps"), [("free", 3), ("never", 0)])
def test_it_buries_trumps_to_save_meld_only_where_it_may(bury_trumps, trumps):
    rules = evolve(THREE_HANDED, bury_trumps=bury_trumps)
    buried = to_bury(rules, "S: AA TT K Q JJ  H: A K Q  D: A K Q  C: A", "KC QC JD")
    assert sum(card.suit is pr.Suit.SPADES for card in buried.cards) == trumps


@given(seeds)
@settings(max_examples=6)
def test_no_other_bury_keeps_more_meld(seed):
    game = first_deal(THREE_HANDED, seed)
    while game.phase is not pr.Phase.BURY:
        game = pr.apply(game, game.turn, choice(game))

    def kept(bury):
        return pr.score_meld(game.hands[game.turn] - bury.cards, game.trump, game.rules).total

    assert kept(choice(game)) == max(map(kept, pr.legal_actions(game, game.turn)))
