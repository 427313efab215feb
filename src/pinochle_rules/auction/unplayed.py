"""Deals that end before the first card is led."""

from collections.abc import Sequence

from pinochle_rules import checks
from pinochle_rules.auction.deal_score import DealScore, TeamScore
from pinochle_rules.auction.deal_state import Deal, Stage
from pinochle_rules.auction.formulas import Outcome
from pinochle_rules.auction.melding import gets_down, melds_in, team_meld
from pinochle_rules.auction.options import RuleSet, check_rules
from pinochle_rules.auction.score_words import notes_on
from pinochle_rules.auction.scoring import all_trick_points, by_formula, cost_of_a_set, nobody_melds
from pinochle_rules.errors import Violation


def unplayed_outcome(bid: int, bidders_meld: int, rules: RuleSet) -> Outcome | None:
    """Say how the bidders lose before the lead, given their meld, or return None to play on.

    >>> unplayed_outcome(50, 19, pr.YACHT_CLUB)
    Outcome.SHORT_OF_MELD
    """
    check_rules(rules)
    bid = checks.whole_number(bid, "bid", low=1)
    return lost_before_the_lead(bid, checks.whole_number(bidders_meld, "bidders_meld"), rules)


def lost_before_the_lead(bid: int, meld: int, rules: RuleSet) -> Outcome | None:
    if not gets_down(meld, rules) and rules.short_of_meld == "unplayed":  # unplayed.min_meld
        return Outcome.SHORT_OF_MELD
    if rules.set_if_unreachable and meld + all_trick_points(rules) < bid:  # unplayed.unreachable
        return Outcome.UNREACHABLE
    return None


def why_not_concede(
    declarer: int, dealer: int, led: bool, moon: bool, rules: RuleSet, wanted: str = "play a card"
) -> Violation | None:
    """Say why the bid may not be given up. *led* tells whether a card has been played."""
    if rules.concede == "never":
        reason = "These rules do not allow conceding"
    elif led:
        reason = "A deal cannot be conceded once the first card is led"
    elif rules.concede == "dealer" and declarer != dealer:
        reason = "Only a declarer who also dealt may concede"
    elif moon:
        reason = "A deal cannot be conceded once you have shot the moon"
    else:
        return None
    return Violation("cannot_concede", "unplayed.concede", f"{reason}: {wanted}.")


def score_unplayed(
    bid: int, bidders: int, meld: Sequence[int], outcome: Outcome, rules: RuleSet
) -> DealScore:
    """unplayed.score: the bidders are set, and the rules say what the defenders get."""
    teams = [TeamScore(held, meld_lost=held) for held in meld]
    if outcome is Outcome.WINNING_MELD:
        return DealScore(bid, bidders, outcome, (0,) * len(teams), tuple(teams))

    for team, held in enumerate(meld):
        if team != bidders and not nobody_melds(outcome, rules):
            counts = rules.unplayed_meld and gets_down(held, rules)
            teams[team] = TeamScore(
                held, bonus=rules.unplayed_bonus, meld_lost=0 if counts else held
            )
    cost = cost_of_a_set(bid, rules, played=False)
    scores = tuple(-cost if team == bidders else score.total for team, score in enumerate(teams))
    return by_formula(DealScore(bid, bidders, outcome, scores, tuple(teams)), rules)


def ended_unplayed(deal: Deal, outcome: Outcome) -> Deal:
    meld = team_meld(deal.facts.melds, deal.rules)
    line = score_unplayed(deal.bid, deal.bidders, meld, outcome, deal.rules)
    return deal.ending_in(line, notes_on(line, deal.rules))


class UnplayedPhase(Stage):
    """Once any meld is shown, the deal ends here if there is nothing left to play for."""

    def begin(self, deal: Deal) -> Deal:
        outcome = _outcome_before_the_lead(deal)
        return ended_unplayed(deal, outcome) if outcome else deal


def _outcome_before_the_lead(deal: Deal) -> Outcome | None:
    if deal.facts.result:
        return Outcome.WINNING_MELD
    if deal.facts.conceded_early:
        return Outcome.CONCEDED
    if deal.facts.trump is None:
        return Outcome.NO_MARRIAGE
    # meld.declare: whether the deal is lost already goes by the meld held, not the meld shown.
    held = melds_in(deal.hands, deal) if deal.rules.declare_meld else deal.facts.melds
    return lost_before_the_lead(deal.bid, team_meld(held, deal.rules)[deal.bidders], deal.rules)
