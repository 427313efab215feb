"""Games and seat tokens: in SQLite for safety, and in memory for speed."""

import hashlib
import hmac
import json
import secrets
import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from functools import lru_cache
from threading import Lock
from typing import NamedTuple

from attrs import field, frozen

import pinochle_rules as pr
from pinochle_rules import two_handed

Rules = pr.RuleSet | two_handed.Rules
Game = pr.Game | two_handed.Game
View = pr.View | two_handed.View
Names = tuple[str, ...]  # by seat

HOST = 0  # the seat of whoever opens a table
GAMES_IN_MEMORY = 2000

VERSION = 4  # of the database, kept as its user_version. The first three left that at 0.

# A game is its record, which is written once, and then its moves. Servers before 0.3.0 know nothing
# of moves and rewrite the record, so the trigger stops them from playing on in a stale game.
SCHEMA = """
PRAGMA journal_mode = WAL;
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS games (id INTEGER PRIMARY KEY, record TEXT, people TEXT);
CREATE TABLE IF NOT EXISTS moves (
    game INTEGER, step INTEGER, seat INTEGER, action TEXT, seed TEXT, PRIMARY KEY (game, step)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS seats (token_hash TEXT PRIMARY KEY, game INTEGER, seat INTEGER);
CREATE TABLE IF NOT EXISTS details (
    game INTEGER PRIMARY KEY, people TEXT, names TEXT, effort INTEGER
);
CREATE TABLE IF NOT EXISTS rematches (game INTEGER PRIMARY KEY, next INTEGER, seat INTEGER);
CREATE TRIGGER IF NOT EXISTS keep_records BEFORE UPDATE OF record ON games
    WHEN EXISTS (SELECT * FROM moves WHERE game = OLD.id)
    BEGIN SELECT RAISE(ABORT, 'this game has gone on under a newer server'); END;
INSERT INTO details (game, people, names, effort) SELECT id, people, '{}', 0 FROM games
    WHERE id NOT IN (SELECT game FROM details);
"""


class UnknownToken(Exception):
    pass


class MovedOn(Exception):
    """The game is no longer the one that a move was chosen in."""


class Damaged(Exception):
    """A saved game cannot be replayed. The fault is ours, so not to be reported as the player's."""


class Move(NamedTuple):
    """Whatever takes a game on from one of its steps."""

    step: int
    seat: int
    action: str  # an action string, "deal", "claim" or "resign"
    seed: str | None = None  # a deal has its own, so that no deal tells of another

    def made_in(self, game: Game) -> Game:
        if self.step != game.step:
            raise MovedOn
        if self.action == "deal":
            return pr.deal(game, seed=self.seed)
        if self.action == "resign":
            return pr.resign(game, self.seat)
        if self.action == "claim":
            return pr.claim(game, self.seat)
        return pr.apply(game, self.seat, pr.parse_action(self.action))

    def replayed_in(self, game: Game) -> Game:
        """Make a saved move. A claim stands as it was allowed, by the rule of its own release."""
        if self.action != "claim" or self.step != game.step:
            return self.made_in(game)
        while game.turn is not None:
            plays = pr.legal_actions(game, game.turn)
            trump_leads = [p for p in plays if p.card.suit is game.trump and not game.trick]
            game = pr.apply(game, game.turn, (trump_leads or plays)[0])
        return game


@frozen
class Place:
    """What a token stands for. A game only goes forward, so its step can stand for it."""

    table: int
    game: Game = field(eq=lambda game: game.step)
    claims: tuple[Move, ...]  # a game has only the cards that these led to
    seat: int
    people: tuple[int, ...]  # the seats that are not bots
    names: Names
    effort: int  # how hard the bots think
    challenger: int | None  # the seat that asked for a rematch

    @property
    def view(self) -> View:
        return pr.view_for(self.game, self.seat)


class Store:
    def __init__(self, path: str) -> None:
        self.path = path
        # A box for each table in recent use, to hold its game. Replaying a whole one is slow.
        self._box = lru_cache(GAMES_IN_MEMORY)(lambda table: {})
        # SQLite up to 3.51.2 can lose data if one connection writes while another checkpoints.
        self._one_writer = Lock()
        # While one connection stays open, the others need not rebuild the write-ahead log.
        self._db = connect(path)
        try:
            _prepare(self._db)
        except sqlite3.Error:
            self._db.close()
            raise

    def close(self) -> None:
        """Empty the write-ahead log into the database's own file, which then holds everything."""
        with self._one_writer, closing(self._db):
            self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def create(
        self, game: Game, people: Sequence[int], names: Mapping[int, str] = {}, effort: int = 0
    ) -> dict[int, str]:
        """Save a new game, and return a token for each person's seat."""
        with self._writing() as db:
            table = _add(db, game, people, names, effort)
            return _admit(db, table, _with_friends(secrets.token_urlsafe(24), people))

    def rematch(self, place: Place, token: str, game: Game) -> str:
        """Return this seat's token for the table's next game, which is *game* if it has none."""
        with self._writing() as db:
            if not (table := _next_table(db, place.table)):
                names = dict(enumerate(_names(db, place.table, game.rules)))
                table = _add(db, game, place.people, names, place.effort)
                row = place.table, table, place.seat
                db.execute("INSERT INTO rematches VALUES (?, ?, ?)", row)
            return _admit(db, table, {place.seat: _derive(token, "rematch")})[place.seat]

    def tokens(self, place: Place, host_token: str) -> dict[int, str]:
        """Return a token for each person's seat again, given the host's."""
        with self._writing() as db:
            return _admit(db, place.table, _with_friends(host_token, place.people))

    def read(self, token: str) -> Place:
        query = """SELECT game, seats.seat, people, effort, rematches.seat
                   FROM seats JOIN details USING (game) LEFT JOIN rematches USING (game)
                   WHERE token_hash = ?"""
        with closing(connect(self.path)) as db:
            if not (row := db.execute(query, (_hash(token),)).fetchone()):
                raise UnknownToken
            table, seat, people, effort, challenger = row
            box = self._box(table)
            game, claims = box["latest"] = _caught_up(db, table, *box.get("latest", ()))
            names = _names(db, table, game.rules)
        people = tuple(json.loads(people))
        return Place(table, game, claims, seat, people, names, effort, challenger)

    def save(self, place: Place, moves: Sequence[Move]) -> None:
        """Add all of the moves, or none if another move got there first."""
        rows = [(place.table, *move) for move in moves]
        try:
            with self._writing() as db:
                db.executemany("INSERT INTO moves VALUES (?, ?, ?, ?, ?)", rows)
        except sqlite3.IntegrityError:
            raise MovedOn from None

    def rename(self, place: Place, change: Callable[[Names], Names]) -> None:
        """Change the names, here and in any rematch that has begun."""
        with self._writing() as db:
            table = place.table
            while table:
                names = dict(enumerate(change(_names(db, table, place.game.rules))))
                row = json.dumps(names), table
                db.execute("UPDATE details SET names = ? WHERE game = ?", row)
                table = _next_table(db, table)

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        """Open a transaction that commits on success, and rolls back on an error."""
        with self._one_writer, closing(connect(self.path)) as db, db:
            db.execute("BEGIN IMMEDIATE")
            yield db


def connect(path: str) -> sqlite3.Connection:
    """Open the database so that a commit returns only once the disk says that it has the data.

    With a write-ahead log that takes FULL: under NORMAL a power cut can undo a commit. SQLite's
    default journal would need EXTRA. See https://www.sqlite.org/pragma.html#pragma_synchronous
    """
    db = sqlite3.connect(path, timeout=30)
    db.executescript("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")  # the second is for macOS
    return db


def _prepare(db: sqlite3.Connection) -> None:
    """Lay out a new database, or bring an older one up to date."""
    if not db.execute("PRAGMA database_list").fetchone()[2]:
        raise sqlite3.OperationalError("games are kept in a file, so give a file's name")
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version > VERSION:
        raise sqlite3.OperationalError(
            f"a newer table wrote this database: it is version {version}, and this one reads up "
            f"to {VERSION}. Run the newer table, or give another file"
        )
    with db:
        db.executescript(SCHEMA)
        if not version:
            _set_aside_abandoned_moves(db)
        db.execute(f"PRAGMA user_version = {VERSION}")


def _set_aside_abandoned_moves(db: sqlite3.Connection) -> None:
    """Mend the games that went back to a server before 0.3.0, and were played on without moves.

    The record is then the line last played. Moves that do not follow from it go to another table.
    """
    for table, first in db.execute("SELECT game, MIN(step) FROM moves GROUP BY game").fetchall():
        with suppress(pr.PinochleError):  # one damaged record must not shut every table
            game = _recorded(db, table)
            try:
                if game.step > first:
                    _caught_up(db, table, game)
            except Damaged:
                db.execute("CREATE TABLE IF NOT EXISTS abandoned AS SELECT * FROM moves LIMIT 0")
                db.execute("INSERT INTO abandoned SELECT * FROM moves WHERE game = ?", (table,))
                db.execute("DELETE FROM moves WHERE game = ?", (table,))


def _record(db: sqlite3.Connection, table: int) -> str:
    return db.execute("SELECT record FROM games WHERE id = ?", (table,)).fetchone()[0]


def _recorded(db: sqlite3.Connection, table: int) -> Game:
    return pr.loads(_record(db, table), any_game=True)


def _names(db: sqlite3.Connection, table: int, rules: Rules) -> Names:
    (stored,) = db.execute("SELECT names FROM details WHERE game = ?", (table,)).fetchone()
    return tuple(json.loads(stored).get(str(seat), "") for seat in range(rules.players))


def _next_table(db: sqlite3.Connection, table: int) -> int | None:
    return db.execute("SELECT MAX(next) FROM rematches WHERE game = ?", (table,)).fetchone()[0]


def _add(
    db: sqlite3.Connection, game: Game, people: Sequence[int], names: Mapping[int, str], effort: int
) -> int:
    seats = json.dumps(people)
    table = db.execute("INSERT INTO games VALUES (NULL, ?, ?)", (pr.dumps(game), seats)).lastrowid
    row = table, seats, json.dumps(names), effort
    db.execute("INSERT INTO details (game, people, names, effort) VALUES (?, ?, ?, ?)", row)
    return table


def _caught_up(
    db: sqlite3.Connection, table: int, game: Game | None = None, claims: tuple[Move, ...] = ()
) -> tuple[Game, tuple[Move, ...]]:
    """Make the moves that *game* lacks. Return the game as it stands, and all of its claims."""
    later = "SELECT step, seat, action, seed FROM moves WHERE game = ? AND step >= ? ORDER BY step"
    try:
        game = game or _recorded(db, table)
        for move in map(Move._make, db.execute(later, (table, game.step)).fetchall()):
            before, game = game, move.replayed_in(game)
            if move.action == "claim":
                claims += (move,)
            if _raised_again(before, game) and json.loads(_record(db, table))["version"] < 4:
                game = _raised_once(game)
    except (pr.PinochleError, MovedOn) as error:
        raise Damaged(f"the record of table {table} is damaged") from error
    return game, claims


def _raised_again(before: Game, after: Game) -> bool:
    if not isinstance(after, two_handed.Game) or after.target is None:
        return False
    return after.target - before.target > after.rules.raise_target


def _raised_once(game: two_handed.Game) -> two_handed.Game:
    """Keep a game begun before 0.4.0 to its rule, that a deal raises the target only once."""
    record = json.loads(pr.dumps(game))
    record["deals"][-1]["raised_once"] = True
    return two_handed.loads(json.dumps(record))


def _with_friends(host_token: str, people: Sequence[int]) -> dict[int, str]:
    """Derive the friends' tokens from the host's, so that only hashes need be stored."""
    return {seat: host_token if seat == HOST else _derive(host_token, str(seat)) for seat in people}


def _admit(db: sqlite3.Connection, table: int, tokens: dict[int, str]) -> dict[int, str]:
    rows = [(_hash(token), table, seat) for seat, token in tokens.items()]
    db.executemany("INSERT OR IGNORE INTO seats VALUES (?, ?, ?)", rows)
    return tokens


def _derive(token: str, purpose: str) -> str:
    return hmac.digest(token.encode(), purpose.encode(), "sha256")[:16].hex()


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
