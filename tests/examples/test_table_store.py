import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count
from pathlib import Path
from threading import Semaphore
from unittest.mock import Mock

import httpx
import pytest

import pinochle_rules as pr
from support import act, dealt, played
from table.store import Move, MovedOn, Store, connect

V1_TOKENS = {0: "YxOmJtt0QGJx6QOo_5Wgewt7sq-hf5cO", 2: "WPo8OHfC7ZiAHF1lXjl4ZFL60rr_WGZV"}
V2_TOKENS = {0: "JB7ieFt1PH5bVuqrZgVbGhOi1Fjp5DX2", 2: "181e004c5a0d997437301c80d103372e"}


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path / "table.sqlite3")) as store:
        yield store


def save(store, place, *actions):
    game, moves = place.game, []
    for action in actions:
        moves.append(Move(game.step, game.turn, action))
        game = act(game, action)
    store.save(place, moves)


def test_killing_the_server_amid_moves_loses_none_that_it_acknowledged(server):
    tables = [server.seat(dealt(pr.BIG_MIKE), names={0: "Ann"}) for _ in range(4)]
    answers = Semaphore(0)

    def bid_on(seats):
        with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as http:
            for step, bid in zip(count(1), [*range(50, 60), *range(60, 500, 5)]):
                move = {"step": step, "action": f"bid {bid}"}
                try:
                    http.post("/api/moves", json=move, headers=seats[step % 4].headers)
                except httpx.TransportError:
                    break
                answers.release()
        return step

    with ThreadPoolExecutor(len(tables)) as pool:
        confirmed = pool.map(bid_on, tables)
        assert all(answers.acquire(timeout=60) for _ in range(20))
        server.kill()
    server.start()
    for seats, step in zip(tables, confirmed, strict=True):
        assert seats[0].view.step in (step, step + 1)  # the last may have been saved, unanswered
        assert seats[1].scene["seats"][0]["name"] == "Ann"


def test_the_settings_are_those_under_which_sqlite_syncs_each_commit(store):
    with closing(connect(store.path)) as db:
        names = "journal_mode", "synchronous", "fullfsync"
        assert [db.execute(f"PRAGMA {name}").fetchone()[0] for name in names] == ["wal", 2, 1]


def test_a_record_is_replayed_once_by_each_server_and_never_for_a_poll(store, monkeypatch):
    monkeypatch.setattr(pr, "loads", loads := Mock(wraps=pr.loads))
    token = store.create(dealt(pr.BIG_MIKE), [0])[0]
    place = store.read(token)
    save(store, place, "pass")
    game = act(place.game, "pass")
    assert (store.read(token).game, loads.call_count) == (game, 1)
    with closing(Store(store.path)) as restarted:
        assert [restarted.read(token).game for _ in range(3)] == [game] * 3
    assert loads.call_count == 2


def test_a_move_writes_no_record_and_a_deal_is_the_same_after_a_restart(server):
    me = server.seat(played(pr.BIG_MIKE, 1), people=[0])[0]
    with closing(connect(server.database)) as db, closing(Store(server.database)) as restarted:
        records = db.execute("SELECT record FROM games").fetchall()
        me.send("deal").raise_for_status()
        assert db.execute("SELECT record FROM games").fetchall() == records
        assert pr.view_for(restarted.read(me.token).game, 0) == me.view
    other = server.seat(played(pr.BIG_MIKE, 1), people=[0])[0]
    other.send("deal")
    assert other.view.hand != me.view.hand


def test_two_servers_on_one_file_see_each_others_moves_and_overwrite_none(store):
    token = store.create(dealt(pr.BIG_MIKE), [0])[0]
    stale = store.read(token)
    with closing(Store(store.path)) as other:
        save(other, other.read(token), "bid 50")
    with pytest.raises(MovedOn):
        save(store, stale, "pass", "pass")
    assert store.read(token).game.auction.calls == (50,)


def released(name, folder):
    with closing(sqlite3.connect(folder / "old.sqlite3")) as db:
        db.executescript(Path(__file__).with_name(name).read_text())
    return closing(Store(folder / "old.sqlite3"))


def test_a_database_of_the_second_release_opens_whole_and_takes_moves_and_tables(tmp_path):
    with released("table_v2.sql", tmp_path) as store:
        host = store.read(V2_TOKENS[0])
        assert (host.names, host.effort, host.people) == (("Ann", "", "Birch"), 5, (0, 2))
        assert (host.game.step, host.game.scores) == (59, (200, 160, -250))
        assert store.tokens(host, V2_TOKENS[0]) == V2_TOKENS
        save(store, host, "play AH")
        assert store.read(V2_TOKENS[2]).game == act(host.game, "play AH")
        assert store.read(store.create(host.game, [0])[0]).game == host.game


def test_a_database_of_the_first_release_opens_and_its_links_work(tmp_path):
    with released("table_v1.sql", tmp_path) as store:
        host = store.read(V1_TOKENS[0])
        assert (host.seat, host.people, host.game.auction.calls) == (0, (0, 2), (50,))
        save(store, host, "pass")
        for token in (V1_TOKENS[2], store.tokens(host, V1_TOKENS[0])[2]):
            friend = store.read(token)
            assert (friend.seat, friend.game.auction.calls) == (2, (50, None))
