from attrs import evolve

import pinochle_rules as pr
from support import C, D, H, S, hand


def test_the_yacht_club_needs_no_marriage():
    assert pr.legal_trumps(hand("AS"), pr.YACHT_CLUB) == (S, H, D, C)
    assert pr.why_illegal_trump(H, hand("AS"), pr.YACHT_CLUB) is None


def test_big_mike_needs_the_king_and_queen():
    held = hand("KS QS KH KH QD KC QC")
    assert pr.legal_trumps(held, pr.BIG_MIKE) == (S, C)
    assert pr.why_illegal_trump(C, held, pr.BIG_MIKE) is None
    assert pr.why_illegal_trump(H, held, pr.BIG_MIKE) == pr.Violation(
        "needs_marriage",
        "trump.marriage",
        "You need the king and queen of hearts to make it trump: name spades or clubs.",
        ("trump S", "trump C"),
    )


def test_with_no_marriage_there_is_no_suit():
    assert pr.legal_trumps(hand("KS QH"), pr.BIG_MIKE) == ()
    assert pr.why_illegal_trump(S, hand("KS QH"), pr.BIG_MIKE).message == (
        "You need the king and queen of spades to make it trump: "
        "you have no marriage at all, so the bid is lost."
    )


def test_any_suit_is_only_for_a_hand_with_no_marriage():
    rules = evolve(pr.BIG_MIKE, no_marriage="any_suit")
    assert pr.legal_trumps(hand("KS QH"), rules) == (S, H, D, C)
    assert pr.legal_trumps(hand("KS QH KH"), rules) == (H,)
