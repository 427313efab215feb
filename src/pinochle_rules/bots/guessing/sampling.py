"""Guesses at the hidden cards: alone, or as a whole game that could be the one being played."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from attrs import evolve

from pinochle_rules import checks
from pinochle_rules.bots.guessing.dealer import Dealer, GaveUp
from pinochle_rules.bots.guessing.evidence import Evidence
from pinochle_rules.cards.hand import unpack
from pinochle_rules.cards.packed import Packed, remove_all
from pinochle_rules.common.actions import (
    PLAYS,
    Action,
    Bid,
    Concede,
    Misdeal,
    Pass,
    ShootMoon,
)
from pinochle_rules.common.engine import apply, with_cards
from pinochle_rules.common.ledger import Ledger, Standing
from pinochle_rules.common.shuffle import Seed, seed_key
from pinochle_rules.common.state import waiting
from pinochle_rules.errors import InvalidInput, PinochleError
from pinochle_rules.game.state import Game, view_for
from pinochle_rules.game.views import View
from pinochle_rules.rules.ending import sure_result
from pinochle_rules.rules.scoring.deal_score import DealScore
from pinochle_rules.ruleset.outcome import Outcome


class Guess(NamedTuple):
    """One way that the cards may lie."""

    held: tuple[Packed, ...]
    """Each seat's cards now."""
    aside: Packed
    """The cards in no hand: the kitty until it is taken, and later the buried cards."""
    meld: tuple[int, ...]
    """Each seat's meld total, shown or hidden, or ``()`` until it is counted."""


def guesses(view: View, seed: Seed) -> Iterator[Guess]:
    """Yield independent guesses without end, for a view in which the cards have been dealt.

    They are drawn as ``sample_game`` draws them. It raises InvalidInput if no cards fit, but does
    not check the rest of the view.
    """
    rng, (evidence, dealer) = Random(seed_key(seed)), _read(view)
    played, hidden = evidence.played, evidence.hidden_meld
    while True:
        hands = dealer.deal(rng)
        meld = tuple([each.total for each in (hidden.melds(hands) if hidden else view.melds)])
        yield Guess(tuple(map(remove_all, hands, played)), sum(hands[len(played) :]), meld)


def sample_game(view: View, seed: Seed) -> Game:
    """Deal the cards that *view* hides, and return a game that could be the one being played.

    Every action of the current deal is legal in it, and the seat's view of it is the same, apart
    from ``step`` and earlier deals on the score sheet. It is drawn about evenly from all such
    deals, and reads nothing into how anyone chose to bid or play.

    >>> game = pr.deal(pr.new_game(pr.SINGLE_DECK), seed=1)
    >>> guess = sample_game(pr.view_for(game, 0), seed=1)
    >>> guess.hands[0] == game.hands[0], guess.hands[1] == game.hands[1]
    (True, False)
    """
    checks.instance(view, View, "view")
    rng = Random(seed_key(seed))
    try:
        game = _before_the_deal(view)
        if view.turn is not None or view.thrown_in or view.score_sheet:
            evidence, dealer = _read(view)
            hands, bidders = dealer.deal(rng), evidence.bidders
            dealt, actions = bidders.undo(hands, rng) if bidders else ([*map(unpack, hands)], [])
            game = with_cards(game, tuple(dealt[: view.rules.players]))
            for action in _actions(view, actions):
                game = apply(game, game.turn, action)
        if view_for(game, view.seat) != evolve(view, step=game.step, score_sheet=_own_line(view)):
            raise InvalidInput("its parts disagree")
    except GaveUp as error:
        raise InvalidInput(str(error)) from None
    except PinochleError as error:
        raise InvalidInput(f"no game leads to this view: {error}") from None
    return game


_latest: list[tuple[View, Evidence, Dealer]] = []


def _read(view: View) -> tuple[Evidence, Dealer]:
    """Callers ask about one view many times running, so what was worked out for it is kept."""
    for seen, evidence, dealer in _latest:
        if seen is view:
            return evidence, dealer
    dealer = Dealer((evidence := Evidence(view)).puzzle)
    _latest[:] = [(view, evidence, dealer)]
    return evidence, dealer


def _own_line(view: View) -> tuple[DealScore, ...]:
    """Return the score of the deal on the table, if it has one."""
    return view.score_sheet[-1:] if view.turn is None and not view.thrown_in else ()


def _before_the_deal(view: View) -> Game:
    scores, played, throw_ins = view.scores, view.deals_played, view.throw_ins
    for line in _own_line(view):
        scores = tuple([score - gain for score, gain in zip(scores, line.scores, strict=True)])
        played -= 1
    throw_ins -= bool(view.thrown_in)
    if min(played, throw_ins) < 0:
        raise InvalidInput("it counts too few deals")
    if sure_result(scores, played, view.rules):
        raise InvalidInput("the game was over before this deal")
    # Not new_game: scores may have grown past the largest that a game can start from.
    standing = Standing(view.auction.dealer, scores, played, throw_ins)
    return waiting(Game, Ledger(standing), view.rules)


def _actions(view: View, bidders: list[Action]) -> Iterator[Action]:
    for call in view.auction.calls:
        yield Pass() if call is None else Bid(call)
    if view.thrown_in == "misdeal":
        yield Misdeal()
    yield from bidders
    if view.moon:
        yield ShootMoon()
    if any(line.outcome is Outcome.CONCEDED for line in _own_line(view)):
        yield Concede()
    for cards in (*[trick.cards for trick in view.tricks], view.trick):
        yield from map(PLAYS.__getitem__, cards)
