"""The value, at one table, of each name that the clauses use in a condition or a blank.

A name is an option, a *fact* (something that can happen at the table, which depends on several
options), or a *figure* (a number or a list that is worked out from the options).
"""

from attrs import asdict

from pinochle_rules import checks
from pinochle_rules.auction.bidding import all_may_pass, ladder, may_be_stuck
from pinochle_rules.auction.flow import phases
from pinochle_rules.auction.formulas import ROLES
from pinochle_rules.auction.options import RuleSet, deck_counters
from pinochle_rules.auction.score_sheet import may_lack_marriage, ways_to_lose_unplayed
from pinochle_rules.auction.scoring import all_trick_points
from pinochle_rules.cards.card import Suit
from pinochle_rules.engine.melds import CLASS_OF
from pinochle_rules.rulebook import scores
from pinochle_rules.two_handed.options import Rules

_STAGES = {
    "auction": "the auction",
    "kitty": "the taking of the kitty",
    "trump": "the naming of trump",
    "bury": "the burying",
    "exchange": "the exchange",
    "meld": "the meld",
    "play": "the play",
}


def values_for(rules: RuleSet | Rules) -> dict[str, object]:
    """Return every option, fact and figure of a table, by name."""
    values = asdict(rules, recurse=False) | {"card_values": scores.card_values(rules)}
    if isinstance(rules, Rules):
        return values | _two_handed(rules)
    return values | _deal_and_auction(rules) | _melds(rules) | _scoring(rules)


def _two_handed(rules: Rules) -> dict[str, object]:
    prices = asdict(rules.prices)
    return {
        **{f"prices.{kind}": price for kind, price in prices.items()},
        "runs": prices["run"],
        "marriages": prices["marriage"] or prices["royal_marriage"],
        "arounds": any(price for kind, price in prices.items() if CLASS_OF.get(kind) == "around"),
        "pinochles": prices["pinochle"],
        "double_pinochles": prices["double_pinochle"],
        "price_list": scores.two_handed_price_list(rules),
    }


def _deal_and_auction(rules: RuleSet) -> dict[str, object]:
    stages = [_STAGES[phase] for phase in phases(Suit.SPADES, rules) if phase in _STAGES]
    return {
        "partners": rules.players > rules.teams,
        "several_defenders": rules.teams > 2,
        "team_size": rules.players // rules.teams,
        "deck_size": len(rules.deck),
        "hand_size": rules.hand_size,
        "short_round": rules.hand_size % rules.packet > 0,
        "stages": checks.either(stages, "and"),
        "ladder": _ladder_in_words(rules),
        "least_raise": _least_raise(rules),
        "top_bid": ladder(rules)[-1],
        "all_may_pass": all_may_pass(rules),
        "may_be_stuck": may_be_stuck(rules),
        "throws_in": rules.misdeal_nines or (all_may_pass(rules) and not may_be_stuck(rules)),
        "may_lack_marriage": may_lack_marriage(rules),
    }


def _melds(rules: RuleSet) -> dict[str, object]:
    in_play = scores.prices_in_play(rules)
    classes = {CLASS_OF[kind] for kind in in_play}
    return {
        # A meld's option counts as off if the deck lacks the cards for it.
        **{
            kind: entry if kind in in_play or isinstance(entry, bool) else 0
            for kind, entry in asdict(rules.meld_table, recurse=False).items()
        },
        "runs": any(kind.startswith("run") for kind in in_play),
        "pinochles": "pinochle" in classes,
        "arounds": "around" in classes,
        "bonuses": "bonus" in classes,
        "winning_meld": any("win" in row for row in in_play.values()),
        "prices": scores.auction_price_list(rules),
    }


def _scoring(rules: RuleSet) -> dict[str, object]:
    # The outcomes that a deal can have here, before the first lead and after it.
    unplayed = {str(outcome) for outcome in ways_to_lose_unplayed(rules)}
    played = {"made", "set", "renege"}
    if rules.moon_points:
        played |= {"moon_made", "moon_set"}
    concedes_early = rules.concede_early and rules.concede != "never"
    melds_then_loses = may_lack_marriage(rules) and rules.no_marriage == "set_after_meld"

    # A formula of None means the usual score.
    formulas = {
        f"formulas.{outcome}.{role}": scores.formula_of(outcome, role, rules)
        for outcome, roles in ROLES.items()
        for role in roles
    }
    unplayed_bidders = [formulas[f"formulas.{outcome}.bidders"] for outcome in unplayed]
    unplayed_defenders = [formulas[f"formulas.{outcome}.defenders"] for outcome in unplayed]
    moon = [formula for key, formula in formulas.items() if key.startswith("formulas.moon_")]
    return {
        **formulas,
        "deck_counters": deck_counters(rules),
        "all_trick_points": all_trick_points(rules),
        "saving": rules.save_points > 0 or rules.save_needs_trick,
        "usual_moon": None in moon,
        "played_formulas": bool(played & rules.formulas.keys()),
        "own_scores": scores.formulas_in_words(rules, played, ROLES["renege"]),
        "unplayed_deals": bool(unplayed),
        "lost_for_no_marriage": "no_marriage" in unplayed,
        "ends_without_trump": concedes_early or "no_marriage" in unplayed,
        "melds_without_trump": concedes_early or melds_then_loses,
        "meld_can_lose_the_deal": "short_of_meld" in unplayed or "unreachable" in unplayed,
        "unplayed_formulas": any(unplayed_bidders + unplayed_defenders),
        "own_unplayed_bidders": scores.formulas_in_words(rules, unplayed, ["bidders"]),
        "own_unplayed_defenders": scores.formulas_in_words(rules, unplayed, ["defenders"]),
        "usual_unplayed_bidders": None in unplayed_bidders,
        "usual_unplayed_defenders": None in unplayed_defenders,
        "unplayed_totals": any(each is None or each.total for each in unplayed_defenders),
    }


def _ladder_in_words(rules: RuleSet) -> str:
    """Say the bids in evenly spaced stretches: "50 to 60 in steps of 1, then 65 to ..."."""
    stretches: list[list[int]] = [[]]
    for amount in ladder(rules):
        last = stretches[-1]
        if len(last) < 2 or amount - last[-1] == last[1] - last[0]:
            last.append(amount)
        else:
            stretches.append([amount])
    return ", then ".join(
        f"{each[0]} to {each[-1]} in steps of {each[1] - each[0]}"
        if len(each) > 2
        else checks.either(each, "and")
        for each in stretches
    )


def _least_raise(rules: RuleSet) -> str:
    """Say the steps that a bid can meet: "1 while the high bid is under 60, then 5"."""
    *lower, (_, last_step) = rules.bid_steps
    steps = [
        f"{step} while the high bid is under {top}" for top, step in lower if top > rules.min_bid
    ]
    return ", then ".join([*steps, str(last_step)])
