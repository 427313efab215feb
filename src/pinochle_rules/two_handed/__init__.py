"""Two-handed Pinochle: no auction, a stock to draw from, and melds declared one at a time.

Its verbs mean what they mean in :mod:`pinochle_rules`, which also has the cards, ``Play``,
``Declare`` and ``Phase``.

>>> from pinochle_rules import two_handed
>>> game = two_handed.deal(two_handed.new_game(), seed=1)
>>> two_handed.apply(game, 1, two_handed.legal_actions(game, 1)[0])
<Game at step 2: play, seat 0 to act, scores (0, 0)>
"""

from pinochle_rules.engine.actions import DeclareOut, Dix
from pinochle_rules.engine.game import view_for
from pinochle_rules.engine.history import events_for, rewind
from pinochle_rules.engine.moves import apply, deal, legal_actions, resign, why_illegal
from pinochle_rules.engine.notation import parse_action
from pinochle_rules.formats.records import dumps
from pinochle_rules.two_handed.ending import game_result
from pinochle_rules.two_handed.events import CardDrawn, DealScored, DixScored, Melded, TrumpTurned
from pinochle_rules.two_handed.game import Game, new_game
from pinochle_rules.two_handed.melding import score_meld, why_illegal_meld
from pinochle_rules.two_handed.options import CLASSIC, Prices, Rules
from pinochle_rules.two_handed.player import advise, choose_action, sample_game
from pinochle_rules.two_handed.playing import legal_plays, why_illegal_play
from pinochle_rules.two_handed.saving import load_rules, loads, parse_rules
from pinochle_rules.two_handed.scoring import DealScore, count_counters, round_trick_points
from pinochle_rules.two_handed.view import View

__all__ = [
    "CLASSIC",
    "CardDrawn",
    "DealScore",
    "DealScored",
    "DeclareOut",
    "Dix",
    "DixScored",
    "Game",
    "Melded",
    "Prices",
    "Rules",
    "TrumpTurned",
    "View",
    "advise",
    "apply",
    "choose_action",
    "count_counters",
    "deal",
    "dumps",
    "events_for",
    "game_result",
    "legal_actions",
    "legal_plays",
    "load_rules",
    "loads",
    "new_game",
    "parse_action",
    "parse_rules",
    "resign",
    "rewind",
    "round_trick_points",
    "sample_game",
    "score_meld",
    "view_for",
    "why_illegal",
    "why_illegal_meld",
    "why_illegal_play",
]
