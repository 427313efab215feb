"""Deals that end before the first card is led."""

from collections.abc import Sequence

from pinochle_rules import checks
from pinochle_rules.auction.deal_score import DealScore, TeamScore
from pinochle_rules.auction.deal_state import Deal, Stage
from pinochle_rules.auction.formulas import Outcome
from pinochle_rules.auction.melding import gets_down, melds_in, melds_without_trump, team_meld
from pinochle_rules.auction.options import RuleSet, check_rules
from pinochle_rules.auction.scoring import (
    all_trick_points,
    by_formula,
    cost_of_a_set,
    not_down_note,
    short_of_meld,
)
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
        note = "A meld wins the game outright, so the deal is not scored."
        return DealScore(bid, bidders, outcome, (0,) * len(teams), tuple(teams), (note,))

    notes = []
    for team, held in enumerate(meld):
        if team != bidders:
            teams[team], why = _defenders_score(team, held, outcome, rules)
            notes += why
    reason = _why(outcome, bid, meld[bidders], rules)
    notes.append(f"Team {bidders} bid {bid} and is set: {reason}.")
    cost = cost_of_a_set(bid, rules, played=False)
    scores = tuple(-cost if team == bidders else score.total for team, score in enumerate(teams))
    return by_formula(DealScore(bid, bidders, outcome, scores, tuple(teams), tuple(notes)), rules)


def _defenders_score(
    team: int, meld: int, outcome: Outcome, rules: RuleSet
) -> tuple[TeamScore, list[str]]:
    nobody_melds = outcome is Outcome.NO_MARRIAGE and not melds_without_trump(rules)
    bonus = 0 if nobody_melds else rules.unplayed_bonus
    if nobody_melds or not rules.unplayed_meld:
        note = f"Team {team} loses its meld: the deal was not played."
    elif not gets_down(meld, rules):
        note = not_down_note(team, meld, rules)
    else:
        return TeamScore(meld, bonus=bonus), []
    return TeamScore(meld, bonus=bonus, meld_lost=meld), [note] if meld else []


def _why(outcome: Outcome, bid: int, meld: int, rules: RuleSet) -> str:
    most = meld + all_trick_points(rules)
    if outcome is Outcome.NO_MARRIAGE:
        return "the declarer has no marriage to name trump with"
    if outcome is Outcome.CONCEDED:
        return "the declarer conceded"
    if outcome is Outcome.SHORT_OF_MELD and not gets_down(meld, rules):
        return short_of_meld(meld, rules)
    if outcome is Outcome.UNREACHABLE and most < bid:
        if rules.declare_meld:  # it went by the meld held, which the sheet does not have
            return "all its meld and every trick would not reach that"
        return f"its meld and every trick would come to only {most}"
    return f"the deal was entered as {outcome}, though the meld does not bear that out"


def ended_unplayed(deal: Deal, outcome: Outcome) -> Deal:
    meld = team_meld(deal.facts.melds, deal.rules)
    return deal.ending_in(score_unplayed(deal.bid, deal.bidders, meld, outcome, deal.rules))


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
