import json
import os
import shutil
import signal
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from itertools import count
from pathlib import Path
from threading import Semaphore
from unittest.mock import Mock

import httpx
import pytest
from attrs import evolve

import pinochle_rules as pr
from pinochle_rules import two_handed
from support import act, dealt, played, states
from table.store import VERSION, Damaged, Move, MovedOn, Store, connect

V1_TOKENS = {0: "YxOmJtt0QGJx6QOo_5Wgewt7sq-hf5cO", 2: "WPo8OHfC7ZiAHF1lXjl4ZFL60rr_WGZV"}
V2_TOKENS = {0: "JB7ieFt1PH5bVuqrZgVbGhOi1Fjp5DX2", 2: "181e004c5a0d997437301c80d103372e"}
V3_RESIGNED = {0: "1IdYCtxPLg2HBiZQGZ8xQ0kuEruiozow", 2: "dcdf95b7ae8e66002d525a8df709d6fa"}
V3_REMATCH = {0: "91d414d5f708a93be6e5e65151f41341", 2: "2fbc016433e443f452358a29df3e284d"}
V3_TWO_HANDED = "EXeCzAg6zVjlu5zAU2qrV12ACQqnzp7g"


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


@pytest.mark.parametrize("stop", [s for s in ("SIGINT", "SIGTERM", "SIGHUP") if os.name == "posix"])
def test_a_stopped_server_leaves_every_game_in_the_one_file(server, tmp_path, stop):
    me = server.seat(game := dealt(pr.BIG_MIKE))[1]
    with closing(connect(server.database)) as onlooker:  # so that closing alone would not do it
        onlooker.execute("SELECT * FROM games").fetchall()
        me.send("bid 50").raise_for_status()
        server.process.send_signal(signal.Signals[stop])
        status = server.process.wait(60)
        shutil.copy(server.database, tmp_path / "backup")
    server.kill()
    server.start()
    with closing(Store(tmp_path / "backup")) as backup:
        assert (status, backup.read(me.token).game) == (0, act(game, "bid 50"))


def test_a_write_waits_until_the_last_has_closed_its_connection(store, monkeypatch):
    """A commit may go on to checkpoint, and by then SQLite would let another writer in."""
    place = store.read(store.create(dealt(pr.BIG_MIKE), [0])[0])
    open_now, counts = set(), []

    class Slow(sqlite3.Connection):
        def close(self):
            open_now.add(self)
            time.sleep(0.02)
            counts.append(len(open_now))
            open_now.remove(self)
            super().close()

    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=Slow))
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(partial(store.rename, place), [reversed] * 4))
    assert counts == [1] * 4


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


def test_a_database_of_the_third_release_opens_whole(tmp_path):
    with released("table_v3.sql", tmp_path) as store:
        over = store.read(V3_RESIGNED[0])
        assert (over.names, over.people, over.challenger) == (("Ann", "", "Zoë"), (0, 2), 2)
        assert (over.game.step, over.game.scores) == (58, (190, 50, 340))
        assert over.game.result.winner == 0
        again = store.read(V3_REMATCH[0])
        assert store.rematch(over, V3_RESIGNED[0], again.game) == V3_REMATCH[0]
        save(store, again, "bid 260")
        friend = store.read(V3_REMATCH[2])
        assert (friend.names, friend.game) == (over.names, act(again.game, "bid 260"))
        duel = store.read(V3_TWO_HANDED)
        assert (duel.names, duel.effort, duel.game.step) == (("Bo", ""), 5, 27)
        assert str(duel.game.hands[0]) == "QS AH AH KH QH JH KD AC TC KC QC JC"


def test_a_saved_claim_stands_though_it_would_be_refused_now(store):
    """Version 0.3.0 looked at the other hands, and so allowed more claims."""
    game = next(each for each in states(pr.SINGLE_DECK, 0, deals=20) if each.tricks)
    assert pr.why_illegal_claim(game, game.turn)
    token = store.create(game, [0])[0]
    store.save(store.read(token), [Move(game.step, game.turn, "claim")])
    assert len(store.read(token).game.tricks) == 12


def test_a_saved_claim_is_played_out_as_the_library_plays_it():
    games = [game for seed in range(30) for game in states(pr.SINGLE_DECK, seed)]
    sure = [game for game in games if not pr.why_illegal_claim(game, game.turn)]
    assert any(len(game.hands[0]) > 1 for game in sure)
    for game in sure:
        assert Move(game.step, game.turn, "claim").replayed_in(game) == pr.claim(game, game.turn)


@pytest.mark.parametrize("version", [3, 4])
def test_a_two_handed_game_keeps_the_targets_that_it_had(store, version):
    rules = evolve(two_handed.CLASSIC, winning_score=10, raise_target=10, declare_out=False)
    token = store.create(game := two_handed.new_game(rules), [0])[0]
    with closing(connect(store.path)) as db, db:
        record = json.loads(pr.dumps(game)) | {"version": version}
        db.execute("UPDATE games SET record = ?", (json.dumps(record),))
    moves = [Move(0, 0, "deal", "seed")]
    while (game := moves[-1].made_in(game)).turn is not None:
        action = two_handed.choose_action(two_handed.view_for(game, game.turn), 0)
        moves.append(Move(game.step, game.turn, str(action)))
    store.save(store.read(token), moves)
    assert store.read(token).game.target == (20 if version == 3 else game.target)
    assert game.target > 20


def rewrite(store, game, table=1):
    """Save a move as the servers before 0.3.0 do."""
    with closing(connect(store.path)) as db, db:
        db.execute("UPDATE games SET record = ? WHERE id = ?", (pr.dumps(game), table))


def test_an_older_server_cannot_play_on_from_a_record_that_has_later_moves(store):
    token = store.create(game := dealt(pr.BIG_MIKE), [0])[0]
    rewrite(store, game := act(game, "pass"))
    save(store, store.read(token), "bid 50")
    with pytest.raises(sqlite3.IntegrityError, match="under a newer server"):
        rewrite(store, act(game, "pass"))
    assert store.read(token).game.auction.calls == (None, 50)


def test_a_game_that_an_older_server_did_play_on_opens_as_it_was_last_played(store):
    token = store.create(game := dealt(pr.BIG_MIKE), [0])[0]
    save(store, store.read(token), "bid 50", "bid 51")
    damaged = store.create(game, [0])[0]
    save(store, store.read(damaged), "pass")
    with closing(connect(store.path)) as db:
        db.executescript("""DROP TRIGGER keep_records; PRAGMA user_version = 0;
                            UPDATE games SET record = '{' WHERE id = 2""")
        rewrite(store, act(game, "bid 60"))
        with closing(Store(store.path)) as upgraded:
            save(upgraded, upgraded.read(token), "pass")
            assert upgraded.read(token).game.auction.calls == (60, None)
            with pytest.raises(Damaged):
                upgraded.read(damaged)
        assert db.execute("SELECT action FROM abandoned").fetchall() == [("bid 50",), ("bid 51",)]


def test_a_newer_database_is_refused_and_left_as_it_is(tmp_path):
    Store(path := tmp_path / "table.sqlite3").close()
    with closing(connect(path)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (VERSION,)
        db.execute(f"PRAGMA user_version = {VERSION + 1}")
    before = path.read_bytes()
    with pytest.raises(sqlite3.OperationalError, match="a newer table wrote this database"):
        Store(path)
    assert path.read_bytes() == before
