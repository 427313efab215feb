"""score.formulas: a table's formula replaces what a team would have scored for a deal."""

from functools import lru_cache

from attrs import evolve

from pinochle_rules import checks
from pinochle_rules.auction.deal_score import DealScore
from pinochle_rules.auction.formulas import UNPLAYED, parse
from pinochle_rules.auction.formulas_outcome import Outcome
from pinochle_rules.auction.options import RuleSet
from pinochle_rules.auction.trump import melds_without_trump

_parsed = lru_cache(maxsize=64)(parse)


def formula_for(outcome: Outcome | str, role: str, rules: RuleSet) -> str | None:
    """Return a role's own formula or, for a bid that is lost unplayed, its formula for a set."""
    formula: str | None = rules.formulas.get(str(outcome), {}).get(role)
    if formula is None and str(outcome) in UNPLAYED:
        return formula_for(Outcome.SET, role, rules)
    return formula


def by_formula(line: DealScore, rules: RuleSet, offenders: int | None = None) -> DealScore:
    """Rescore each team whose role has a formula. The last note stays last."""
    if not rules.formulas:
        return line
    scores, notes = [*line.scores], []
    nobody_melds = line.outcome is Outcome.NO_MARRIAGE and not melds_without_trump(rules)
    for team, kept in enumerate(line.teams):
        role = {line.bidding_team: "bidders", offenders: "offenders"}.get(team, "defenders")
        if formula := formula_for(line.outcome, role, rules):
            meld, tricks = 0 if nobody_melds else kept.meld, kept.counters + kept.last_trick
            value = _parsed(formula, role).value
            scores[team] = value(total=kept.total, bid=line.bid, meld=meld, tricks=tricks)
            aside = ", in which unshown meld is 0" * (nobody_melds and "meld" in formula)
            notes.append(f"Team {team} scores {scores[team]}, by the formula {formula}{aside}.")
    checks.within_score_limit(scores)
    return evolve(line, scores=tuple(scores), notes=(*line.notes[:-1], *notes, line.notes[-1]))
