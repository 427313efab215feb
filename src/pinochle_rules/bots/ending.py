"""Finding the best play of the last few tricks of a guessed deal, with the solver."""

from pinochle_rules.bots.playout import Playout, Taken
from pinochle_rules.bots.tactics import Hands
from pinochle_rules.cards.card import Card
from pinochle_rules.cards.hand import unpack
from pinochle_rules.game.views import View
from pinochle_rules.rules.play.tricks import before_the_lead
from pinochle_rules.rules.scoring.points import card_points
from pinochle_rules.rules.seating import team

_LAST_TRICKS = 3
_MOST_WORK = 3000


def is_solvable(view: View) -> bool:
    """The solver counts one team's points: not its tricks, nor how others split the rest."""
    return len(view.hand) <= _LAST_TRICKS and view.rules.teams == 2 and not view.moon


def solved(playout: Playout, hands: Hands) -> dict[Card, Taken] | None:
    """Return what each legal card comes to with the best play, unless that is too much work."""
    from pinochle_rules.analysis.endings import contest_for  # loaded only once it is needed
    from pinochle_rules.common.solver import card_values

    view, rules = playout.view, playout.view.rules
    assert view.trump is not None
    assert view.leader is not None
    start = before_the_lead(view.trump, rules, first_trick=not view.tricks)
    contest = contest_for(playout.seat, view.trump, rules)
    values = card_values(hands, view.trick, view.leader, start, contest, _MOST_WORK)
    if values is None:
        return None
    left = card_points([*view.trick, *(card for hand in hands for card in unpack(hand))], rules)
    return {
        card: _taken(ours, left + rules.last_trick_points, playout) for card, ours in values.items()
    }


def _taken(ours: int, at_stake: int, playout: Playout) -> Taken:
    """Take it that the team with more of the points took the last trick."""
    rules = playout.view.rules
    own = team(playout.seat, rules)
    points = [ours if each == own else at_stake - ours for each in range(rules.teams)]
    takers = playout.takers | {each for each, won in enumerate(points) if won}
    last = points.index(max(points))
    points[last] -= rules.last_trick_points
    counters = [before + won for before, won in zip(playout.counters, points, strict=True)]
    return playout.taken(counters, last, takers | {last})
