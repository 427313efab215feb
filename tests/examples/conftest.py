import subprocess
import sys
from pathlib import Path

import httpx
import pytest

SERVER = Path(__file__).parents[2] / "examples" / "table" / "server.py"
HOUSE_RULES = 'extends = "single-deck"\nname = "<b>Ours</b>"\nmax_deals = 2\n'


class TableServer:
    """The example table, as a real process on a loopback port."""

    def __init__(self, folder):
        self.folder, self.port = folder, 0
        (folder / "ours.toml").write_text(HOUSE_RULES)

    def start(self):
        command = [sys.executable, SERVER, "ours.toml", "--port", str(self.port)]
        self.process = subprocess.Popen(command, cwd=self.folder, stdout=subprocess.PIPE, text=True)
        self.url = self.process.stdout.readline().split()[-1]
        self.port = httpx.URL(self.url).port
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=60)

    def kill(self):
        self.process.kill()
        self.process.communicate()
        self.http.close()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    table = TableServer(tmp_path_factory.mktemp("table"))
    table.start()
    yield table
    table.kill()
