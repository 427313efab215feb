"""Computer players' tools. Each works from a view or a hand, so none of them can cheat."""

from pinochle_rules.auction.player import advise, choose_action
from pinochle_rules.auction.player.guessing.sampling import sample_game
from pinochle_rules.auction.player.signals import meld_signal, meld_signalled
from pinochle_rules.auction.player.valuing import best_trump
from pinochle_rules.search.advice import Advice

__all__ = [
    "Advice",
    "advise",
    "best_trump",
    "choose_action",
    "meld_signal",
    "meld_signalled",
    "sample_game",
]
