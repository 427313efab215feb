"""Trying a choice that comes before the play: a call, a trump, or cards to give or bury."""

from itertools import pairwise

from pinochle_rules.bots.baseline import usual_action
from pinochle_rules.bots.bidding import calls_to_weigh
from pinochle_rules.bots.giving import choose_cards
from pinochle_rules.bots.guessing.sampling import sample_game
from pinochle_rules.bots.playout import Playout
from pinochle_rules.bots.stakes import Stakes, Value, value_of
from pinochle_rules.bots.weighing import Trials
from pinochle_rules.cards.hand import pack
from pinochle_rules.common.actions import Action, Play, cards_in
from pinochle_rules.game.engine import apply
from pinochle_rules.game.history import steps_after
from pinochle_rules.game.state import Game, Phase, latest_step
from pinochle_rules.game.views import View, view_for
from pinochle_rules.rules.seating import team

_GUESSES_PER_ONE_KEPT = 4


def try_choices(view: View, seat: int, usual: Action, luck: bytes, effort: int) -> Trials:
    """Finish guessed deals after each of the few choices that are worth a thought."""
    guesses = _likely_games(view, luck, effort)
    return {
        action: [_finish(apply(game, seat, action), seat, luck) for game in guesses]
        for action in _candidates(view, usual)
    }


def _candidates(view: View, usual: Action) -> list[Action]:
    if view.phase is Phase.AUCTION:
        others = calls_to_weigh(view)
    elif view.trump is None:
        others = [*view.legal_actions]
    else:
        others = [choose_cards(view, view.trump, card) for card in dict.fromkeys(cards_in(usual))]
    return [*dict.fromkeys([usual, *others])]


def _likely_games(view: View, luck: bytes, count: int) -> list[Game]:
    """Keep the guesses in which the others' calls and trump are most like our own would be."""
    has_clues = view.auction.calls and view.seat != view.auction.declarer
    spare = _GUESSES_PER_ONE_KEPT if has_clues else 1
    games = [sample_game(view, luck + number.to_bytes(4)) for number in range(count * spare)]
    if has_clues:
        games.sort(key=lambda game: _surprises(game, view.seat, luck))
    return games[:count]


def _surprises(game: Game, viewer: int | None, luck: bytes) -> int:
    last_words = {
        (before.turn, type(latest[1])): (before, latest[1])
        for before, after in pairwise(steps_after(game, 0))
        if before.phase in (Phase.AUCTION, Phase.TRUMP) and (latest := latest_step(after))
    }
    return sum(
        usual_action(view_for(before, seat), seat, luck) != action
        for (seat, _), (before, action) in last_words.items()
        if seat is not None and seat != viewer
    )


def _finish(game: Game, own: int, luck: bytes) -> Value:
    """Let the baseline act for everyone until a card is to be led, and then play them all out."""
    while (seat := game.turn) is not None:
        view = view_for(game, seat)
        action = usual_action(view, seat, luck)
        if isinstance(action, Play):
            haul = Playout(view, seat).after(action.card, [pack(hand) for hand in game.hands])
            return Stakes(view, own).played(*haul, view.moon)
        game = apply(game, seat, action)
    if game.thrown_in:
        return Value()
    return value_of(game.score_sheet[-1], game.result, team(own, game.rules))
