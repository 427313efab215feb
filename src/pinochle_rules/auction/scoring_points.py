"""The amounts that every kind of score is made of."""

from collections.abc import Iterable, Sequence

from pinochle_rules.auction.dealing import hand_size
from pinochle_rules.auction.dealing_seating import team
from pinochle_rules.auction.options import RuleSet, deck_counters
from pinochle_rules.auction.options_arguments import check_hand
from pinochle_rules.cards.card import Card
from pinochle_rules.cards.hand import Hand
from pinochle_rules.engine.tricks_tricks import Trick, points_by_card


def count_counters(cards: Iterable[Card], rules: RuleSet) -> int:
    """Return the card points in *cards*. The last trick's points are no part of this.

    >>> count_counters(pr.parse_cards("AS TS KS QS"), pr.BIG_MIKE)
    3
    """
    taken = Hand(cards)
    check_hand(taken, rules)
    return card_points(taken, rules)


def card_points(cards: Iterable[Card], rules: RuleSet) -> int:
    """score.counters: each card taken is worth its rank's points."""
    return sum(map(points_by_card(rules.card_points).__getitem__, cards))


def all_trick_points(rules: RuleSet) -> int:
    return deck_counters(rules) + rules.last_trick_points


def cost_of_a_set(bid: int, rules: RuleSet, *, played: bool) -> int:
    """score.penalty: a set costs the bid, or nothing. Only one that was played can cost double."""
    if rules.set_penalty == "none":
        return 0
    return 2 * bid if played and rules.set_penalty == "double" else bid


def not_down_note(team: int, meld: int, rules: RuleSet) -> str:
    return f"Team {team} loses its meld: {short_of_meld(meld, rules, unit='')}."


def short_of_meld(meld: int, rules: RuleSet, unit: str = " meld") -> str:
    held = "showed" if rules.declare_meld else "held"
    return f"it {held} {meld}{unit}, and needed {rules.min_meld} to get down"


def team_counters(
    tricks: Iterable[Trick], buried: Iterable[Card], declarer: int, rules: RuleSet
) -> tuple[int, ...]:
    """kitty.counters: buried cards count for the bidders, as their tricks do, but are no trick."""
    teams = rules.teams
    taken: list[list[Card]] = [[] for _ in range(teams)]
    taken[declarer % teams] += buried
    for trick in tricks:
        taken[trick.winner % teams] += trick.cards
    return tuple([card_points(cards, rules) for cards in taken])


def trick_points(
    tricks: Sequence[Trick], buried: Iterable[Card], declarer: int | None, rules: RuleSet
) -> tuple[int, ...]:
    """Return each team's points so far. After the last trick, what no trick held was buried."""
    points = [*team_counters(tricks, buried, declarer or 0, rules)]
    if len(tricks) == hand_size(rules):
        points[team(declarer or 0, rules)] += deck_counters(rules) - sum(points)
        points[team(tricks[-1].winner, rules)] += rules.last_trick_points
    return tuple(points)
