"""Questions on scoring and the end of the game, with figures on both sides of each threshold."""

from collections.abc import Iterator
from functools import partial
from random import Random
from typing import Any

from pinochle_rules import (
    InvalidInput,
    RuleSet,
    Trick,
    game_result,
    score_deal,
    score_renege,
    score_unplayed_deal,
    team_of,
    unplayed_outcome,
)
from pinochle_rules.auction.bidding import winning_bids
from pinochle_rules.auction.dealing import hand_size
from pinochle_rules.auction.formulas import Formulas
from pinochle_rules.auction.possible_figures import hands_can_hold
from pinochle_rules.auction.score_sheet import ways_to_lose_unplayed, why_not_outcome
from pinochle_rules.auction.scoring import all_trick_points, team_counters
from pinochle_rules.conformance.seeded.question import Question, clauses_that_decide, some_cards
from pinochle_rules.protocol.operation import card_text

_FORMULAS = ("score.formulas", "formulas", Formulas())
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
    for count in (0, rules.players, hand_size(rules), len(rules.deck)):
        cards = {"cards": card_text(some_cards(rules, rng, count))}
        yield Question("counters", f"The points in {count} cards.", ("score.counters",), cards)


def played_deals(rules: RuleSet, rng: Random) -> Iterator[Question]:
    always = ("score.contract", "score.defenders", *["kitty.counters"][: rules.kitty])
    for _ in range(500):
        deal = _some_contract(rules, rng)
        bid, bidders, meld = deal["bid"], deal["bidding_team"], deal["meld"]
        taken, tricks = _some_tricks(rules, rng, bidders)
        deal |= taken
        if rules.save_needs_trick or rules.moon_points:
            deal["tricks_taken"] = tricks
        teams = score_deal(**deal, rules=rules).teams
        points = [team.counters + team.last_trick for team in teams]

        about = "A played deal."
        if any(points) and bid > points[bidders] and rng.random() < 0.3:
            about, short = rng.choice([("Just the bid.", 0), ("One short of the bid.", 1)])
            meld[bidders] = bid - points[bidders] - short
            if not hands_can_hold(meld[bidders], rules):
                deal["strict"] = False
        if not all(tricks):
            about = "A team takes no trick."
        elif {rules.save_points - 1, rules.save_points} & {*deal["counters"], *points}:
            about = "A team is at the edge of saving."
        lost = unplayed_outcome(bid, meld[bidders], rules)
        swept = tricks[bidders] == sum(tricks)  # which is rare, so most of those are moons
        if rules.moon_points and not lost and rng.random() < (0.8 if swept else 0.3):
            deal["moon"] = True

        clauses = always + clauses_that_decide(partial(score_deal, **deal), rules, *_SCORING)
        yield Question("score_deal", about, clauses, deal)
        if any(points) and (about != "A played deal." or rng.random() < 0.1):
            sheet = _from_a_sheet(deal, points, rules)
            about = f"Trick points{', and who took the last' * ('last_trick_team' in sheet)}."
            yield Question("score_deal", about, ("score.sheet",), sheet)


def _from_a_sheet(deal: dict[str, Any], points: list[int], rules: RuleSet) -> dict[str, Any]:
    """Give trick points in place of counters, and the last trick's team only where it matters."""
    sheet = {key: deal[key] for key in deal if key not in ("counters", "last_trick_team")}
    sheet["trick_points"] = points
    try:
        score_deal(**sheet, rules=rules)
    except InvalidInput:
        sheet["last_trick_team"] = deal["last_trick_team"]
    return sheet


def _some_contract(rules: RuleSet, rng: Random) -> dict[str, Any]:
    bid = rng.choice(winning_bids(rules)[:11])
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
    return next((meld for meld in nearby if hands_can_hold(meld, rules)), 0)


def _some_tricks(rules: RuleSet, rng: Random, declarer: int) -> tuple[dict[str, Any], list[int]]:
    """Share out a deck's tricks. Return what was taken, as arguments, and the tricks by team."""
    strengths = [rng.choice([0.01, 1, 2, 3]) for _ in range(rules.teams)]
    winners = rng.choices(range(rules.teams), strengths, k=hand_size(rules))
    deck = some_cards(rules, rng, len(rules.deck))
    buried, played = deck[: rules.kitty], deck[rules.kitty :]
    tricks = [Trick(by, tuple(played[n :: len(winners)]), by) for n, by in enumerate(winners)]
    taken = {
        "counters": [*team_counters(tricks, buried, declarer, rules)],
        "last_trick_team": team_of(winners[-1], rules),
    }
    return taken, [*map(winners.count, range(rules.teams))]


def unplayed_deals(rules: RuleSet, rng: Random) -> Iterator[Question]:
    every_trick = all_trick_points(rules)
    tested = ("unplayed.min_meld", "unplayed.unreachable")
    for meld in sorted({max(rules.min_meld - 1, 0), rules.min_meld}):
        for bid in (rules.min_bid, max(meld + every_trick, 1), meld + every_trick + 1):
            about = f"A bid of {bid} with {meld} meld."
            yield Question("before_lead", about, tested, {"bid": bid, "bidders_meld": meld})

    for _ in range(40):
        deal = _some_contract(rules, rng)
        bid, meld = deal["bid"], deal["meld"][deal["bidding_team"]]
        lost = unplayed_outcome(bid, meld, rules)
        for outcome in [lost] if lost else sorted(ways_to_lose_unplayed(rules), key=str):
            if why_not_outcome(outcome, bid, meld, rules):
                continue
            score = partial(score_unplayed_deal, **deal, outcome=outcome)
            clauses = ("unplayed.score", *clauses_that_decide(score, rules, _FORMULAS))
            arguments = deal | {"outcome": str(outcome)}
            yield Question("score_unplayed", "A deal is not played.", clauses, arguments)


def reneges(rules: RuleSet, rng: Random) -> Iterator[Question]:
    for _ in range(30):
        deal = _some_contract(rules, rng)
        deal["offending_team"] = rng.randrange(rules.teams)
        who = "The bidders" if deal["offending_team"] == deal["bidding_team"] else "Defenders"
        by_formula = clauses_that_decide(partial(score_renege, **deal), rules, _FORMULAS)
        yield Question("score_renege", f"{who} renege.", ("score.renege", *by_formula), deal)


def endings(rules: RuleSet, rng: Random) -> Iterator[Question]:
    target = rules.winning_score or 10**6  # where none wins, a score that would at any table
    floor, limit = rules.losing_score, rules.max_deals
    totals = [0, target - 1, target, target + 10, *([floor, floor + 1] if floor else [])]
    for _ in range(200):
        scores = [rng.choice(totals) for _ in range(rules.teams)]
        bidders, deals = rng.randrange(rules.teams), rng.choice([limit or 8, (limit or 2) - 1 or 1])
        arguments: dict[str, Any] = {"scores": scores, "bidding_team": bidders}
        arguments["deals_played"] = deals
        if rules.win_needs_bid:
            arguments["made"] = rng.random() < 0.5
        clauses = (
            "end.target",
            *clauses_that_decide(partial(game_result, **arguments), rules, *_ENDING),
        )
        standing = f"have {target} or more" if scores[bidders] >= target else f"are under {target}"
        yield Question("game_result", f"The bidders {standing}.", clauses, arguments)
