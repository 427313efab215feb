"""Making a whole game from a guess, by dealing it and replaying every action in the view."""

from contextlib import suppress
from random import Random

from attrs import evolve

from pinochle_rules import checks
from pinochle_rules.auction.ending import sure_result
from pinochle_rules.auction.game import Game
from pinochle_rules.auction.player.sampler.dealer import MOST_ATTEMPTS, Dealer
from pinochle_rules.auction.player.sampler.guessing import Evidence
from pinochle_rules.auction.player.sampler.holdings import score_of_this_deal
from pinochle_rules.auction.player.sampler.meld_totals import hidden_meld
from pinochle_rules.auction.player.sampler.puzzle import Hands, NoFit, Pile, Puzzle
from pinochle_rules.auction.view import View
from pinochle_rules.cards.hand import unpack
from pinochle_rules.cards.packed import add_all
from pinochle_rules.engine.actions import PLAYS, Bid, Concede, Declare, Misdeal, Pass, ShootMoon
from pinochle_rules.engine.game import view_for
from pinochle_rules.engine.interface import Standing
from pinochle_rules.engine.ledger import Ledger
from pinochle_rules.engine.moves import apply, deal, legal_actions, resign
from pinochle_rules.engine.shuffle import Seed, seed_key
from pinochle_rules.engine.view import Phase
from pinochle_rules.errors import InvalidInput, PinochleError
from pinochle_rules.search.sampling import GaveUp, after_actions, no_game


def sample_game(view: View, seed: Seed) -> Game:
    """Return a game that leads to *view*. This is ``bots.sample_game`` for an auction game."""
    checks.instance(view, View, "view")
    rng = Random(seed_key(seed))
    try:
        game = _before_the_deal(view)
        if any(view.hand_sizes) or view.tricks:
            game = _replay(game, view, rng)
        endings = [game]
        if view.result and view.result.reason == "resigned":  # try each team
            endings = [resign(game, seat) for seat in range(view.rules.teams)]
        for ending in endings:
            if _leads_to(ending, view):
                return ending
    except GaveUp:
        raise
    except PinochleError as error:
        raise no_game(error) from None
    raise no_game("its parts disagree")


def _leads_to(game: Game, view: View) -> bool:
    """Tell whether *game* gives this *view*, apart from what earlier deals added to it."""
    score = score_of_this_deal(view)
    wanted = evolve(view, step=game.step, score_sheet=(score,) if score else ())
    return view_for(game, view.seat) == wanted


def _before_the_deal(view: View) -> Game:
    """Return a game that is waiting for the deal that is on the table in *view*."""
    scores, played, throw_ins = view.scores, view.deals_played, view.throw_ins
    if score := score_of_this_deal(view):
        scores = tuple([total - gain for total, gain in zip(scores, score.scores, strict=True)])
        played -= 1
    if view.thrown_in:
        throw_ins -= 1
    if min(played, throw_ins) < 0:
        raise InvalidInput("it counts too few deals")
    if sure_result(scores, played, view.rules):
        raise InvalidInput("the game was over before this deal")
    # Not new_game: scores may have grown past the largest that a game can start from.
    standing = Standing(view.auction.dealer, scores, played, throw_ins)
    return Game._waiting(view.rules, Ledger(standing))


def _replay(game: Game, view: View, rng: Random) -> Game:
    """Deal a guess, and take every action that the view tells of."""
    evidence, players, scored = Evidence(view), view.rules.players, score_of_this_deal(view)
    if scored and evidence.meld_is_declared and evidence.hidden_seats:
        hands, declared = _guess_with_hidden_declarations(evidence, rng)
    else:
        hands, declared = evidence.dealer.deal(rng), [0] * players
    for seat, choices in evidence.declarations.items():
        declared[seat] = rng.choice([cards for cards in choices if not cards & ~hands[seat]])
    bidders = evidence.bidders
    dealt, bidders_actions = bidders.undo(hands, rng) if bidders else ([*map(unpack, hands)], [])

    game = deal(game, hands=dealt[:players])
    game = after_actions(game, [Pass() if bid is None else Bid(bid) for bid in view.auction.calls])
    if view.thrown_in == "misdeal":
        game = apply(game, game.turn, Misdeal())
    game = after_actions(game, bidders_actions)
    while game.phase is Phase.MELD and game.turn is not None:
        if view.melds:
            game = apply(game, game.turn, Declare(unpack(declared[game.turn])))
        elif view.turn not in (None, game.turn):  # no meld is shown yet, so any will do
            game = apply(game, game.turn, legal_actions(game, game.turn)[0])
        else:
            break
    if view.moon:
        game = apply(game, game.turn, ShootMoon())
    cards = [card for trick in view.tricks for card in trick.cards] + [*view.trick]
    game = after_actions(game, [PLAYS[card] for card in cards])
    if scored and game.turn is not None:  # the deal ended early
        game = apply(game, game.turn, Concede())
    return game


def _guess_with_hidden_declarations(evidence: Evidence, rng: Random) -> tuple[Hands, Hands]:
    """Return hands and what each declared, when the score sheet has totals of meld never shown.

    The declarations are picked first, as a puzzle of their own. The hands are dealt around them.
    """
    puzzle, unseen = evidence.puzzle, evidence.puzzle.unseen()
    on_table = puzzle.piles[:]
    for seat in evidence.hidden_seats:  # it may have declared any cards that it may hold
        pile = puzzle.piles[seat]
        may_hold = pile.possible & add_all(pile.known, unseen if pile.room else 0)
        on_table[seat] = Pile(pile.size, 0, may_hold)
    not_declared = Pile(0, 0, puzzle.deck)
    declarations = Puzzle(puzzle.deck, [*on_table, not_declared])
    totals = hidden_meld(evidence.view, declarations)
    for _ in range(MOST_ATTEMPTS):
        if found := totals.narrow(declarations, rng, tries=12):
            declared = [pile.known for pile in found.piles]
            piles = [evolve(p, known=p.known | declared[n]) for n, p in enumerate(puzzle.piles)]
            with suppress(NoFit, GaveUp):
                return Dealer(evolve(puzzle, piles=piles)).deal(rng, attempts=1), declared
    raise GaveUp
