"""score.sheet: scoring a deal from the figures that people write down."""

from collections.abc import Mapping, Sequence

from attrs import evolve

from pinochle_rules import checks
from pinochle_rules.auction.bidding import may_be_stuck, stuck_bid, winning_bids
from pinochle_rules.auction.deal_score import BID_MADE, DealScore, TeamScore
from pinochle_rules.auction.dealing import check_team
from pinochle_rules.auction.formulas import Outcome
from pinochle_rules.auction.melding import gets_down
from pinochle_rules.auction.options import RuleSet, check_rules, deck_counters
from pinochle_rules.auction.possible_figures import (
    Play,
    Reading,
    hands_can_hold,
    has_winning_meld,
    readings_of,
)
from pinochle_rules.auction.score_words import with_notes
from pinochle_rules.auction.scoring import all_trick_points, by_formula, score_played
from pinochle_rules.auction.unplayed import lost_before_the_lead, score_unplayed
from pinochle_rules.engine.arguments import check_by_team
from pinochle_rules.errors import InvalidInput

ByTeam = tuple[int, ...]


def score_deal(
    *,
    bid: int,
    bidding_team: int,
    meld: Sequence[int],
    rules: RuleSet,
    counters: Sequence[int | None] | None = None,
    last_trick_team: int | None = None,
    trick_points: Sequence[int | None] | None = None,
    tricks_taken: Sequence[int | None] | None = None,
    moon: bool = False,
    strict: bool = True,
) -> DealScore:
    """Score a deal from each team's *meld*, as held, and what it took in the play.

    Give either *counters*, without the last trick's points, and the *last_trick_team*; or
    *trick_points*, with the last trick already in. One team's figure may be None: it has the rest.
    *moon* tells that every trick was promised.

    Where the scores depend on something that the points do not show, and only there, the error asks
    for *last_trick_team* or for *tricks_taken*: a count by team, with None for any unknown.

    A deal that the bidders had lost before the lead is scored as that; its points may be all 0.
    Under ``declare_meld``, give the meld declared: any points then show that the deal was played.

    It refuses a bid that no auction ends on, trick points that no cards make, and meld that is no
    sum of the table's prices or far too big. ``strict=False`` scores those, for a program that runs
    its own auction or prices its own meld.

    >>> score_deal(
    ...     bid=50, bidding_team=0, meld=(30, 24), trick_points=(28, None), rules=pr.TWENTY_TWENTY
    ... ).scores
    (58, 46)
    """
    bid, bidders, meld = check_contract(bid, bidding_team, meld, rules, strict)
    if last_trick_team is not None:
        last_trick_team = check_team(last_trick_team, rules, "last_trick_team")
    if tricks_taken is None:
        tricks_taken = [None] * rules.teams
    tricks = _with_blanks(tricks_taken, "tricks_taken", rules)
    if checks.flag(moon, "moon") and not rules.moon_points:
        raise InvalidInput("moon is true, but these rules have no moon: moon_points is 0")

    lost = lost_before_the_lead(bid, meld[bidders], rules)
    points = _points(counters, trick_points, last_trick_team, bool(lost), rules)
    # meld.declare: bidders who declare too little play on, so any points show that they did.
    if lost and not (rules.declare_meld and any(points)):
        return with_notes(_lost_already(bid, bidders, meld, lost, points, rules), rules)

    lines = {}
    for reading in readings_of(
        Play(bidders, points, tricks, last_trick_team), rules, strict=strict
    ):
        taken, last, takers = reading
        lines[reading] = score_played(bid, bidders, meld, taken, last, takers, moon, rules)
    line = _agreed_line(lines)
    if last_trick_team is None:
        line = _with_last_trick_in_counters(line)
    return with_notes(line, rules)


def _with_blanks(given: Sequence[int | None], name: str, rules: RuleSet) -> tuple[int | None, ...]:
    """Check that there is a whole number or None for each team."""
    checks.sequence(given, f"{name} (one for each team)", rules.teams)
    return tuple(None if each is None else checks.whole_number(each, name) for each in given)


def _with_the_rest(given: Sequence[int | None], whole: int, name: str, rules: RuleSet) -> ByTeam:
    """Check a figure for each team. One may be None, for what the others leave of the *whole*."""
    figures = _with_blanks(given, name, rules)
    if (blanks := figures.count(None)) > 1:
        raise InvalidInput(f"{name} may leave out one team's figure, but not {blanks}")
    rest = max(whole - sum(filter(None, figures)), 0)
    return tuple(rest if each is None else each for each in figures)


def _points(
    counters: Sequence[int | None] | None,
    trick_points: Sequence[int | None] | None,
    last_trick_team: int | None,
    lost: bool,
    rules: RuleSet,
) -> ByTeam:
    """Return each team's trick points, the last trick's included, from either way to give them."""
    if counters is not None and trick_points is None:
        name, given, whole, last = "counters", counters, deck_counters(rules), "not counting"
    elif trick_points is not None and counters is None:
        name, given, whole, last = "trick_points", trick_points, all_trick_points(rules), "counting"
    else:
        raise InvalidInput("exactly one of counters and trick_points is needed")

    points = _with_the_rest(given, whole, name, rules)
    if lost and not any(points):
        return points
    if sum(points) != whole:
        raise InvalidInput(
            f"{name} {[*points]} add up to {sum(points)}, but the deck holds {whole}, "
            f"{last} the last trick"
        )
    if counters is None or not rules.last_trick_points:
        return points
    if last_trick_team is None and (rules.declare_meld or not lost):
        raise InvalidInput("last_trick_team is needed with counters, which leave out that trick")
    return tuple(
        taken + rules.last_trick_points if team == last_trick_team else taken
        for team, taken in enumerate(points)
    )


def _lost_already(
    bid: int, bidders: int, meld: ByTeam, lost: Outcome, points: ByTeam, rules: RuleSet
) -> DealScore:
    """Score a deal that was *lost* before the lead, in which any points taken do not count."""
    line = score_unplayed(bid, bidders, meld, lost, rules)
    # Bidders who declared too little may have held enough to get down, but not to reach the bid.
    other = lost_before_the_lead(bid, rules.min_meld, rules) if rules.declare_meld else None
    if other and score_unplayed(bid, bidders, meld, other, rules).scores != line.scores:
        raise InvalidInput(
            f"these scores depend on whether the deal ended as {lost} or {other}, which the "
            "meld declared does not show: use score_unplayed_deal"
        )
    teams = [
        evolve(team, counters=taken, trick_points_lost=taken)
        for team, taken in zip(line.teams, points, strict=True)
    ]
    return evolve(line, teams=tuple(teams))


def _agreed_line(lines: Mapping[Reading, DealScore]) -> DealScore:
    """Return the first reading's line if all of them score alike, or else ask for what decides."""
    for last in dict.fromkeys(reading.last_trick_team for reading in lines):
        rivals = [reading for reading in lines if reading.last_trick_team == last]
        if _differ([lines[reading] for reading in rivals]):
            takers = [reading.trick_takers for reading in rivals]
            unsure = frozenset.union(*takers) - frozenset.intersection(*takers)
            raise InvalidInput(
                "tricks_taken is needed: these scores depend on who took a trick, and the points "
                f"do not show whether team {checks.either(sorted(unsure))} did"
            )
    if _differ([*lines.values()]):
        raise InvalidInput("last_trick_team is needed: these scores depend on who took that trick")
    return next(iter(lines.values()))


def _differ(lines: Sequence[DealScore]) -> bool:
    return len({(line.outcome, line.scores) for line in lines}) > 1


def _with_last_trick_in_counters(line: DealScore) -> DealScore:
    """Give the last trick no row of its own, since the sheet did not say who took it."""
    teams = [
        evolve(team, counters=team.counters + team.last_trick, last_trick=0) for team in line.teams
    ]
    return evolve(line, teams=tuple(teams))


def score_unplayed_deal(
    *,
    bid: int,
    bidding_team: int,
    meld: Sequence[int],
    outcome: Outcome,
    rules: RuleSet,
    strict: bool = True,
) -> DealScore:
    """Score a deal that ended in *outcome* before the lead. *meld* is as held, by team.

    *strict* is as in :func:`score_deal`, and also refuses an *outcome* that the rules or the
    figures rule out. After a winning meld the game is over and its holder has won, which the
    scores, and so :func:`game_result`, cannot show.

    >>> score_unplayed_deal(
    ...     bid=60, bidding_team=0, meld=(22, 30), outcome=Outcome.CONCEDED, rules=pr.TWENTY_TWENTY
    ... ).scores
    (-60, 30)
    """
    bid, bidders, meld = check_contract(bid, bidding_team, meld, rules, strict)
    if checks.instance(outcome, Outcome, "outcome") is Outcome.RENEGE:
        raise InvalidInput(f"outcome '{outcome}' is that of a played deal: use score_renege")
    if outcome in (*BID_MADE, Outcome.SET, Outcome.MOON_SET):
        raise InvalidInput(f"outcome '{outcome}' is that of a played deal: use score_deal")
    if strict and (reason := why_not_outcome(outcome, bid, meld[bidders], rules)):
        raise InvalidInput(f"outcome is {outcome}, but {reason}")
    return with_notes(score_unplayed(bid, bidders, meld, outcome, rules), rules)


def may_lack_marriage(rules: RuleSet) -> bool:
    """Say whether a declarer who needs a marriage for trump can be without one."""
    return rules.trump_needs_marriage and (may_be_stuck(rules) or not rules.bid_needs_marriage)


def ways_to_lose_unplayed(rules: RuleSet) -> set[Outcome]:
    """Return the ways in which these rules let the bidders be set before the lead."""
    possible = {
        Outcome.NO_MARRIAGE: may_lack_marriage(rules) and rules.no_marriage != "any_suit",
        Outcome.SHORT_OF_MELD: rules.min_meld > 0 and rules.short_of_meld == "unplayed",
        Outcome.UNREACHABLE: rules.set_if_unreachable,
        Outcome.CONCEDED: rules.concede != "never",
    }
    return {outcome for outcome, can in possible.items() if can}


def why_not_outcome(outcome: Outcome, bid: int, meld: int, rules: RuleSet) -> str | None:
    """Say why a deal in which the bidders have *meld* cannot have ended unplayed in that way."""
    if outcome is Outcome.WINNING_MELD:
        return None if has_winning_meld(rules) else "no meld wins the game under these rules"
    if outcome not in ways_to_lose_unplayed(rules):
        return "no deal ends that way under these rules"
    if outcome is Outcome.NO_MARRIAGE:
        if rules.bid_needs_marriage and bid != stuck_bid(rules):
            return f"it takes a marriage to bid {bid}"
        return None
    # The meld does not bear on an early concession, and meld declared may not be all that was held.
    if rules.declare_meld or (outcome is Outcome.CONCEDED and rules.concede_early):
        return None
    lost = lost_before_the_lead(bid, meld, rules)
    if lost is outcome or (lost is None and outcome is Outcome.CONCEDED):
        return None
    verdict = f"ends the deal as {lost}" if lost else "is enough to play on"
    return f"{meld} meld on a bid of {bid} {verdict}"


def score_renege(
    *,
    bid: int,
    bidding_team: int,
    offending_team: int,
    meld: Sequence[int],
    rules: RuleSet,
    strict: bool = True,
) -> DealScore:
    """Score a deal in which *offending_team* reneged. *meld* is as held, by team.

    The offenders lose the amount of the bid, which is not tested. Each other team scores its meld,
    if it gets down, and where there is only one other, every trick point too. The rules'
    ``formulas`` may say otherwise. *strict* is as in :func:`score_deal`.

    >>> score_renege(
    ...     bid=60, bidding_team=0, offending_team=1, meld=(30, 24), rules=pr.YACHT_CLUB
    ... ).scores
    (80, -60)
    """
    bid, bidders, meld = check_contract(bid, bidding_team, meld, rules, strict)
    offenders = check_team(offending_team, rules, "offending_team")
    tricks = (deck_counters(rules), rules.last_trick_points) if rules.teams == 2 else (0, 0)

    teams = tuple(
        TeamScore(held, meld_lost=held)
        if team == offenders
        else TeamScore(held, *tricks, meld_lost=0 if gets_down(held, rules) else held)
        for team, held in enumerate(meld)
    )
    scores = tuple(-bid if team == offenders else kept.total for team, kept in enumerate(teams))
    line = DealScore(bid, bidders, Outcome.RENEGE, scores, teams, offending_team=offenders)
    return with_notes(by_formula(line, rules), rules)


def check_contract(
    bid: int, bidding_team: int, meld: Sequence[int], rules: RuleSet, strict: bool
) -> tuple[int, int, tuple[int, ...]]:
    """Return the three as plain numbers. If *strict*, refuse those that no deal could have."""
    check_rules(rules)
    bid = checks.whole_number(bid, "bid", low=1)
    bidders = check_team(bidding_team, rules, "bidding_team")
    meld = check_by_team(meld, rules, "meld")
    if checks.flag(strict, "strict"):
        _check_bid(bid, rules)
        _check_meld(meld, rules)
    return bid, bidders, meld


def _check_meld(meld: Sequence[int], rules: RuleSet) -> None:
    for team, held in enumerate(meld):
        if not hands_can_hold(held, rules):
            raise InvalidInput(
                f"meld is {held} for team {team}, but no hands could hold that under these rules "
                "(if you price meld yourself, turn strict off)"
            )


def _check_bid(bid: int, rules: RuleSet) -> None:
    contracts = winning_bids(rules)
    if may_be_stuck(rules):
        contracts = (stuck_bid(rules), *contracts)
    if bid in contracts:
        return
    below = [each for each in contracts if each < bid]
    above = [each for each in contracts if each > bid]
    raise InvalidInput(
        f"bid is {bid}, but no auction under these rules ends on that: the nearest is "
        f"{checks.either(below[-1:] + above[:1])} (if you run your own auction, turn strict off)"
    )
