"""score.sheet: scoring a deal from the figures that people write down."""

from collections.abc import Sequence

from attrs import evolve

from pinochle_rules import checks
from pinochle_rules.common.arguments import check_by_team
from pinochle_rules.errors import InvalidInput
from pinochle_rules.rules.arguments import check_rules
from pinochle_rules.rules.dealing import hand_size
from pinochle_rules.rules.scoring.deal_score import DealScore
from pinochle_rules.rules.scoring.doubts import doubting, trick_doubts
from pinochle_rules.rules.scoring.played import score_played
from pinochle_rules.rules.scoring.points import all_trick_points
from pinochle_rules.rules.scoring.unplayed import lost_before_the_lead, score_unplayed
from pinochle_rules.rules.seating import check_team
from pinochle_rules.ruleset.rule_set import RuleSet, deck_counters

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
) -> DealScore:
    """Score a deal from each team's *meld*, as held, and what it took in the play.

    Give either *counters*, without the last trick's points, and the *last_trick_team*; or
    *trick_points*, with the last trick already in. Those need *last_trick_team* only when the
    scores depend on it, and the error says so. One team's figure may be None: it has the rest.
    *moon* tells that every trick was promised.

    Without *tricks_taken*, a count by team, a team is taken to have won a trick if it has trick
    points. That can be wrong for buried counters or a trick with none, so give the count when the
    moon or ``save_needs_trick`` hangs on it.

    A deal that the bidders had lost before the lead is scored as that; its points may be all 0.
    Under ``declare_meld``, give the meld declared: any points then show that the deal was played.
    Whether the bid was legal is for :func:`why_illegal_bid` to say. A figure that no cards could
    make is scored all the same, and a note says so.

    >>> score_deal(
    ...     bid=50, bidding_team=0, meld=(30, 24), trick_points=(28, None), rules=pr.TWENTY_TWENTY
    ... ).scores
    (58, 46)
    """
    check_rules(rules)
    bid = checks.whole_number(bid, "bid", low=1)
    bidders = check_team(bidding_team, rules, "bidding_team")
    meld = check_by_team(meld, rules, "meld")
    if last_trick_team is not None:
        last_trick_team = check_team(last_trick_team, rules, "last_trick_team")
    tricks = None
    if tricks_taken is not None:
        tricks = _shares(tricks_taken, hand_size(rules), "tricks_taken", rules)
    if checks.flag(moon, "moon") and not rules.moon_points:
        raise InvalidInput("moon is true, but these rules have no moon: moon_points is 0")

    lost = lost_before_the_lead(bid, meld[bidders], rules)
    points = _points(counters, trick_points, last_trick_team, bool(lost), rules)
    # meld.declare: bidders who declare too little play on, so any points show that they did.
    if lost and not (rules.declare_meld and any(points)):
        line = score_unplayed(bid, bidders, meld, lost, rules)
        return doubting(_with_points_dropped(line, points), rules)

    takers = _trick_takers(points, tricks, last_trick_team, bidders, rules)
    readings = [
        score_played(bid, bidders, meld, _less_last(points, last, rules), last, takers, moon, rules)
        for last in _last_trick_teams(points, last_trick_team, takers, rules)
    ]
    doubts = min([trick_doubts(line, tricks, rules) for line in readings], key=len)
    line = doubting(readings[0], rules, doubts)
    if last_trick_team is not None:
        return line
    if len({(line.outcome, line.scores) for line in readings}) > 1:
        raise InvalidInput("last_trick_team is needed: these scores depend on who took that trick")
    teams = [
        evolve(team, counters=team.counters + team.last_trick, last_trick=0) for team in line.teams
    ]
    return evolve(line, teams=tuple(teams))


def _shares(given: Sequence[int | None], whole: int, name: str, rules: RuleSet) -> ByTeam:
    """Check a figure for each team. One may be None, for what the others leave of the *whole*."""
    checks.sequence(given, f"{name} (one for each team)", rules.teams)
    shares = [*check_by_team([0 if each is None else each for each in given], rules, name)]
    blanks = [team for team, each in enumerate(given) if each is None]
    if len(blanks) > 1:
        raise InvalidInput(f"{name} may leave out one team's figure, but not {len(blanks)}")
    if blanks:
        shares[blanks[0]] = max(whole - sum(shares), 0)
    return tuple(shares)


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

    points = _shares(given, whole, name, rules)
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
        taken + rules.last_trick_points * (team == last_trick_team)
        for team, taken in enumerate(points)
    )


def _with_points_dropped(line: DealScore, points: ByTeam) -> DealScore:
    dropped = [
        f"Team {team} loses its trick points: it took {taken}, but the bid was already lost."
        for team, taken in enumerate(points)
        if taken
    ]
    return evolve(line, notes=(*line.notes[:-1], *dropped, line.notes[-1]))


def _trick_takers(
    points: ByTeam, tricks: ByTeam | None, last_trick_team: int | None, bidders: int, rules: RuleSet
) -> set[int]:
    with_points = {team for team, taken in enumerate(points) if taken}
    if tricks is None:
        return with_points if last_trick_team is None else with_points | {last_trick_team}
    if sum(tricks) != hand_size(rules):
        raise InvalidInput(
            f"tricks_taken {tricks} add up to {sum(tricks)}, but a deal has {hand_size(rules)}"
        )
    for team, taken in enumerate(points):
        cards = tricks[team] * rules.players + (rules.kitty if team == bidders else 0)
        most = cards * max(rules.card_points) + (rules.last_trick_points if tricks[team] else 0)
        if taken > most:
            raise InvalidInput(
                f"tricks_taken is {tricks[team]} for team {team}, which could hold {most} points "
                f"at most, and not {taken}"
            )
    return {team for team, count in enumerate(tricks) if count}


def _last_trick_teams(
    points: ByTeam, given: int | None, takers: set[int], rules: RuleSet
) -> Sequence[int | None]:
    """Return each team that could have taken the last trick, the likeliest first."""
    able = [team for team in sorted(takers) if points[team] >= rules.last_trick_points]
    if given is None and not rules.last_trick_points:
        return [None]
    if given is None and able:
        return sorted(able, key=lambda team: -points[team])
    if given in able:
        return [given]
    raise InvalidInput(
        f"last_trick_team must have a trick, and its {rules.last_trick_points} points, "
        f"but {'no team has' if given is None else f'team {given} has not'}"
    )


def _less_last(points: ByTeam, last_trick_team: int | None, rules: RuleSet) -> ByTeam:
    return tuple(
        taken - rules.last_trick_points * (team == last_trick_team)
        for team, taken in enumerate(points)
    )
