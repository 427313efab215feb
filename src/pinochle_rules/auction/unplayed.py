"""Deals that end before the first card is led."""

from collections.abc import Sequence

from pinochle_rules import checks
from pinochle_rules.auction.bidding import stuck_bid
from pinochle_rules.auction.bidding_ladder import may_be_stuck
from pinochle_rules.auction.deal_score import BID_MADE, DealScore, TeamScore
from pinochle_rules.auction.formulas_outcome import Outcome
from pinochle_rules.auction.melding import gets_down
from pinochle_rules.auction.options import RuleSet
from pinochle_rules.auction.options_arguments import check_rules
from pinochle_rules.auction.possible_figures_figures import has_winning_meld
from pinochle_rules.auction.score_sheet_contract import check_contract
from pinochle_rules.auction.scoring_by_formula import by_formula
from pinochle_rules.auction.scoring_points import (
    all_trick_points,
    cost_of_a_set,
    not_down_note,
    short_of_meld,
)
from pinochle_rules.auction.trump import melds_without_trump
from pinochle_rules.errors import InvalidInput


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


def score_unplayed_deal(
    *,
    bid: int,
    bidding_team: int,
    meld: Sequence[int],
    outcome: Outcome,
    rules: RuleSet,
    strict: bool = True,
) -> DealScore:
    """Score a deal that ended in *outcome* before the lead. *meld* is as held, by team.

    *strict* is as in :func:`score_deal`, and also refuses an *outcome* that the rules or the
    figures rule out. After a winning meld the game is over and its holder has won, which the
    scores, and so :func:`game_result`, cannot show.

    >>> score_unplayed_deal(
    ...     bid=60, bidding_team=0, meld=(22, 30), outcome=Outcome.CONCEDED, rules=pr.TWENTY_TWENTY
    ... ).scores
    (-60, 30)
    """
    bid, bidders, meld = check_contract(bid, bidding_team, meld, rules, strict)
    if checks.instance(outcome, Outcome, "outcome") is Outcome.RENEGE:
        raise InvalidInput(f"outcome {outcome!r} is that of a played deal: use score_renege")
    if outcome in (*BID_MADE, Outcome.SET, Outcome.MOON_SET):
        raise InvalidInput(f"outcome {outcome!r} is that of a played deal: use score_deal")
    if strict and (reason := why_not_outcome(outcome, bid, meld[bidders], rules)):
        raise InvalidInput(f"outcome is {outcome}, but {reason}")
    return score_unplayed(bid, bidders, meld, outcome, rules)


def may_lack_marriage(rules: RuleSet) -> bool:
    """Say whether a declarer who needs a marriage for trump can be without one."""
    return rules.trump_needs_marriage and (may_be_stuck(rules) or not rules.bid_needs_marriage)


def ways_to_lose_unplayed(rules: RuleSet) -> set[Outcome]:
    """Return the ways in which these rules let the bidders be set before the lead."""
    possible = {
        Outcome.NO_MARRIAGE: may_lack_marriage(rules) and rules.no_marriage != "any_suit",
        Outcome.SHORT_OF_MELD: rules.min_meld > 0 and rules.short_of_meld == "unplayed",
        Outcome.UNREACHABLE: rules.set_if_unreachable,
        Outcome.CONCEDED: rules.concede != "never",
    }
    return {outcome for outcome, can in possible.items() if can}


def why_not_outcome(outcome: Outcome, bid: int, meld: int, rules: RuleSet) -> str | None:
    """Say why a deal in which the bidders have *meld* cannot have ended unplayed in that way."""
    if outcome is Outcome.WINNING_MELD:
        return None if has_winning_meld(rules) else "no meld wins the game under these rules"
    if outcome not in ways_to_lose_unplayed(rules):
        return "no deal ends that way under these rules"
    if outcome is Outcome.NO_MARRIAGE:
        if rules.bid_needs_marriage and bid != stuck_bid(rules):
            return f"it takes a marriage to bid {bid}"
        return None
    # The meld does not bear on an early concession, and meld declared may not be all that was held.
    if rules.declare_meld or (outcome is Outcome.CONCEDED and rules.concede_early):
        return None
    lost = lost_before_the_lead(bid, meld, rules)
    if lost is outcome or (lost is None and outcome is Outcome.CONCEDED):
        return None
    verdict = f"ends the deal as {lost}" if lost else "is enough to play on"
    return f"{meld} meld on a bid of {bid} {verdict}"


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
