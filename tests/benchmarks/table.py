"""Time the example table's polls, on a server that this script starts on loopback."""

import argparse
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import attrs

import pinochle_rules as pr

TABLE = Path(__file__).parents[2] / "examples" / "table"
sys.path.append(str(TABLE))
from store import Store  # noqa: E402

RULES = attrs.evolve(pr.BIG_MIKE, name="endless", winning_score=10**9)
CLIENTS = 24
ROUNDS = 4


def first_action(view):
    return pr.Pass() if pr.Pass() in view.legal_actions else view.legal_actions[0]


def game_in_deal(number):
    """Return a game whose last deal is five tricks old, and the same for any number."""
    game = pr.new_game(RULES, dealer=(1 - number) % 4)
    for seed in [*range(1, number), 0]:
        game = pr.deal(game, deck=pr.shuffled_deck(seed, RULES))
        while game.turn is not None and (seed or len(game.tricks) < 5):
            game = pr.apply(game, game.turn, first_action(pr.view_for(game, game.turn)))
    return game


class Client:
    def __init__(self, port, token):
        self.connection = HTTPConnection("127.0.0.1", port)
        self.headers = {"Seat-Token": token, "Content-Type": "application/json"}

    def ask(self, path, body=None):
        """Return the milliseconds that a request took, and its answer."""
        start = time.perf_counter()
        method, content = ("POST", json.dumps(body)) if body else ("GET", None)
        self.connection.request(method, f"/api/{path}", content, self.headers)
        reply = self.connection.getresponse()
        text = reply.read()
        took = 1000 * (time.perf_counter() - start)
        assert reply.status == 200, text
        return took, json.loads(text)


def one_client(port, store, games):
    """Time each kind of poll at 40 tables, taking the two games in turn."""
    times = {}
    for _ in range(40):
        for number, game in games.items():
            client = Client(port, store.create(game, [0])[0])
            client.ask("table?step=0")  # the server loads a game once
            for kind, query in [("the page's", "&brief=1"), ("with the score sheet", "")]:
                for news in ("after a move", "with no news"):
                    took, _ = client.ask(f"table?since={game.step - 1}&step={game.step}{query}")
                    times.setdefault(f"{kind}, {news}", {}).setdefault(number, []).append(took)
            client.connection.close()
    for kind, by_deal in times.items():
        medians = [f"deal {n}: {statistics.median(ms):.1f} ms" for n, ms in by_deal.items()]
        print(f"A poll, {kind}:", ", ".join(medians))


def play(client, seconds):
    """Poll as the page does at its quick pace, but with no pause to think over a move."""
    polls, moves = [], []
    step = client.ask("table?brief=1")[1]["latest"]
    time.sleep(random.random())
    stop = time.monotonic() + seconds
    while time.monotonic() < stop:
        took, state = client.ask(f"table?brief=1&since={step}&step={step + 1}")
        polls.append(took)
        step, legal = state["view"]["step"], state["view"]["legal_actions"]
        if state["scene"]["result"]:
            polls.append(client.ask("sheet")[0])
        if step == state["latest"]:
            action = "pass" if "pass" in legal else legal[0] if legal else "deal"
            moves.append(client.ask("moves", {"step": step, "action": action})[0])
        else:
            time.sleep(0.3)
    return polls, moves


def many_clients(port, store, game, seconds, thinking):
    efforts = [20] * thinking + [0] * (CLIENTS - thinking)
    clients = [Client(port, store.create(game, [game.turn], {}, e)[game.turn]) for e in efforts]
    for client in clients:
        client.ask("table?step=0")
        client.connection.close()  # the server would, if it lay idle for long
    with ThreadPoolExecutor(CLIENTS) as pool:
        return list(pool.map(lambda client: play(client, seconds), clients))


def compare(port, store, games, seconds):
    """Take the settings in turn, several times over, so that a busy spell falls on each alike."""
    results = {(1, 0): [], (100, 0): [], (100, 2): []}
    for _ in range(ROUNDS):
        for (number, thinking), found in results.items():
            found += many_clients(port, store, games[number], seconds, thinking)
    for (number, thinking), found in results.items():
        print(f"{CLIENTS} clients in deal {number}, {thinking} against strong bots:")
        for kind, lists in zip(("polls", "moves"), zip(*found, strict=True), strict=True):
            ms = [took for times in lists for took in times]
            cuts = statistics.quantiles(ms, n=100, method="inclusive")
            print(
                f"  {len(ms)} {kind}: median {cuts[49]:.1f} ms, 99th percentile {cuts[98]:.0f} ms"
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=5, help="for each run of many clients")
    seconds = parser.parse_args().seconds
    games = {number: game_in_deal(number) for number in (1, 100)}
    with tempfile.TemporaryDirectory() as folder, closing(Store(f"{folder}/t.sqlite3")) as store:
        command = [sys.executable, TABLE / "server.py", "--port", "0", "--database", store.path]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                port = int(server.stdout.readline().strip("/\n").split(":")[-1])
                one_client(port, store, games)
                compare(port, store, games, seconds)
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
