"""Conceding in place of naming trump, and naming trump before the kitty."""

import pytest
from attrs import evolve

import pinochle_rules as pr
from support import (
    NO_MARRIAGE,
    PASSES,
    C,
    D,
    H,
    S,
    act,
    cards,
    dealt,
    hand,
    offered,
    priced,
    refusal,
)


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


EARLY = evolve(pr.SINGLE_DECK, concede_early=True)


def kinds(game, since, seat=None):
    return [event.kind for event in pr.events_for(game, seat, since=since)]


def test_conceding_early_moves_no_card_and_counts_meld_with_no_trump():
    rules = evolve(EARLY, kitty=4, declare_meld=True)
    won = act(dealt(rules), *PASSES)
    assert offered(won) == ["trump S", "trump H", "trump D", "trump C", "concede"]
    game = act(won, "concede")
    (line,) = game.score_sheet
    assert (game.hands, len(game.hands[0]), game.trump, line.trump) == (won.hands, 15, None, None)
    assert game.melds == tuple(pr.score_meld(held, None, rules) for held in won.hands)
    assert (line.outcome, line.scores) == (pr.Outcome.CONCEDED, (-250, game.team_meld[1]))
    assert kinds(game, won.step) == [*["meld_shown"] * 4, "deal_scored"]
    assert pr.loads(pr.dumps(game)) == game


def test_short_meld_stays_hidden_and_a_winning_meld_still_wins():
    hidden = evolve(EARLY, min_meld=5000, show_short_meld=False)
    game = act(dealt(hidden, "KS QS"), *PASSES, "concede")
    assert game.score_sheet[0].outcome is pr.Outcome.CONCEDED
    assert pr.view_for(game, 1).melds[0].total == 0 < pr.view_for(game, 0).melds[0].total
    game = act(dealt(priced(EARLY, pinochle=("win", "win")), "", "QS JD"), *PASSES, "concede")
    assert game.result == pr.GameResult(1, "winning_meld")


@pytest.mark.parametrize(
    ("options", "code", "reason"),
    [
        ({"concede_early": False}, "wrong_phase", "You cannot do that now: you must"),
        ({"concede": "never"}, "cannot_concede", "These rules do not allow conceding:"),
        ({"concede": "dealer"}, "cannot_concede", "Only a declarer who also dealt may concede:"),
    ],
)
def test_who_may_not_concede_early(options, code, reason):
    game = act(dealt(evolve(EARLY, **options)), "bid 250", *PASSES)
    assert refusal(game, "concede")[::2] == (code, f"{reason} name trump.")
    assert "concede" not in offered(game)


@pytest.mark.parametrize("no_marriage", ["set", "set_after_meld"])
def test_a_declarer_with_no_marriage_gets_no_turn_to_concede(no_marriage):
    rules = evolve(pr.TWENTY_TWENTY, concede_early=True, no_marriage=no_marriage)
    assert act(dealt(rules, NO_MARRIAGE), *PASSES).score_sheet[0].outcome is pr.Outcome.NO_MARRIAGE


LATE = evolve(
    pr.THREE_HANDED, trump_before_kitty=True, trump_needs_marriage=True, concede_early=True
)
UNMARRIED = "S: AA TT KK  H: AA TT K  D: AA TT"


def test_trump_is_named_on_the_hand_as_dealt_and_then_the_kitty_is_taken():
    won = act(dealt(LATE, "S: AA TT KK Q  H: AA TT K  D: AA T", kitty="QH 9C 9C"), "pass", "pass")
    assert offered(won) == ["trump S", "concede"]
    assert (len(won.hands[0]), pr.view_for(won, 0).kitty) == (15, ())
    game = act(won, "trump S")
    assert (game.phase, len(game.hands[0])) == (pr.Phase.BURY, 18)
    assert pr.view_for(game, 1).kitty == cards("QH 9C 9C")
    assert kinds(game, won.step - 1) == ["bid", "auction_won", "trump_named", "kitty_taken"]


@pytest.mark.parametrize(
    ("held", "actions", "outcome"),
    [(UNMARRIED, (), pr.Outcome.NO_MARRIAGE), ("KS QS", ("concede",), pr.Outcome.CONCEDED)],
)
def test_with_no_trump_the_kitty_is_never_taken_or_shown(held, actions, outcome):
    rules = evolve(LATE, no_marriage="set_after_meld")
    game = act(dealt(rules, held, kitty="QH 9C 9C"), "pass", "pass", *actions)
    assert (game.score_sheet[0].outcome, len(game.hands[0])) == (outcome, 15)
    assert (pr.view_for(game, 0).kitty, "kitty_taken" in kinds(game, 0, 0)) == ((), False)
