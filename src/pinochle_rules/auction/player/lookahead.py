"""Choosing by looking ahead: trying a seat's actions in guessed deals, and ranking them.

Every action is tried in the same guesses, so that the luck of the cards cancels when two are
compared. The baseline's choice stands unless another beats it by more than luck would explain.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import count, islice
from statistics import fmean
from typing import NamedTuple

from attrs import evolve

from pinochle_rules import checks
from pinochle_rules.auction.dealing import partners_of, team_at
from pinochle_rules.auction.game import Game
from pinochle_rules.auction.options import RuleSet
from pinochle_rules.auction.player.baseline import usual_action
from pinochle_rules.auction.player.bidding import calls_to_weigh
from pinochle_rules.auction.player.blunders import sensible
from pinochle_rules.auction.player.card_play import Hands, choose_card, declarer_of
from pinochle_rules.auction.player.giving import choose_cards
from pinochle_rules.auction.player.playout import Playout
from pinochle_rules.auction.player.reasons import reason_for
from pinochle_rules.auction.player.sampler.guessing import guesses
from pinochle_rules.auction.player.sampler.replay import sample_game
from pinochle_rules.auction.player.stakes import Ending, ending_for, stakes_in_play
from pinochle_rules.auction.player.valuing import aces_in, length
from pinochle_rules.auction.player.weights import TUNED
from pinochle_rules.auction.view import View
from pinochle_rules.cards.hand import pack
from pinochle_rules.engine.actions import Action, Concede, Misdeal, Play, cards_in
from pinochle_rules.engine.game import view_for
from pinochle_rules.engine.moves import apply
from pinochle_rules.engine.shuffle import Seed, seed_key
from pinochle_rules.engine.view import Phase
from pinochle_rules.search.advice import (
    Advice,
    Budget,
    allowed_actions,
    mean_and_error,
    seat_to_act,
)

_CARDS_PER_EFFORT = 390
"""Divided by the deck's size, this is the most guesses at a close play for each unit of effort."""
_MOST_CONTENDERS = 4
_FEWEST_GUESSES = 3
_CARD_DISCOUNT, _OTHER_DISCOUNT = 0.5, 1.0
"""How many standard errors are taken off a lead over the usual action."""

_Guess = Callable[[Action], Ending]
"""One guessed deal, which tells how it would end after any action."""


Trials = dict[Action, list[Ending]]
"""How the deal ended after each action, guess by guess. Some lists may stop early."""


class Decision:
    """One turn's thinking. Each action is measured against the *usual* one, the baseline's."""

    def __init__(
        self, view: View, seed: Seed, budget: Budget, among: Iterable[Action] | None
    ) -> None:
        self.view, self.key, self.budget = (
            checks.instance(view, View, "view"),
            seed_key(seed),
            budget,
        )
        self.seat = seat_to_act(view.seat, view.turn)
        self.usual = usual_action(view, self.seat, self.key)
        self.allowed: tuple[Action, ...] = ()
        self.narrowed = view
        """The view, as if only the allowed actions were legal."""
        if among is not None:
            self.allowed = allowed_actions(among, view.legal_actions, lambda: sample_game(view, 0))
            self.narrowed = evolve(view, legal_actions=self.allowed)
            if self.usual not in self.allowed:
                self.usual = usual_action(self.narrowed, self.seat, self.key)

    def choose(self) -> Action:
        if not self.budget.effort or self.budget.time_is_up():
            return self.usual
        choices = sensible(self._candidates(), self.usual, self.narrowed, self.seat)
        if len(choices) == 1:
            return self.usual
        trials = try_actions(self.view, self.seat, choices, choices, self.key, self.budget)
        return weigh(trials, choices, self.view)[0].action

    def advise(self) -> tuple[Advice, ...]:
        view, seat, likely = self.view, self.seat, self._candidates()
        choices = sensible(likely, self.usual, self.narrowed, seat)
        actions = [*dict.fromkeys([*likely, *self.allowed])]
        trials = try_actions(view, seat, actions, choices, self.key, self.budget)
        return tuple(
            Advice(action, points, reason_for(action, trials[action], view, seat), error)
            for action, points, error in weigh(trials, choices, view)
        )

    def _candidates(self) -> list[Action]:
        return candidates(self.narrowed, self.usual) if self.budget.effort else [self.usual]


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
    """Try each action in as many guesses as the effort.

    In the play, the *sensible* ones that are still close then get further rounds of guesses.
    Both lists begin with the usual action.
    """
    playing, effort = view.phase is Phase.PLAY, max(budget.effort, 1)
    trials: Trials = {action: [] for action in actions}
    key += len(view.hand).to_bytes()  # one seed may serve a whole game
    deals = (_in_the_play if playing else _before_the_play)(view, seat, key)
    rounds = max(_CARDS_PER_EFFORT // len(view.rules.deck), 3) if playing else 1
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


def _finish(game: Game, own: int, key: bytes, action: Action) -> Ending:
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
        return Ending()
    return ending_for(game.score_sheet[-1], game.result, team_at(own, game.rules))


def _in_the_play(view: View, seat: int, key: bytes) -> Iterator[_Guess]:
    sample_game(view, key)  # refuses a view that no game leads to, which playouts would trust
    playout, stakes = Playout(view, seat), stakes_in_play(view, seat)

    def after(hands: Hands, action: Action) -> Ending:
        if isinstance(action, Play):
            return stakes.played(*playout.after(action.card, hands), view.moon)
        if isinstance(action, Concede):
            return stakes.unplayed()
        leads = [each.card for each in view.legal_actions if isinstance(each, Play)]
        lead = choose_card(view, seat, leads, key, TUNED.playing)
        return stakes.played(*playout.after(lead, hands), True)

    for hands in _likely_hands(view, seat, key):
        yield partial(after, hands)


def _likely_hands(view: View, seat: int, key: bytes) -> Iterator[Hands]:
    """Guess the hands.

    The sampler deals evenly. But an exchange or a kitty brings the declarer trumps, and partner
    gives away trumps and aces. So then we draw a few guesses, and keep the one most like that.
    That is worth about 2 trick points a deal in single deck.
    """
    rules, declarer, trump = view.rules, declarer_of(view), view.trump
    assert trump is not None
    givers = partners_of(declarer, rules) if rules.pass_cards else ()
    deals = guesses(view, key)
    draws = 1 + bool(givers) if seat == declarer else 3 if givers or rules.kitty else 1

    def plausibility(hands: Hands) -> int:
        ungiven = sum(length(hands[giver], trump) + aces_in(hands[giver]) for giver in givers)
        return length(hands[declarer], trump) - ungiven

    while True:
        yield max(islice(deals, draws), key=plausibility)


class Verdict(NamedTuple):
    """What an action should bring, as :class:`Advice` reports it."""

    action: Action
    points: float
    standard_error: float


def _worths(
    trials: Trials, sensible: Iterable[Action], rules: RuleSet
) -> dict[Action, list[float]]:
    """Give each ending its points, or a prize or forfeit if it decides the game.

    The prize outweighs any points that a *sensible* action brought. They then only break ties.
    """
    most = max(abs(value.points) for action in sensible for value in trials[action])
    prize = most + (rules.winning_score or 0) / 2
    return {
        action: [game * prize + points / 100 if game else points for points, game, _ in values]
        for action, values in trials.items()
    }


def weigh(trials: Trials, sensible: list[Action], view: View) -> list[Verdict]:
    """Return a verdict on each action, the best first. The first *sensible* one is the usual one.

    The luckiest of several actions always looks better than it is. So a lead over the usual one is
    cut by a part of its standard error, and the usual one wins a tie. An action that is not
    sensible, or was tried too seldom to tell, is allowed no lead at all.
    """
    usual, worths = sensible[0], _worths(trials, sensible, view.rules)
    scored = {action: [value.points for value in values] for action, values in trials.items()}
    leads, gains = {}, {}  # over the usual action: in worth, and in points
    for action in trials:
        lead, error = _lead(worths[action], worths[usual])
        discount = _CARD_DISCOUNT if isinstance(action, Play) else _OTHER_DISCOUNT
        trusted = action in sensible and len(trials[action]) >= _FEWEST_GUESSES
        believed = 1 if lead <= 0 else trusted * max(1 - discount * error / lead, 0)
        leads[action] = round(lead * believed, 6)
        gains[action] = _lead(scored[action], scored[usual])[0] * believed
    ranked = sorted(trials, key=lambda action: (-leads[action], action != usual))

    # What it costs to end the deal at once is no guess, so the others are measured from that.
    anchor = next((action for action in trials if isinstance(action, (Concede, Misdeal))), usual)
    base = fmean(scored[anchor]) - gains[anchor]
    errors = {action: _lead(scored[action], scored[ranked[0]])[1] for action in trials}
    return [Verdict(each, round(base + gains[each], 2), round(errors[each], 2)) for each in ranked]


def contenders(trials: Trials, rules: RuleSet) -> list[Action]:
    """Return the best action so far, and the next few that further guesses might put ahead."""
    worth_of = _worths(trials, trials, rules)
    best, *rest = sorted(trials, key=lambda action: -fmean(worth_of[action]))
    leads = {action: _lead(worth_of[best], worth_of[action]) for action in rest}
    close = [action for action, (lead, error) in leads.items() if lead < 1.5 * error]
    return [best, *close][:_MOST_CONTENDERS]


def _lead(ours: list[float], theirs: list[float]) -> tuple[float, float]:
    """Return the mean difference over the guesses that both had, and its standard error."""
    return mean_and_error([own - other for own, other in zip(ours, theirs, strict=False)])
