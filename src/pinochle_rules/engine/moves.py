"""Taking a game from one state to the next: dealing, acting and resigning.

A refusal gives away no hidden card: a seat that is out of turn is told just that, whatever
it tried.
"""

from collections.abc import Sequence

from attrs import evolve

from pinochle_rules import checks
from pinochle_rules.cards.card import Card
from pinochle_rules.cards.hand import Hand
from pinochle_rules.engine.actions import KINDS, Action, cards_in
from pinochle_rules.engine.arguments import check_deck, check_in_deck, check_seat, check_viewer
from pinochle_rules.engine.game import AnyGame, GameT, check_game
from pinochle_rules.engine.interface import DealState
from pinochle_rules.engine.result import GameResult, alone_ahead
from pinochle_rules.engine.shuffle import Seed, seed_or_entropy, shuffled
from pinochle_rules.engine.voice import Voice
from pinochle_rules.engine.words import not_your_turn
from pinochle_rules.errors import IllegalAction, InvalidInput, Violation


def deal(
    game: GameT,
    *,
    seed: Seed | None = None,
    deck: Sequence[Card] | None = None,
    hands: Sequence[Hand] | None = None,
) -> GameT:
    """Deal the cards, and open the auction or turn up trump.

    Give at most one source: a *seed*, a *deck* with its top card first, or in the auction game the
    *hands* by seat. With none, the operating system's entropy shuffles. One seed serves a whole
    game, so whoever guesses it knows every deal: a server should pass none.

    >>> deal(pr.new_game(pr.BIG_MIKE), seed=6)
    <Game at step 1: auction, seat 1 to act, scores (0, 0)>
    """
    check_game(game)
    if sum(source is not None for source in (seed, deck, hands)) > 1:
        raise InvalidInput("give at most one of seed, deck and hands")
    if game.result or game.turn is not None:
        raise IllegalAction(_GAME_OVER if game.result else _IN_PROGRESS)
    rules, standing = game.rules, game._ledger.standing
    if hands is not None:
        return with_opening(game, game._flow.from_hands(hands, standing, rules))
    if deck is not None:
        cards = check_deck(deck, rules.deck)
    else:
        deal_number = standing.deals_played + standing.throw_ins
        cards = shuffled(rules.deck, seed_or_entropy(seed), deal_number)
    return with_opening(game, game._flow.from_deck(cards, standing, rules))


def with_opening(game: GameT, opening: DealState) -> GameT:
    """Return a game that was waiting for a deal, with that deal's cards just dealt."""
    ledger = game._ledger._replace(opening=opening)
    return type(game)(game.rules, ledger, opening, None, opening, game.step + 1, opening.turn)


def _is_to_act(game: AnyGame, seat: int | None) -> bool:
    check_game(game)
    return seat is not None and (seat is game.turn or check_seat(seat, game.rules) == game.turn)


def legal_actions(game: AnyGame, seat: int | None) -> tuple[Action, ...]:
    """Return every different action that *seat* may take: ``()`` out of turn, and for None.

    A pass comes before the bids, which ascend, and a misdeal after them. Whatever a seat may do
    in place of playing a card comes after the cards. Declaring out is listed only when it wins.

    >>> legal_actions(pr.deal(pr.new_game(pr.BIG_MIKE)), 1)[:3]
    (Pass(), Bid(amount=50), Bid(amount=51))
    """
    if not _is_to_act(game, seat) or game.turn is None:
        return ()
    return game._flow.phases[game._deal.phase].legal(game._deal, game.turn)


def listed_actions(game: AnyGame, seat: int | None) -> tuple[Action, ...]:
    """Return the legal actions, unless there are thousands of them, for a view or a refusal."""
    listed = seat is not None and seat == game.turn and game._flow.phases[game._deal.phase].listed
    return legal_actions(game, seat) if listed else ()


def why_illegal(game: AnyGame, seat: int | None, action: Action) -> Violation | None:
    """Say why *seat* may not take *action* now, or return None if it may.

    >>> print(why_illegal(pr.deal(pr.new_game(pr.BIG_MIKE)), 2, pr.Pass()))
    It is not your turn: wait for seat 1.
    """
    if not _is_to_act(game, seat) or game.turn is None:
        _check_action(action, game.rules.deck)
        return _why_not_now(game, check_viewer(seat, game.rules))
    phase = game._flow.phases[game._deal.phase]
    if type(action) not in phase.actions:
        violation = out_of_phase(phase.wanted(game._deal))
    elif refusal := phase.why_not(game._deal, game.turn, action):
        violation = refusal
    else:
        return None
    _check_action(action, game.rules.deck)
    return evolve(violation, allowed=tuple(map(str, listed_actions(game, game.turn))))


def _why_not_now(game: AnyGame, seat: int | None) -> Violation:
    """Refuse a seat whose turn it is not."""
    if game.turn is None:
        return _GAME_OVER if game.result else _NOT_DEALT
    return game._flow.why_wait(seat, game._deal) or not_your_turn(game.turn, Voice())


def apply(game: GameT, seat: int | None, action: Action) -> GameT:
    """Return the game after *seat* takes *action*, or raise :class:`IllegalAction`.

    Whatever follows without a choice is done too, such as sticking the dealer, showing meld,
    drawing from the stock, scoring the deal and ending the game.

    >>> apply(pr.deal(pr.new_game(pr.BIG_MIKE)), 1, pr.Bid(52))
    <Game at step 2: auction, seat 2 to act, scores (0, 0)>
    """
    if violation := why_illegal(game, seat, action):
        raise IllegalAction(violation)
    assert game.turn is not None
    flow, ledger, before, log = game._flow, game._ledger, game._deal, (game._log, action)
    after = flow.phases[before.phase].after(before, game.turn, action)
    if after.turn is None:  # the phase is over
        after = flow.move_on(after)
    if after.turn is None:  # and so is the deal
        score, standing, result = flow.settle(after, ledger.standing)
        checks.within_score_limit(standing.scores)
        ledger = ledger.adding(ledger.unfinished(log)._replace(score=score, after=standing), result)
    return type(game)(game.rules, ledger, after, log, before, game.step + 1, after.turn)


def resign(game: GameT, seat: int) -> GameT:
    """Return the game after *seat* gives it up for its team, which any seat may do until the end.

    It takes a step, and leaves any unfinished deal as it stands, with no score. Of the other teams
    the one that is ahead wins, or if two are level it is a draw.

    >>> print(resign(pr.new_game(pr.BIG_MIKE), 2).result)
    Seat 2 resigns, and team 1 wins the game.
    """
    check_game(game)
    seat = check_seat(seat, game.rules)
    if game.result:
        raise IllegalAction(_GAME_OVER)
    winner = alone_ahead(game.scores, without=seat % game.rules.teams)
    result = GameResult(winner, "resigned", seat=seat)
    ledger = game._ledger._replace(result=result, resigned=seat)  # end.resign
    return evolve(game, ledger=ledger, step=game.step + 1, turn=None)


def _wrong_time(code: str, message: str) -> Violation:
    """Each action has its phase, and the cards are dealt only between deals."""
    return Violation(code, "turn.phase", message)


def out_of_phase(wanted: str) -> Violation:
    return _wrong_time("wrong_phase", f"You cannot do that now: you must {wanted}.")


_NOT_DEALT = _wrong_time("not_dealt", "No deal is in progress: wait for the cards.")
_IN_PROGRESS = _wrong_time("deal_in_progress", "The cards are already out: finish this deal first.")
_GAME_OVER = _wrong_time("game_over", "The game is over.")


def _check_action(action: Action, deck: Hand) -> None:
    """Raise InvalidInput for a malformed action. Only refused actions need this check."""
    if type(action) not in KINDS:
        hint = "; read text with parse_action" if isinstance(action, str) else ""
        raise InvalidInput(
            f"action must be an Action, such as Play, not {checks.show(action)}{hint}"
        )
    check_in_deck(Hand(cards_in(action)), deck)
