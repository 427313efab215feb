from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context

from attrs import evolve

import compare_rules
import monte_carlo
import pinochle_rules as pr
from endings import ending

SHORT = {name: evolve(pr.PRESETS[name], max_deals=2) for name in ("big-mike", "single-deck")}


def test_a_comparison_is_the_same_on_any_executor(tmp_path):
    results = []
    for executor in (
        ThreadPoolExecutor(1),
        ThreadPoolExecutor(4),
        ProcessPoolExecutor(2, get_context("spawn")),
    ):
        with executor:
            results.append(compare_rules.compare(SHORT, 6, executor))
    assert results[0] == results[1] == results[2]
    assert results[0]["big-mike"]["Deals per game"] == 2
    compare_rules.plot(results[0], tmp_path / "plot.png")
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")


def test_monte_carlo_finishes_a_deal_and_repeats_itself():
    game = ending(pr.BIG_MIKE, 1, 5)
    first, second = (monte_carlo.finish(game, 1, team=0, samples=3) for _ in range(2))
    assert first == second
    assert len(first.tricks) == 20


def test_with_no_samples_monte_carlo_is_the_baseline_and_duplicate_deals_cancel():
    assert monte_carlo.margin(pr.BIG_MIKE, 0, 5) == 0
