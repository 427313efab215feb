"""Handing a finished deal's figures to the rules of scoring."""

from operator import attrgetter

from attrs import evolve

from pinochle_rules.auction.deal import Deal
from pinochle_rules.auction.deal_score import DealScore
from pinochle_rules.auction.dealing_seating import team
from pinochle_rules.auction.formulas_outcome import Outcome
from pinochle_rules.auction.melding import team_meld
from pinochle_rules.auction.scoring import score_played
from pinochle_rules.auction.scoring_points import team_counters
from pinochle_rules.auction.unplayed import score_unplayed

_winner = attrgetter("winner")


def played_out(deal: Deal) -> Deal:
    rules, settled = deal.rules, deal.settled
    meld = team_meld(settled.melds, rules)
    counters = team_counters(deal.tricks, settled.buried, deal.declarer, rules)
    last = team(deal.tricks[-1].winner, rules)
    takers = [team(seat, rules) for seat in set(map(_winner, deal.tricks))]
    score = score_played(deal.bid, deal.bidders, meld, counters, last, takers, settled.moon, rules)
    return _scored(deal, score)


def unplayed(deal: Deal, outcome: Outcome) -> Deal:
    meld = team_meld(deal.settled.melds, deal.rules)
    score = score_unplayed(deal.bid, deal.bidders, meld, outcome, deal.rules)
    return _scored(deal, score).asking(None)


def _scored(deal: Deal, line: DealScore) -> Deal:
    return deal.noting(score=evolve(line, declarer=deal.declarer, trump=deal.settled.trump))
