"""What a table scores, as its players would set it out: meld prices, card values and formulas."""

from collections.abc import Collection, Sequence
from itertools import zip_longest

from pinochle_rules import checks
from pinochle_rules.auction.formulas import ROLES, UNPLAYED, Formula, parse
from pinochle_rules.auction.melding import melds_without_trump
from pinochle_rules.auction.options import Row, RuleSet
from pinochle_rules.auction.scoring import formula_for
from pinochle_rules.cards.card import RANKS, Suit
from pinochle_rules.engine.melds import CATALOGUE, CLASS_OF
from pinochle_rules.two_handed.melding import melds_under
from pinochle_rules.two_handed.options import Rules

_MULTIPLES = ("Single", "Double", "Triple", "Quadruple")
_MELD_NAMES: dict[str, str] = {
    each.kind: each.name[0].upper() + each.name[1:] for each in CATALOGUE
}
_MELD_NAMES |= {"run": "Run in trump", "marriage": "Plain marriage", "dix": "Each nine of trump"}
_CLASS_NAMES = {"sequence": "Runs and marriages", "dix": "Dixes"}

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
    "total": "{their} total",
    "bid": "the bid",
    "meld": "all the meld that {they} had",
    "tricks": "all the trick points that {they} took",
}


def card_values(rules: RuleSet | Rules) -> str:
    """Say what each rank in the deck is worth in a trick."""
    ranks = {card.rank for card in rules.deck}
    values = zip(RANKS, rules.card_points, strict=True)
    return checks.either([f"{rank.name.lower()} {n}" for rank, n in values if rank in ranks], "and")


def prices_in_play(rules: RuleSet) -> dict[str, Row]:
    """Return each meld that scores something, with the prices that the deck has the cards for."""
    most_held = {"run_with_marriages": rules.copies - 1, "dix": int(rules.nines)}
    rows: dict[str, Row] = {}
    for kind in CLASS_OF:
        entry = getattr(rules.meld_table, kind)
        if not isinstance(entry, bool):  # a flag renames a meld, and prices nothing
            row = entry if isinstance(entry, tuple) else (entry,)
            rows[kind] = row[: most_held.get(kind, rules.copies)]
    return {kind: row for kind, row in rows.items() if any(row)}


def auction_price_list(rules: RuleSet) -> str:
    """Return a table with a line for each meld, and a column for each multiple."""
    prices = prices_in_play(rules)
    lines = []
    for kind, name in _MELD_NAMES.items():
        if kind in prices:
            lines.append([name, *map(str, prices[kind])])
        if kind == "run":  # its other prices go by further cards, and not by multiples
            for more, price in enumerate(prices.get("run_with_marriages", ()), 1):
                if price:
                    marriages = "marriage" if more == 1 else "marriages"
                    lines.append([f"Run with {more} more royal {marriages}", str(price)])
            for price in prices.get("run_extra", ()):
                lines.append(["Each spare trump king or queen with a run", str(price)])
    columns = max(map(len, lines), default=0)
    return _price_table(("Meld", *_MULTIPLES)[:columns], lines, text_columns=1)


def two_handed_price_list(rules: Rules) -> str:
    """Return a table with a line for each kind of meld, which gives its class and its price."""
    lines = {}
    for meld in melds_under(Suit.SPADES, rules).values():
        meld_class = CLASS_OF[meld.kind.removeprefix("double_")]
        class_name = _CLASS_NAMES.get(meld_class, f"{meld_class.title()}s")
        lines[meld.kind] = [meld.name, class_name, str(meld.points)]
    return _price_table(("Meld", "Class", "Price"), [*lines.values()], text_columns=2)


def _price_table(head: Sequence[str], lines: list[list[str]], text_columns: int) -> str:
    """Return a blank line and a Markdown table, padded so that it lines up as plain text too."""
    if not lines:
        return "At this table no meld has a price."
    columns = []
    for place, cells in enumerate(zip_longest(head, *lines, fillvalue="")):
        width = max(map(len, cells))
        pad, rule_end = (str.ljust, "-") if place < text_columns else (str.rjust, ":")
        title, *body = (pad(cell, width) for cell in cells)
        columns.append([title, rule_end.rjust(width, "-"), *body])
    return "\n\n" + "\n".join(f"| {' | '.join(row)} |" for row in zip(*columns, strict=True))


def formula_of(outcome: str, role: str, rules: RuleSet) -> Formula | None:
    """Return the table's own formula for a score, or None where it has the usual score."""
    text = formula_for(outcome, role, rules)
    return parse(text, role) if text else None


def formulas_in_words(rules: RuleSet, outcomes: Collection[str], roles: Collection[str]) -> str:
    """Say each formula that the table has for these *roles*, in these *outcomes* of a deal."""
    sentences = []
    for outcome in [each for each in ROLES if each in outcomes]:
        scores = {}
        for role in roles:
            if formula := formula_of(outcome, role, rules):
                # Leave out the figures that are always 0.
                if outcome == "no_marriage" and not melds_without_trump(rules):
                    formula = formula._replace(meld=0, total=0)
                if outcome in UNPLAYED:
                    formula = formula._replace(tricks=0)
                if outcome in UNPLAYED and role == "bidders":
                    formula = formula._replace(total=0)
                scores[role] = _sum_in_words(formula, role)
        if teams := [f"{_WHO[role]} {scores[role]}" for role in _WHO if role in scores]:
            sentences.append(f"{_WHEN[outcome]}, {'; and '.join(teams)}.")
        if "offenders" in scores:
            sentences.append(f"A team that reneges scores {scores['offenders']}.")
    return " ".join(sentences)


def _sum_in_words(formula: Formula, role: str) -> str:
    """Say a sum such as "its total, plus twice the bid, minus 25"."""
    they, their = ("they", "their") if role == "bidders" else ("it", "its")
    terms = []
    for name, times in sorted(formula._asdict().items(), key=lambda term: term[1] < 0):
        if times:
            size = abs(times)
            multiple = {1: "", 2: "twice "}.get(size, f"{size} times ")
            figure = _FIGURES.get(name, "").format(they=they, their=their)
            amount = multiple + figure if figure else size
            terms.append(f"{'minus' if times < 0 else 'plus'} {amount}")
    return ", ".join(terms).removeprefix("plus ") or "nothing"
