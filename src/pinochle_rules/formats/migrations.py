"""What older formats meant, put in today's terms. Format 4 changed three things.

- A formula for a set now reaches the bids that are lost unplayed.
- Two-handed trick points that are counted in ones are no longer rounded unless the rules say so.
- A two-handed target now rises for as long as both players have reached it, not just once.
"""

from typing import Any, Final

from attrs import evolve

from pinochle_rules.auction.formulas import UNPLAYED, Formula
from pinochle_rules.auction.options import RuleSet
from pinochle_rules.auction.scoring import by_formula, cost_of_a_set
from pinochle_rules.engine.game import GameT
from pinochle_rules.engine.history import entries_of, with_standing
from pinochle_rules.two_handed.options import Unsaid

VERSION: Final = 4
"""The format in which saved games and rule files are written."""


def migrated_rules(rules: Any, version: int) -> Any:
    """Return rules that score today as these did in format *version*."""
    if version >= 4:
        return rules
    if isinstance(rules, RuleSet):
        return _with_usual_unplayed_scores(rules)
    return evolve(rules, round_up_from=7) if isinstance(rules.round_up_from, Unsaid) else rules


def _with_usual_unplayed_scores(rules: RuleSet) -> RuleSet:
    """Write the usual score as a formula wherever the one for a set would take its place."""
    bids_lost = cost_of_a_set(1, rules, played=False)
    usual = {"bidders": str(Formula(bid=-bids_lost)), "defenders": "total"}
    kept = {role: usual[role] for role in rules.formulas.get("set", {})}
    unplayed = {outcome: {**kept, **rules.formulas.get(outcome, {})} for outcome in UNPLAYED}
    return evolve(rules, formulas={**rules.formulas, **unplayed})


def migrated_view(view: Any) -> Any:
    """A view states no format, but an unplayed deal on its score sheet can show that it is old."""
    if not (isinstance(view.rules, RuleSet) and "set" in view.rules.formulas):
        return view

    def fits(rules: RuleSet) -> bool:
        return all(
            by_formula(line, rules).scores == line.scores
            for line in view.score_sheet
            if str(line.outcome) in UNPLAYED
        )

    older = _with_usual_unplayed_scores(view.rules)
    return evolve(view, rules=older) if not fits(view.rules) and fits(older) else view


def settled_as_recorded(game: GameT, recorded: Any, version: int) -> GameT:
    """Leave the target where it was left when the *recorded* deal, just replayed, was played."""
    if version < 4 or getattr(recorded, "raised_once", False):
        return with_target_raised_once(game)
    return game


def with_target_raised_once(game: GameT) -> GameT:
    """Take back all but the first of the raises that the latest deal brought, if it brought any."""
    entry = entries_of(game)[-1]
    if entry.after is None or entry.after.target == entry.before.target:
        return game
    target = entry.before.target + game.rules.raise_target  # type: ignore
    return with_standing(game, entry.after._replace(target=target))
