"""Exact answers: the odds of a hand, and the worth of each card with every hand open."""

from pinochle_rules.analysis.endings import solve
from pinochle_rules.analysis.odds.holding import holding_odds
from pinochle_rules.analysis.odds.meld import meld_odds

__all__ = ["holding_odds", "meld_odds", "solve"]
