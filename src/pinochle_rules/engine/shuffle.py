"""deal.shuffle: the same cards for a seed in every Python, and in any other language."""

import os
from collections.abc import Iterator
from hashlib import sha256
from itertools import count

from pinochle_rules import checks
from pinochle_rules.cards.card import Card
from pinochle_rules.cards.hand import Hand
from pinochle_rules.errors import InvalidInput

Seed = int | str | bytes

LONGEST_SEED = 4096
_LARGEST_INT_SEED = 10**600  # within the digits that any Python agrees to print


def shuffled(cards: Hand, seed: Seed, deal_number: int) -> tuple[Card, ...]:
    """Return *cards* in the order that *seed* and *deal_number* fix, top card first."""
    number = checks.whole_number(deal_number, "deal_number", high=checks.LARGEST_TOTAL)
    stream = _random_bytes(seed_key(seed), number)
    deck = list(cards)
    for size in range(len(deck), 1, -1):
        # A byte past the last whole multiple of size would favour the first cards.
        while (byte := next(stream)) >= 256 - 256 % size:
            pass
        chosen = byte % size
        deck[size - 1], deck[chosen] = deck[chosen], deck[size - 1]
    return tuple(deck)


def seed_or_entropy(seed: Seed | None) -> Seed:
    return os.urandom(32) if seed is None else seed


def _random_bytes(key: bytes, deal_number: int) -> Iterator[int]:
    for block in count():
        yield from sha256(key + deal_number.to_bytes(8) + block.to_bytes(8)).digest()


def seed_key(seed: Seed) -> bytes:
    """Hash a seed, with its type, to 32 bytes."""
    if isinstance(seed, (str, bytes)) and len(seed) > LONGEST_SEED:
        raise InvalidInput(f"seed has a length of {len(seed):,}; the limit is {LONGEST_SEED:,}")
    if isinstance(seed, bytes):
        return sha256(b"bytes:" + seed).digest()
    if isinstance(seed, str):
        try:
            return sha256(b"str:" + seed.encode()).digest()
        except UnicodeEncodeError:
            raise InvalidInput(f"seed {checks.show(seed)} is not valid Unicode") from None
    try:
        number = checks.whole_number(seed, "seed", 1 - _LARGEST_INT_SEED, _LARGEST_INT_SEED - 1)
    except InvalidInput:
        raise InvalidInput(
            f"seed must be a str, bytes or an int of up to 600 digits, not {checks.show(seed)}"
        ) from None
    return sha256(b"int:%d" % number).digest()
