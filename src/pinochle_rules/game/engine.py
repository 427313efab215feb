"""What a seat may do, why not, and doing it. The engine looks up the phase, and nothing more.

Each answer depends only on what that seat may know: whose turn it is comes before any card.
"""

from attrs import evolve

from pinochle_rules import checks
from pinochle_rules.cards.hand import Hand
from pinochle_rules.common.actions import Action, cards_in
from pinochle_rules.errors import IllegalAction, InvalidInput, Violation
from pinochle_rules.game.deal import Deal
from pinochle_rules.game.phases import PHASES, WITH_TURNS
from pinochle_rules.game.state import Game, advanced, checked_deal
from pinochle_rules.rules import sequence
from pinochle_rules.rules.arguments import check_hand
from pinochle_rules.rules.auction.calls import why_out_of_auction
from pinochle_rules.rules.seating import check_seat, check_viewer
from pinochle_rules.ruleset.rule_set import RuleSet

_PHASE_OF = {kind: name for name, phase in WITH_TURNS.items() for kind in phase.ACTIONS}
# Looking a function up in a dict is quicker than in a different module each time.
_LEGAL = {name: phase.legal for name, phase in WITH_TURNS.items()}
_WHY_NOT = {name: phase.why_not for name, phase in WITH_TURNS.items()}
_AFTER = {name: phase.after for name, phase in WITH_TURNS.items()}


def legal_actions(game: Game, seat: int | None) -> tuple[Action, ...]:
    """Return every different action that *seat* may take: ``()`` out of turn, and for None.

    A pass comes before the bids, which ascend, and a misdeal after them. The moon and then a
    concession come after the cards.

    >>> legal_actions(pr.deal(pr.new_game(pr.BIG_MIKE)), 1)[:3]
    (Pass(), Bid(amount=50), Bid(amount=51))
    """
    deal = checked_deal(game)
    if seat is None or (seat is not deal.turn and check_seat(seat, deal.rules) != deal.turn):
        return ()
    return _LEGAL[deal.phase](deal)


def why_illegal(game: Game, seat: int | None, action: Action) -> Violation | None:
    """Say why *seat* may not take *action* now, or return None if it may.

    >>> print(why_illegal(pr.deal(pr.new_game(pr.BIG_MIKE)), 2, pr.Pass()))
    It is not your turn: wait for seat 1.
    """
    return _refusal(game, checked_deal(game), seat, action)


def apply(game: Game, seat: int | None, action: Action) -> Game:
    """Return the game after *seat* takes *action*, or raise :class:`IllegalAction`.

    Whatever follows without a choice is done too: sticking the dealer, showing meld, scoring the
    deal and ending the game.

    >>> apply(pr.deal(pr.new_game(pr.BIG_MIKE)), 1, pr.Bid(52))
    <Game at step 2: auction, seat 2 to act, scores (0, 0)>
    """
    deal = checked_deal(game)
    if violation := _refusal(game, deal, seat, action):
        raise IllegalAction(violation)
    assert deal.turn is not None
    deal = _AFTER[deal.phase](deal, deal.turn, action)
    return advanced(game, action, _moved_on(deal) if deal.turn is None else deal)


def _refusal(game: Game, deal: Deal, seat: int | None, action: Action) -> Violation | None:
    """The one check on an action."""
    if seat is None or (seat is not deal.turn and check_seat(seat, deal.rules) != deal.turn):
        _check_action(action, deal.rules)
        if deal.turn is None:
            return sequence.GAME_OVER if game.result else sequence.NOT_DEALT
        passed = why_out_of_auction(check_viewer(seat, deal.rules), deal.bidding)
        return passed or sequence.out_of_turn(deal.turn)

    if _PHASE_OF.get(type(action)) != deal.phase:
        violation = sequence.out_of_phase(WITH_TURNS[deal.phase].wanted(deal))
    elif refusal := _WHY_NOT[deal.phase](deal, seat, action):
        violation = refusal
    else:
        return None
    _check_action(action, deal.rules)
    return evolve(violation, allowed=tuple(map(str, listed_actions(deal))))


def _moved_on(deal: Deal) -> Deal:
    """Begin each later phase, until a seat is to act or the deal is over."""
    while deal.turn is None and not deal.is_over:
        order = [*sequence.phases(deal.settled.trump, deal.rules)]
        name = order[order.index(deal.phase) + 1]
        deal = PHASES[name].begin(deal.entering(name))
    return deal


def listed_actions(deal: Deal) -> tuple[Action, ...]:
    """Return what the seat to act may do, unless there are thousands of ways to do it."""
    phase = WITH_TURNS[deal.phase]
    return phase.legal(deal) if phase.LISTED else ()


def _check_action(action: Action, rules: RuleSet) -> None:
    """Tell a malformed action from an illegal one. A legal action cannot be malformed."""
    if type(action) not in _PHASE_OF:
        hint = "; read text with parse_action" if isinstance(action, str) else ""
        kinds = checks.either(kind.__name__ for kind in _PHASE_OF)
        raise InvalidInput(f"action must be a {kinds}, not {checks.show(action)}{hint}")
    check_hand(Hand(cards_in(action)), rules)
