import subprocess
import sys
from contextlib import closing
from pathlib import Path

import httpx
import pytest

import pinochle_rules as pr
from pinochle_rules import two_handed
from table.store import Store

SERVER = Path(__file__).parents[2] / "examples" / "table" / "server.py"
RULE_FILES = {
    "ours.toml": 'extends = "single-deck"\nname = "<b>Ours</b>"\nmax_deals = 1\n',
    "ones.toml": 'extends = "big-mike"\nname = "single-deck-ones"\nwinning_score = 123\n',
    "duel.toml": 'extends = "two-handed"\nname = "Duel"\nmax_deals = 1\n',
}

# Run the server as on a system that takes every file of the page for plain text.
RUN = """
import mimetypes, os, runpy, sys
for suffix in (".js", ".css", ".html"):
    mimetypes.add_type("text/plain", suffix)
sys.argv.pop(0)
sys.path.insert(0, os.path.dirname(sys.argv[0]))
runpy.run_path(sys.argv[0], run_name="__main__")
"""


class TableServer:
    """The example table, as a real process on a loopback port."""

    def __init__(self, folder):
        self.folder, self.port = folder, 0
        self.database = folder / "table.sqlite3"
        for name, text in RULE_FILES.items():
            (folder / name).write_text(text)

    def start(self):
        command = [sys.executable, "-c", RUN, SERVER, *RULE_FILES, "--port", str(self.port)]
        self.process = subprocess.Popen(command, cwd=self.folder, stdout=subprocess.PIPE, text=True)
        self.url = self.process.stdout.readline().split()[-1]
        self.port = httpx.URL(self.url).port
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=60)

    def kill(self):
        self.process.kill()
        self.process.communicate()
        self.http.close()

    def seat(self, game, people=None, **details):
        """Put a prepared game in the database, with people in every seat unless told otherwise."""
        with closing(Store(self.database)) as store:
            tokens = store.create(game, people or list(range(game.rules.players)), **details)
        return {seat: Seat(self, token) for seat, token in tokens.items()}

    def open_table(self, rules="big-mike", friends=(1, 2, 3), **details):
        reply = self.http.post("/api/tables", json={"rules": rules, "friends": friends, **details})
        return [Seat(self, token) for token in reply.raise_for_status().json().values()]

    def holder_of(self, token):
        return Seat(self, token)


class Seat:
    """One player's side of the HTTP API."""

    def __init__(self, server, token):
        self.server, self.token = server, token
        self.link = f"{server.url}#{token}"
        self.headers = {"Seat-Token": token}

    def get(self, route="table", **query):
        return self.server.http.get(f"/api/{route}", headers=self.headers, params=query)

    def post(self, route, **body):
        return self.server.http.post(f"/api/{route}", headers=self.headers, json=body)

    def send(self, action, step=None):
        return self.post("moves", step=self.view.step if step is None else step, action=str(action))

    @property
    def view(self):
        data = self.get().json()["view"]
        return pr.from_data(pr.View if "auction" in data else two_handed.View, data)

    @property
    def scene(self):
        return self.get().json()["scene"]


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    table = TableServer(tmp_path_factory.mktemp("table"))
    table.start()
    yield table
    table.kill()
