"""What a seat may do now, and why not anything else.

Each answer depends only on what that seat may know: whose turn it is comes before any card.
"""

from functools import lru_cache

from attrs import evolve

from pinochle_rules import checks
from pinochle_rules.cards.card import Suit
from pinochle_rules.cards.hand import Hand, unpack
from pinochle_rules.cards.packed import Listing
from pinochle_rules.errors import InvalidInput, Violation
from pinochle_rules.game.actions import PLAYS, Action, Bid, Concede, Give, NameTrump, Pass, Play
from pinochle_rules.game.state import Game, Phase, check_game
from pinochle_rules.rules import bidding, exchange
from pinochle_rules.rules.arguments import check_hand
from pinochle_rules.rules.plays import why_illegal_play
from pinochle_rules.rules.seats import check_seat
from pinochle_rules.rules.trump import legal_trumps, why_illegal_trump
from pinochle_rules.rules.unplayed import why_not_concede
from pinochle_rules.ruleset.rule_set import RuleSet

GAME_OVER = Violation("game_over", "turn.phase", "The game is over.")
_NOT_DEALT = Violation("not_dealt", "turn.phase", "No deal is in progress: wait for the cards.")
_HAS_PASSED = Violation(
    "already_passed",
    "auction.pass",
    "You have passed, and a pass is final: wait for the auction to end.",
)

_PHASE_OF: dict[type[Action], Phase] = {
    Bid: Phase.AUCTION,
    Pass: Phase.AUCTION,
    NameTrump: Phase.TRUMP,
    Give: Phase.EXCHANGE,
    Concede: Phase.PLAY,
    Play: Phase.PLAY,
}
_NAMINGS = {suit: NameTrump(suit) for suit in Suit}
_plays_of = Listing(PLAYS.__getitem__).of


def legal_actions(game: Game, seat: int | None) -> tuple[Action, ...]:
    """Return every different action that *seat* may take: ``()`` out of turn, and for None.

    A pass comes before the bids, which ascend, and a concession after the cards.
    """
    if type(game) is Game and seat is game.turn and (game.trick or game.tricks):
        return _plays_of(game._playable)  # most calls end here
    check_game(game)
    if seat is None or check_seat(seat) != game.turn:
        return ()

    stage = game._stage
    rules = stage.ledger.rules
    if stage.auction.turn is not None:
        return _calls_over(stage.auction.high_bid, rules)
    if game._playable:
        plays = _plays_of(game._playable)
        return plays if _concession_violation(game, seat) else (*plays, Concede())
    hand = unpack(game._hands[seat])
    if stage.trump is None:
        return tuple([_NAMINGS[suit] for suit in legal_trumps(hand, rules)])
    return tuple(map(Give, exchange.legal_gifts(hand, rules)))


@lru_cache(maxsize=256)
def _calls_over(high_bid: int | None, rules: RuleSet) -> tuple[Action, ...]:
    bids = _every_bid(rules)
    return (Pass(), *bids[len(bids) - len(bidding.bids_over(high_bid, rules)) :])


@lru_cache(maxsize=32)
def _every_bid(rules: RuleSet) -> tuple[Bid, ...]:
    return tuple(map(Bid, bidding.ladder(rules)))


def listed_actions(game: Game, seat: int | None) -> tuple[Action, ...]:
    """Return the legal actions, unless they are gifts, of which there can be thousands."""
    return () if game.phase is Phase.EXCHANGE else legal_actions(game, seat)


def why_illegal(game: Game, seat: int | None, action: Action) -> Violation | None:
    """Say why *seat* may not take *action* now, or return None if it may."""
    check_game(game)
    seat = None if seat is None else check_seat(seat)
    rules = game._stage.ledger.rules
    _check_action(action, rules)
    if seat is None or seat != game.turn:
        return _turn_violation(game, seat)
    violation = _action_violation(game, seat, action, rules)
    return violation and evolve(violation, allowed=tuple(map(str, listed_actions(game, seat))))


def _check_action(action: Action, rules: RuleSet) -> None:
    if type(action) not in _PHASE_OF:
        hint = "; read text with parse_action" if isinstance(action, str) else ""
        kinds = checks.either(kind.__name__ for kind in _PHASE_OF)
        raise InvalidInput(f"action must be a {kinds}, not {checks.show(action)}{hint}")
    if type(action) is Play:
        check_hand(Hand([action.card]), rules)
    elif type(action) is Give:
        check_hand(Hand(action.cards), rules)


def _turn_violation(game: Game, seat: int | None) -> Violation:
    if game.turn is None:
        return GAME_OVER if game.result else _NOT_DEALT
    if game.phase is Phase.AUCTION and seat in game.auction.passed:
        return _HAS_PASSED
    return Violation(
        "not_your_turn", "turn.order", f"It is not your turn: wait for seat {game.turn}."
    )


def _action_violation(game: Game, seat: int, action: Action, rules: RuleSet) -> Violation | None:
    stage = game._stage
    if _PHASE_OF[type(action)] is not stage.phase:
        wanted = {
            Phase.AUCTION: "bid or pass",
            Phase.TRUMP: "name trump",
            Phase.EXCHANGE: exchange.gift_wanted(rules),
            Phase.PLAY: "play a card",
        }[game.phase]
        return Violation("wrong_phase", "turn.phase", f"You cannot do that now: you must {wanted}.")
    if type(action) is Bid:
        return bidding.bid_violation(action.amount, stage.auction.high_bid, rules)
    if type(action) is NameTrump:
        return why_illegal_trump(action.suit, unpack(game._hands[seat]), rules)
    if type(action) is Give:
        return exchange.gift_violation(action.cards, unpack(game._hands[seat]), rules)
    if type(action) is Concede:
        return _concession_violation(game, seat)
    if type(action) is Play and stage.trump:
        hand = unpack(game._hands[seat])
        return why_illegal_play(action.card, hand, game.trick, stage.trump, rules)
    return None  # the seat whose turn it is may always pass


def _concession_violation(game: Game, seat: int) -> Violation | None:
    # Until a card is led, the seat whose turn it is can only be the declarer.
    return why_not_concede(seat, game.dealer, bool(game.trick or game.tricks), game.rules)
