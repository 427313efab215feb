from concurrent.futures import ThreadPoolExecutor

import pytest

import pinochle_rules as pr
from pinochle_rules import bots


class Seat:
    def __init__(self, server, token):
        self.server, self.headers = server, {"Seat-Token": token}

    def look(self, **query):
        return self.server.http.get("/api/table", headers=self.headers, params=query)

    @property
    def view(self):
        return pr.from_data(pr.View, self.look().json()["view"])

    def send(self, action, step):
        move = {"step": step, "action": str(action)}
        return self.server.http.post("/api/moves", headers=self.headers, json=move)


def open_table(server, rules="big-mike", friends=(1, 2, 3)):
    tokens = server.http.post("/api/tables", json={"rules": rules, "friends": friends}).json()
    return [Seat(server, token) for token in tokens.values()]


def test_a_remote_bot_plays_a_whole_game(server):
    (me,) = open_table(server, "yacht-club", friends=())
    while (view := me.view).result is None:
        me.send(
            "deal" if view.turn is None else bots.choose_action(view, 0), view.step
        ).raise_for_status()
    events = [pr.from_data(pr.Event, data) for data in me.look(since=0).json()["events"]]
    assert events[-1] == pr.GameWon(view.step, view.result)


def test_each_token_sees_its_own_hand_and_no_other_token_works(server):
    seats = open_table(server)
    assert [seat.view.seat for seat in seats] == [0, 1, 2, 3]
    assert sum((seat.view.hand for seat in seats), pr.Hand()) == pr.BIG_MIKE.deck
    for token in ("guess", "' OR 1=1 --"):
        assert Seat(server, token).look().status_code == 403
    stored = (server.folder / "table.sqlite3").read_bytes()
    assert seats[0].headers["Seat-Token"].encode() not in stored


@pytest.mark.parametrize(
    ("place", "action", "step", "status", "reason"),
    [
        (0, "bid 49", 1, 422, "Bids start at 50"),
        (1, "pass", 1, 422, "It is not your turn"),
        (0, "deal", 1, 422, "already out"),
        (0, "bid fifty", 1, 400, "is not an action"),
        (0, "pass", "1", 400, "step"),
        (0, "pass", 0, 409, "moved on"),
    ],
)
def test_a_refused_move_says_why_and_changes_nothing(server, place, action, step, status, reason):
    seats = open_table(server)
    seat = seats[(seats[0].view.turn + place) % 4]
    before, reply = seat.view, seat.send(action, step)
    assert (reply.status_code, seat.view) == (status, before)
    assert reason in reply.json()["detail"]


def test_a_move_sent_many_times_at_once_counts_once(server):
    seats = open_table(server)
    opener = seats[seats[0].view.turn]
    with ThreadPoolExecutor(8) as pool:
        statuses = pool.map(lambda _: opener.send("bid 50", 1).status_code, range(8))
    assert sorted(statuses) == [200] + [409] * 7


def test_killing_the_server_loses_no_acknowledged_move(server):
    seats = open_table(server)
    for amount in (50, 51):
        view = seats[0].view
        assert seats[view.turn].send(f"bid {amount}", view.step).status_code == 200
        server.kill()
        server.start()
    assert seats[0].view.auction.calls == (50, 51)
