"""Actions that good sense rules out, however well they did in a few guessed deals."""

from operator import ge

from pinochle_rules.auction.player.baseline import forecast_play
from pinochle_rules.auction.player.card_play import CurrentTrick
from pinochle_rules.auction.player.forecast import Contract
from pinochle_rules.auction.player.valuing import length, meld_in, prospects
from pinochle_rules.auction.player.weights import TUNED
from pinochle_rules.auction.scoring import all_trick_points, card_points
from pinochle_rules.auction.view import View
from pinochle_rules.cards.card import SUITS, Card, Rank, Suit
from pinochle_rules.cards.hand import Hand, pack
from pinochle_rules.cards.packed import BIT
from pinochle_rules.engine.actions import (
    Action,
    Bury,
    Concede,
    Give,
    NameTrump,
    Play,
    ShootMoon,
    cards_in,
)
from pinochle_rules.engine.tricks import HIGHER_THAN

_NEARLY_AS_GOOD = 0.2
"""How much less than the best trump another may promise, as a part of the trick points."""


def sensible(actions: list[Action], usual: Action, view: View, seat: int) -> list[Action]:
    """Return the *usual* action, and those of the others that guesses may put ahead of it.

    A call, a declaration of meld and the cards sent to the declarer are never overruled. Guesses
    are a poor guide to those, since they read nothing into the auction.
    """
    following = CurrentTrick(view, seat) if view.trick else None

    def may_overrule(action: Action) -> bool:
        match action, view.trump:
            case Play(card), _:
                return not (following and _is_wasted(card, following, view))
            case NameTrump(suit), _:
                return _is_playable(suit, view)
            case Give() | Bury(), Suit() as trump if seat == view.auction.declarer:
                return all(map(ge, _kept(action, view, trump), _kept(usual, view, trump)))
            case Concede(), Suit() as trump:
                return forecast_play(view, seat, trump, TUNED).chance < 0.5
            case Concede(), None:
                return Contract(view, seat, seat, TUNED).at(view.auction.high_bid or 0).chance < 0.5
        return action == ShootMoon()

    return [usual, *(action for action in actions if action != usual and may_overrule(action))]


def _is_wasted(card: Card, trick: CurrentTrick, view: View) -> bool:
    """Say whether a cheaper card would do as well, or a king could go to our side's trick."""
    beats, points = trick.beats(card), card_points([card], view.rules)
    if beats and trick.opponents:
        return False
    lost = not (beats or trick.ours or trick.ally_may_take)
    won = trick.ours and not trick.opponents
    for other in (each.card for each in view.legal_actions if isinstance(each, Play)):
        saved = points - card_points([other], view.rules)
        lower = HIGHER_THAN[other] & BIT[card] and trick.beats(other) == beats
        spares_an_ace = card.rank is Rank.ACE and other.rank is not Rank.ACE and not beats
        feeds = won and saved < 0 and other.rank is Rank.KING and other.suit is not view.trump
        if (lost and saved > 0) or (lower and not saved) or spares_an_ace or feeds:
            return True
    return False


def _is_playable(suit: Suit, view: View) -> bool:
    """Say whether a suit is longer than average, and promises nearly as much as the best."""
    worths = {p.trump: p.worth for p in prospects(view.hand, view.rules, TUNED.valuing)}
    close = worths[suit] >= max(worths.values()) - _NEARLY_AS_GOOD * all_trick_points(view.rules)
    return close and length(pack(view.hand), suit) * len(SUITS) > len(view.hand)


def _kept(action: Action, view: View, trump: Suit) -> tuple[int, int]:
    """Return our side's meld and the seat's trumps, once these cards are given or buried."""
    gone = Hand(cards_in(action))
    given = meld_in(pack(gone), trump, view.rules) if isinstance(action, Give) else 0
    kept = pack(view.hand - gone)
    return meld_in(kept, trump, view.rules) + given, length(kept, trump)
