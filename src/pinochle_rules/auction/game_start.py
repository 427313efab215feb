"""Starting a game, and starting a deal."""

from collections.abc import Sequence

from pinochle_rules import checks
from pinochle_rules.auction.dealing import check_dealt, deal_hands, deal_packets, shuffled_deck
from pinochle_rules.auction.ending import sure_result
from pinochle_rules.auction.game import Game
from pinochle_rules.auction.options import RuleSet
from pinochle_rules.auction.options_arguments import check_rules
from pinochle_rules.cards.card import Card
from pinochle_rules.cards.hand import Hand
from pinochle_rules.engine.arguments import check_by_team, check_seat
from pinochle_rules.engine.game import checked_deal, waiting
from pinochle_rules.engine.ledger import Ledger, Standing
from pinochle_rules.engine.moves import check_waiting, with_cards
from pinochle_rules.engine.shuffle import Seed, seed_or_entropy
from pinochle_rules.errors import InvalidInput


def new_game(
    rules: RuleSet,
    *,
    dealer: int = 0,
    scores: Sequence[int] | None = None,
    deals_played: int = 0,
    throw_ins: int = 0,
) -> Game:
    """Start a game that is waiting for its first :func:`deal`.

    Give *scores* (by team), *deals_played* and *throw_ins* to take up a game that is under way.

    >>> new_game(pr.YACHT_CLUB, scores=(120, -50))
    <Game at step 0: deal, scores (120, -50)>
    """
    check_rules(rules)
    dealer = check_seat(dealer, rules, "dealer")
    deals_played = checks.whole_number(deals_played, "deals_played")
    throw_ins = checks.whole_number(throw_ins, "throw_ins")
    if scores is None:
        scores = (0,) * rules.teams
    scores = check_by_team(scores, rules, "scores", low=-checks.LARGEST_NUMBER)
    if result := sure_result(scores, deals_played, rules):
        raise InvalidInput(
            f"a game with scores {scores} and deals_played {deals_played} is already over: "
            f"{result.reason} is {getattr(rules, result.reason)}"
        )
    return waiting(Game, Ledger(Standing(dealer, scores, deals_played, throw_ins)), rules)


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

    >>> deal(new_game(pr.BIG_MIKE), seed=6)
    <Game at step 1: auction, seat 1 to act, scores (0, 0)>
    """
    rules = checked_deal(game, Game).rules
    if sum(source is not None for source in (seed, deck, hands)) > 1:
        raise InvalidInput("give at most one of seed, deck and hands")
    check_waiting(game)

    if hands is not None:
        return with_cards(game, check_dealt(hands, rules))
    if deck is not None:
        return with_cards(game, deal_hands(deck, game.dealer, rules))
    seed = seed_or_entropy(seed)
    shuffled = shuffled_deck(seed, rules, deal_number=game.deals_played + game.throw_ins)
    return with_cards(game, deal_packets(shuffled, game.dealer, rules))
