"""Checks that arguments make sense under a rule set, before any rule is asked."""

from collections.abc import Sequence

from pinochle_rules import checks
from pinochle_rules.auction.options import RuleSet
from pinochle_rules.cards.card import Card
from pinochle_rules.cards.hand import Hand
from pinochle_rules.engine.arguments import check_in_deck
from pinochle_rules.errors import InvalidInput


def check_rules(rules: RuleSet) -> None:
    if type(rules) is not RuleSet:
        if isinstance(rules, str):
            raise InvalidInput("rules must be a RuleSet, not text; use PRESETS[name] or load_rules")
        checks.instance(rules, RuleSet, "rules")


def check_hand(hand: Hand, rules: RuleSet, beside: Sequence[Card] = ()) -> None:
    """Refuse a hand that, with the cards *beside* it, could not come from the rules' deck."""
    check_rules(rules)
    check_in_deck(hand, rules.deck, beside)
