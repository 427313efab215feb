"""A table's formulas, in a player's words."""

from collections.abc import Collection

from pinochle_rules.ruleset.formulas import ROLES, Formula, parse
from pinochle_rules.ruleset.rule_set import RuleSet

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
        f"formulas.{outcome}.{role}": (text := rules.formulas.get(outcome, {}).get(role))
        and parse(text, role)
        for outcome, roles in ROLES.items()
        for role in roles
    }


def own_scores(rules: RuleSet, outcomes: Collection[str] = ROLES) -> str:
    said, takes_all = [], False
    for key, formula in formulas_by_key(rules).items():
        _, outcome, role = key.split(".")
        if formula and outcome in outcomes:
            who = (
                f"{_WHEN[outcome]}, {_WHO[role]}" if role in _WHO else "A team that reneges scores"
            )
            said.append(f"{who} {_in_words(formula, 'their' if role == 'bidders' else 'its')}.")
            takes_all |= bool(formula.meld or formula.tricks)
    return " ".join(said + ["Here meld and trick points count whether kept or not."] * takes_all)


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
