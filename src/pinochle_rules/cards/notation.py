"""Cards as people type them, read into two-letter codes such as ``TH``."""

import re

from pinochle_rules import checks
from pinochle_rules.errors import InvalidInput

LONGEST_TEXT = 4000

_SIGNS = {"♠": "s", "♥": "h", "♦": "d", "♣": "c"}
_SUIT_WORDS = {"spade": "s", "heart": "h", "diamond": "d", "club": "c"}
_SUITS = {
    **_SIGNS,
    **_SUIT_WORDS,
    **{word + "s": letter for word, letter in _SUIT_WORDS.items()},
    **{letter: letter for letter in "shdc"},
}
_RANK_WORDS = {"ace": "a", "ten": "t", "king": "k", "queen": "q", "jack": "j", "nine": "9"}
_RANKS = {**_RANK_WORDS, "10": "t", "x": "t", "n": "9", **{letter: letter for letter in "atkqj9"}}

# Hollow and emoji signs become solid ones; emoji selectors and invisible marks go.
_PLAIN = str.maketrans("♤♡♢♧❤◆◇–—", "♠♥♦♣♥♦♦--", "\ufe0e\ufe0f\ufeff\u200b")
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}

# A list may be quoted and bracketed as a program would print it.
_UNWRAP = str.maketrans(dict.fromkeys("[](){}\"'“”‘’", " ") | dict.fromkeys(";&+|", ","))

_RANK = "(?:10|[atkqj9xn])"
_SUIT = "[shdc♠♥♦♣]"
_WORD = r"[^ ,:]+:?|,[ ,]*|:"
_DASHED_RANKS = re.compile(f"(?<![^ ,:♠♥♦♣]){_RANK}(?:-{_RANK})+(?![^ ,♠♥♦♣])", re.IGNORECASE)

# Some programs number the copies of a card, as in "AS_1". 9 and 10 would be read as ranks.
_COPY = "(?:[-_#]?[0-8])?"
_ONE_CARD = (
    f"(?P<rank>{_RANK})(?P<suit>{_SUIT}){_COPY}",
    f"(?P<suit>[shdc])(?P<rank>{_RANK}){_COPY}",
    f"(?P<suit>[♠♥♦♣])(?P<rank>{_RANK})[-_#]?[0-8]",  # with no copy number, the sign is a heading
    f"(?P<rank>{'|'.join(_RANKS)})[-_](?:of[-_])?(?P<suit>{'|'.join(_SUITS)}){_COPY}",
    f"(?P<suit>{'|'.join(_SUITS)})[-_](?P<rank>{'|'.join(_RANKS)}){_COPY}",
)


def tidy(text: object, name: str) -> str:
    """Check the length of typed text, and bring look-alike characters to one form."""
    typed = checks.text(text, name, LONGEST_TEXT)
    return typed.translate(_PLAIN).translate(_FULL_WIDTH).strip()


def read_suit(text: str) -> str:
    """Return the letter of the suit that *text* names."""
    letter = _SUITS.get(tidy(text, "a suit").lower())
    if letter is None:
        raise InvalidInput(f"{checks.show(text)} is not a suit: write S, H, D or C")
    return letter.upper()


def read_cards(text: str) -> list[str]:
    """Return the codes of the cards in *text*, in the order written."""
    words = _words(tidy(text, "the text of the cards"))
    reader = _Reader()
    position = 0
    while position < len(words):
        position += reader.take(*words[position : position + 3])
    return reader.finish()


def _words(typed: str) -> list[str]:
    if any(typed.count(opening) != typed.count(closing) for opening, closing in ("[]", "()", "{}")):
        raise InvalidInput(f"{checks.show(typed)} has an unmatched bracket: is part of it missing?")
    signs = re.sub(r"\\u266[0-7]", lambda escape: chr(int(escape[0][2:], 16)), typed)
    plain = " ".join(signs.translate(_PLAIN).translate(_UNWRAP).split())
    return re.findall(_WORD, _DASHED_RANKS.sub(_join_ranks, plain.replace(" :", ":")))


def _join_ranks(dashed: re.Match[str]) -> str:
    """Turn ``A-10-K`` into ``A10K``."""
    if sorted(dashed[0].upper().split("-")) in (["A", "J"], ["9", "A"]):
        raise InvalidInput(
            f"{checks.show(dashed[0])} could be two cards or all those between: write each rank"
        )
    return dashed[0].replace("-", "")


def _one_card(word: str) -> re.Match[str] | None:
    """Match a word that names one card by itself, such as ``as0`` or ``club_queen``."""
    return next(filter(None, (re.fullmatch(form, word) for form in _ONE_CARD)), None)


def _are_ranks(typed: str) -> bool:
    word = typed.lower()
    return word in _RANKS or (typed not in ("an", "An") and bool(re.fullmatch(f"{_RANK}+|-", word)))


def _not_a_card(typed: str) -> InvalidInput:
    return InvalidInput(
        f"{checks.show(typed)} is not a card: write a rank (A, 10, K, Q, J or 9) "
        "and a suit (S, H, D or C), as in 'AS' or '10♥'"
    )


class _Reader:
    """Reads word by word, remembering the suit whose ranks are being listed."""

    def __init__(self) -> None:
        self.codes: list[str] = []
        self.heading: str | None = None
        self.labelled = False  # the heading has a colon, as in "S:"
        self.listed = ""  # what has followed the heading: ranks, or a dash for a void
        self.suits_headed: set[str] = set()
        self.bare_headings: list[str] = []  # those with no colon and, so far, no rank
        self.waiting: list[str] = []  # ranks whose suit is still to come, as in "A K in hearts"

    def take(self, typed: str, second: str = "", third: str = "") -> int:
        """Read what starts at the word *typed*, and return how many words that used."""
        word, second, third = typed.lower(), second.lower(), third.lower()
        if word.startswith(",") or word == "and":
            return 1
        if self.heading is None and (used := self.before_the_suit(typed, second)):
            return used
        if word in _RANKS and second == "of" and third in _SUITS:
            self.add_card(word, third, f"{typed} of {third}")
            return 3
        if word.removesuffix(":") in _SUITS:
            self.start_suit(word)
        elif found := _one_card(word):
            self.add_card(found["rank"], found["suit"], typed)
        elif re.fullmatch(f"(?:{_RANK}{_SUIT})+", word):
            for rank, suit in re.findall(f"({_RANK})({_SUIT})", word):
                self.add_card(rank, suit, typed)
        elif re.fullmatch(f"(?:[♠♥♦♣](?:{_RANK}+|-))+", word):
            for sign, ranks in re.findall("([♠♥♦♣])([^♠♥♦♣]+)", word):
                self.start_suit(sign)
                self.add_ranks(typed, ranks)
        elif _are_ranks(typed):
            self.add_ranks(typed)
        elif word == "none" and self.heading:
            self.add_ranks("-")
        elif re.fullmatch(f"{_RANK}+{_SUIT}|[shdc]{_RANK}+", word):
            raise InvalidInput(
                f"{checks.show(typed)} is not a card: for several of one suit, "
                "put its sign or a heading first, as in '♠AKQ' or 'S: AKQ'"
            )
        else:
            raise _not_a_card(typed)
        return 1

    def before_the_suit(self, typed: str, second: str) -> int:
        """Read ranks that come under no heading, or the suit that they were waiting for."""
        word = typed.lower()
        if word in _RANKS and second in _SUITS and not self.waiting:
            self.add_card(word, second, typed)
            return 2
        if _are_ranks(typed):
            self.waiting.append(typed)
            return 1
        if self.waiting and word in ("in", "of") and second in _SUITS:
            self.heading, self.listed = _SUITS[second], ""
            for ranks in self.waiting:
                self.add_ranks("X" if ranks == "x" and len(self.waiting) == 1 else ranks)
            self.heading, self.waiting = None, []
            return 2
        self.refuse_waiting_ranks()
        return 0

    def refuse_waiting_ranks(self) -> None:
        for typed in self.waiting:
            if "x" in typed.lower():
                raise _not_a_card(typed)
            raise InvalidInput(
                f"{checks.show(typed)} has no suit: write each card with its own, as in 'AS KS', "
                "or give one for several, as in 'S: A K' or 'A K in spades'"
            )

    def add_card(self, rank: str, suit: str, typed: str) -> None:
        if self.labelled and _SUITS[suit] != self.heading:
            raise InvalidInput(f"{checks.show(typed)} is listed under another suit's heading")
        if not self.labelled:
            self.heading = None
        self.codes.append(_RANKS[rank] + _SUITS[suit])

    def start_suit(self, word: str) -> None:
        self.labelled, self.listed = word.endswith(":"), ""
        self.heading = _SUITS[word.removesuffix(":")]
        self.suits_headed.add(self.heading)
        if not self.labelled:
            self.bare_headings.append(word)

    def add_ranks(self, typed: str, part: str = "") -> None:
        """Read a word, or a *part* of one, as ranks in the suit of the heading."""
        assert self.heading is not None
        word = part or _RANKS.get(typed.lower(), typed.lower())
        if "x" in typed and not re.fullmatch(f"{_SUIT}x", typed):
            raise InvalidInput(
                f"the x in {checks.show(typed)} could be a ten or any low card: write X, T or 10"
            )
        if self.listed and "-" in self.listed + word:
            raise InvalidInput("a dash marks a void, so it cannot share a suit with ranks")
        self.listed += word
        self.codes += [_RANKS[rank] + self.heading for rank in re.findall(_RANK, word)]
        if self.bare_headings and _SUITS[self.bare_headings[-1]] == self.heading:
            self.bare_headings.pop()

    def finish(self) -> list[str]:
        self.refuse_waiting_ranks()
        # A suit with nothing after it is a void only where all four suits are laid out.
        if self.bare_headings and len(self.suits_headed) < len(_SIGNS):
            advice = "; mark a void with a dash" if self.codes else ""
            raise InvalidInput(
                f"{checks.show(self.bare_headings[0])} is a suit with no rank{advice}"
            )
        return [code.upper() for code in self.codes]
