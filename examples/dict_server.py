"""A server that keeps its own state in dicts, and asks the library about each move.

It referees the auction, kitty, trump, exchange and tricks of one deal, under any preset. Each move
returns None if it was made, or the reason to show the player.
"""

import argparse
from collections import Counter
from collections.abc import Callable
from typing import Any

import pinochle_rules as pr

Table = dict[str, Any]  # nothing but JSON data, ready for any store
NOT_NOW = "You cannot do that now."


def new_table(preset: str, dealer: int, seed: bytes) -> Table:
    rules = pr.PRESETS[preset]
    hands = pr.deal_hands(pr.shuffled_deck(seed, rules), dealer, rules)
    return {
        "preset": preset,
        "dealer": dealer,
        "hands": [str(hand) for hand in hands],
        "kitty": str(rules.deck - sum(hands, pr.Hand())),
        "calls": [],
        "trump": None,
        "burying": False,
        "gifts_to_come": 0,
        "turn": pr.auction_state([], dealer, rules).turn,
        "trick": [],  # [seat, card] pairs
        "meld": [0] * rules.teams,
        "counters": [0] * rules.teams,
        "tricks_taken": [0] * rules.teams,
        "scores": None,
    }


def auction(table: Table) -> pr.Auction:
    return pr.auction_state(table["calls"], table["dealer"], _rules(table))


def call(table: Table, seat: int, amount: int | None) -> str | None:
    """Bid an amount, or pass with None."""
    rules, before = _rules(table), auction(table)
    if seat != before.turn:
        return NOT_NOW
    if amount is not None and (violation := pr.why_illegal_bid(amount, before.high_bid, rules)):
        return violation.message
    table["calls"].append(amount)
    after = auction(table)
    table["turn"] = after.turn if after.declarer is None else after.declarer
    if after.declarer is None:
        return None
    hand = _hand(table, after.declarer) + pr.Hand.parse(table["kitty"])
    table["hands"][after.declarer] = str(hand)
    if not pr.legal_trumps(hand, rules):
        _count_meld(table, None)
        _score(table, pr.score_unplayed_deal, outcome=pr.Outcome.NO_MARRIAGE)
    return None


def name_trump(table: Table, seat: int, text: str) -> str | None:
    rules, won, suit = _rules(table), auction(table), pr.Suit.parse(text)
    if seat != table["turn"] or won.declarer is None or table["trump"]:
        return NOT_NOW
    if violation := pr.why_illegal_trump(suit, _hand(table, seat), rules):
        return violation.message
    table["trump"], table["burying"] = str(suit), rules.kitty > 0
    if not table["burying"]:
        _start_exchange(table, seat)
    return None


def bury(table: Table, seat: int, text: str) -> str | None:
    if seat != table["turn"] or not table["burying"]:
        return NOT_NOW
    rules, trump = _rules(table), pr.Suit.parse(table["trump"])
    cards, hand = pr.parse_cards(text), _hand(table, seat)
    if violation := pr.why_illegal_bury(cards, hand, trump, rules):
        return violation.message
    table["hands"][seat], table["burying"] = str(hand - cards), False
    table["counters"][pr.team_of(seat, rules)] += pr.count_counters(cards, rules)
    _start_exchange(table, seat)
    return None


def give(table: Table, seat: int, text: str) -> str | None:
    """The declarer's partner gives cards, and then gets as many back."""
    if seat != table["turn"] or not table["gifts_to_come"]:
        return NOT_NOW
    rules, cards, hand = _rules(table), pr.parse_cards(text), _hand(table, seat)
    if len(cards) != rules.pass_cards or Counter(cards) - Counter(hand):
        return f"You must give {rules.pass_cards} cards from your hand."
    partner = _partner(table, seat)
    table["hands"][seat] = str(hand - cards)
    table["hands"][partner] = str(_hand(table, partner) + cards)
    table["gifts_to_come"] -= 1
    if table["gifts_to_come"]:
        table["turn"] = partner
    else:
        _show_meld(table, seat)
    return None


def play(table: Table, seat: int, text: str) -> str | None:
    if (
        seat != table["turn"]
        or table["trump"] is None
        or table["burying"]
        or table["gifts_to_come"]
    ):
        return NOT_NOW
    rules, trump = _rules(table), pr.Suit.parse(table["trump"])
    card, hand = pr.Card.parse(text), _hand(table, seat)
    trick = [pr.Card.parse(played) for _, played in table["trick"]]
    if violation := pr.why_illegal_play(card, hand, trick, trump, rules):
        return violation.message
    table["hands"][seat] = str(hand - [card])
    table["trick"].append([seat, str(card)])
    table["turn"] = (seat + 1) % len(table["hands"])
    if len(table["trick"]) == len(table["hands"]):
        winner, _ = table["trick"][pr.trick_winner([*trick, card], trump, rules)]
        team = pr.team_of(winner, rules)
        table["counters"][team] += pr.count_counters([*trick, card], rules)
        table["tricks_taken"][team] += 1
        table["trick"], table["turn"] = [], winner
        if not any(table["hands"]):
            taken = {key: table[key] for key in ("counters", "tricks_taken")}
            _score(table, pr.score_deal, last_trick_team=team, **taken)
    return None


def _rules(table: Table) -> pr.RuleSet:
    return pr.PRESETS[table["preset"]]


def _hand(table: Table, seat: int) -> pr.Hand:
    return pr.Hand.parse(table["hands"][seat])


def _partner(table: Table, seat: int) -> int:
    return (seat + _rules(table).teams) % len(table["hands"])


def _start_exchange(table: Table, declarer: int) -> None:
    if _rules(table).pass_cards:
        table["gifts_to_come"], table["turn"] = 2, _partner(table, declarer)
    else:
        _show_meld(table, declarer)


def _show_meld(table: Table, declarer: int) -> None:
    """Count the meld, which may end the deal before the lead."""
    rules, bid = _rules(table), auction(table).high_bid
    assert bid is not None
    if _count_meld(table, pr.Suit.parse(table["trump"])):
        _score(table, pr.score_unplayed_deal, outcome=pr.Outcome.WINNING_MELD)
    elif lost := pr.unplayed_outcome(bid, table["meld"][pr.team_of(declarer, rules)], rules):
        _score(table, pr.score_unplayed_deal, outcome=lost)


def _count_meld(table: Table, trump: pr.Suit | None) -> bool:
    """Total each team's meld, and say whether any of it wins the game."""
    rules = _rules(table)
    shown = [pr.score_meld(pr.Hand.parse(hand), trump, rules) for hand in table["hands"]]
    for seat, melds in enumerate(shown):
        table["meld"][pr.team_of(seat, rules)] += melds.total
    return any(melds.wins_game for melds in shown)


def _score(table: Table, scorer: Callable[..., pr.DealScore], **ending: object) -> None:
    rules, won = _rules(table), auction(table)
    assert won.declarer is not None
    team = pr.team_of(won.declarer, rules)
    score = scorer(bid=won.high_bid, bidding_team=team, meld=table["meld"], rules=rules, **ending)
    table["scores"], table["turn"] = list(score.scores), None


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", choices=pr.PRESETS, default="big-mike")
    demo = new_table(parser.parse_args().rules, dealer=0, seed=b"use os.urandom(32) in earnest")
    low = _rules(demo).min_bid
    for bidder, bid in [(1, low), (2, low), (2, low + 13), (2, low + 15), (0, None)]:
        print(f"seat {bidder} calls {bid or 'pass'}:", call(demo, bidder, bid) or "accepted")
