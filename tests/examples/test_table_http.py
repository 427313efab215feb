import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from importlib import import_module
from unittest.mock import Mock

import anyio.to_process
import attrs
import httpx
import pytest

import pinochle_rules as pr
from pinochle_rules import bots, two_handed
from support import act, dealt, finish_deal, played, states


@pytest.mark.parametrize(("rules", "player"), [("<b>Ours</b>", bots), ("Duel", two_handed)])
def test_a_remote_bot_plays_a_whole_game(server, rules, player):
    (me,) = server.open_table(rules, friends=())
    while (view := me.view).result is None:
        action = "deal" if view.turn is None else player.choose_action(view, 0)
        me.send(action, view.step).raise_for_status()
    assert pr.from_data(pr.Event, me.get(since=0).json()["events"][-1]) == pr.GameWon(
        view.step, view.result
    )


def test_each_token_sees_its_own_hand_and_no_other_token_works(server):
    seats = server.open_table()
    assert [seat.view.seat for seat in seats] == [0, 1, 2, 3]
    assert sum((seat.view.hand for seat in seats), pr.Hand()) == pr.BIG_MIKE.deck
    for token in ("guess", "' OR 1=1 --"):
        assert server.holder_of(token).get().status_code == 403
    stored = b"".join(path.read_bytes() for path in server.folder.glob("table.sqlite3*"))
    assert not any(seat.token.encode() in stored for seat in seats)


def test_only_the_host_is_given_the_other_seats_tokens(server):
    host, friend = server.open_table(friends=[2])
    assert host.get("links").json() == {"0": host.token, "2": friend.token}
    assert friend.get("links").json() == {"2": friend.token}


def test_a_poll_can_look_back_and_can_leave_out_the_score_sheet(server):
    game = played(pr.BIG_MIKE, 1, deals=2)
    me = server.seat(game)[0]
    earlier = me.get(step=5, since=3).json()
    assert earlier["view"] == pr.to_data(pr.view_for(pr.rewind(game, 5), 0))
    assert {event["step"] for event in earlier["events"]} == {4, 5}
    assert (earlier["latest"], earlier["people"]) == (game.step, [0, 1, 2, 3])
    assert set(earlier) == {"view", "events", "latest", "people", "counters", "meld_if", "scene"}
    assert me.view.score_sheet == game.score_sheet
    assert me.get(brief=1).json()["view"] == me.get().json()["view"] | {"score_sheet": []}
    sheet = me.get("sheet").json()
    assert [tuple(line["scores"]) for line in sheet] == [line.scores for line in game.score_sheet]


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
    seats = server.open_table()
    seat = seats[(seats[0].view.turn + place) % 4]
    before, reply = seat.view, seat.send(action, step)
    assert (reply.status_code, seat.view) == (status, before)
    assert reason in reply.json()["detail"]


@pytest.mark.parametrize(
    ("wanted", "reason"),
    [
        ({"rules": "whist"}, "Choose one of these rules: yacht-club"),
        ({"friends": [4]}, "only the seats 0 to 3"),
        ({"friends": [0]}, "Input should be 1"),
        ({"names": {"-1": "Ann"}}, "only the seats 0 to 3"),
        ({"names": {"0": "A" * 21}}, "at most 20 characters"),
        ({"house_rules": ["trump_before_kitty"]}, "does not go with these rules"),
        ({"rules": "two-handed", "friends": [], "house_rules": ["declare_meld"]}, "does not go"),
        ({"effort": 101}, "less than or equal to 100"),
    ],
)
def test_a_table_that_cannot_be_opened_says_why(server, wanted, reason):
    reply = server.http.post("/api/tables", json={"rules": "big-mike", **wanted})
    assert reply.status_code == 400
    assert reason in reply.json()["detail"]


def test_a_move_sent_many_times_at_once_counts_once(server):
    seats = server.open_table()
    opener = seats[seats[0].view.turn]
    with ThreadPoolExecutor(8) as pool:
        statuses = pool.map(lambda _: opener.send("bid 50", 1).status_code, range(8))
    assert sorted(statuses) == [200] + [409] * 7


@pytest.mark.parametrize(
    ("library", "rules"), [(pr, pr.SINGLE_DECK), (two_handed, two_handed.CLASSIC)]
)
def test_a_hint_is_only_for_the_seat_to_act_now(server, library, rules):
    game = library.deal(library.new_game(rules), seed=1)
    seats = server.seat(game)
    assert seats[1].get("hint", step=2).status_code == 409
    assert seats[0].get("hint", step=1).status_code == 400
    seats[1].send(seats[1].get("hint", step=1).json()["action"]).raise_for_status()


def test_hints_and_strong_bots_are_the_librarys_and_have_a_time_limit(module, monkeypatch):
    thinking, asked = module("thinking"), []
    game = next(game for game in states(pr.SINGLE_DECK, 0, deals=20) if game.tricks)
    view = pr.view_for(game, game.turn)

    async def without_the_limit(think):
        asked.append(think.keywords["seconds"])
        return think(seconds=None)

    monkeypatch.setattr(anyio.to_process, "run_sync", without_the_limit)
    assert anyio.run(thinking.best_advice, view) == bots.advise(view, game.step)[0]
    _, (move,) = anyio.run(thinking.let_bots_play, game, {0, 1, 2, 3} - {game.turn}, 5)
    assert move.action == str(bots.choose_action(view, game.step, effort=5))
    assert asked == [1.5, 0.5]


@pytest.fixture
def module(monkeypatch, request):
    """Import one of the table's modules, as its server does."""
    monkeypatch.syspath_prepend(request.config.rootpath / "examples" / "table")
    return import_module


def test_polls_and_moves_go_on_while_bots_think_at_more_tables_than_there_are_threads(
    tmp_path, monkeypatch, module
):
    routes, game, efforts = module("routes"), dealt(pr.BIG_MIKE, dealer=3), []

    async def never_decide(choose):
        efforts.append(choose.keywords["effort"])
        await anyio.sleep_forever()

    async def play(store):
        transport = httpx.ASGITransport(routes.create_app(store, {}))
        http = httpx.AsyncClient(transport=transport, base_url="http://table/api")
        *slow, quick = [{"Seat-Token": store.create(game, [0], {}, e)[0]} for e in [20] * 45 + [0]]
        move = partial(http.post, "moves", json={"step": 1, "action": "bid 50"})
        async with http, anyio.create_task_group() as tasks:
            for headers in slow:
                tasks.start_soon(partial(move, headers=headers))
            with anyio.fail_after(60):
                while len(efforts) < len(slow):
                    await anyio.sleep(0.01)
                replies = [await move(headers=quick), await http.get("table", headers=slow[0])]
            tasks.cancel_scope.cancel()
        return [reply.status_code for reply in replies]

    monkeypatch.setattr(anyio.to_process, "run_sync", never_decide)
    with closing(routes.Store(tmp_path / "table.sqlite3")) as store:
        assert anyio.run(play, store) == [200, 200]
    assert set(efforts) == {20}


@pytest.mark.parametrize("name", ["Zoë 🂡", '"}, "0": "x', "a\\1"])
def test_a_name_is_kept_as_typed_and_changes_no_other(server, name):
    seats = server.open_table(names={0: "Ann"})
    seats[1].post("name", name=f" {name} ").raise_for_status()
    assert [seat["name"] for seat in seats[0].scene["seats"]] == ["Ann", name, "Cedar", "Elm"]


def test_a_rule_file_keeps_a_name_that_a_later_preset_took(server):
    (me,) = server.open_table("single-deck-ones", friends=())
    assert me.view.rules.winning_score == 123


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        ({0: "Birch"}, ["Birch", "Hazel", "Cedar", "Elm"]),
        ({0: "Ann", 1: "ANN", 3: "Ann 2"}, ["Ann", "ANN 2", "Cedar", "Ann 3"]),
        ({1: "Zoë B", 2: "Zoe\u0308  B"}, ["Alder", "Zoë B", "Zoe\u0308  B 2", "Elm"]),
        ({0: "Al", 1: "A\u200bl", 2: "Al\ufe0f"}, ["Al", "A\u200bl 2", "Al\ufe0f 3", "Elm"]),
        ({0: "\u200b", 1: "\u3164 \u2800"}, ["Alder", "Birch", "Cedar", "Elm"]),
    ],
)
def test_no_two_seats_begin_with_one_name(server, given, shown):
    (me,) = server.open_table(friends=(), names=given)
    assert [seat["name"] for seat in me.scene["seats"]] == shown


def test_a_name_that_another_seat_has_is_numbered_and_a_bot_keeps_its_own(server):
    host, friend = server.open_table(friends=[2], names={2: "W" * 20})
    assert host.post("name", name="W" * 20).json() == {"name": "W" * 18 + " 2"}
    assert friend.post("name", name="elm").json() == {"name": "elm 2"}
    assert [seat["name"] for seat in host.scene["seats"]][1:] == ["Birch", "elm 2", "Elm"]


def test_names_that_an_older_server_stored_alike_stay_as_shown_when_one_changes(server):
    host = server.seat(dealt(pr.BIG_MIKE), names={0: "Birch", 2: "Birch"})[0]
    host.post("name", name="Ann")
    assert [seat["name"] for seat in host.scene["seats"]] == ["Ann", "Hazel", "Birch 2", "Elm"]


def test_seats_that_take_one_name_at_once_are_each_told_their_own(server):
    seats = server.open_table()
    with ThreadPoolExecutor(4) as pool:
        told = [*pool.map(lambda seat: seat.post("name", name="Sam").json()["name"], seats)]
    assert sorted(told) == ["Sam", "Sam 2", "Sam 3", "Sam 4"]
    assert [seat["name"] for seat in seats[0].scene["seats"]] == told


def test_all_who_ask_for_a_rematch_reach_one_table_like_the_last_in_their_own_seats(server):
    game = act(dealt(attrs.evolve(pr.THREE_HANDED, max_deals=1)), "pass", "pass")
    assert server.seat(game)[0].post("rematch").status_code == 400
    old = server.seat(finish_deal(game), people=[0, 2], names={2: "Bo"})
    with ThreadPoolExecutor(4) as pool:
        tokens = [*pool.map(lambda seat: old[seat].post("rematch").json()["token"], [2, 0, 2, 0])]
    friend, host = map(server.holder_of, tokens[:2])
    assert tokens[:2] == tokens[2:]
    assert (host.view.seat, friend.view.seat, host.view.rules) == (0, 2, game.rules)
    assert server.holder_of(host.get("links").json()["2"]).view == friend.view
    assert [seat["name"] for seat in host.scene["seats"]] == ["Alder", "Birch", "Bo"]
    assert (host.get().json()["people"], host.view.result) == ([0, 2], None)
    assert old[0].view.result


@pytest.mark.parametrize(
    ("route", "body", "detail"),
    [
        ("moves", "{", "The body is not JSON: see character 2."),
        ("moves", "", "The body must be a JSON object, sent as application/json."),
        ("moves", "[1]", "The body must be a JSON object, sent as application/json."),
        ("moves", '{"step": 1}', "Give 'action' in the body."),
        ("tables", '{"rules": "x", "friends": [9]}', "'friends.0' in the body: Input should be 1"),
        ("tables", '{"rules": "x", "names": {"a": ""}}', "'names.a' in the body: Input should be"),
        ("hint?step=x", None, "'step' in the query: Input should be a valid integer"),
    ],
)
def test_a_malformed_request_is_told_what_is_wrong_and_where(server, route, body, detail):
    headers = server.open_table()[0].headers | {"Content-Type": "application/json"}
    method = "GET" if body is None else "POST"
    reply = server.http.request(method, f"/api/{route}", content=body, headers=headers)
    assert reply.status_code == 400
    assert reply.json()["detail"].startswith(detail)


def test_the_schema_promises_the_refusals_that_are_sent(server):
    paths = server.http.get("/openapi.json").json()["paths"]
    routes = {(method, path): each for path in paths for method, each in paths[path].items()}
    for (method, path), route in routes.items():
        for headers in ({}, {"Seat-Token": "guess"}):
            status = server.http.request(method, path, headers=headers).status_code
            assert str(status) in route["responses"]
        assert ("422" in route["responses"]) == (path == "/api/moves")


def test_a_wrong_address_gets_a_page_or_for_a_program_json(server):
    token = server.open_table()[0].token
    for path in (f"/{token}", f"/%23{token}", f"/index.html%23{token})."):
        assert server.http.get(path).headers["Location"] == f"/#{token}"
    assert 'href="/"' in server.http.get(f"/{token[:9]}").text
    assert "no GET route" in server.http.get("/api/moves").json()["detail"]


def test_the_page_has_its_types_whatever_the_system_says(server):
    types = [server.http.get(path).headers["Content-Type"] for path in ("", "main.js", "base.css")]
    assert [each.split(";")[0] for each in types] == ["text/html", "text/javascript", "text/css"]


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        (["--database", ":memory:"], "--database ':memory:': games are kept in a file"),
        (["--database", ""], "--database '': games are kept in a file"),
        (["--database", "."], "--database '.': unable to open"),
    ],
)
def test_a_server_that_could_not_work_says_why_at_the_start(
    module, monkeypatch, capsys, flags, reason
):
    monkeypatch.setattr("sys.argv", ["server.py", "--port", "0", *flags])
    with pytest.raises(SystemExit):
        module("server").main()
    assert reason in capsys.readouterr().err


@pytest.mark.parametrize("host", ["::1", "[::1]"])
def test_an_ipv6_host_is_listened_on_as_one_and_bracketed_in_the_link(module, monkeypatch, host):
    monkeypatch.setattr(socket, "create_server", create := Mock())  # not every machine has IPv6
    create.return_value.getsockname.return_value = ("::1", 8000, 0, 0)
    assert module("server").listen(host, 8000)[1] == "http://[::1]:8000/"
    create.assert_called_once_with(("::1", 8000), family=socket.AF_INET6)
