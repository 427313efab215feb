"""What can happen at a table, where that depends on more than one option."""

from collections.abc import Callable, Iterable, Mapping

from pinochle_rules.auction.bidding import all_may_pass, may_be_stuck
from pinochle_rules.auction.dealing import hand_size
from pinochle_rules.auction.formulas import Outcome
from pinochle_rules.auction.options import RuleSet
from pinochle_rules.auction.score_sheet import may_lack_marriage, ways_to_lose_unplayed
from pinochle_rules.auction.scoring import formula_for
from pinochle_rules.engine.melds import CLASS_OF, MeldClass
from pinochle_rules.rulebook.price_list import prices_in_play


def _throws_in(rules: RuleSet) -> bool:
    return bool(rules.misdeal_nines) or (all_may_pass(rules) and not may_be_stuck(rules))


def _lost_for_no_marriage(rules: RuleSet) -> bool:
    return Outcome.NO_MARRIAGE in ways_to_lose_unplayed(rules)


def _concedes_early(rules: RuleSet) -> bool:
    return rules.concede_early and rules.concede != "never"


def unplayed(rules: RuleSet) -> set[str]:
    """Return the ways in which a deal can end before the lead."""
    return {str(outcome) for outcome in ways_to_lose_unplayed(rules)}


def played(rules: RuleSet) -> set[str]:
    """Return the other ways in which it can end."""
    return {"made", "set", "renege", *["moon_made", "moon_set"] * bool(rules.moon_points)}


def _formulas(rules: RuleSet, role: str, outcomes: Iterable[str]) -> list[str]:
    """Return a role's formula for each outcome, or "" where it has the usual score."""
    return [formula_for(outcome, role, rules) or "" for outcome in outcomes]


def _plays(meld_class: MeldClass) -> Callable[[RuleSet], bool]:
    return lambda rules: any(CLASS_OF[kind] == meld_class for kind in prices_in_play(rules))


FACTS: Mapping[str, Callable[[RuleSet], bool]] = {
    "partners": lambda rules: rules.players > rules.teams,
    "several_defenders": lambda rules: rules.teams > 2,
    "short_round": lambda rules: hand_size(rules) % rules.packet > 0,
    "all_may_pass": all_may_pass,
    "may_be_stuck": may_be_stuck,
    "throws_in": _throws_in,
    "may_lack_marriage": may_lack_marriage,
    "melds_without_trump": lambda rules: (
        _concedes_early(rules)
        or (may_lack_marriage(rules) and rules.no_marriage == "set_after_meld")
    ),
    "lost_for_no_marriage": _lost_for_no_marriage,
    "ends_without_trump": lambda rules: _concedes_early(rules) or _lost_for_no_marriage(rules),
    "meld_can_lose_the_deal": lambda rules: bool(
        unplayed(rules) & {"short_of_meld", "unreachable"}
    ),
    "runs": lambda rules: any(kind.startswith("run") for kind in prices_in_play(rules)),
    "pinochles": _plays("pinochle"),
    "arounds": _plays("around"),
    "bonuses": _plays("bonus"),
    "winning_meld": lambda rules: any("win" in row for row in prices_in_play(rules).values()),
    "unplayed_deals": lambda rules: bool(unplayed(rules)),
    "played_formulas": lambda rules: bool(played(rules) & rules.formulas.keys()),
    "unplayed_formulas": lambda rules: any(
        any(_formulas(rules, role, unplayed(rules))) for role in ("bidders", "defenders")
    ),
    "usual_unplayed_bidders": lambda rules: "" in _formulas(rules, "bidders", unplayed(rules)),
    "usual_unplayed_defenders": lambda rules: "" in _formulas(rules, "defenders", unplayed(rules)),
    "unplayed_bidders_total": lambda rules: any(
        "total" in each for each in _formulas(rules, "bidders", unplayed(rules))
    ),
    "unplayed_totals": lambda rules: any(
        not each or "total" in each for each in _formulas(rules, "defenders", unplayed(rules))
    ),
    "usual_moon": lambda rules: any(
        "" in _formulas(rules, role, ("moon_made", "moon_set")) for role in ("bidders", "defenders")
    ),
    "saving": lambda rules: rules.save_points > 0 or rules.save_needs_trick,
}
