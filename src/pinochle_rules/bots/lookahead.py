"""Trying each card that may be played, in guessed deals."""

from collections.abc import Sequence
from functools import cache
from itertools import islice

from pinochle_rules.bots import ending
from pinochle_rules.bots.card_play import declarer_of
from pinochle_rules.bots.guessing.sampling import guesses
from pinochle_rules.bots.playout import Haul, Playout
from pinochle_rules.bots.stakes import Stakes, Value
from pinochle_rules.bots.tactics import Hands
from pinochle_rules.bots.valuing import aces_in, length
from pinochle_rules.bots.weighing import Trials, contenders, worths
from pinochle_rules.cards.card import Card
from pinochle_rules.common.actions import Action, Concede, Play
from pinochle_rules.game.views import View
from pinochle_rules.rules.seating import partners_of


def try_cards(view: View, seat: int, usual: Action, luck: bytes, effort: int) -> Trials:
    """Try every legal action of a seat that is to play a card, and then the close ones further."""
    playout, stakes = Playout(view, seat), Stakes(view, seat)
    value, deals = cache(stakes.played), _likely_deals(view, seat, luck, effort)
    solvable = ending.is_solvable(view)

    @cache
    def solution(number: int) -> dict[Card, Haul] | None:
        return ending.solved(playout, deals[number]) if solvable else None

    @cache
    def haul(card: Card, number: int) -> Haul:
        solved = solution(number)
        return solved[card] if solved else playout.after(card, deals[number])

    def trial(action: Action, count: int, moon: bool = view.moon) -> list[Value]:
        if isinstance(action, Play):
            return [value(*haul(action.card, number), moon) for number in range(count)]
        if isinstance(action, Concede):
            return [stakes.conceded()] * count
        plays = [each for each in view.legal_actions if isinstance(each, Play)]
        by_lead = worths({play: trial(play, effort, True) for play in plays}, view.rules)
        return trial(max(plays, key=lambda lead: sum(by_lead[lead])), count, True)

    trials: Trials = {action: trial(action, effort) for action in view.legal_actions}
    for count in range(2 * effort, len(deals) + 1, effort):
        if len(close := contenders(trials, usual, view.rules)) > 1:
            trials |= {action: trial(action, count) for action in (usual, *close)}
    return trials


def _likely_deals(view: View, seat: int, luck: bytes, effort: int) -> Sequence[Hands]:
    """Guess deals for up to three rounds of trials.

    The sampler reads nothing into choices, but an exchange or a kitty brings the declarer trumps,
    and strips partner of them and of aces. So there, only the guesses most like that are kept.
    """
    rules, declarer, trump = view.rules, declarer_of(view), view.trump
    assert trump is not None
    givers = partners_of(declarer, rules) if rules.pass_cards else ()
    deals = (guess.held for guess in guesses(view, luck))
    if not (givers or (rules.kitty and seat != declarer)):
        return [*islice(deals, 3 * effort)]

    def likeness(hands: Hands) -> int:
        ungiven = sum(length(hands[giver], trump) + aces_in(hands[giver]) for giver in givers)
        return length(hands[declarer], trump) - ungiven

    drawn = islice(deals, (4 if seat == declarer else 6) * effort)
    return sorted(drawn, key=likeness, reverse=True)[: 2 * effort]
