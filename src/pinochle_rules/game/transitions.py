"""From one state to the next: a checked action, and the play of a card."""

from pinochle_rules.cards.card import Card
from pinochle_rules.cards.packed import remove
from pinochle_rules.errors import IllegalAction
from pinochle_rules.game import opening, settling
from pinochle_rules.game.actions import Action, Play
from pinochle_rules.game.legality import why_illegal
from pinochle_rules.game.state import Game, game_at
from pinochle_rules.rules.seats import SEATS, left_of
from pinochle_rules.rules.tricks import Trick

_LEFT_OF = tuple(map(left_of, range(SEATS)))


def apply(game: Game, seat: int | None, action: Action) -> Game:
    """Return the game after *seat* takes *action*, or raise :class:`IllegalAction`.

    Whatever follows without a choice is done too: sticking the dealer, showing meld, scoring the
    deal and ending the game.
    """
    # Most actions are cards from the very set that legal_actions lists and why_illegal allows.
    if (
        type(action) is Play
        and type(game) is Game
        and seat is game.turn is not None
        and game._playable & action.card._bit
    ):
        return _play(game, game.turn, action.card)

    if violation := why_illegal(game, seat, action):
        raise IllegalAction(violation)
    assert game.turn is not None  # it equals seat, and is sure to be a plain int
    if type(action) is Play:
        return _play(game, game.turn, action.card)
    return opening.act(game, game.turn, action)


def _play(game: Game, seat: int, card: Card) -> Game:
    assert game._standing is not None
    changing = [*game._hands]
    changing[seat] = remove(changing[seat], card)
    hands, standing = tuple(changing), game._standing[card]
    tricks, trick, turn = game.tricks, game.trick + (card,), _LEFT_OF[seat]
    if len(trick) == SEATS:
        _, winning = standing.cards
        leader, turn = turn, left_of(turn, trick.index(winning))
        tricks, trick, standing = tricks + (Trick(leader, trick, turn),), (), standing.cleared
        if not hands[turn]:
            return settling.settle_played(game_at(game._stage, hands, turn, tricks))
    return game_at(
        game._stage, hands, turn, tricks, trick, standing, standing.playable(hands[turn])
    )
