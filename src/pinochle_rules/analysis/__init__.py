"""Exact answers: the odds of a hand, and the worth of each card with every hand open.

The methods are explained at the top of hand_counts.py (the odds) and search/solver.py (the cards).
"""

from pinochle_rules.analysis.endings import solve
from pinochle_rules.analysis.odds import holding_odds, meld_odds

__all__ = ["holding_odds", "meld_odds", "solve"]
