"""Scoring a deal: trick points, what each team keeps, the contract, and a table's formulas."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

from attrs import evolve

from pinochle_rules import checks
from pinochle_rules.auction.deal_score import DealScore, TeamScore
from pinochle_rules.auction.dealing import team_at
from pinochle_rules.auction.formulas import UNPLAYED, Outcome, parse
from pinochle_rules.auction.melding import gets_down, melds_without_trump
from pinochle_rules.auction.options import RuleSet, check_hand, deck_counters
from pinochle_rules.cards.card import Card
from pinochle_rules.cards.hand import Hand
from pinochle_rules.engine.tricks import Trick, points_by_card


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
    """Return each team's points so far. At the end, any points in no trick were buried."""
    points = [*team_counters(tricks, buried, declarer or 0, rules)]
    if len(tricks) == rules.hand_size:
        points[team_at(declarer or 0, rules)] += deck_counters(rules) - sum(points)
        points[team_at(tricks[-1].winner, rules)] += rules.last_trick_points
    return tuple(points)


def score_played(
    bid: int,
    bidders: int,
    meld: Sequence[int],
    counters: Sequence[int],
    last_trick_team: int | None,
    trick_takers: Collection[int],
    moon: bool,
    rules: RuleSet,
) -> DealScore:
    """Score each team on its own. *trick_takers* has each team that won a trick."""
    teams = []
    for team, (held, taken) in enumerate(zip(meld, counters, strict=True)):
        last_trick = rules.last_trick_points if team == last_trick_team else 0  # score.last_trick
        excused = team == bidders and rules.who_saves == "defenders"  # score.who_saves
        saved = excused or _saves(taken, last_trick, team in trick_takers, rules)
        meld_lost = 0 if saved and gets_down(held, rules) else held
        points_lost = taken + last_trick if not saved and rules.short_of_save == "lose_all" else 0
        teams.append(TeamScore(held, taken, last_trick, 0, meld_lost, points_lost))

    if moon and set(trick_takers) <= {bidders}:
        return by_formula(_moon_made(bid, bidders, teams, rules), rules)
    outcome, gain = _contract(bid, teams[bidders], moon, rules)
    # score.defenders: whatever becomes of the bid, the others score what they keep.
    scores = tuple([gain if team == bidders else kept.total for team, kept in enumerate(teams)])
    return by_formula(DealScore(bid, bidders, outcome, scores, tuple(teams)), rules)


def _saves(counters: int, last_trick: int, took_a_trick: bool, rules: RuleSet) -> bool:
    """score.save, score.save_trick: whether a team took enough in the play to keep its meld."""
    enough = counters + (last_trick if rules.last_trick_saves else 0) >= rules.save_points
    return enough and (took_a_trick or not rules.save_needs_trick)


def _contract(bid: int, kept: TeamScore, moon: bool, rules: RuleSet) -> tuple[Outcome, int]:
    """score.contract: return what became of the bid, and the bidders' score."""
    cost = cost_of_a_set(bid, rules, played=True)
    if moon:
        return Outcome.MOON_SET, -max(rules.moon_points, cost)
    # unplayed.play_on: no number of tricks makes up for too little meld.
    if kept.total < bid or not gets_down(kept.meld, rules):
        return Outcome.SET, -cost
    return Outcome.MADE, kept.total


def _moon_made(bid: int, bidders: int, teams: list[TeamScore], rules: RuleSet) -> DealScore:
    """score.moon: its points stand in place of all else, and the other teams score nothing."""
    scores = tuple(rules.moon_points if team == bidders else 0 for team in range(len(teams)))
    kept = tuple(
        score if team == bidders else evolve(score, meld_lost=score.meld)
        for team, score in enumerate(teams)
    )
    return DealScore(bid, bidders, Outcome.MOON_MADE, scores, kept)


_parsed = lru_cache(maxsize=64)(parse)


def formula_for(outcome: Outcome | str, role: str, rules: RuleSet) -> str | None:
    """Return a role's own formula or, for a bid that is lost unplayed, its formula for a set."""
    formula: str | None = rules.formulas.get(str(outcome), {}).get(role)
    if formula is None and str(outcome) in UNPLAYED:
        return formula_for(Outcome.SET, role, rules)
    return formula


def role_of(team: int, line: DealScore) -> str:
    if team == line.offending_team:
        return "offenders"
    return "bidders" if team == line.bidding_team else "defenders"


def nobody_melds(outcome: Outcome, rules: RuleSet) -> bool:
    """Say whether a deal that ends in this way does so before any meld is shown."""
    return outcome is Outcome.NO_MARRIAGE and not melds_without_trump(rules)


def by_formula(line: DealScore, rules: RuleSet) -> DealScore:
    """Rescore each team whose role has a formula."""
    if not rules.formulas:
        return line
    scores = [*line.scores]
    for team, kept in enumerate(line.teams):
        role = role_of(team, line)
        if formula := formula_for(line.outcome, role, rules):
            meld = 0 if nobody_melds(line.outcome, rules) else kept.meld
            tricks = kept.counters + kept.last_trick
            value = _parsed(formula, role).value
            scores[team] = value(total=kept.total, bid=line.bid, meld=meld, tricks=tricks)
    checks.within_score_limit(scores)
    return evolve(line, scores=tuple(scores))
