"""What can happen at a table, where that depends on more than one option."""

from collections.abc import Callable, Mapping

from pinochle_rules.common.melds import CLASS_OF, MeldClass
from pinochle_rules.rulebook.price_list import prices_in_play
from pinochle_rules.rules.dealing import hand_size
from pinochle_rules.ruleset.rule_set import RuleSet


def _all_may_pass(rules: RuleSet) -> bool:
    return rules.bid_needs_marriage or not rules.must_open


def _may_be_stuck(rules: RuleSet) -> bool:
    return _all_may_pass(rules) and rules.all_pass in ("stick", "ask_dealer")


def _throws_in(rules: RuleSet) -> bool:
    return bool(rules.misdeal_nines) or (_all_may_pass(rules) and not _may_be_stuck(rules))


def _may_lack_marriage(rules: RuleSet) -> bool:
    return rules.trump_needs_marriage and (_may_be_stuck(rules) or not rules.bid_needs_marriage)


def _unplayed_deals(rules: RuleSet) -> bool:
    return (
        (_may_lack_marriage(rules) and rules.no_marriage != "any_suit")
        or (rules.min_meld > 0 and rules.short_of_meld == "unplayed")
        or rules.set_if_unreachable
        or rules.concede != "never"
    )


def _plays(meld_class: MeldClass) -> Callable[[RuleSet], bool]:
    return lambda rules: any(CLASS_OF[kind] == meld_class for kind in prices_in_play(rules))


FACTS: Mapping[str, Callable[[RuleSet], bool]] = {
    "partners": lambda rules: rules.players > rules.teams,
    "several_defenders": lambda rules: rules.teams > 2,
    "short_round": lambda rules: hand_size(rules) % rules.packet > 0,
    "all_may_pass": _all_may_pass,
    "may_be_stuck": _may_be_stuck,
    "throws_in": _throws_in,
    "may_lack_marriage": _may_lack_marriage,
    "melds_without_trump": lambda rules: (
        _may_lack_marriage(rules) and rules.no_marriage == "set_after_meld"
    ),
    "runs": lambda rules: any(kind.startswith("run") for kind in prices_in_play(rules)),
    "pinochles": _plays("pinochle"),
    "arounds": _plays("around"),
    "bonuses": _plays("bonus"),
    "winning_meld": lambda rules: any("win" in row for row in prices_in_play(rules).values()),
    "unplayed_deals": _unplayed_deals,
    "saving": lambda rules: rules.save_points > 0 or rules.save_needs_trick,
}
