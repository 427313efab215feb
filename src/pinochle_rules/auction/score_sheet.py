"""score.sheet: scoring a deal from the figures that people write down."""

from collections.abc import Mapping, Sequence

from attrs import evolve

from pinochle_rules import checks
from pinochle_rules.auction.deal_score import DealScore
from pinochle_rules.auction.dealing_seating import check_team
from pinochle_rules.auction.formulas_outcome import Outcome
from pinochle_rules.auction.options import RuleSet, deck_counters
from pinochle_rules.auction.possible_figures import Play, Reading, readings_of
from pinochle_rules.auction.score_sheet_contract import check_contract
from pinochle_rules.auction.scoring import score_played
from pinochle_rules.auction.scoring_points import all_trick_points
from pinochle_rules.auction.unplayed import lost_before_the_lead, score_unplayed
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
        return _lost_already(bid, bidders, meld, lost, points, rules)

    lines = {}
    for reading in readings_of(
        Play(bidders, points, tricks, last_trick_team), rules, strict=strict
    ):
        taken, last, takers = reading
        lines[reading] = score_played(bid, bidders, meld, taken, last, takers, moon, rules)
    line = _agreed_line(lines)
    return _with_last_trick_in_counters(line) if last_trick_team is None else line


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
            f"{name} {points} add up to {sum(points)}, but the deck holds {whole}, "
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
    """Score a deal that was *lost* before the lead, and note any points that go to waste."""
    line = score_unplayed(bid, bidders, meld, lost, rules)
    # Bidders who declared too little may have held enough to get down, but not to reach the bid.
    other = lost_before_the_lead(bid, rules.min_meld, rules) if rules.declare_meld else None
    if other and score_unplayed(bid, bidders, meld, other, rules).scores != line.scores:
        raise InvalidInput(
            f"these scores depend on whether the deal ended as {lost} or {other}, which the "
            "meld declared does not show: use score_unplayed_deal"
        )
    dropped = [
        f"Team {team} loses its trick points: it took {taken}, but the bid was already lost."
        for team, taken in enumerate(points)
        if taken
    ]
    return evolve(line, notes=(*line.notes[:-1], *dropped, line.notes[-1]))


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
