"""Refusing a rule set that cannot be played, by the names of the options at fault."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pinochle_rules import checks
from pinochle_rules.cards.card import RANKS
from pinochle_rules.common import options
from pinochle_rules.errors import InvalidInput
from pinochle_rules.ruleset.deck import counters_in_deck
from pinochle_rules.ruleset.meld_table import MeldTable, check_covers_deck

if TYPE_CHECKING:
    from pinochle_rules.ruleset.rule_set import RuleSet

MOST_BIDS = 10_000
LARGEST_KITTY = 6
LONGEST_NAME = 200


def check(rules: RuleSet) -> None:
    options.check_plain_fields(rules)
    _check_name(rules.name)
    _check_seating(rules)
    _check_ladder(rules)
    check_covers_deck(checks.instance(rules.meld_table, MeldTable, "meld_table"), rules.copies)
    _check_points(rules)
    _check_pairs(rules)


def _check_seating(rules: RuleSet) -> None:
    players, teams, cards = rules.players, rules.teams, len(rules.deck)
    if players % teams:
        fitting = checks.either(n for n in range(2, players + 1) if not players % n)
        raise InvalidInput(f"teams={teams} does not divide players={players}: try teams={fitting}")
    if rules.pass_cards and players != 2 * teams:
        raise InvalidInput(
            f"pass_cards={rules.pass_cards} needs partners, in teams of two, but players={players} "
            f"and teams={teams} make teams of {players // teams}: set pass_cards to 0"
        )
    if (cards - rules.kitty) % players:
        fitting = checks.either(range(cards % players, LARGEST_KITTY + 1, players))
        raise InvalidInput(
            f"a deck of {cards} cards (copies={rules.copies}), less kitty={rules.kitty}, does not "
            f"divide among players={players}: try kitty={fitting}"
        )


def _check_name(name: str) -> None:
    checks.text(name, "name", LONGEST_NAME)
    if any(c < " " or "\x7f" <= c <= "\x9f" or "\ud800" <= c <= "\udfff" for c in name):
        raise InvalidInput(f"name must be one line of plain text, not {checks.show(name)}")


def _check_ladder(rules: RuleSet) -> None:
    options.check_list(rules.bid_steps, "bid_steps", 1, options.LONGEST_LIST)
    previous = 0
    for pair in rules.bid_steps:
        options.check_list(pair, "each (up to, step) pair of bid_steps", 2, 2)
        bound, step = pair
        options.check_number(bound, "each bound in bid_steps", low=1)
        options.check_number(step, "each step in bid_steps", low=1)
        if bound <= previous:
            raise InvalidInput(f"bid_steps must climb, but the bound {bound} follows {previous}")
        previous = bound
    if rules.min_bid > previous:
        raise InvalidInput(f"min_bid is {rules.min_bid}, but bid_steps stop at {previous}")
    if (bids := _different_bids(rules)) > MOST_BIDS:
        raise InvalidInput(
            f"bid_steps allow {bids:,} different bids with raise_by={rules.raise_by!r}; "
            f"the limit is {MOST_BIDS:,}"
        )


def _different_bids(rules: RuleSet) -> int:
    """Measure the ladder without building it."""
    if rules.raise_by == "step_or_more":
        return rules.bid_steps[-1][0] - rules.min_bid + 1
    bids, floor = 1, rules.min_bid
    for bound, step in rules.bid_steps:
        if bound > floor:
            bids, floor = bids + bound // step - floor // step, bound
    return bids


def _check_points(rules: RuleSet) -> None:
    options.check_list(rules.card_points, "card_points", len(RANKS), len(RANKS))
    for points in rules.card_points:
        options.check_number(points, "each of card_points")
    most = counters_in_deck(rules.copies, rules.nines, rules.card_points) + (
        rules.last_trick_points if rules.last_trick_saves else 0
    )
    if rules.save_points > most:
        raise InvalidInput(
            f"save_points is {rules.save_points}, but the deck holds only {most} points that count"
        )


def _check_pairs(rules: RuleSet) -> None:
    """Refuse options that contradict each other."""
    if rules.stuck_bid is not None and rules.stuck_bid > rules.min_bid:
        raise InvalidInput(
            f"stuck_bid is {rules.stuck_bid}, which is over min_bid, {rules.min_bid}"
        )
    if rules.misdeal_nines and not rules.nines:
        raise InvalidInput("misdeal_nines needs a deck with nines, but nines is false")
    if rules.first_lead == "dealers_left":
        # Both are the declarer's choices, made in place of the first lead.
        if rules.concede != "never":
            raise InvalidInput(
                f"first_lead='dealers_left' needs concede='never', not {rules.concede!r}"
            )
        if rules.moon_points:
            raise InvalidInput(
                f"first_lead='dealers_left' needs moon_points=0, not {rules.moon_points}"
            )
