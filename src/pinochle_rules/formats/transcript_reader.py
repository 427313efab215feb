"""Reading a transcript: its header starts a game, and its other lines are replayed and checked."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain, pairwise
from typing import Generic

from pinochle_rules import checks
from pinochle_rules.cards.card import Card, parse_cards
from pinochle_rules.cards.hand import Hand
from pinochle_rules.engine.actions import (
    PLAYS,
    Action,
    Bid,
    Bury,
    Declare,
    Give,
    Misdeal,
    NameTrump,
    Pass,
    Play,
    how_many,
)
from pinochle_rules.engine.game import GameT, view_for
from pinochle_rules.engine.history import entries_of, standing_of
from pinochle_rules.engine.moves import apply, resign, why_illegal
from pinochle_rules.engine.notation import parse_action
from pinochle_rules.engine.view import Phase
from pinochle_rules.engine.words import TASKS, describe_action
from pinochle_rules.errors import IllegalAction, InvalidInput, Violation
from pinochle_rules.formats.game_types import GAME_TYPES, game_type_of
from pinochle_rules.formats.reading import near_key
from pinochle_rules.formats.records import LONGEST_RECORD, IllegalRecord, check_deal_count
from pinochle_rules.formats.rule_files import flatten, preset_key, preset_named, read_rules
from pinochle_rules.formats.text import as_text
from pinochle_rules.formats.transcripts import (
    HEADER,
    KEYWORDS,
    Line,
    check_names,
    lines_of,
    needs_quotes,
    read_name,
    scores_of,
    split_outside_quotes,
    written_name,
)

LONGEST_HEADER = 1_000
"""In lines. There are not a quarter as many options."""

_DEALER = re.compile(r"^[^\S\n]*dealer[^\S\n]*:", re.IGNORECASE | re.MULTILINE)
_CALL = re.compile(r"(?:bids?\s+)?[^\s,;]+", re.IGNORECASE)
_AMOUNT = re.compile(r"(\d{1,20})[\s.!]*")
_NUMBER = re.compile("[-+]?(?:0|[1-9][0-9]{0,19})")
_MELD = re.compile(r"(?:i\s+)?melds?\b", re.IGNORECASE)
_RESIGN = re.compile(r"(?:i\s+)?resigns?[.!]*", re.IGNORECASE)

_LINES_MEANT = {
    "bid": "'Auction:'",
    "bidding": "'Auction:'",
    "trump": "the declarer's own line, as in 'NAME: trump hearts'",
    "meld": "a player's own line, as in 'NAME: meld KS QS'",
}
"""Labels that people expect, each with the line that does its job."""
_MELD_IS_COUNTED = "under these rules meld is counted automatically, so leave this line out"


def read_transcript(
    content: str | bytes, new_game: Callable[..., GameT]
) -> tuple[GameT, tuple[str, ...]]:
    """Return a transcript's game, which *new_game* starts, and its players' names."""
    text = as_text(content, "the transcript", LONGEST_RECORD)
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if text.lstrip().startswith("{"):
        raise InvalidInput("line 1: this is JSON, not a transcript: for a saved game, call loads")
    check_deal_count(len(_DEALER.findall(text)), "the transcript")
    header, body = _split_header(lines_of(text))
    reader = _start(header, new_game)
    for line, following in pairwise(chain(body, [None])):
        assert line is not None
        try:
            reader.read(line, following)
        except IllegalAction as error:
            where = f"line {line.number}{reader.trick_in_play()}"
            raise IllegalRecord(error.violation, f"{where}: {error}") from None
        except InvalidInput as error:
            raise InvalidInput(f"line {reader.line_at_fault}: {error}") from None
    return reader.game, reader.names


def _split_header(lines: Iterator[Line]) -> tuple[list[Line], Iterator[Line]]:
    first = next(lines, Line(1, "move", ""))
    if first.kind != "rules":
        raise InvalidInput(
            f"line {first.number}: a transcript begins with a preset, as in 'Rules: single-deck'"
        )
    header = [first]
    for line in lines:
        if line.kind not in HEADER:
            return header, chain([line], lines)
        if line.kind != "rule" and any(line.kind == earlier.kind for earlier in header):
            raise InvalidInput(f"line {line.number}: {_label(line.kind)} is given twice")
        if len(header) == LONGEST_HEADER:
            raise InvalidInput(f"line {line.number}: the limit is {LONGEST_HEADER:,} 'Rule:' lines")
        header.append(line)
    return header, lines


def _label(keyword: str) -> str:
    return f"'{keyword.capitalize().replace('-played', ' played')}:'"


def _start(header: list[Line], new_game: Callable[..., GameT]) -> "_Reader[GameT]":
    """Read the header. Its lines bear on each other, so a fault is traced to one afterwards."""

    def fault_by(index: int) -> str | None:
        try:
            _read_header(header[: index + 1], new_game)
        except InvalidInput as error:
            return str(error)
        return None

    try:
        return _read_header(header, new_game)
    except InvalidInput as error:
        fault = str(error)
    first = bisect_left(range(len(header)), True, key=lambda index: fault_by(index) == fault)
    fault = re.sub(r" \(at line \d+, column \d+\)", "", fault)  # which counts only the rules
    raise InvalidInput(f"line {header[first].number}: {fault}")


def _read_header(header: list[Line], new_game: Callable[..., GameT]) -> "_Reader[GameT]":
    given = {line.kind: line for line in header}
    preset = preset_key(given["rules"].value.strip('"'))
    try:
        preset_named(preset, "'Rules:'")
    except InvalidInput as error:
        raise InvalidInput(f"{error} (put each line of a rule file on a 'Rule:' line)") from None
    toml = [f'extends = "{preset}"']
    toml += [f"version = {_numbers(line, 1)[0]}" for line in header if line.kind == "version"]
    toml += [line.value for line in header if line.kind == "rule"]
    rules = read_rules("\n".join(toml), GAME_TYPES[0], any_game=True)
    names = _players(given["players"].value, rules.players) if "players" in given else None
    counts = {
        kind.replace("-", "_"): _numbers(given[kind], 1)[0]
        for kind in ("deals-played", "throw-ins", "target")
        if kind in given
    }
    scores = _numbers(given["start"], rules.teams) if "start" in given else None
    return _Reader(partial(new_game, rules, scores=scores, **counts), check_names(names, rules))


def _players(value: str, seats: int) -> list[str]:
    typed = [each.strip() for each in split_outside_quotes(value.removesuffix(","), ",")]
    if len(typed) != seats:
        raise InvalidInput(
            f"these rules are for {seats} players, but it has {how_many(len(typed), 'name')}: "
            'put commas between names, and "straight quotes" round one that has a comma'
        )
    for name in typed:
        if not name.startswith('"') and needs_quotes(name):
            raise InvalidInput(f"the name {checks.show(name)} could be misread: put it in quotes")
    return [*map(read_name, typed)]


def _numbers(line: Line, count: int) -> list[int]:
    words = re.findall(r"[^\s,;]+", re.sub("[\N{MINUS SIGN}\N{EN DASH}]", "-", line.value))
    if len(words) != count or not all(map(_NUMBER.fullmatch, words)):
        wanted = "a whole number" if count == 1 else f"{count} whole numbers, one for each team"
        raise InvalidInput(
            f"{_label(line.kind)} takes {wanted}, in digits alone, not {checks.show(line.value)}"
        )
    return [*map(int, words)]


class _Reader(Generic[GameT]):
    """The game so far. Each kind of line after the header has a method that moves it on."""

    def __init__(self, new_game: Callable[..., GameT], names: tuple[str, ...]) -> None:
        self.new_game, self.game, self.names = new_game, new_game(), names
        self.game_type = game_type_of(self.game.rules)
        self.seats = {name.casefold(): seat for seat, name in enumerate(names)}
        self.written = [*map(written_name, names)]
        self.dealing: dict[str, tuple[Card, ...]] | None = None
        """From a 'Dealer:' line until all the cards are given: each hand or pile so far."""
        # A hand or pile goes by what a message calls it.
        size, piles = self.game.rules.hand_size, self.game_type.pile_sizes
        self.sizes = {f"{name}'s hand": size for name in self.written}
        self.sizes |= {_label(pile): size for pile, size in piles.items()}
        self.short: tuple[str, int] | None = None
        """A hand or pile that lacks one card, and its line. The others will show which card."""
        self.line_at_fault = 0
        self.meld_is_counted = not flatten(self.game.rules).get("declare_meld", True)

    def read(self, line: Line, following: Line | None) -> None:
        self.line_at_fault = line.number
        if line.kind not in ("holds", "turned", "stock", "move"):
            self.check_no_hand_is_missing()
        match line.kind:
            case "dealer":
                self.begin_deal(self.seat(line.value))
            case "holds":
                self.lay_out(f"{self.written[self.seat(line.name)]}'s hand", line)
            case "turned" | "stock":
                self.lay_out(_label(line.kind), line)
            case "auction":
                self.auction(line.value)
            case "trick":
                self.trick(line, following)
            case "move":
                self.move(self.seat(line.name, *KEYWORDS, "trick"), line.value)
            case "score":
                self.check_score(_numbers(line, self.game.rules.teams))
            case "target" if self.deal_has_ended():
                self.check_target(_numbers(line, 1)[0])
            case _:
                raise InvalidInput(f"{_label(line.kind)} belongs above the first 'Dealer:'")
        if following is None:
            self.check_no_hand_is_missing()

    def seat(self, typed: str, *keywords: str) -> int:
        name = read_name(typed)
        if (seat := self.seats.get(name.casefold())) is not None:
            return seat
        known = {keyword: _label(keyword) for keyword in keywords}
        known |= _LINES_MEANT if keywords else {}
        known |= {name: self.written[seat] for name, seat in self.seats.items()}
        known |= {f"{name} holds": f"'{known[name]} holds:'" for name in self.seats if keywords}
        near = near_key(name[:100], known)
        if near == "meld" and self.meld_is_counted:
            raise InvalidInput(_MELD_IS_COUNTED)
        raise InvalidInput(
            f"{checks.show(name)} is not {'a keyword or ' if keywords else ''}one of the players, "
            f"who are {checks.either(self.written, 'and')}"
            + (f": did you mean {known[near]}?" if near else "")
        )

    def begin_deal(self, dealer: int) -> None:
        if self.game.result:
            raise InvalidInput("the game is over, so there is no other deal")
        if self.game.turn is not None or self.dealing is not None:
            raise InvalidInput(f"the deal before this one is not finished: {self.awaited()}")
        if self.game.step == 0:
            self.game = self.new_game(dealer=dealer)
        if dealer != self.game.dealer:
            raise InvalidInput(
                f"it is {self.written[self.game.dealer]}'s deal, not {self.written[dealer]}'s"
            )
        self.dealing = {}

    def lay_out(self, pile: str, line: Line) -> None:
        """Take the cards of a hand or pile, and deal if it is the last."""
        if pile not in self.sizes:
            raise InvalidInput(f"{pile} has no meaning in {self.game_type.name}")
        if self.dealing is None:
            raise InvalidInput(f"{pile} is outside a deal: begin each with a 'Dealer:' line")
        if pile in self.dealing:
            raise InvalidInput(f"{pile} is given twice")
        cards = self.dealing[pile] = parse_cards(line.value)
        if len(cards) == self.sizes[pile] - 1 and not self.short:
            self.short = pile, line.number
        elif len(cards) != self.sizes[pile]:
            raise InvalidInput(self.wrong_size(pile, len(cards)))
        _check_copies(self.dealing, self.game.rules.deck)
        if len(self.dealing) == len(self.sizes):
            if self.short:
                pile, self.line_at_fault = self.short
                fault = self.wrong_size(pile, len(self.dealing[pile]))
                left = Counter(self.game.rules.deck) - Counter(chain(*self.dealing.values()))
                raise InvalidInput(f"{fault}: it lacks {checks.either(c.label for c in left)}")
            self.game = self.game_type.deal_piles(
                self.game, [self.dealing[each] for each in self.sizes]
            )
            self.dealing = None

    def wrong_size(self, pile: str, count: int) -> str:
        return f"{pile} has {how_many(count)}, but should have {self.sizes[pile]}"

    def check_no_hand_is_missing(self) -> None:
        if self.dealing:
            missing = next(pile for pile in self.sizes if pile not in self.dealing)
            raise InvalidInput(f"{missing} is missing from this deal")

    def auction(self, typed: str) -> None:
        for found in _CALL.finditer(typed):
            if not isinstance(call := _plain_action(found[0]), (Bid, Pass, Misdeal)):
                raise InvalidInput(
                    f"{checks.show(found[0])} is not a call: write only bids and 'pass', "
                    "in turn, and leave the names out"
                )
            if self.game.phase is not Phase.AUCTION:
                raise InvalidInput(f"'{call}' is outside any auction: {self.awaited()}")
            self.apply(call)

    def trick(self, line: Line, following: Line | None) -> None:
        cards, players = parse_cards(line.value), self.game.rules.players
        number = len(self.game.tricks) + 1
        if self.game.trick:
            raise InvalidInput(f"trick {number} is not finished: {self.awaited()}")
        if self.game.turn is None:
            raise InvalidInput(f"this trick is outside a deal: {self.awaited()}")
        if line.trick and line.trick.lstrip("0") != str(number):
            raise InvalidInput(f"this is trick {number}, not {line.trick[:20]}")
        play_may_stop = following is None or following.kind == "move"
        if len(cards) > players or (len(cards) < players and not play_may_stop):
            raise InvalidInput(
                f"trick {number} has {how_many(len(cards))}, but needs one from each of the "
                f"{players} players"
            )
        self.end_turn_to_meld()
        if line.name:
            self.check_turn(self.seat(line.name), "lead")
        for card in cards:
            self.apply(PLAYS[card])

    def move(self, seat: int, typed: str) -> None:
        name, resigns = self.written[seat], _RESIGN.fullmatch(typed)
        awaits_hand = self.dealing is not None and f"{name}'s hand" not in self.dealing
        if awaits_hand and not resigns and not _plain_action(typed):
            raise InvalidInput(f"{name}'s hand is still to come: give it after '{name} holds:'")
        self.check_no_hand_is_missing()
        if self.meld_is_counted and _MELD.match(typed):
            raise InvalidInput(_MELD_IS_COUNTED)
        if resigns:
            if self.game.result:
                self.check_turn(seat, "resign")
            self.game = resign(self.game, seat)
            return
        self.check_turn(seat, "move now", typed)
        # A view takes time by the length of the auction, so calls are read without one.
        action = _plain_action(typed) if self.game.phase is Phase.AUCTION else None
        action = action or parse_action(typed, view_for(self.game, seat))
        if type(action) is Play:
            self.end_turn_to_meld()
        self.apply(action)

    def end_turn_to_meld(self) -> None:
        if self.game_type.lead_ends_meld and self.game.phase is Phase.MELD:
            self.apply(Declare(()))

    def check_turn(self, seat: int, attempt: str, typed: str = "") -> None:
        if seat != self.game.turn and (violation := why_illegal(self.game, seat, Pass())):
            reason = self.awaited()
            if violation.code == "already_passed":
                reason = _as_a_clause(violation)
            elif violation.code == "not_your_turn":
                reason = self.why_never(seat, typed) or f"a player is skipped, as {reason}"
            raise self.refusal(seat, attempt, reason, violation)

    def why_never(self, seat: int, typed: str) -> str | None:
        """Explain a move that fits the phase, but is not for this seat to make at any turn."""
        turn, teams = self.game.turn, self.game.rules.teams
        assert turn is not None
        with suppress(InvalidInput):
            match self.game.phase, parse_action(typed, view_for(self.game, seat)):
                case Phase.TRUMP | Phase.BURY, NameTrump() | Bury():
                    return (
                        f"{self.written[turn]} won the bid, as the calls go round from the left of "
                        f"{self.written[self.game.dealer]}: check 'Dealer:' and 'Players:'"
                    )
                case Phase.EXCHANGE, Give() if seat % teams != turn % teams:
                    bidders = checks.either(self.written[turn % teams :: teams], "and")
                    return (
                        f"only the bidders give cards, and they are the partners {bidders}: "
                        "check that 'Players:' goes clockwise round the table"
                    )
        return None

    def apply(self, action: Action) -> None:
        seat = self.game.turn
        assert seat is not None
        try:
            self.game = apply(self.game, seat, action)
        except IllegalAction as error:
            attempt = (
                f"play {action.card.label}" if type(action) is Play else describe_action(action)
            )
            reason = _as_a_clause(error.violation)
            raise self.refusal(seat, attempt, reason, error.violation) from None

    def refusal(self, seat: int, attempt: str, reason: str, broken: Violation) -> IllegalAction:
        message = f"{self.written[seat]} cannot {attempt}: {reason} ({broken.rule})"
        return IllegalAction(broken, message)

    def awaited(self) -> str:
        """Say what the game is waiting for."""
        if self.game.turn is not None:
            return f"it is {self.written[self.game.turn]}'s turn to {TASKS[self.game.phase]}"
        if self.game.result:
            return "the game is over"
        return "the last deal is over" if self.deal_has_ended() else "no cards have been dealt"

    def trick_in_play(self) -> str:
        number = len(self.game.tricks) + (self.game.phase is Phase.PLAY)
        return f", trick {number}" if number and self.game.turn is not None else ""

    def deal_has_ended(self) -> bool:
        entries = entries_of(self.game)
        return bool(entries and entries[-1].after) and self.dealing is None

    def check_score(self, given: list[int]) -> None:
        if not self.deal_has_ended():
            raise InvalidInput(f"this deal is not finished, so it has no score: {self.awaited()}")
        if given != (found := scores_of(entries_of(self.game)[-1])):
            raise InvalidInput(f"the score is given as {given}, but this deal comes to {found}")

    def check_target(self, given: int) -> None:
        """A target after a deal is the new one. It tells if it rose as in an older saved game."""
        for game in self.game, self.game_type.with_older_target(self.game):
            if standing_of(game).target == given:
                self.game = game
                return
        found = standing_of(self.game).target
        raise InvalidInput(f"the target is given as {given}, but is now {found or 'none'}")


def _as_a_clause(violation: Violation) -> str:
    """Drop the full stop from a refusal, and its capital unless that is a card's."""
    return re.sub("^[A-Z](?=[a-z ])", lambda first: first[0].lower(), str(violation).rstrip("."))


def _plain_action(typed: str) -> Action | None:
    """Read a number as a bid, or any action that needs no view."""
    with suppress(InvalidInput):
        amount = _AMOUNT.fullmatch(typed)
        return Bid(int(amount[1])) if amount else parse_action(typed)
    return None


def _check_copies(piles: dict[str, tuple[Card, ...]], deck: Hand) -> None:
    for card, count in Counter(chain(*piles.values())).items():
        if card not in deck:
            raise InvalidInput(f"{card.label} is not in this deck")
        if count > deck.count(card):
            places = [
                f"{cards.count(card)} in {pile}" for pile, cards in piles.items() if card in cards
            ]
            raise InvalidInput(
                f"there are too many of {card.label}: {checks.either(places, 'and')}, "
                f"but the deck has only {deck.count(card)}"
            )
