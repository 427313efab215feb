"""Draw the chart of docs/analysis.md, and print a table of how often a side gets down.

From the top of the project: uv run docs/_generate/meld_figures.py
"""

import random
from math import sqrt

import matplotlib
from matplotlib.figure import Figure

import pinochle_rules as pr
from pinochle_rules.analysis import meld_odds

CHART, DEALS = "docs/pictures/meld-odds.svg", 100_000


def at_least(odds, meld):
    return float(sum(chance for total, chance in odds.items() if total >= meld))


def draw_chart():
    figure = Figure(figsize=(7, 3.4), layout="constrained")
    axes, melds = figure.subplots(), range(101)
    for name, rules, style in [("Yacht Club", pr.YACHT_CLUB, "-"), ("Big Mike", pr.BIG_MIKE, "--")]:
        odds = meld_odds(rules, "best")
        chances = [100 * at_least(odds, meld) for meld in melds]
        axes.plot(melds, chances, style, drawstyle="steps-pre", label=name)
    axes.set(xlabel="Meld in one hand, with its best suit as trump", xlim=(0, 100))
    axes.set(ylabel="Hands with at least that, %", ylim=(0, 100))
    axes.grid(alpha=0.3)
    axes.legend()
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "fixed"}):
        figure.savefig(CHART, metadata=dict.fromkeys(["Creator", "Date", "Format", "Type"]))


def sides_down(rules):
    """Return how often team 0 gets down: in spades, in seat 0's best suit, and in its own best."""
    rng, deck, size = random.Random(0), [*rules.deck], len(rules.deck) // rules.players
    seats, down = rules.players // rules.teams, [0, 0, 0]
    for _ in range(DEALS):
        cards = rng.sample(deck, seats * size)
        hands = [pr.Hand(cards[seat::seats]) for seat in range(seats)]
        by_suit = [[pr.score_meld(hand, suit, rules).total for hand in hands] for suit in pr.Suit]
        named = by_suit[0], max(by_suit, key=lambda melds: melds[0]), max(by_suit, key=sum)
        for way, melds in enumerate(named):
            down[way] += sum(melds) >= rules.min_meld
    return [count / DEALS for count in down]


if __name__ == "__main__":
    draw_chart()
    for name in ("yacht-club", "twenty-twenty", "six-handed"):
        rules = pr.PRESETS[name]
        alone = at_least(meld_odds(rules, "best"), rules.min_meld)
        cells = [f"{p:.1%} ± {196 * sqrt(p * (1 - p) / DEALS):.1f}" for p in sides_down(rules)]
        print("", name, f"{alone:.1%}", *cells, "", sep=" | ")
