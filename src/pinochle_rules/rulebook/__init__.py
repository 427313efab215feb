"""The rules in words: one text, from which come the general rulebook and each table's sheet."""

from pinochle_rules.rulebook.clauses import Paragraph
from pinochle_rules.rulebook.sheet import RuleSheet, load_rule_sheet, rule_sheet

__all__ = ["Paragraph", "RuleSheet", "load_rule_sheet", "rule_sheet"]
