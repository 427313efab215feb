"""Scoring the deal in progress, and writing it into the ledger."""

from pinochle_rules.cards.card import Card
from pinochle_rules.game.state import Game, Ledger, Phase, Stage, game_at, log_of_deal
from pinochle_rules.rules.deal_score import DealScore, Outcome
from pinochle_rules.rules.ending import GameResult, result_after_deal
from pinochle_rules.rules.scoring import card_points, score_played
from pinochle_rules.rules.seats import TEAMS, left_of, team
from pinochle_rules.rules.unplayed import score_unplayed_deal


def contract(stage: Stage) -> tuple[int, int]:
    """Return the declarer and the bid, once the auction is over."""
    declarer, bid = stage.auction.declarer, stage.auction.high_bid
    assert declarer is not None
    assert bid is not None
    return declarer, bid


def meld_by_team(stage: Stage) -> list[int]:
    totals = [0] * TEAMS
    for seat, melds in enumerate(stage.melds):
        totals[team(seat)] += melds.total
    return totals


def settle_played(game: Game) -> Game:
    declarer, bid = contract(game._stage)
    rules = game.rules
    taken: list[list[Card]] = [[] for _ in range(TEAMS)]
    for trick in game.tricks:
        taken[team(trick.winner)] += trick.cards
    counters = [card_points(cards, rules) for cards in taken]
    meld, last_trick_team = meld_by_team(game._stage), team(game.tricks[-1].winner)
    return _settle(game, score_played(bid, team(declarer), meld, counters, last_trick_team, rules))


def settle_unplayed(game: Game, outcome: Outcome, result: GameResult | None = None) -> Game:
    declarer, bid = contract(game._stage)
    meld = meld_by_team(game._stage)
    score = score_unplayed_deal(
        bid=bid, bidding_team=team(declarer), meld=meld, outcome=outcome, rules=game.rules
    )
    return _settle(game, score, result)


def _settle(game: Game, score: DealScore, result: GameResult | None = None) -> Game:
    before, log = game._stage.ledger, log_of_deal(game)
    scores = tuple([old + new for old, new in zip(before.scores, score.scores, strict=True)])
    deals_played = before.deals_played + 1
    result = result or result_after_deal(scores, score.bidding_team, deals_played, before.rules)
    ledger = Ledger(
        rules=before.rules,
        dealer=left_of(before.dealer),
        scores=scores,
        deals_played=deals_played,
        step=game.step,
        history=before.history + (log,),
        score_sheet=before.score_sheet + (score,),
        result=result,
    )
    stage = game._stage._replace(ledger=ledger, phase=Phase.OVER if result else Phase.DEAL)
    return game_at(stage, game._hands, None, game.tricks)
