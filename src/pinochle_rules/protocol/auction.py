"""The operations that each ask about one rule of the game with an auction."""

import os
from typing import Annotated, Literal, NotRequired, TypedDict

import pinochle_rules as pr
from pinochle_rules import Card, Outcome, Suit, to_data
from pinochle_rules.protocol.operation import (
    ENDING,
    POSITION,
    VERDICT,
    Cards,
    CardText,
    Hand,
    Number,
    Numbers,
    Operations,
    Result,
    Scores,
    Seed,
    card_text,
    ending,
    position_after,
    verdict,
)
from pinochle_rules.protocol.operation import AuctionRules as Rules

OPERATIONS = Operations()
operation = OPERATIONS.add

ThrowIn = Literal["misdeal", "all_passed"]
NumbersOrNulls = tuple[Number | None, ...]
SuitOrNone = Annotated[
    Suit | None, Literal["none"] | Suit | None, lambda suit: None if suit == "none" else suit
]


@operation("deck", cards=CardText)
def deck(rules: Rules) -> Result:
    return {"cards": card_text(rules.deck)}


@operation("team", team=int)
def team(rules: Rules, seat: Number) -> Result:
    return {"team": pr.team_of(seat, rules)}


@operation("shuffle", deck=CardText)
def shuffle(rules: Rules, seed: Seed | None = None, deal_number: Number = 0) -> Result:
    seed = os.urandom(32) if seed is None else seed
    return {"deck": card_text(pr.shuffled_deck(seed, rules, deal_number=deal_number))}


@operation("deal", hands=tuple[CardText, ...], kitty=CardText)
def deal(rules: Rules, deck: Cards, dealer: Number) -> Result:
    hands = pr.deal_hands(deck, dealer, rules)
    kitty = rules.deck - sum(hands, pr.Hand())
    return {"hands": [*map(card_text, hands)], "kitty": card_text(kitty)}


@operation(
    "auction",
    **VERDICT,
    turn=NotRequired[int | None],
    high_bid=NotRequired[int | None],
    declarer=NotRequired[int | None],
    thrown_in=NotRequired[ThrowIn | None],
)
def auction(rules: Rules, dealer: Number, calls: NumbersOrNulls) -> Result:
    try:
        state = pr.auction_state(calls, dealer, rules)
    except pr.IllegalAction as error:
        return verdict(error.violation)
    return verdict(None) | {
        "turn": state.turn,
        "high_bid": state.high_bid,
        "declarer": state.declarer,
        "thrown_in": "all_passed" if state.turn is None and state.declarer is None else None,
    }


@operation("legal_bids", bids=tuple[int, ...])
def legal_bids(rules: Rules, high_bid: Number | None, hand: Hand | None = None) -> Result:
    return {"bids": [*pr.legal_bids(high_bid, rules, hand=hand)]}


@operation("bid", **VERDICT)
def bid(rules: Rules, high_bid: Number | None, amount: Number, hand: Hand | None = None) -> Result:
    return verdict(pr.why_illegal_bid(amount, high_bid, rules, hand=hand))


@operation("legal_trumps", suits=tuple[Suit, ...])
def legal_trumps(rules: Rules, hand: Hand) -> Result:
    return {"suits": to_data(pr.legal_trumps(hand, rules))}


@operation("trump", **VERDICT)
def trump(rules: Rules, suit: Suit, hand: Hand) -> Result:
    return verdict(pr.why_illegal_trump(suit, hand, rules))


@operation("bury", **VERDICT)
def bury(rules: Rules, cards: Cards, hand: Hand, trump: Suit) -> Result:
    return verdict(pr.why_illegal_bury(cards, hand, trump, rules))


class MeldItem(TypedDict):
    """A Meld, with its cards in one string."""

    kind: str
    count: int
    name: str
    cards: CardText
    points: int
    wins_game: bool


@operation("meld", total=int, wins_game=bool, kinds=tuple[str, ...], items=tuple[MeldItem, ...])
def meld(rules: Rules, hand: Hand, trump: SuitOrNone) -> Result:
    melds = pr.score_meld(hand, trump, rules)
    items = [to_data(item) | {"cards": card_text(item.cards)} for item in melds.items]
    kinds = [item.kind for item in melds.items]
    return {"total": melds.total, "wins_game": melds.wins_game, "kinds": kinds, "items": items}


@operation("before_lead", outcome=Outcome | None)
def before_lead(rules: Rules, bid: Number, bidders_meld: Number) -> Result:
    return {"outcome": to_data(pr.unplayed_outcome(bid, bidders_meld, rules))}


@operation("legal_plays", cards=CardText)
def legal_plays(
    rules: Rules, hand: Hand, trick: Cards, trump: Suit, first_trick: bool = False
) -> Result:
    return {"cards": card_text(pr.legal_plays(hand, trick, trump, rules, first_trick=first_trick))}


@operation("play", **VERDICT)
def play(
    rules: Rules, hand: Hand, trick: Cards, trump: Suit, card: Card, first_trick: bool = False
) -> Result:
    return verdict(pr.why_illegal_play(card, hand, trick, trump, rules, first_trick=first_trick))


@operation("trick_winner", winner=int)
def trick_winner(trick: Cards, trump: Suit, rules: Rules | None = None) -> Result:
    return {"winner": pr.trick_winner(trick, trump, rules)}


@operation("claim", **VERDICT)
def claim(rules: Rules, hands: tuple[Hand, ...], seat: Number, trump: Suit) -> Result:
    return verdict(pr.why_illegal_claim_from_hands(hands, seat, trump, rules))


@operation("counters", counters=int)
def counters(rules: Rules, cards: Cards) -> Result:
    return {"counters": pr.count_counters(cards, rules)}


SCORE = {
    "scores": tuple[int, ...],
    "outcome": Outcome,
    "teams": tuple[pr.TeamScore, ...],
    "notes": tuple[str, ...],
}


def _score(score: pr.DealScore) -> Result:
    data = to_data(score)
    return {key: data[key] for key in SCORE}


@operation("score_deal", **SCORE)
def score_deal(
    rules: Rules,
    bid: Number,
    bidding_team: Number,
    meld: Numbers,
    counters: NumbersOrNulls | None = None,
    last_trick_team: Number | None = None,
    trick_points: NumbersOrNulls | None = None,
    tricks_taken: NumbersOrNulls | None = None,
    moon: bool = False,
    strict: bool = True,
) -> Result:
    score = pr.score_deal(
        bid=bid,
        bidding_team=bidding_team,
        meld=meld,
        rules=rules,
        counters=counters,
        last_trick_team=last_trick_team,
        trick_points=trick_points,
        tricks_taken=tricks_taken,
        moon=moon,
        strict=strict,
    )
    return _score(score)


@operation("score_unplayed", **SCORE)
def score_unplayed(
    rules: Rules,
    bid: Number,
    bidding_team: Number,
    meld: Numbers,
    outcome: Outcome,
    strict: bool = True,
) -> Result:
    score = pr.score_unplayed_deal(
        bid=bid, bidding_team=bidding_team, meld=meld, outcome=outcome, rules=rules, strict=strict
    )
    return _score(score)


@operation("score_renege", **SCORE)
def score_renege(
    rules: Rules,
    bid: Number,
    bidding_team: Number,
    meld: Numbers,
    offending_team: Number,
    strict: bool = True,
) -> Result:
    score = pr.score_renege(
        bid=bid,
        bidding_team=bidding_team,
        offending_team=offending_team,
        meld=meld,
        rules=rules,
        strict=strict,
    )
    return _score(score)


@operation("game_result", **ENDING)
def game_result(
    rules: Rules,
    scores: Scores,
    bidding_team: Number,
    deals_played: Number,
    made: bool | None = None,
) -> Result:
    return ending(pr.game_result(scores, bidding_team, deals_played, rules, made=made))


@operation(
    "replay",
    **POSITION,
    kitty=CardText,
    buried=CardText,
    trumps_buried=int | None,
    melds=tuple[int, ...],
    melds_shown=tuple[int, ...],
    moon=bool,
    outcome=Outcome | None,
    thrown_in=ThrowIn | None,
    throw_ins=int,
)
def replay(
    rules: Rules,
    hands: tuple[Hand, ...],
    dealer: Number,
    actions: tuple[str, ...],
    scores: Scores | None = None,
    deals_played: Number = 0,
    throw_ins: Number = 0,
) -> Result:
    game = pr.new_game(
        rules, dealer=dealer, scores=scores, deals_played=deals_played, throw_ins=throw_ins
    )
    game, position = position_after(pr.deal(game, hands=hands), actions)
    return position | {
        "kitty": card_text(game.kitty),
        "buried": card_text(game.buried),
        "trumps_buried": game.trumps_buried,
        "melds": [melds.total for melds in game.melds],
        "melds_shown": [melds.total for melds in pr.view_for(game, None).melds],
        "moon": game.moon,
        "outcome": str(game.score_sheet[0].outcome) if game.score_sheet else None,
        "thrown_in": game.thrown_in,
        "throw_ins": game.throw_ins,
    }


@operation("perft", nodes=int)
def perft(
    rules: Rules, hands: tuple[Hand, ...], leader: Number, trump: Suit, depth: Number
) -> Result:
    return {"nodes": pr.perft(hands, leader, trump, depth, rules)}
