"""A table's meld prices, as its players would set them out."""

from collections.abc import Iterator
from itertools import zip_longest

from pinochle_rules.auction.options import Row, RuleSet
from pinochle_rules.engine.melds import CATALOGUE, CLASS_OF

NO_PRICES = "At this table no meld has a price."

_MULTIPLES = ("Single", "Double", "Triple", "Quadruple")
_PLAINER = {"run": "Run in trump", "marriage": "Plain marriage", "dix": "Each nine of trump"}
_NAMES: dict[str, str] = {
    each.kind: _PLAINER.get(each.kind, each.name[0].upper() + each.name[1:]) for each in CATALOGUE
}


def prices_in_play(rules: RuleSet) -> dict[str, Row]:
    """Return each meld that scores something, with the prices that the deck has the cards for."""
    most = {"run_with_marriages": rules.copies - 1, "dix": int(rules.nines)}
    rows: dict[str, Row] = {}
    for kind in CLASS_OF:
        entry = getattr(rules.meld_table, kind)
        if not isinstance(entry, bool):  # a flag renames a meld, and prices nothing
            row = entry if isinstance(entry, tuple) else (entry,)
            rows[kind] = row[: most.get(kind, rules.copies)]
    return {kind: row for kind, row in rows.items() if any(row)}


def price_list(rules: RuleSet) -> str:
    lines = list(_lines(rules))
    return table(("Meld", *_MULTIPLES[: max(map(len, lines)) - 1]), lines) if lines else NO_PRICES


def _lines(rules: RuleSet) -> Iterator[tuple[str, ...]]:
    rows = prices_in_play(rules)
    for kind, name in _NAMES.items():
        if kind in rows:
            yield name, *map(str, rows[kind])
        if kind == "run":  # its other prices count further cards, and not multiples
            for more, cell in enumerate(rows.get("run_with_marriages", ()), 1):
                if cell:
                    yield f"Run with {more} more royal marriage{'s' * (more > 1)}", str(cell)
            for cell in rows.get("run_extra", ()):
                yield "Each spare trump king or queen with a run", str(cell)


def table(head: tuple[str, ...], lines: list[tuple[str, ...]], words: int = 1) -> str:
    """Return a Markdown table, lined up as plain text. The first columns are *words*."""
    cells = zip_longest(head, *lines, fillvalue="")
    columns = [_column(each, "<" if place < words else ">") for place, each in enumerate(cells)]
    return "\n\n" + "\n".join(f"| {' | '.join(row)} |" for row in zip(*columns, strict=True))


def _column(cells: tuple[str, ...], align: str) -> list[str]:
    width = max(map(len, cells))
    head, *body = (f"{cell:{align}{width}}" for cell in cells)
    return [head, "-" * (width - 1) + (":" if align == ">" else "-"), *body]
