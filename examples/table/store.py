"""Games and seat tokens, in SQLite."""

import hashlib
import json
import secrets
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import NamedTuple

import pinochle_rules as pr

SCHEMA = """
CREATE TABLE IF NOT EXISTS games (id INTEGER PRIMARY KEY, record TEXT, people TEXT);
CREATE TABLE IF NOT EXISTS seats (token_hash TEXT PRIMARY KEY, game INTEGER, seat INTEGER);
"""


class UnknownToken(Exception):
    pass


class Place(NamedTuple):
    """What a token stands for."""

    table: int
    game: pr.Game
    seat: int
    people: list[int]  # the seats that are not bots


class Store:
    def __init__(self, path: str) -> None:
        self.path = path
        with self._connect() as db:
            db.executescript(SCHEMA)

    def create(self, game: pr.Game, people: list[int]) -> dict[int, str]:
        """Save a new game, and return a token for each person's seat."""
        tokens = {seat: secrets.token_urlsafe(24) for seat in people}
        with self._connect() as db:
            row = pr.dumps(game), json.dumps(people)
            table = db.execute("INSERT INTO games VALUES (NULL, ?, ?)", row).lastrowid
            seats = [(_hash(token), table, seat) for seat, token in tokens.items()]
            db.executemany("INSERT INTO seats VALUES (?, ?, ?)", seats)
        return tokens

    def read(self, token: str) -> Place:
        with self._connect() as db:
            return _find(db, token)

    def update(self, token: str, change: Callable[[Place], pr.Game]) -> pr.Game:
        """Change a game under a write lock. It is on disk by the time that this returns."""
        with self._connect() as db:
            db.execute("BEGIN IMMEDIATE")
            place = _find(db, token)
            game = change(place)
            db.execute("UPDATE games SET record = ? WHERE id = ?", (pr.dumps(game), place.table))
        return game

    @contextmanager
    def _connect(self) -> Iterator[sqlite3.Connection]:
        """Open a connection that commits on success, and rolls back on an error."""
        with closing(sqlite3.connect(self.path, timeout=30)) as db, db:
            yield db


def _find(db: sqlite3.Connection, token: str) -> Place:
    query = (
        "SELECT id, record, seat, people FROM seats JOIN games ON id = game WHERE token_hash = ?"
    )
    if row := db.execute(query, (_hash(token),)).fetchone():
        table, record, seat, people = row
        try:
            return Place(table, pr.loads(record), seat, json.loads(people))
        except pr.PinochleError as error:  # our fault, so not to be reported as the player's
            raise RuntimeError(f"the record of table {table} is damaged") from error
    raise UnknownToken


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
