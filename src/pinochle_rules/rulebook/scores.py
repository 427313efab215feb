"""A table's formulas, in a player's words."""

from collections.abc import Collection

from pinochle_rules.auction.formulas import ROLES, Formula, parse
from pinochle_rules.auction.melding import melds_without_trump
from pinochle_rules.auction.options import RuleSet
from pinochle_rules.auction.scoring import formula_for

_WHEN = {
    "made": "When the bid is made",
    "set": "When the deal is played and the bid is set",
    "no_marriage": "When the declarer has no marriage",
    "short_of_meld": "When the bidders have too little meld to play",
    "unreachable": "When the bid is out of reach",
    "conceded": "When the declarer concedes",
    "moon_made": "When the moon is made",
    "moon_set": "When the moon fails",
    "renege": "After another team's renege",
}
_WHO = {"bidders": "the bidders score", "defenders": "each defending team scores"}
_FIGURES = {
    "total": "{} total",
    "bid": "the bid",
    "meld": "{} meld",
    "tricks": "{} trick points",
}


def formulas_by_key(rules: RuleSet) -> dict[str, Formula | None]:
    """Return each formula that a table could have, under a key such as ``formulas.set.bidders``."""
    return {
        f"formulas.{outcome}.{role}": (
            parse(text, role) if (text := formula_for(outcome, role, rules)) else None
        )
        for outcome, roles in ROLES.items()
        for role in roles
    }


def own_scores(rules: RuleSet, outcomes: Collection[str]) -> str:
    """Say each formula that the table has for these *outcomes*."""
    said, used, formulas = [], [], formulas_by_key(rules)
    for outcome in filter(outcomes.__contains__, ROLES):
        scores = {}
        for role in ROLES[outcome]:
            if formula := formulas[f"formulas.{outcome}.{role}"]:
                if outcome == "no_marriage" and not melds_without_trump(rules):
                    formula = formula._replace(meld=0)
                scores[role] = _in_words(formula, "their" if role == "bidders" else "its")
                used.append(formula)
        if roles := [f"{_WHO[role]} {scores[role]}" for role in _WHO if role in scores]:
            said.append(f"{_WHEN[outcome]}, {'; and '.join(roles)}.")
        if "offenders" in scores:
            said.append(f"A team that reneges scores {scores['offenders']}.")
    if any(each.meld or each.tricks for each in used):
        but = ", but a total has only what is kept" * any(each.total for each in used)
        said.append(f"Here meld and trick points count whether kept or not{but}.")
    return " ".join(said)


def _in_words(formula: Formula, whose: str) -> str:
    """Say a sum such as "its total, plus twice the bid, minus 25"."""
    terms = []
    for name, times in sorted(formula._asdict().items(), key=lambda term: term[1] < 0):
        if times:
            size = abs(times)
            multiple = {1: "", 2: "twice "}.get(size, f"{size} times ")
            amount = multiple + _FIGURES[name].format(whose) if name in _FIGURES else size
            terms.append(f"{'minus' if times < 0 else 'plus'} {amount}")
    return ", ".join(terms).removeprefix("plus ") or "nothing"
