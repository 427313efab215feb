"""A pattern that no table plays, to show that all who read the catalogue follow it."""

from contextlib import contextmanager

import pinochle_rules as pr
from pinochle_rules.auction.meld_counting import reader_for
from pinochle_rules.auction.player.sampler import holdings
from pinochle_rules.engine.melds import CATALOGUE, Pattern


@contextmanager
def another_meld(cards, trumps=(*pr.Suit, None)):
    """Add a meld in a class of its own, at the price of aces around."""

    def forget():
        for cached in (reader_for, holdings.meld_readings, holdings.conditions_to_show):
            cached.cache_clear()

    CATALOGUE.append(Pattern("aces", "a new meld", "new", pr.Hand.parse(cards), (*trumps,)))
    forget()
    try:
        yield
    finally:
        CATALOGUE.pop()
        forget()
