"""Hold the baseline's forecasts against what happens.

Run it with: uv run --group bench tests/benchmarks/forecast.py

The baseline plays itself under each of many rule sets. The table has a row for each:

free:   the share of deals in which somebody bid, and so the dealer was not stuck.
bid:    the mean of those contracts.
made:   the share of them that were made. It should be at least 60%.
chance: the share that the declarers expected to make, as they made their last bid.
meld:   by how much they overrated their side's meld, in points.
tricks: by how much they overrated its trick points, in the deals that were played out.
lead:   with --checkout, the lead in score a deal over the baseline of that other version.

Each ± is one standard error.
"""

import argparse
import sys
from functools import partial
from pathlib import Path
from statistics import fmean, stdev

sys.path.insert(0, str(Path(__file__).parents[1]))  # for the modules shared with the tests

from attrs import evolve
from players import BASELINE, PoolWithProgress, baseline_of

import duels
import pinochle_rules as pr
from pinochle_rules import BIG_MIKE, SINGLE_DECK, SIX_HANDED, THREE_HANDED, bots
from pinochle_rules.auction.player.forecast import Contract
from pinochle_rules.auction.player.weights import TUNED
from pinochle_rules.auction.scoring import all_trick_points

TRIPLE_DECK = evolve(SIX_HANDED, min_meld=0, save_points=0)
RULE_SETS = {
    **pr.PRESETS,
    "club": pr.load_rules(Path(__file__).parents[2] / "examples" / "club.toml"),
    "double-pass-1": evolve(BIG_MIKE, pass_cards=1),
    "double-pass-2": evolve(BIG_MIKE, pass_cards=2),
    "double-pass-3": evolve(BIG_MIKE, pass_cards=3),
    "double-pass-4": evolve(BIG_MIKE, pass_cards=4),
    "double-pass-together": evolve(pr.TWENTY_TWENTY, pass_cards=3, pass_together=True),
    "double-rich-pass-3": evolve(pr.YACHT_CLUB, pass_cards=3),
    "double-nines-pass-4": evolve(BIG_MIKE, nines=True, pass_cards=4, min_bid=60),
    "double-kitty-4": evolve(BIG_MIKE, kitty=4),
    "double-kitty-4-pass-2": evolve(BIG_MIKE, kitty=4, pass_cards=2),
    "single-pass-0": evolve(SINGLE_DECK, pass_cards=0, min_bid=200),
    "single-pass-2": evolve(SINGLE_DECK, pass_cards=2),
    "single-kitty-4": evolve(SINGLE_DECK, pass_cards=0, kitty=4, min_bid=200),
    "single-kitty-4-pass-3": evolve(SINGLE_DECK, pass_cards=3, kitty=4),
    "single-no-nines": evolve(SINGLE_DECK, nines=False, pass_cards=3),
    "3-single-kitty-0": evolve(THREE_HANDED, kitty=0, min_bid=200),
    "3-single-kitty-6": evolve(THREE_HANDED, kitty=6),
    "3-double-kitty-5": evolve(BIG_MIKE, players=3, teams=3, kitty=5),
    "4-single-alone": evolve(THREE_HANDED, players=4, teams=4, kitty=4, min_bid=150),
    "4-double-alone": evolve(BIG_MIKE, teams=4, min_bid=30),
    "5-single-kitty-3": evolve(THREE_HANDED, players=5, teams=5, min_bid=100),
    "5-double-kitty-5": evolve(BIG_MIKE, players=5, teams=5, kitty=5, min_bid=30),
    "6-single-pairs-pass-2": evolve(SINGLE_DECK, players=6, teams=3, pass_cards=2, min_bid=150),
    "6-double-threes": evolve(BIG_MIKE, players=6, kitty=2, min_bid=40),
    "6-triple-pairs-pass-3": evolve(TRIPLE_DECK, teams=3, pass_cards=3, min_bid=60),
    "7-double-kitty-3": evolve(BIG_MIKE, players=7, teams=7, kitty=3, min_bid=15),
    "8-double-pairs-pass-2": evolve(BIG_MIKE, players=8, teams=4, pass_cards=2, min_bid=20),
    "8-triple-fours": evolve(TRIPLE_DECK, players=8, min_bid=60),
}


def self_play(rules, seed):
    """Play a deal. If its contract was freely bid, return the figures that it adds to the row."""
    game, last_view = duels.first_deal(rules, seed), None
    while (seat := game.turn) is not None:
        view = pr.view_for(game, seat)
        action = bots.choose_action(view, seed)
        if isinstance(action, pr.Bid):
            last_view = view
        game = pr.apply(game, seat, action)
    if last_view is None or not game.score_sheet:
        return {"free": 0}

    declarer, bid, line = game.auction.declarer, game.auction.high_bid, game.score_sheet[-1]
    figures = {"free": 100, "bid": bid, "made": 100 * line.made}
    if game.trump:  # a declarer with no suit to name had no forecast either
        contract = Contract(last_view, declarer, declarer, TUNED)
        side, tricks = contract.bidders, min(contract.share, 1) * all_trick_points(rules)
        figures["chance"] = 100 * contract.at(bid).chance
        if game.melds:
            meld = sum(each.total for each in game.melds[side :: rules.teams])
            figures["meld"] = contract.total - tricks - meld
        if game.tricks:
            figures["tricks"] = tricks - line.teams[side].counters - line.teams[side].last_trick
    return figures


def cell(values):
    if len(values) < 2:
        return "-"
    return f"{fmean(values):.1f} ± {stdev(values) / len(values) ** 0.5:.1f}"


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--rules", nargs="+", choices=RULE_SETS, default=[*RULE_SETS])
    parser.add_argument("--deals", type=int, default=300, help="under each rule set")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--checkout", type=Path, help="such as one from `git worktree add`")
    parser.add_argument("--workers", type=int, help="by default, one for each core")
    args = parser.parse_args()
    if args.checkout and not (args.checkout / "src").is_dir():
        parser.error("--checkout must be a folder that has another version's src")

    columns = ["free", "bid", "made", "chance", "meld", "tricks"]
    print(f"{'':22}", *(f"{column:>13}" for column in [*columns, "lead"]))
    seeds = range(args.first_seed, args.first_seed + args.deals)
    with PoolWithProgress(args.workers) as pool:
        for name in args.rules:
            rules = RULE_SETS[name]
            deals = [*pool.map(partial(self_play, rules), seeds)]
            cells = [cell([deal[column] for deal in deals if column in deal]) for column in columns]
            if args.checkout:
                players = BASELINE, partial(baseline_of, args.checkout)
                match = bots.match(*players, rules, deals=args.deals, seed=seeds[0], executor=pool)
                cells.append(f"{match.lead:.1f} ± {match.standard_error:.1f}")
            print(f"{name:22}", *(f"{each:>13}" for each in cells), flush=True)


if __name__ == "__main__":
    main()
