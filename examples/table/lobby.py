"""The rules on offer, and the house rules that a table may add to them."""

from collections.abc import Collection
from typing import Literal

import attrs
from players import STAND_INS
from store import Rules

import pinochle_rules as pr

HouseRule = Literal["declare_meld", "concede_early", "trump_before_kitty"]
TITLES = {
    "yacht-club": "Yacht Club",
    "big-mike": "Big Mike",
    "single-deck": "Single deck",
    "single-deck-ones": "Single deck, scored in ones",
}


def title(name: str) -> str:
    return TITLES.get(name, name.capitalize()) if name in pr.ALL_PRESETS else name


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def goal(target: int | None, max_deals: int | None) -> str:
    limits = [target and f"to {target}", max_deals and count(max_deals, "deal")]
    return " or ".join(filter(None, limits)) or "no winning score"


def house_rules(rules: Rules) -> dict[str, str]:
    """Label each option that could be switched on in these rules."""
    if not isinstance(rules, pr.RuleSet):
        return {}
    may_concede = rules.first_lead == "declarer"
    labels = {
        "declare_meld": "Players declare their own meld",
        "concede_early": may_concede and "The bidder may concede before naming trump",
        "trump_before_kitty": rules.kitty and "Trump is named before the kitty is taken",
    }
    return {key: label for key, label in labels.items() if label and not getattr(rules, key)}


def with_house_rules(rules: Rules, name: str, wanted: Collection[HouseRule]) -> Rules:
    changes: dict[str, object] = dict.fromkeys(wanted, True)
    for key in changes.keys() - house_rules(rules).keys():
        if not getattr(rules, key, False):
            raise pr.InvalidInput(f"The house rule {key} does not go with these rules.")
    if "concede_early" in wanted:
        changes["concede"] = "declarer"
    return attrs.evolve(rules, name=name, **changes)


def offer(name: str, rules: Rules) -> dict[str, object]:
    """Present a rule set in the lobby, with each seat as the host sees it."""
    players, teams = rules.players, rules.teams
    sides = ", each alone" if teams == players else f" in {teams} teams"
    end = goal(rules.winning_score, rules.max_deals)
    return {
        "name": name,
        "title": title(name),
        "about": f"{players} players{sides} · {len(rules.deck)} cards · {end}",
        "house_rules": house_rules(rules),
        "seats": [
            {"where": _where(seat, rules), "stand_in": STAND_INS[seat]} for seat in range(players)
        ],
    }


def _where(seat: int, rules: Rules) -> str:
    if seat == 0:
        return "Me"
    places, side = min((seat, "left"), (rules.players - seat, "right"))
    where = f"on my {side}" if places == 1 else f"{places} to my {side}"
    if 2 * seat == rules.players:
        where = "across"
    return where.capitalize() if seat % rules.teams else f"My partner, {where}"
