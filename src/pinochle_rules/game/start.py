"""Starting a game, and starting a deal."""

import os
from collections.abc import Sequence

from pinochle_rules import checks
from pinochle_rules.cards.card import Card
from pinochle_rules.cards.hand import Hand
from pinochle_rules.errors import IllegalAction, InvalidInput, Violation
from pinochle_rules.game.legality import GAME_OVER
from pinochle_rules.game.state import (
    Game,
    Ledger,
    Phase,
    Stage,
    between_deals,
    check_game,
    game_at,
    pack,
)
from pinochle_rules.rules.bidding import open_auction
from pinochle_rules.rules.dealing import check_dealt, deal_hands, deal_packets
from pinochle_rules.rules.ending import game_result
from pinochle_rules.rules.seats import TEAMS, check_by_team, check_seat
from pinochle_rules.rules.shuffle import Seed, shuffled_deck
from pinochle_rules.ruleset.rule_set import RuleSet

_IN_PROGRESS = Violation(
    "deal_in_progress", "turn.phase", "The cards are already out: finish this deal first."
)


def new_game(
    rules: RuleSet, *, dealer: int = 0, scores: Sequence[int] | None = None, deals_played: int = 0
) -> Game:
    """Start a game that is waiting for its first :func:`deal`.

    Give *scores* (by team) and *deals_played* to take up a game that is under way.
    """
    dealer = check_seat(dealer, "dealer")
    deals_played = checks.whole_number(deals_played, "deals_played")
    if scores is None:
        scores = (0,) * TEAMS
    scores = check_by_team(scores, "scores", low=-checks.LARGEST_NUMBER)
    if result := game_result(scores, 0, deals_played, rules):
        raise InvalidInput(
            f"a game with scores {scores} and deals_played {deals_played} is already over: "
            f"{result.reason} is {getattr(rules, result.reason)}"
        )
    return between_deals(Ledger(rules, dealer, scores, deals_played))


def deal(
    game: Game,
    *,
    seed: Seed | None = None,
    deck: Sequence[Card] | None = None,
    hands: Sequence[Hand] | None = None,
) -> Game:
    """Deal the cards and open the auction.

    Give at most one source: a *seed*, a *deck* in order, or the *hands* by seat. With none, the
    operating system's entropy shuffles. One seed serves a whole game, so whoever guesses it knows
    every deal: a server should pass none.
    """
    check_game(game)
    if sum(source is not None for source in (seed, deck, hands)) > 1:
        raise InvalidInput("give at most one of seed, deck and hands")
    if game.phase is not Phase.DEAL:
        raise IllegalAction(GAME_OVER if game.result else _IN_PROGRESS)

    rules, dealer = game.rules, game.dealer
    if hands is not None:
        dealt = check_dealt(hands, rules)
    elif deck is not None:
        dealt = deal_hands(deck, dealer, rules)
    else:
        seed = os.urandom(32) if seed is None else seed
        dealt = deal_packets(
            shuffled_deck(seed, rules, deal_number=game.deals_played), dealer, rules
        )
    auction = open_auction(dealer)
    stage = Stage(game._stage.ledger, Phase.AUCTION, dealt, auction)
    return game_at(stage, pack(dealt), auction.turn)
