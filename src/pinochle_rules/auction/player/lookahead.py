"""Trying a seat's actions in guessed deals, one guess after another until the budget is spent."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, islice

from pinochle_rules.auction.dealing import partners_of, team_at
from pinochle_rules.auction.game import Game
from pinochle_rules.auction.player.baseline import usual_action
from pinochle_rules.auction.player.bidding import calls_to_weigh
from pinochle_rules.auction.player.card_play import choose_card, declarer_of
from pinochle_rules.auction.player.giving import choose_cards
from pinochle_rules.auction.player.playout import Playout
from pinochle_rules.auction.player.sampler.guessing import guesses
from pinochle_rules.auction.player.sampler.replay import sample_game
from pinochle_rules.auction.player.stakes import Value, stakes_in_play, value_of
from pinochle_rules.auction.player.tactics import Hands
from pinochle_rules.auction.player.valuing import aces_in, length
from pinochle_rules.auction.player.weighing import Trials, contenders
from pinochle_rules.auction.player.weights import TUNED
from pinochle_rules.auction.view import View
from pinochle_rules.cards.hand import pack
from pinochle_rules.engine.actions import Action, Concede, Play, cards_in
from pinochle_rules.engine.game import view_for
from pinochle_rules.engine.moves import apply
from pinochle_rules.engine.view import Phase
from pinochle_rules.search.advice import Budget

_CARDS_AN_EFFORT = 390
"""A small deck plays out sooner, so it can have more guesses for cards that are close."""

_Guess = Callable[[Action], Value]
"""One guessed deal, which tells how it would end after any action."""


def candidates(view: View, usual: Action) -> list[Action]:
    """Return the actions that are worth a thought, the *usual* one first."""
    if view.phase is Phase.AUCTION:
        others = calls_to_weigh(view)
    elif view.trump and (view.must_give or view.must_bury):
        kept_back = dict.fromkeys(cards_in(usual))
        others = [choose_cards(view, view.trump, TUNED.giving, card) for card in kept_back]
    else:
        others = [*view.legal_actions]
    return [*dict.fromkeys([usual, *others])]


def try_actions(
    view: View, seat: int, actions: list[Action], sensible: list[Action], key: bytes, budget: Budget
) -> Trials:
    """Try *actions* in as many guesses as the effort, and *sensible* cards that are close in more.

    Both lists begin with the usual action.
    """
    playing, effort = view.phase is Phase.PLAY, max(budget.effort, 1)
    trials: Trials = {action: [] for action in actions}
    key += len(view.hand).to_bytes()  # one seed may serve a whole game
    deals = (_in_the_play if playing else _before_the_play)(view, seat, key)
    rounds = max(_CARDS_AN_EFFORT // len(view.rules.deck), 3) if playing else 1
    for tried, guess in enumerate(islice(deals, rounds * effort), 1):
        for action in actions:
            if tried > 1 and budget.time_is_up():
                return trials
            trials[action].append(guess(action))
        if tried % effort == 0:
            close = contenders({action: trials[action] for action in sensible}, view.rules)
            if len(close) == 1:
                break
            actions = sensible = [*dict.fromkeys([sensible[0], *close])]
    return trials


def _before_the_play(view: View, seat: int, key: bytes) -> Iterator[_Guess]:
    for number in count():
        yield partial(_finish, sample_game(view, key + number.to_bytes(4)), seat, key)


def _finish(game: Game, own: int, key: bytes, action: Action) -> Value:
    """Let the baseline act for everyone until a card is to be led, and then play them all out."""
    game = apply(game, own, action)
    while (seat := game.turn) is not None:
        view = view_for(game, seat)
        action = usual_action(view, seat, key)
        if isinstance(action, Play):
            taken = Playout(view, seat).after(action.card, [pack(hand) for hand in game.hands])
            return stakes_in_play(view, own).played(*taken, view.moon)
        game = apply(game, seat, action)
    if game.thrown_in:
        return Value()
    return value_of(game.score_sheet[-1], game.result, team_at(own, game.rules))


def _in_the_play(view: View, seat: int, key: bytes) -> Iterator[_Guess]:
    sample_game(view, key)  # refuses a view that no game leads to, which playouts would trust
    playout, stakes = Playout(view, seat), stakes_in_play(view, seat)

    def after(hands: Hands, action: Action) -> Value:
        if isinstance(action, Play):
            return stakes.played(*playout.after(action.card, hands), view.moon)
        if isinstance(action, Concede):
            return stakes.unplayed()
        assert view.trump is not None
        leads = [each.card for each in view.legal_actions if isinstance(each, Play)]
        lead = choose_card(view, seat, view.trump, leads, key, TUNED.playing)
        return stakes.played(*playout.after(lead, hands), True)

    for hands in _likely_hands(view, seat, key):
        yield partial(after, hands)


def _likely_hands(view: View, seat: int, key: bytes) -> Iterator[Hands]:
    """Guess the hands.

    The sampler reads nothing into choices, but an exchange or a kitty brings the declarer trumps,
    and strips partner of them and of aces. So there, each guess is the most like that of a few.
    That is worth about 2 trick points a deal in single deck.
    """
    rules, declarer, trump = view.rules, declarer_of(view), view.trump
    assert trump is not None
    givers = partners_of(declarer, rules) if rules.pass_cards else ()
    deals = guesses(view, key)
    few = 1 + bool(givers) if seat == declarer else 3 if givers or rules.kitty else 1

    def likeness(hands: Hands) -> int:
        ungiven = sum(length(hands[giver], trump) + aces_in(hands[giver]) for giver in givers)
        return length(hands[declarer], trump) - ungiven

    while True:
        yield max(islice(deals, few), key=likeness)
