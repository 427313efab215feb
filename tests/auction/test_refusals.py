import pytest
from attrs import evolve

import pinochle_rules as pr
from pinochle_rules import BIG_MIKE, SINGLE_DECK, TWENTY_TWENTY, YACHT_CLUB
from support import FOUR_SUITS, PASSES, act, card, dealt, hand, invalid

AUCTION = dealt(BIG_MIKE)
STUCK = act(AUCTION, *PASSES)
LEAD = act(STUCK, "trump S")
OVER = act(dealt(YACHT_CLUB, *FOUR_SUITS), *PASSES, "trump S")
CONCEDABLE = act(dealt(TWENTY_TWENTY), "bid 50", *PASSES, "trump S")
EXCHANGE = act(dealt(evolve(BIG_MIKE, pass_cards=2), *FOUR_SUITS), *PASSES, "trump S")
SINGLES = act(dealt(evolve(BIG_MIKE, pass_cards=2)), *PASSES, "trump S")
ONE_CARD = act(dealt(evolve(BIG_MIKE, pass_cards=1)), *PASSES, "trump S")
TOO_LATE = "A deal cannot be conceded once the first card is led: play a card."

REFUSALS = [
    (
        pr.new_game(BIG_MIKE),
        1,
        "pass",
        "not_dealt turn.phase",
        "No deal is in progress: wait for the cards.",
    ),
    (OVER, None, "play AS", "game_over turn.phase", "The game is over."),
    (AUCTION, 2, "pass", "not_your_turn turn.order", "It is not your turn: wait for seat 1."),
    (LEAD, None, "play AS", "not_your_turn turn.order", "It is not your turn: wait for seat 0."),
    (LEAD, 1, "play AS", "not_your_turn turn.order", "It is not your turn: wait for seat 0."),
    (
        act(AUCTION, "pass", "bid 50"),
        1,
        "bid 51",
        "already_passed auction.pass",
        "You have passed, and a pass is final: wait for the auction to end.",
    ),
    (
        AUCTION,
        1,
        "play AS",
        "wrong_phase turn.phase",
        "You cannot do that now: you must bid or pass.",
    ),
    (STUCK, 0, "bid 50", "wrong_phase turn.phase", "You cannot do that now: you must name trump."),
    (LEAD, 0, "pass", "wrong_phase turn.phase", "You cannot do that now: you must play a card."),
    (
        ONE_CARD,
        2,
        "concede",
        "wrong_phase turn.phase",
        "You cannot do that now: you must give your partner 1 card.",
    ),
    (
        EXCHANGE,
        2,
        "give AD",
        "wrong_card_count exchange.cards",
        "You must give your partner 2 cards, not 1.",
    ),
    (
        EXCHANGE,
        2,
        "give AD AS",
        "card_not_held exchange.cards",
        "You do not hold A♠: give your partner 2 cards from your hand.",
    ),
    (
        SINGLES,
        2,
        "give AD AD",
        "card_not_held exchange.cards",
        "You hold only 1 of A♦: give your partner 2 cards from your hand.",
    ),
    (
        LEAD,
        0,
        "concede",
        "cannot_concede unplayed.concede",
        "These rules do not allow conceding: play a card.",
    ),
    (
        act(dealt(YACHT_CLUB), "bid 50", *PASSES, "trump S"),
        1,
        "concede",
        "cannot_concede unplayed.concede",
        "Only a declarer who also dealt may concede: play a card.",
    ),
    (act(CONCEDABLE, "play AS"), 2, "concede", "cannot_concede unplayed.concede", TOO_LATE),
    (act(CONCEDABLE, *["play AS"] * 4), 1, "concede", "cannot_concede unplayed.concede", TOO_LATE),
]


@pytest.mark.parametrize(("game", "seat", "action", "ids", "message"), REFUSALS)
def test_refusal(game, seat, action, ids, message):
    listed = () if game.phase is pr.Phase.EXCHANGE else pr.legal_actions(game, seat)
    violation = pr.Violation(*ids.split(), message, tuple(map(str, listed)))
    assert pr.why_illegal(game, seat, pr.parse_action(action)) == violation
    with pytest.raises(pr.IllegalAction) as caught:
        pr.apply(game, seat, pr.parse_action(action))
    assert (caught.value.violation, str(caught.value)) == (violation, message)


@pytest.mark.parametrize(("game", "code"), [(AUCTION, "deal_in_progress"), (OVER, "game_over")])
def test_dealing_out_of_phase(game, code):
    with pytest.raises(pr.IllegalAction) as caught:
        pr.deal(game)
    assert caught.value.violation.code == code


def test_malformed_is_not_illegal():
    with invalid("9S (9♠) is not in this deck, which has no nines"):
        pr.apply(LEAD, 1, pr.Play(card("9S")))  # out of turn as well
    with invalid("too many of AS (A♠): this deck has only 2"):
        pr.why_illegal(dealt(SINGLE_DECK), 0, pr.Give(hand("AS AS AS")))
    kinds = "action must be an Action, such as Play"
    with invalid(f"{kinds}, not 'pass'; read text with parse_action"):
        pr.apply(AUCTION, 1, "pass")
    with invalid(f"{kinds}, not None"):
        pr.apply(AUCTION, 1, None)
    with invalid("seat must be a whole number, not False"):
        pr.apply(LEAD, False, pr.Play(card("AS")))
