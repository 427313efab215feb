"""Checks on what every score sheet states: the bid, who held it, and the meld."""

from collections.abc import Sequence

from pinochle_rules import checks
from pinochle_rules.auction.bidding import stuck_bid
from pinochle_rules.auction.bidding_ladder import may_be_stuck, winning_bids
from pinochle_rules.auction.dealing_seating import check_team
from pinochle_rules.auction.options import RuleSet
from pinochle_rules.auction.options_arguments import check_rules
from pinochle_rules.auction.possible_figures_figures import hands_can_hold
from pinochle_rules.engine.arguments import check_by_team
from pinochle_rules.errors import InvalidInput


def check_contract(
    bid: int, bidding_team: int, meld: Sequence[int], rules: RuleSet, strict: bool
) -> tuple[int, int, tuple[int, ...]]:
    """Return the three as plain numbers. If *strict*, refuse those that no deal could have."""
    check_rules(rules)
    bid = checks.whole_number(bid, "bid", low=1)
    bidders = check_team(bidding_team, rules, "bidding_team")
    meld = check_by_team(meld, rules, "meld")
    if checks.flag(strict, "strict"):
        _check_bid(bid, rules)
        _check_meld(meld, rules)
    return bid, bidders, meld


def _check_meld(meld: Sequence[int], rules: RuleSet) -> None:
    for team, held in enumerate(meld):
        if not hands_can_hold(held, rules):
            raise InvalidInput(
                f"meld is {held} for team {team}, but no hands could hold that under these rules "
                "(if you price meld yourself, use strict=False)"
            )


def _check_bid(bid: int, rules: RuleSet) -> None:
    contracts = winning_bids(rules)
    if may_be_stuck(rules):
        contracts = (stuck_bid(rules), *contracts)
    if bid in contracts:
        return
    below = [each for each in contracts if each < bid]
    above = [each for each in contracts if each > bid]
    raise InvalidInput(
        f"bid is {bid}, but no auction under these rules ends on that: the nearest is "
        f"{checks.either(below[-1:] + above[:1])} (if you run your own auction, use strict=False)"
    )
