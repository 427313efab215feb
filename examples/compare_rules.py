"""Compare rule sets by letting baseline players play many games under each."""

import argparse
from collections.abc import Mapping
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from statistics import mean

from matplotlib.figure import Figure
from tqdm import tqdm

import pinochle_rules as pr
from pinochle_rules import bots

MOST_DEALS = 200  # under some house rules no game would ever end
NOT_SET = (pr.Outcome.MADE, pr.Outcome.MOON_MADE, pr.Outcome.WINNING_MELD)

Figures = dict[str, dict[str, float]]


def play(rules: pr.RuleSet, seed: int) -> tuple[pr.DealScore, ...]:
    """Play one game. It depends on its seed alone, so it does not matter which worker has it."""
    game = pr.new_game(rules, dealer=seed % rules.players)
    while game.result is None and game.deals_played + game.throw_ins < MOST_DEALS:
        game = pr.deal(game, seed=seed)
        while (seat := game.turn) is not None:
            game = pr.apply(game, seat, bots.choose_action(pr.view_for(game, seat), seed))
    return game.score_sheet


def compare(rule_sets: Mapping[str, pr.RuleSet], games: int, executor: Executor) -> Figures:
    figures = {}
    for name, rules in rule_sets.items():
        sheets = tqdm(executor.map(partial(play, rules), range(games)), desc=name, total=games)
        lines = [line for sheet in sheets for line in sheet]
        figures[name] = {
            "Mean meld of a team": mean(team.meld for line in lines for team in line.teams),
            "Bidders set, %": 100 * mean(line.outcome not in NOT_SET for line in lines),
            "Deals per game": len(lines) / games,
        }
    return figures


def plot(figures: Figures, path: str) -> None:
    measures = list(next(iter(figures.values())))
    figure = Figure(figsize=(11, 1.2 + 0.5 * len(figures)), layout="constrained")
    for axes, measure in zip(figure.subplots(1, len(measures), sharey=True), measures, strict=True):
        names = [name.replace("$", r"\$") for name in figures]  # a name is never mathematics
        bars = axes.barh(names, [row[measure] for row in figures.values()], color="#1f6f4a")
        axes.bar_label(bars, fmt="%.1f", padding=3)
        axes.set_title(measure)
        axes.margins(x=0.15)
        axes.spines[["top", "right"]].set_visible(False)
    figure.axes[0].invert_yaxis()
    figure.savefig(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", default=list(pr.PRESETS), help="presets or rule files")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--workers", type=int, help="by default, one for each core")
    parser.add_argument("--plot", default="comparison.png", help="where to save the picture")
    args = parser.parse_args()
    if args.games < 1 or (args.workers is not None and args.workers < 1):
        parser.error("--games and --workers must be at least 1")
    try:
        rule_sets = {name: pr.PRESETS.get(name) or pr.load_rules(name) for name in args.rules}
    except pr.PinochleError as error:
        parser.error(f"{error} (the presets are {', '.join(pr.PRESETS)})")

    with ProcessPoolExecutor(args.workers) as executor:
        figures = compare(rule_sets, args.games, executor)
    for name, row in figures.items():
        print(f"{name}:", "; ".join(f"{measure}: {value:.1f}" for measure, value in row.items()))
    try:
        plot(figures, args.plot)
    except (OSError, ValueError) as error:
        parser.error(f"cannot save the plot: {error}")


if __name__ == "__main__":
    main()
