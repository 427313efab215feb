"""Making a whole game from a guess, by dealing it and replaying every action in the view."""

from random import Random

from attrs import evolve

from pinochle_rules.cards.card import Card
from pinochle_rules.cards.hand import unpack
from pinochle_rules.cards.packed import Packed, add, remove, remove_all
from pinochle_rules.engine.actions import PLAYS, Action, DeclareOut
from pinochle_rules.engine.game import view_for
from pinochle_rules.engine.interface import Standing
from pinochle_rules.engine.ledger import Ledger
from pinochle_rules.engine.moves import apply, deal, resign
from pinochle_rules.engine.shuffle import Seed, seed_key
from pinochle_rules.errors import PinochleError
from pinochle_rules.search.sampling import GaveUp, after_actions, no_game
from pinochle_rules.two_handed.deal_state import Deal
from pinochle_rules.two_handed.dealing import HAND_SIZE, PACKET
from pinochle_rules.two_handed.ending import result_after_deal
from pinochle_rules.two_handed.game import Game
from pinochle_rules.two_handed.player.sampler.guessing import guesses, score_of_this_deal
from pinochle_rules.two_handed.player.sampler.meld_history import History, MeldSearch
from pinochle_rules.two_handed.saving import with_target_raised_once
from pinochle_rules.two_handed.view import View, check_view

_MOST_REPLAYS = 200


def sample_game(view: View, seed: Seed) -> Game:
    """Return a game that leads to *view*. This is ``bots.sample_game`` for a two-handed game."""
    check_view(view)
    rng, start = Random(seed_key(seed)), _before_the_deal(view)
    if view.trump is None:  # nothing has been dealt
        if game := _replay(start, view, None, []):
            return game
        raise no_game("its parts disagree")

    guessed, search = guesses(view, rng), MeldSearch(view, start.dealer, rng)
    for _ in range(_MOST_REPLAYS):
        guess, histories = next(guessed), search.histories()
        deck = _stacked_deck(guess, histories, search, rng)
        if game := _replay(start, view, deck, _actions(view, histories)):
            return game
        if not any(turn.depends_on_draws for history in histories for turn in history):
            raise no_game("its parts disagree")  # other draws would fail in the same way
    raise GaveUp


def _leads_to(game: Game, view: View) -> bool:
    """Tell whether *game* gives this *view*, apart from what earlier deals added to it."""
    score = score_of_this_deal(view)
    wanted = evolve(view, step=game.step, score_sheet=(score,) if score else ())
    return view_for(game, view.seat) == wanted


def _before_the_deal(view: View) -> Game:
    """Return a game that is waiting for the deal that is on the table in *view*."""
    rules, dealer, scores, deals = view.rules, view.dealer, view.scores, view.deals_played
    target = view.target
    if score := score_of_this_deal(view):
        won = view.result and view.result.reason in ("winning_score", "declared_out")
        if target is not None and max(scores) >= target and not won:
            target -= rules.raise_target
        scores = (scores[0] - score.scores[0], scores[1] - score.scores[1])
        deals -= 1
        if view.tricks:
            dealer = 1 - view.tricks[0].leader
        else:  # a seat declared out in the first trick, in which the dealer plays second
            went_out = score.declared_out or 0
            dealer = went_out if view.trick else 1 - went_out
    if deals < 0:
        raise no_game("it counts too few deals")
    first_target = target if target == rules.winning_score else None
    if result_after_deal(scores, first_target, deals, rules)[0]:
        raise no_game("the game was over before this deal")
    # Not new_game: scores may have grown past the largest that a game can start from.
    return Game._waiting(rules, Ledger(Standing(dealer, scores, deals, target=target)))


def _replay(game: Game, view: View, deck: list[Card] | None, actions: list[Action]) -> Game | None:
    """Deal the *deck*, take the *actions*, and end as the view did. Return the game if it fits."""
    try:
        if deck:
            game = after_actions(deal(game, deck=deck), actions)
            if game.target != view.target:  # the view may be of a save in an older format
                game = with_target_raised_once(game)
        if view.result and view.result.reason == "declared_out":
            game = apply(game, game.turn, DeclareOut())
        elif view.result and view.result.reason == "resigned":
            game = resign(game, 1 - (view.result.winner or 0))
    except PinochleError:
        return None
    return game if _leads_to(game, view) else None


def _actions(view: View, histories: list[History]) -> list[Action]:
    """List the cards played, with what the winner of each trick did after it."""
    actions: list[Action] = []
    for number, trick in enumerate(view.tricks):
        actions += [PLAYS[card] for card in trick.cards]
        actions += histories[trick.winner][number].actions
    return actions + [PLAYS[card] for card in view.trick]


def _stacked_deck(
    guess: Deal, histories: list[History], search: MeldSearch, rng: Random
) -> list[Card]:
    """Put the deck in an order that lets the seats play their *histories* and reach the *guess*."""
    dealt, drawn = zip(
        *[_pick_draws(seat, guess.held[seat], histories[seat], search, rng) for seat in (0, 1)],
        strict=True,
    )
    deck: list[Card] = []
    for top in range(0, HAND_SIZE, PACKET):
        for seat in (1 - search.dealer, search.dealer):
            deck += dealt[seat][top : top + PACKET]
    stock: list[Card] = []
    for number, trick in enumerate(search.view.tricks[: search.draws]):
        stock += [drawn[trick.winner][number], drawn[1 - trick.winner][number]]
    stock += guess.stock
    turned = guess.turned or stock.pop()  # once the stock is gone, it was the last card drawn
    # If a dix was exchanged, the card first turned was the one taken for it.
    taken = [turn.taken for history in histories for turn in history if turn.taken]
    return [*deck, taken[0] if taken else turned, *stock]


def _pick_draws(
    seat: int, hand: Packed, history: History, search: MeldSearch, rng: Random
) -> tuple[list[Card], list[Card]]:
    """Go back in time from a seat's *hand*. Return the cards it was dealt, and those it drew.

    The card drawn after a trick can be any in the hand that was not already on show.
    """
    drawn: list[Card] = []
    for number, turn in reversed([*enumerate(history)]):
        if number < search.draws:
            card = turn.drawn or rng.choice([*unpack(remove_all(hand, turn.on_show()))])
            drawn.append(card)
            hand = remove(hand, card)
        if turn.taken:
            hand = add(remove(hand, turn.taken), search.dix)
        hand = add(hand, search.plays[seat][number])
    return rng.sample([*unpack(hand)], HAND_SIZE), drawn[::-1]
