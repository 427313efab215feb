"""The numbers and lists on a rule sheet that are worked out from the options."""

from collections.abc import Callable, Mapping

from pinochle_rules import checks
from pinochle_rules.auction.bidding import ladder
from pinochle_rules.auction.dealing import hand_size
from pinochle_rules.auction.flow import phases
from pinochle_rules.auction.options import RuleSet, deck_counters
from pinochle_rules.auction.scoring import all_trick_points
from pinochle_rules.cards.card import RANKS, Suit
from pinochle_rules.rulebook.values import played, unplayed
from pinochle_rules.rulebook.scores import own_scores
from pinochle_rules.rulebook.price_list import price_list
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


def _ladder(rules: RuleSet) -> str:
    """Say the amounts in evenly spaced stretches: "50 to 60 by 1s, then 65 to 500 by 5s"."""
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
    *lower, (_, last_step) = [pair for pair in rules.bid_steps if pair[0] > rules.min_bid] or [
        rules.bid_steps[-1]
    ]
    said = [f"{step} while the high bid is under {bound}" for bound, step in lower]
    return ", then ".join([*said, str(last_step)])


def card_values(rules: RuleSet | Rules) -> str:
    ranks = {card.rank for card in rules.deck}
    values = zip(RANKS, rules.card_points, strict=True)
    return checks.either([f"{rank.name.lower()} {n}" for rank, n in values if rank in ranks], "and")


FIGURES: Mapping[str, Callable[[RuleSet], int | str]] = {
    "deck_size": lambda rules: len(rules.deck),
    "team_size": lambda rules: rules.players // rules.teams,
    "hand_size": hand_size,
    "stages": lambda rules: checks.either(
        [_STAGES[p] for p in phases(Suit.SPADES, rules) if p in _STAGES], "and"
    ),
    "ladder": _ladder,
    "least_raise": _least_raise,
    "top_bid": lambda rules: ladder(rules)[-1],
    "prices": price_list,
    "own_scores": lambda rules: own_scores(rules, played(rules)),
    "own_unplayed_scores": lambda rules: own_scores(rules, unplayed(rules)),
    "card_values": card_values,
    "deck_counters": deck_counters,
    "all_trick_points": all_trick_points,
}
