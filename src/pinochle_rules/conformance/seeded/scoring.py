"""Questions on scoring and the end of the game, with figures on both sides of each threshold."""

from collections.abc import Iterator
from functools import lru_cache, partial
from random import Random

import pinochle_rules as pr
from pinochle_rules import InvalidInput, Outcome, RuleSet
from pinochle_rules.conformance.seeded.question import Question, clauses_that_decide, some_cards
from pinochle_rules.conformance.suite import Json, card_text

_WAYS_TO_LOSE_UNPLAYED = (
    Outcome.CONCEDED,
    Outcome.NO_MARRIAGE,
    Outcome.SHORT_OF_MELD,
    Outcome.UNREACHABLE,
)
_FORMULAS = ("score.formulas", "formulas", None)
# Each is a clause, its option, and the value that turns it off.
_SCORING = (
    ("score.last_trick", "last_trick_points", 0),
    ("score.min_meld", "min_meld", 0),
    ("unplayed.play_on", "short_of_meld", "unplayed"),
    ("score.save", "save_points", 0),
    ("score.save_trick", "save_needs_trick", False),
    ("score.who_saves", "who_saves", "all"),
    ("score.penalty", "set_penalty", "bid"),
    _FORMULAS,
)
_ENDING = (
    ("end.both", "both_out", "bidders"),
    ("end.both", "both_out", "higher"),
    ("end.higher", "both_out", "bidders"),
    ("end.needs_bid", "win_needs_bid", False),
    ("end.losing_score", "losing_score", None),
    ("end.max_deals", "max_deals", None),
)


def counters(rules: RuleSet, rng: Random) -> Iterator[Question]:
    for count in (0, rules.players, rules.hand_size, len(rules.deck)):
        cards = {"cards": card_text(some_cards(rules, rng, count))}
        yield Question("counters", f"The points in {count} cards.", ("score.counters",), cards)


def played_deals(rules: RuleSet, rng: Random) -> Iterator[Question]:
    always = ("score.contract", "score.defenders", *(["kitty.counters"] if rules.kitty else []))
    for _ in range(500):
        deal = _some_contract(rules, rng)
        bid, bidders, meld = deal["bid"], deal["bidding_team"], deal["meld"]
        taken, tricks = _some_tricks(rules, rng, bidders)
        deal |= taken
        if rules.save_needs_trick or rules.moon_points:
            deal["tricks_taken"] = tricks
        teams = pr.score_deal(**deal, rules=rules).teams
        points = [team.counters + team.last_trick for team in teams]

        about = "A played deal."
        if any(points) and bid > points[bidders] and rng.random() < 0.3:
            about, short = rng.choice([("Just the bid.", 0), ("One short of the bid.", 1)])
            meld[bidders] = bid - points[bidders] - short
            if not _can_be_held(meld[bidders], rules):
                deal["strict"] = False
        if not all(tricks):
            about = "A team takes no trick."
        elif {rules.save_points - 1, rules.save_points} & {*deal["counters"], *points}:
            about = "A team is at the edge of saving."
        lost = pr.unplayed_outcome(bid, meld[bidders], rules)
        swept = tricks[bidders] == sum(tricks)  # which is rare, so most of those are moons
        if rules.moon_points and not lost and rng.random() < (0.8 if swept else 0.3):
            deal["moon"] = True

        clauses = always + clauses_that_decide(partial(pr.score_deal, **deal), rules, *_SCORING)
        yield Question("score_deal", about, clauses, deal)
        if any(points) and (about != "A played deal." or rng.random() < 0.1):
            sheet = _from_a_sheet(deal, points, rules)
            last = ", and who took the last" if "last_trick_team" in sheet else ""
            yield Question("score_deal", f"Trick points{last}.", ("score.sheet",), sheet)


def _from_a_sheet(deal: Json, points: list[int], rules: RuleSet) -> Json:
    """Give trick points in place of counters, and the last trick's team only where it matters."""
    sheet = {key: deal[key] for key in deal if key not in ("counters", "last_trick_team")}
    sheet["trick_points"] = points
    try:
        pr.score_deal(**sheet, rules=rules)
    except InvalidInput:
        sheet["last_trick_team"] = deal["last_trick_team"]
    return sheet


def _some_contract(rules: RuleSet, rng: Random) -> Json:
    bids = pr.legal_bids(None, rules)[:11]
    while len(bids) < rules.players and (higher := pr.legal_bids(bids[-1], rules)):
        bids += higher[:1]  # where bids climb one step at a time
    bid = rng.choice(bids)
    edges = [
        _meld_near(rules.min_meld - 1, -1, rules),
        _meld_near(rules.min_meld, 1, rules),
        _meld_near(rules.min_meld + bid // 2, 1, rules),
    ]
    meld = [
        rng.choice([*edges, _meld_near(rng.randint(0, bid), -1, rules)]) for _ in range(rules.teams)
    ]
    return {"bid": bid, "bidding_team": rng.randrange(rules.teams), "meld": meld}


def _meld_near(figure: int, direction: int, rules: RuleSet) -> int:
    """Step up (1) or down (-1) from *figure* to meld that hands can hold. Failing that, give 0."""
    nearby = range(figure, figure + 100 * direction, direction)
    return next((meld for meld in nearby if _can_be_held(meld, rules)), 0)


@lru_cache(maxsize=1024)
def _can_be_held(meld: int, rules: RuleSet) -> bool:
    """Say whether strict scoring accepts that much meld for a team."""
    figures = [meld] * rules.teams
    try:
        pr.score_renege(
            bid=rules.min_bid, bidding_team=0, offending_team=0, meld=figures, rules=rules
        )
    except InvalidInput:
        return False
    return True


def _some_tricks(rules: RuleSet, rng: Random, bidders: int) -> tuple[Json, list[int]]:
    """Share out a deck's tricks. Return what was taken, as arguments, and the tricks by team."""
    strengths = [rng.choice([0.01, 1, 2, 3]) for _ in range(rules.teams)]
    winners = rng.choices(range(rules.teams), strengths, k=rules.hand_size)
    deck = some_cards(rules, rng, len(rules.deck))
    piles = [deck[: rules.kitty] if team == bidders else [] for team in range(rules.teams)]
    for trick, team in enumerate(winners):
        piles[team] += deck[rules.kitty + trick :: len(winners)]
    points = [pr.count_counters(pile, rules) for pile in piles]
    taken = {"counters": points, "last_trick_team": winners[-1]}
    return taken, [winners.count(team) for team in range(rules.teams)]


def unplayed_deals(rules: RuleSet, rng: Random) -> Iterator[Question]:
    every_trick = pr.count_counters(rules.deck, rules) + rules.last_trick_points
    tested = ("unplayed.min_meld", "unplayed.unreachable")
    for meld in sorted({max(rules.min_meld - 1, 0), rules.min_meld}):
        for bid in (rules.min_bid, max(meld + every_trick, 1), meld + every_trick + 1):
            about = f"A bid of {bid} with {meld} meld."
            yield Question("before_lead", about, tested, {"bid": bid, "bidders_meld": meld})

    for _ in range(40):
        deal = _some_contract(rules, rng)
        bid, meld = deal["bid"], deal["meld"][deal["bidding_team"]]
        lost = pr.unplayed_outcome(bid, meld, rules)
        for outcome in [lost] if lost else _WAYS_TO_LOSE_UNPLAYED:
            score = partial(pr.score_unplayed_deal, **deal, outcome=outcome)
            try:
                clauses = ("unplayed.score", *clauses_that_decide(score, rules, _FORMULAS))
            except InvalidInput:
                continue  # these rules, or these figures, rule that outcome out
            arguments = deal | {"outcome": str(outcome)}
            yield Question("score_unplayed", "A deal is not played.", clauses, arguments)


def reneges(rules: RuleSet, rng: Random) -> Iterator[Question]:
    for _ in range(30):
        deal = _some_contract(rules, rng)
        deal["offending_team"] = rng.randrange(rules.teams)
        who = "The bidders" if deal["offending_team"] == deal["bidding_team"] else "Defenders"
        by_formula = clauses_that_decide(partial(pr.score_renege, **deal), rules, _FORMULAS)
        yield Question("score_renege", f"{who} renege.", ("score.renege", *by_formula), deal)


def endings(rules: RuleSet, rng: Random) -> Iterator[Question]:
    target = rules.winning_score or 10**6  # where none wins, a score that would at any table
    floor, limit = rules.losing_score, rules.max_deals
    totals = [0, target - 1, target, target + 10, *([floor, floor + 1] if floor else [])]
    for _ in range(200):
        scores = [rng.choice(totals) for _ in range(rules.teams)]
        bidders, deals = rng.randrange(rules.teams), rng.choice([limit or 8, (limit or 2) - 1 or 1])
        arguments: Json = {"scores": scores, "bidding_team": bidders, "deals_played": deals}
        if rules.win_needs_bid:
            arguments["made"] = rng.random() < 0.5
        result = partial(pr.game_result, **arguments)
        clauses = ("end.target", *clauses_that_decide(result, rules, *_ENDING))
        standing = f"have {target} or more" if scores[bidders] >= target else f"are under {target}"
        yield Question("game_result", f"The bidders {standing}.", clauses, arguments)
