"""The operations that each ask one rule, and keep nothing between requests."""

import os
from collections.abc import Sequence

from attrs import frozen

from pinochle_rules import (
    Card,
    Hand,
    IllegalAction,
    InvalidInput,
    Melds,
    Outcome,
    RuleSet,
    Suit,
    Violation,
    auction_state,
    checks,
    count_counters,
    deal_hands,
    game_result,
    legal_bids,
    legal_plays,
    legal_trumps,
    score_deal,
    score_meld,
    score_renege,
    score_unplayed_deal,
    shuffled_deck,
    team_of,
    trick_winner,
    unplayed_outcome,
    why_illegal_bid,
    why_illegal_bury,
    why_illegal_play,
    why_illegal_trump,
)
from pinochle_rules.auction.dealing import ThrowIn
from pinochle_rules.auction.kitty import left_over
from pinochle_rules.auction.options import check_hand
from pinochle_rules.auction.playing import why_not_claim
from pinochle_rules.engine.arguments import check_seat
from pinochle_rules.engine.shuffle import Seed
from pinochle_rules.formats.data import encode
from pinochle_rules.protocol.forms import (
    CARD,
    CARDS,
    FLAG,
    HAND,
    NULL,
    NUMBER,
    NUMBERS,
    OUTCOME,
    RULES,
    SCORES,
    SEED,
    SUIT,
    SUIT_OR_NULL,
    list_of,
)
from pinochle_rules.protocol.operation import Operation
from pinochle_rules.protocol.perft import perft
from pinochle_rules.protocol.replay import REPLAY
from pinochle_rules.protocol.results import (
    ENDING,
    SCORE,
    VERDICT,
    CardText,
    Result,
    Shape,
    card_text,
    under,
)
from pinochle_rules.protocol.two_handed import TWO_HANDED_OPERATIONS


def _deck(rules: RuleSet) -> Hand:
    return rules.deck


def _shuffle(rules: RuleSet, seed: Seed | None = None, deal_number: int = 0) -> CardText:
    seed = os.urandom(32) if seed is None else seed
    return card_text(shuffled_deck(seed, rules, deal_number=deal_number))


def _deal(deck: Sequence[Card], dealer: int, rules: RuleSet) -> Result:
    hands = deal_hands(deck, dealer, rules)
    return {"hands": [*map(card_text, hands)], "kitty": card_text(left_over(hands, rules))}


def _auction(calls: Sequence[int | None], dealer: int, rules: RuleSet) -> Result:
    try:
        auction = auction_state(calls, dealer, rules)
    except IllegalAction as error:
        return VERDICT.write(error.violation)
    return VERDICT.write(None) | {
        "turn": auction.turn,
        "high_bid": auction.high_bid,
        "declarer": auction.declarer,
        "thrown_in": "all_passed" if auction.turn is None and auction.declarer is None else None,
    }


@frozen
class MeldItem:
    """A Meld, with its cards in one string."""

    kind: str
    count: int
    name: str
    cards: CardText
    points: int
    wins_game: bool


def _melds(melds: Melds) -> Result:
    items = [encode(item) | {"cards": card_text(item.cards)} for item in melds.items]
    kinds = [item.kind for item in melds.items]
    return {"total": melds.total, "wins_game": melds.wins_game, "kinds": kinds, "items": items}


def _check_ending(hands: list[Hand], rules: RuleSet) -> None:
    checks.sequence(hands, "hands", rules.players)
    check_hand(sum(hands, Hand()), rules)
    if len(set(map(len, hands))) > 1:
        raise InvalidInput("the hands must all be of one size")


def _claim(hands: list[Hand], seat: int, trump: Suit, rules: RuleSet) -> Violation | None:
    _check_ending(hands, rules)
    own = hands[check_seat(seat, rules)]
    return why_not_claim(own, sum(hands, Hand()) - own, trump, on_lead=True)


def _perft(hands: list[Hand], leader: int, trump: Suit, depth: int, rules: RuleSet) -> int:
    _check_ending(hands, rules)
    depth = checks.whole_number(depth, "depth", 0, sum(map(len, hands)))
    return perft(hands, check_seat(leader, rules, "leader"), trump, depth, rules)


_CARDS = under("cards", CardText, card_text)
_IF_LEGAL = {
    "turn": int | None,
    "high_bid": int | None,
    "declarer": int | None,
    "thrown_in": ThrowIn | None,
}
_MELDS = Shape(
    {"total": int, "wins_game": bool, "kinds": tuple[str, ...], "items": tuple[MeldItem, ...]},
    _melds,
)
_BIDDING = {"rules": RULES, "high_bid": NUMBER | NULL}
_PLAYING = {"rules": RULES, "hand": HAND, "trick": CARDS, "trump": SUIT}
_TAKEN = list_of(NUMBER | NULL)  # null is the rest of the points, or an unknown count of tricks
_CONTRACT = {"rules": RULES, "bid": NUMBER, "bidding_team": NUMBER, "meld": NUMBERS}

OPERATIONS = {
    "deck": Operation(_deck, {"rules": RULES}, _CARDS),
    "team": Operation(team_of, {"rules": RULES, "seat": NUMBER}, under("team", int)),
    "shuffle": Operation(
        _shuffle,
        {"rules": RULES},
        under("deck", CardText),
        optional={"seed": SEED, "deal_number": NUMBER},
    ),
    "deal": Operation(
        _deal,
        {"rules": RULES, "deck": CARDS, "dealer": NUMBER},
        Shape({"hands": tuple[CardText, ...], "kitty": CardText}),
    ),
    "auction": Operation(
        _auction,
        {"rules": RULES, "dealer": NUMBER, "calls": list_of(NUMBER | NULL)},
        Shape({**VERDICT.keys, **_IF_LEGAL}, sometimes=(*_IF_LEGAL,)),
    ),
    "legal_bids": Operation(
        legal_bids, _BIDDING, under("bids", tuple[int, ...], list), optional={"hand": HAND}
    ),
    "bid": Operation(
        why_illegal_bid, _BIDDING | {"amount": NUMBER}, VERDICT, optional={"hand": HAND}
    ),
    "legal_trumps": Operation(
        legal_trumps, {"rules": RULES, "hand": HAND}, under("suits", tuple[Suit, ...])
    ),
    "trump": Operation(why_illegal_trump, {"rules": RULES, "suit": SUIT, "hand": HAND}, VERDICT),
    "bury": Operation(
        why_illegal_bury, {"rules": RULES, "cards": CARDS, "hand": HAND, "trump": SUIT}, VERDICT
    ),
    "meld": Operation(score_meld, {"rules": RULES, "hand": HAND, "trump": SUIT_OR_NULL}, _MELDS),
    "before_lead": Operation(
        unplayed_outcome,
        {"rules": RULES, "bid": NUMBER, "bidders_meld": NUMBER},
        under("outcome", Outcome | None),
    ),
    "legal_plays": Operation(legal_plays, _PLAYING, _CARDS, optional={"first_trick": FLAG}),
    "play": Operation(
        why_illegal_play, _PLAYING | {"card": CARD}, VERDICT, optional={"first_trick": FLAG}
    ),
    "trick_winner": Operation(
        trick_winner,
        {"trick": CARDS, "trump": SUIT},
        under("winner", int),
        optional={"rules": RULES},
    ),
    "claim": Operation(
        _claim, {"rules": RULES, "hands": list_of(HAND), "seat": NUMBER, "trump": SUIT}, VERDICT
    ),
    "counters": Operation(count_counters, {"rules": RULES, "cards": CARDS}, under("counters", int)),
    "score_deal": Operation(
        score_deal,
        _CONTRACT,
        SCORE,
        optional={
            "counters": _TAKEN,
            "last_trick_team": NUMBER,
            "trick_points": _TAKEN,
            "tricks_taken": _TAKEN,
            "moon": FLAG,
            "strict": FLAG,
        },
    ),
    "score_unplayed": Operation(
        score_unplayed_deal, _CONTRACT | {"outcome": OUTCOME}, SCORE, optional={"strict": FLAG}
    ),
    "score_renege": Operation(
        score_renege, _CONTRACT | {"offending_team": NUMBER}, SCORE, optional={"strict": FLAG}
    ),
    "game_result": Operation(
        game_result,
        {"rules": RULES, "scores": SCORES, "bidding_team": NUMBER, "deals_played": NUMBER},
        ENDING,
        optional={"made": FLAG},
    ),
    "replay": REPLAY,
    "perft": Operation(
        _perft,
        {"rules": RULES, "hands": list_of(HAND), "leader": NUMBER, "trump": SUIT, "depth": NUMBER},
        under("nodes", int),
    ),
    **TWO_HANDED_OPERATIONS,
}
