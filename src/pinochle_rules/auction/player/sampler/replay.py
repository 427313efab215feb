"""Guesses at the hidden cards: alone, or as a whole game that could be the one being played."""

from contextlib import suppress
from random import Random

from attrs import evolve

from pinochle_rules import checks
from pinochle_rules.auction.ending import sure_result
from pinochle_rules.auction.game import Game
from pinochle_rules.auction.player.sampler.dealer import SPELLS, Dealer, GaveUp
from pinochle_rules.auction.player.sampler.guessing import read_view
from pinochle_rules.auction.player.sampler.holdings import own_line
from pinochle_rules.auction.player.sampler.meld_totals import hidden_meld, hidden_seats
from pinochle_rules.auction.player.sampler.puzzle import Hands, NoFit, Pile, Puzzle
from pinochle_rules.auction.view import View
from pinochle_rules.cards.hand import unpack
from pinochle_rules.cards.packed import add_all
from pinochle_rules.engine.actions import (
    PLAYS,
    Action,
    Bid,
    Concede,
    Declare,
    Misdeal,
    Pass,
    ShootMoon,
)
from pinochle_rules.engine.game import view_for
from pinochle_rules.engine.interface import Standing
from pinochle_rules.engine.ledger import Ledger
from pinochle_rules.engine.moves import apply, deal, legal_actions, resign
from pinochle_rules.engine.shuffle import Seed, seed_key
from pinochle_rules.engine.view import Phase
from pinochle_rules.errors import InvalidInput, PinochleError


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
        if any(view.hand_sizes) or view.tricks:
            game = _replayed(game, view, rng)
        resigned = view.result and view.result.reason == "resigned"
        ends = [resign(game, seat) for seat in range(view.rules.teams)] if resigned else [game]
        sheet = tuple(filter(None, [own_line(view)]))
        for end in ends:
            if view_for(end, view.seat) == evolve(view, step=end.step, score_sheet=sheet):
                return end
        raise InvalidInput("its parts disagree")
    except GaveUp as error:
        raise InvalidInput(str(error)) from None
    except PinochleError as error:
        raise InvalidInput(f"no game leads to this view: {error}") from None


def _before_the_deal(view: View) -> Game:
    scores, played, throw_ins = view.scores, view.deals_played, view.throw_ins
    if line := own_line(view):
        scores = tuple([score - gain for score, gain in zip(scores, line.scores, strict=True)])
        played -= 1
    throw_ins -= bool(view.thrown_in)
    if min(played, throw_ins) < 0:
        raise InvalidInput("it counts too few deals")
    if sure_result(scores, played, view.rules):
        raise InvalidInput("the game was over before this deal")
    # Not new_game: scores may have grown past the largest that a game can start from.
    standing = Standing(view.auction.dealer, scores, played, throw_ins)
    return Game._waiting(view.rules, Ledger(standing))


def _replayed(game: Game, view: View, rng: Random) -> Game:
    """Deal a guess, and take every action that the view tells of."""
    (evidence, dealer), rules, line = read_view(view), view.rules, own_line(view)
    if line and evidence.declared and hidden_seats(view):
        hands, declared = _with_hidden_declarations(view, evidence.puzzle, rng)
    else:
        hands, declared = dealer.deal(rng), [0] * rules.players
    for seat, choices in evidence.declarations.items():
        declared[seat] = rng.choice([cards for cards in choices if not cards & ~hands[seat]])
    bidders = evidence.bidders
    dealt, moves = bidders.undo(hands, rng) if bidders else ([*map(unpack, hands)], [])

    game = deal(game, hands=dealt[: rules.players])
    calls = [Pass() if call is None else Bid(call) for call in view.auction.calls]
    game = _after(game, *calls, *[Misdeal()] * (view.thrown_in == "misdeal"), *moves)
    while game.phase is Phase.MELD and game.turn is not None:
        if view.melds:
            game = _after(game, Declare(unpack(declared[game.turn])))
        elif view.turn not in (None, game.turn):  # nothing is shown yet, so say that it was all
            game = _after(game, legal_actions(game, game.turn)[0])
        else:
            break
    plays = [PLAYS[card] for trick in view.tricks for card in trick.cards]
    game = _after(game, *[ShootMoon()] * view.moon, *plays, *map(PLAYS.__getitem__, view.trick))
    return _after(game, Concede()) if line and game.turn is not None else game


def _after(game: Game, *actions: Action) -> Game:
    for action in actions:
        game = apply(game, game.turn, action)
    return game


def _with_hidden_declarations(view: View, puzzle: Puzzle, rng: Random) -> tuple[Hands, Hands]:
    """Pick declarations that come to the totals on the score sheet, and deal hands round them."""
    seats, unseen, piles = hidden_seats(view), puzzle.unseen(), puzzle.piles
    laid = [
        Pile(pile.size, 0, pile.most & add_all(pile.known, unseen if pile.room else 0))
        if seat in seats
        else pile
        for seat, pile in enumerate(piles)
    ]
    table = Puzzle(
        puzzle.deck, [*laid, Pile(0, 0, puzzle.deck)]
    )  # the last takes what is held back
    totals = hidden_meld(view, table)
    for _ in range(SPELLS):
        if found := totals.suppose(table, rng, tries=12):
            declared = [pile.known for pile in found.piles]
            with suppress(NoFit, GaveUp):
                both = [
                    evolve(p, known=p.known | cards)
                    for p, cards in zip(piles, declared, strict=False)
                ]
                return Dealer(evolve(puzzle, piles=both)).deal(rng, spells=1), declared
    raise GaveUp
