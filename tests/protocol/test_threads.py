"""Threads may share a referee."""

import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

import pinochle_rules as pr
from pinochle_rules import bots
from pinochle_rules.protocol import games
from protocol.client import Client


def dawdle(monkeypatch, module, name):
    """Make a function give way to the other threads, as it might at any time."""
    function = getattr(module, name)

    def slowly(*arguments, **keywords):
        time.sleep(0.02)
        return function(*arguments, **keywords)

    monkeypatch.setattr(module, name, slowly)


def at_once(client, requests):
    with ThreadPoolExecutor(len(requests)) as pool:
        return [*pool.map(client.referee.answer, requests)]


def test_of_rival_moves_at_one_step_just_one_is_made(monkeypatch):
    client = Client()
    game = client.dealt()
    dawdle(monkeypatch, pr, "apply")
    dawdle(monkeypatch, pr, "resign")
    turn = {"game": game, "seat": 1, "step": 1}
    moves = [{"op": "game.act", "action": f"bid {amount}", **turn} for amount in (50, 51, 52)]
    replies = at_once(client, [*moves, {"op": "game.resign", **turn}])
    codes = [(reply["result"]["violation"] or {"code": "made"})["code"] for reply in replies]
    assert sorted(codes) == ["made", "stale_step", "stale_step", "stale_step"]


def test_rival_deals_deal_once(monkeypatch):
    client = Client()
    game = client.ask("game.new", rules="big-mike")
    dawdle(monkeypatch, pr, "deal")
    replies = at_once(client, [{"op": "game.deal", **game}] * 4)
    assert sum("result" in reply for reply in replies) == 1


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("apply", {"op": "game.act", "seat": 1, "action": "pass"}),
        ("rewind", {"op": "game.rewind", "step": 0}),
    ],
)
def test_a_change_does_not_bring_back_a_game_that_was_closed(monkeypatch, name, change):
    client = Client()
    game = {"game": client.dealt()}
    dawdle(monkeypatch, pr, name)
    at_once(client, [change | game, {"op": "game.close", **game}])
    assert "is not open" in client.refusal("game.save", **game)


def test_rivals_for_the_last_place_do_not_pass_the_limit(monkeypatch):
    monkeypatch.setattr(games, "MOST_OPEN_GAMES", 1)
    dawdle(monkeypatch, games, "_deals_in")
    replies = at_once(Client(), [{"op": "game.new", "rules": "big-mike"}] * 4)
    assert sum("result" in reply for reply in replies) == 1


def test_a_thinking_bot_holds_up_no_game(monkeypatch):
    thinking, others_done = Event(), Event()

    def think(*_, **__):
        thinking.set()
        assert others_done.wait(10)
        return pr.Pass()

    monkeypatch.setattr(bots, "choose_action", think)
    client = Client()
    game = client.dealt()
    with ThreadPoolExecutor() as pool:
        asked = {"op": "game.bot", "game": game, "seat": 1, "seed": 0}
        thought = pool.submit(client.referee.answer, asked)
        assert thinking.wait(10)
        for each in (game, client.dealt()):
            assert client.ask("game.act", game=each, seat=1, action="pass")["legal"]
        others_done.set()
        assert thought.result()["result"] == {"action": "pass"}
