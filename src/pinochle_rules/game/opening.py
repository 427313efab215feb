"""A deal up to its first lead. Steps that leave no choice follow at once."""

from pinochle_rules.cards.card import Suit
from pinochle_rules.game import settling
from pinochle_rules.game.actions import Action, Bid, Concede, Give, NameTrump
from pinochle_rules.game.state import Game, Phase, Stage, game_at, pack
from pinochle_rules.rules import bidding, exchange
from pinochle_rules.rules.deal_score import Outcome
from pinochle_rules.rules.ending import result_by_meld
from pinochle_rules.rules.meld import count_meld
from pinochle_rules.rules.meld_prices import prices_for
from pinochle_rules.rules.seats import team
from pinochle_rules.rules.trick_table import before_the_lead
from pinochle_rules.rules.trump import legal_trumps
from pinochle_rules.rules.unplayed import lost_before_the_lead


def act(game: Game, seat: int, action: Action) -> Game:
    """Take a legal action that is not the play of a card."""
    stage = game._stage
    actions = (*stage.actions, action)
    if type(action) is NameTrump:
        return _exchange_or_meld(stage, actions, action.suit, ())
    if type(action) is Give:
        return _exchange_or_meld(stage, actions, stage.trump, (*stage.gifts, action.cards))
    if type(action) is Concede:
        conceded = game_at(stage._replace(actions=actions), game._hands, seat)
        return settling.settle_unplayed(conceded, Outcome.CONCEDED)

    ledger, dealt = stage.ledger, stage.dealt
    call = action.amount if type(action) is Bid else None
    auction = bidding.after_call(stage.auction, seat, call, ledger.rules)
    if auction.declarer is None:
        return game_at(
            Stage(ledger, stage.phase, dealt, auction, actions), game._hands, auction.turn
        )

    won = game_at(
        Stage(ledger, Phase.TRUMP, dealt, auction, actions), game._hands, auction.declarer
    )
    if legal_trumps(dealt[auction.declarer], ledger.rules):
        return won
    if ledger.rules.no_marriage == "set_after_meld":
        return _exchange_or_meld(won._stage, actions, None, ())
    return settling.settle_unplayed(won, Outcome.NO_MARRIAGE)


def _exchange_or_meld(
    before: Stage, actions: tuple[Action, ...], trump: Suit | None, gifts: tuple[exchange.Gift, ...]
) -> Game:
    """Ask for the next gift or, if none is due, show the meld. With no trump, none is."""
    ledger, dealt, auction = before.ledger, before.dealt, before.auction
    declarer, _ = settling.contract(before)
    hands = exchange.hands_after(dealt, gifts, declarer, ledger.rules) if gifts else dealt
    if trump and (waiting := exchange.givers(declarer, ledger.rules)[len(gifts) :]):
        stage = Stage(ledger, Phase.EXCHANGE, dealt, auction, actions, trump, gifts)
        return game_at(stage, pack(hands), waiting[0])
    prices = prices_for(ledger.rules)
    melds = tuple([count_meld(hand, trump, prices) for hand in hands])
    return _after_meld(
        Stage(ledger, Phase.PLAY, dealt, auction, actions, trump, gifts, melds), pack(hands)
    )


def _after_meld(stage: Stage, hands: tuple[int, ...]) -> Game:
    """Give the declarer the lead, unless the meld has already decided the deal."""
    rules = stage.ledger.rules
    declarer, bid = settling.contract(stage)
    shown = game_at(stage, hands, declarer)
    if result := result_by_meld(stage.melds, team(declarer)):
        return settling.settle_unplayed(shown, Outcome.WINNING_MELD, result)
    if stage.trump is None:
        return settling.settle_unplayed(shown, Outcome.NO_MARRIAGE)
    if lost := lost_before_the_lead(bid, settling.meld_by_team(stage)[team(declarer)], rules):
        return settling.settle_unplayed(shown, lost)
    standing = before_the_lead(stage.trump, rules)
    return game_at(stage, hands, declarer, (), (), standing, standing.playable(hands[declarer]))
