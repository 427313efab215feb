"""From one state to the next. Steps that leave no choice follow at once."""

from attrs import evolve

from pinochle_rules.cards import packed
from pinochle_rules.cards.card import Card
from pinochle_rules.cards.hand import Hand
from pinochle_rules.errors import IllegalAction
from pinochle_rules.game import settling
from pinochle_rules.game.actions import Action, Bid, Concede, Give, NameTrump, Play
from pinochle_rules.game.legality import why_illegal
from pinochle_rules.game.state import Game, Phase, Stage
from pinochle_rules.rules import bidding, exchange
from pinochle_rules.rules.deal_score import Outcome
from pinochle_rules.rules.ending import result_by_meld
from pinochle_rules.rules.meld import count_meld
from pinochle_rules.rules.meld_prices import prices_for
from pinochle_rules.rules.seats import SEATS, left_of, team
from pinochle_rules.rules.trick_table import before_the_lead
from pinochle_rules.rules.tricks import Trick
from pinochle_rules.rules.trump import legal_trumps
from pinochle_rules.rules.unplayed import unplayed_outcome


def apply(game: Game, seat: int | None, action: Action) -> Game:
    """Return the game after *seat* takes *action*, or raise :class:`IllegalAction`.

    Whatever follows without a choice is done too: sticking the dealer, showing meld, scoring the
    deal and ending the game.
    """
    if violation := why_illegal(game, seat, action):
        raise IllegalAction(violation)
    turn = game.turn  # equal to seat, and sure to be a plain int
    assert turn is not None
    if type(action) is Play:
        return _play(game, turn, action.card)

    stage = game._stage
    actions = (*stage.actions, action)
    match action:
        case NameTrump(suit):
            return _exchange(evolve(stage, actions=actions, trump=suit))
        case Give(cards):
            return _exchange(evolve(stage, actions=actions, gifts=(*stage.gifts, cards)))
        case Concede():
            conceded = evolve(game, stage=evolve(stage, actions=actions))
            return settling.settle_unplayed(conceded, Outcome.CONCEDED)
    call = action.amount if isinstance(action, Bid) else None
    return _call(game, actions, bidding.after_call(stage.auction, turn, call, game.rules))


def _call(game: Game, actions: tuple[Action, ...], auction: bidding.Auction) -> Game:
    ledger, dealt, declarer = game._stage.ledger, game._stage.dealt, auction.declarer
    if declarer is None:
        return Game(
            Stage(ledger, Phase.AUCTION, dealt, auction, actions), game._hands, auction.turn
        )

    stage = Stage(ledger, Phase.TRUMP, dealt, auction, actions)
    won = Game(stage, game._hands, declarer)
    if legal_trumps(dealt[declarer], ledger.rules):
        return won
    if ledger.rules.no_marriage == "set_after_meld":
        return _show_meld(stage, dealt)
    return settling.settle_unplayed(won, Outcome.NO_MARRIAGE)


def _exchange(stage: Stage) -> Game:
    """Ask for the next gift, or go on to the meld if none is due."""
    rules = stage.ledger.rules
    declarer, _ = settling.contract(stage)
    hands = exchange.hands_after(stage.dealt, stage.gifts, declarer, rules)
    if waiting := exchange.givers(declarer, rules)[len(stage.gifts) :]:
        return Game(evolve(stage, phase=Phase.EXCHANGE), _pack(hands), waiting[0])
    return _show_meld(stage, hands)


def _show_meld(stage: Stage, hands: tuple[Hand, ...]) -> Game:
    rules, trump = stage.ledger.rules, stage.trump
    declarer, bid = settling.contract(stage)
    prices = prices_for(rules)
    melds = tuple([count_meld(hand, trump, prices) for hand in hands])
    stage = evolve(stage, phase=Phase.PLAY, melds=melds)
    shown = Game(stage, _pack(hands), declarer)

    if result := result_by_meld(melds, team(declarer)):
        return settling.settle_unplayed(shown, Outcome.WINNING_MELD, result)
    if trump is None:
        return settling.settle_unplayed(shown, Outcome.NO_MARRIAGE)
    if lost := unplayed_outcome(bid, settling.meld_by_team(stage)[team(declarer)], rules):
        return settling.settle_unplayed(shown, lost)
    return _lead(stage, shown._hands, declarer, ())


def _pack(hands: tuple[Hand, ...]) -> tuple[int, ...]:
    return tuple([hand._bits for hand in hands])


def _lead(stage: Stage, hands: tuple[int, ...], leader: int, tricks: tuple[Trick, ...]) -> Game:
    assert stage.trump is not None
    standing = before_the_lead(stage.trump, stage.ledger.rules)
    return Game(stage, hands, leader, tricks, (), standing, standing.playable(hands[leader]))


def _play(game: Game, seat: int, card: Card) -> Game:
    assert game._standing is not None
    changing = [*game._hands]
    changing[seat] = packed.remove(changing[seat], card)
    hands, trick, standing = tuple(changing), (*game.trick, card), game._standing[card]
    following = left_of(seat)
    if len(trick) < SEATS:
        playable = standing.playable(hands[following])
        return Game(game._stage, hands, following, game.tricks, trick, standing, playable)

    _, winning = standing.cards
    winner = left_of(following, trick.index(winning))
    tricks = (*game.tricks, Trick(following, trick, winner))
    if hands[winner]:
        return _lead(game._stage, hands, winner, tricks)
    return settling.settle_played(Game(game._stage, hands, winner, tricks))
