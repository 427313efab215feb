from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context

import pytest
from attrs import evolve

import compare_rules
import pinochle_rules as pr
import play_game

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


def test_a_comparison_at_other_tables_counts_a_set_that_costs_nothing():
    hopeless = evolve(pr.THREE_HANDED, min_bid=2000, set_penalty="none", max_deals=2)
    with ThreadPoolExecutor(1) as executor:
        figures = compare_rules.compare({"three": hopeless}, 4, executor)["three"]
    assert (figures["Bidders set, %"], figures["Deals per game"]) == (100, 2)


@pytest.fixture
def watch(capsys, monkeypatch, tmp_path):
    def watch(rule_file):
        (tmp_path / "club.toml").write_text(rule_file)
        monkeypatch.setattr("sys.argv", ["play_game", "--rules", str(tmp_path / "club.toml")])
        play_game.main()
        return capsys.readouterr().out

    return watch


def test_a_watched_game_tells_of_the_seats_the_kitty_and_throw_ins(watch):
    told = watch('extends = "three-handed"\nmisdeal_nines = 3\nmax_deals = 8')
    assert told.startswith("Seat 0 is team 0; seat 1 is team 1; seat 2 is team 2.\n")
    assert " claims a misdeal, so the cards are thrown in.\n" in told
    assert " takes the kitty: " in told
    assert " buries " in told


def test_a_watched_game_that_nobody_can_win_is_stopped(watch, monkeypatch):
    monkeypatch.setattr(play_game, "MOST_DEALS", 2)
    told = watch('extends = "single-deck"\nwinning_score = 1_000_000')
    assert told.endswith("Nobody has won after 2 deals.\n")
