"""What a seat may do, why not, and doing it. The engine looks up the phase, and nothing more.

Each answer depends only on what that seat may know: whose turn it is comes before any card.
"""

from typing import Any

from attrs import evolve

from pinochle_rules import checks
from pinochle_rules.cards.hand import Hand
from pinochle_rules.engine.actions import KINDS, Action, cards_in
from pinochle_rules.engine.arguments import check_in_deck, check_seat, check_viewer
from pinochle_rules.engine.game import AnyGame, BaseGame, G, checked_deal
from pinochle_rules.engine.ledger import Entry, actions_in
from pinochle_rules.engine.result import GameResult, alone_ahead
from pinochle_rules.errors import IllegalAction, InvalidInput, Violation


def legal_actions(game: AnyGame, seat: int | None) -> tuple[Action, ...]:
    """Return every different action that *seat* may take: ``()`` out of turn, and for None.

    A pass comes before the bids, which ascend, and a misdeal after them. Whatever a seat may do
    in place of playing a card comes after the cards.

    >>> legal_actions(pr.deal(pr.new_game(pr.BIG_MIKE)), 1)[:3]
    (Pass(), Bid(amount=50), Bid(amount=51))
    """
    deal = game._deal if isinstance(game, BaseGame) else checked_deal(game)
    if seat is None or (seat is not game.turn and check_seat(seat, deal.rules) != game.turn):
        return ()
    return game._phases[deal.phase].legal(deal)


def why_illegal(game: AnyGame, seat: int | None, action: Action) -> Violation | None:
    """Say why *seat* may not take *action* now, or return None if it may.

    >>> print(why_illegal(pr.deal(pr.new_game(pr.BIG_MIKE)), 2, pr.Pass()))
    It is not your turn: wait for seat 1.
    """
    deal = checked_deal(game)
    if seat is None or (seat is not game.turn and check_seat(seat, deal.rules) != game.turn):
        _check_action(action, deal.rules.deck)
        if game.turn is None:
            return _GAME_OVER if game.result else _NOT_DEALT
        message = f"It is not your turn: wait for seat {game.turn}."
        better = game._flow.why_wait(check_viewer(seat, deal.rules), deal)
        return better or Violation("not_your_turn", "turn.order", message)

    phase = game._phases[deal.phase]
    if type(action) not in phase.ACTIONS:
        violation = out_of_phase(phase.wanted(deal))
    elif refusal := phase.why_not(deal, seat, action):
        violation = refusal
    else:
        return None
    _check_action(action, deal.rules.deck)
    return evolve(violation, allowed=tuple(map(str, listed_actions(game))))


def apply(game: G, seat: int | None, action: Action) -> G:
    """Return the game after *seat* takes *action*, or raise :class:`IllegalAction`.

    Whatever follows without a choice is done too, such as sticking the dealer, showing meld,
    drawing from the stock, scoring the deal and ending the game.

    >>> apply(pr.deal(pr.new_game(pr.BIG_MIKE)), 1, pr.Bid(52))
    <Game at step 2: auction, seat 2 to act, scores (0, 0)>
    """
    before = game._deal if isinstance(game, BaseGame) else checked_deal(game)
    phase, turn = game._phases[before.phase], before.turn
    in_turn = seat is game.turn is not None and type(action) in phase.ACTIONS
    if (not in_turn or phase.why_not(before, turn, action)) and (
        violation := why_illegal(game, seat, action)
    ):
        raise IllegalAction(violation)
    deal = phase.after(before, turn, action)
    if deal.turn is None:
        deal = game._flow.move_on(deal)
    new = game._draft()
    new._ledger = game._ledger
    new._deal = deal
    new._log = game._log, action
    new._before = before
    new.step = game.step + 1
    new.turn = deal.turn
    if deal.turn is None:
        standing, result = game._flow.settle(deal, game._ledger.standing)
        checks.within_score_limit(standing.scores)
        new._ledger = game._ledger.after(latest_entry(new), standing, result)
    new.__class__ = type(game)
    return new  # type: ignore[no-any-return]


def resign(game: G, seat: int) -> G:
    """Return the game after *seat* gives it up for its team, which any seat may do until the end.

    It takes a step, and leaves any unfinished deal as it stands, with no score. Of the other teams
    the one that is ahead wins, or if two are level it is a draw.

    >>> print(resign(pr.new_game(pr.BIG_MIKE), 2).result)
    Team 1 wins the game by resignation.
    """
    deal = checked_deal(game)
    seat = check_seat(seat, deal.rules)
    if game.result:
        raise IllegalAction(_GAME_OVER)
    winner = alone_ahead(game.scores, without=seat % deal.rules.teams)
    result = GameResult(winner, "resigned", seat=seat)
    ledger = game._ledger._replace(result=result, resigned=seat)  # end.resign
    return evolve(game, ledger=ledger, step=game.step + 1, turn=None)


def _untimely(code: str, message: str) -> Violation:
    """Each action has its phase, and the cards are dealt only between deals."""
    return Violation(code, "turn.phase", message)


def out_of_phase(wanted: str) -> Violation:
    return _untimely("wrong_phase", f"You cannot do that now: you must {wanted}.")


_NOT_DEALT = _untimely("not_dealt", "No deal is in progress: wait for the cards.")
_IN_PROGRESS = _untimely("deal_in_progress", "The cards are already out: finish this deal first.")
_GAME_OVER = _untimely("game_over", "The game is over.")


def _check_action(action: Action, deck: Hand) -> None:
    """Tell a malformed action from an illegal one. A legal action cannot be malformed."""
    if type(action) not in KINDS:
        hint = "; read text with parse_action" if isinstance(action, str) else ""
        raise InvalidInput(
            f"action must be an Action, such as Play, not {checks.show(action)}{hint}"
        )
    check_in_deck(Hand(cards_in(action)), deck)


def listed_actions(game: AnyGame) -> tuple[Action, ...]:
    """Return what the seat to act may do, unless there are thousands of ways to do it."""
    phase = game._phases[game._deal.phase]
    return phase.legal(game._deal) if phase.LISTED else ()


def check_waiting(game: AnyGame) -> None:
    """Refuse to deal, unless the game is waiting for that."""
    if game.result or game.turn is not None:
        raise IllegalAction(_GAME_OVER if game.result else _IN_PROGRESS)


def with_cards(game: G, cards: Any) -> G:
    """Begin a deal of trusted *cards*, in a game that is waiting for one."""
    deal = game._flow.begin(cards, game._ledger.standing, game.rules)
    return type(game)(game._ledger, deal, None, None, game.step + 1, deal.turn)


def latest_entry(game: AnyGame) -> Entry:
    """Return the ledger's entry for the latest deal, which is not yet in it."""
    ledger, deal = game._ledger, game._deal
    return Entry(ledger.step, ledger.standing, deal.dealt, actions_in(game._log), deal.outcome)
