"""The facts and figures that two_handed.md can use."""

from typing import Any

from attrs import asdict

from pinochle_rules.cards.card import Suit
from pinochle_rules.engine.melds import CLASS_OF
from pinochle_rules.rulebook.figures import card_values
from pinochle_rules.rulebook.price_list import NO_PRICES, table
from pinochle_rules.two_handed.melding import melds_under
from pinochle_rules.two_handed.options import Rules

_CLASS_NAMES = {"sequence": "Runs and marriages", "dix": "Dixes"}


def known(rules: Rules) -> dict[str, Any]:
    prices = rules.prices
    return {
        **asdict(rules, recurse=False),
        **{f"prices.{kind}": price for kind, price in asdict(prices).items()},
        "runs": prices.run,
        "marriages": prices.marriage or prices.royal_marriage,
        "arounds": any(getattr(prices, kind) for kind, of in CLASS_OF.items() if of == "around"),
        "pinochles": prices.pinochle,
        "double_pinochles": prices.double_pinochle,
        "price_list": _price_list(rules),
        "card_values": card_values(rules),
    }


def _price_list(rules: Rules) -> str:
    lines = {}
    for meld in melds_under(Suit.SPADES, rules).values():
        of = CLASS_OF[meld.kind.removeprefix("double_")]
        lines[meld.kind] = (meld.name, _CLASS_NAMES.get(of, f"{of.title()}s"), str(meld.points))
    return table(("Meld", "Class", "Price"), [*lines.values()], words=2) if lines else NO_PRICES
