"""A pattern that no table plays, to show that all who read the catalogue follow it."""

from contextlib import contextmanager

import pinochle_rules as pr
from pinochle_rules.bots.guessing import holdings
from pinochle_rules.common.melds import CATALOGUE, Pattern
from pinochle_rules.rules.meld.lookup import reader_for


@contextmanager
def another_meld(cards, trumps=(*pr.Suit, None)):
    """Add a meld in a class of its own, at the price of aces around."""

    def forget():
        for cached in (reader_for, holdings.by_part, holdings.to_show):
            cached.cache_clear()

    CATALOGUE.append(Pattern("aces", "a new meld", "new", pr.Hand.parse(cards), (*trumps,)))
    forget()
    try:
        yield
    finally:
        CATALOGUE.pop()
        forget()
