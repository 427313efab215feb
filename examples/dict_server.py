"""A server that keeps its own state in dicts, and asks the library about each move.

It referees the auction, trump and tricks of one deal, for rule sets with no exchange. Each move
returns None if it was made, or the reason to show the player.
"""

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
        "calls": [],
        "trump": None,
        "turn": pr.auction_state([], dealer, rules).turn,
        "trick": [],  # [seat, card] pairs
        "meld": [0, 0],
        "counters": [0, 0],
        "scores": None,
    }


def auction(table: Table) -> pr.Auction:
    return pr.auction_state(table["calls"], table["dealer"], pr.PRESETS[table["preset"]])


def call(table: Table, seat: int, amount: int | None) -> str | None:
    """Bid an amount, or pass with None."""
    rules, before = pr.PRESETS[table["preset"]], auction(table)
    if seat != before.turn:
        return NOT_NOW
    if amount is not None and (violation := pr.why_illegal_bid(amount, before.high_bid, rules)):
        return violation.message
    table["calls"].append(amount)
    after = auction(table)
    table["turn"] = after.turn if after.declarer is None else after.declarer
    if after.declarer is not None and not pr.legal_trumps(_hand(table, after.declarer), rules):
        _count_meld(table, None)
        _score(table, pr.score_unplayed_deal, outcome=pr.Outcome.NO_MARRIAGE)
    return None


def name_trump(table: Table, seat: int, text: str) -> str | None:
    rules, won, suit = pr.PRESETS[table["preset"]], auction(table), pr.Suit.parse(text)
    if seat != table["turn"] or won.declarer is None or won.high_bid is None or table["trump"]:
        return NOT_NOW
    if violation := pr.why_illegal_trump(suit, _hand(table, seat), rules):
        return violation.message
    table["trump"] = str(suit)
    if _count_meld(table, suit):
        _score(table, pr.score_unplayed_deal, outcome=pr.Outcome.WINNING_MELD)
    elif lost := pr.unplayed_outcome(won.high_bid, table["meld"][pr.team_of(seat, rules)], rules):
        _score(table, pr.score_unplayed_deal, outcome=lost)
    return None


def play(table: Table, seat: int, text: str) -> str | None:
    if seat != table["turn"] or table["trump"] is None:
        return NOT_NOW
    rules, trump = pr.PRESETS[table["preset"]], pr.Suit.parse(table["trump"])
    card, hand = pr.Card.parse(text), _hand(table, seat)
    trick = [pr.Card.parse(played) for _, played in table["trick"]]
    if violation := pr.why_illegal_play(card, hand, trick, trump, rules):
        return violation.message
    table["hands"][seat] = str(hand - [card])
    table["trick"].append([seat, str(card)])
    table["turn"] = (seat + 1) % len(table["hands"])
    if len(table["trick"]) == len(table["hands"]):
        winner, _ = table["trick"][pr.trick_winner([*trick, card], trump)]
        team = pr.team_of(winner, rules)
        table["counters"][team] += pr.count_counters([*trick, card], rules)
        table["trick"], table["turn"] = [], winner
        if not any(table["hands"]):
            _score(table, pr.score_deal, counters=table["counters"], last_trick_team=team)
    return None


def _hand(table: Table, seat: int) -> pr.Hand:
    return pr.Hand.parse(table["hands"][seat])


def _count_meld(table: Table, trump: pr.Suit | None) -> bool:
    """Total each team's meld, and say whether any of it wins the game."""
    rules = pr.PRESETS[table["preset"]]
    shown = [pr.score_meld(pr.Hand.parse(hand), trump, rules) for hand in table["hands"]]
    for seat, melds in enumerate(shown):
        table["meld"][pr.team_of(seat, rules)] += melds.total
    return any(melds.wins_game for melds in shown)


def _score(table: Table, scorer: Any, **ending: Any) -> None:
    rules, won = pr.PRESETS[table["preset"]], auction(table)
    assert won.declarer is not None
    team = pr.team_of(won.declarer, rules)
    score = scorer(bid=won.high_bid, bidding_team=team, meld=table["meld"], rules=rules, **ending)
    table["scores"], table["turn"] = list(score.scores), None


if __name__ == "__main__":
    demo = new_table("big-mike", dealer=0, seed=b"use os.urandom(32) in earnest")
    for bidder, bid in [(1, 50), (2, 50), (2, 63), (2, 65), (0, None)]:
        print(f"seat {bidder} calls {bid or 'pass'}:", call(demo, bidder, bid) or "accepted")
