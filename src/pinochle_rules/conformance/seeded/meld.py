"""Questions on meld. Shuffled hands seldom hold much, so most of these are built to."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from pinochle_rules import Card, Hand, RuleSet, Suit
from pinochle_rules.auction.dealing import hand_size
from pinochle_rules.conformance.seeded.question import (
    Question,
    clauses_in_force,
    some_cards,
    some_suit,
)
from pinochle_rules.engine.melds import MARRIAGE, RUN, patterns_under


def meld(rules: RuleSet, rng: Random) -> Iterator[Question]:
    deck, size = Counter(rules.deck), hand_size(rules)
    for about, cards, trump in _holdings(rules, rng):
        if cards <= deck and cards.total() <= size:
            yield _question(f"{about}, alone.", cards, trump, rules)
            rest = rng.sample([*(deck - cards).elements()], size - cards.total())
            yield _question(f"{about}, in a full hand.", cards + Counter(rest), trump, rules)
    for suit in [*Suit, None] * 4:
        yield _question("A shuffled hand.", Counter(some_cards(rules, rng, size)), suit, rules)


def _question(about: str, cards: Counter[Card], trump: Suit | None, rules: RuleSet) -> Question:
    runs = {suit: min(cards[card] for card in run.cards) for suit, run in RUN.items()}
    several_runs = trump and runs[trump] > 1
    clauses = clauses_in_force(
        {
            "meld.classes": True,
            "meld.no_trump": trump is None,
            "meld.plain_run": any(count for suit, count in runs.items() if suit is not trump),
            "meld.several_runs": several_runs and rules.meld_table.runs_count_as_marriages,
            "meld.split": max(cards.values()) > len(rules.meld_table.aces) > 0,
        }
    )
    arguments = {"hand": str(Hand(cards.elements())), "trump": trump and str(trump)}
    return Question("meld", about, clauses, arguments)


def _holdings(rules: RuleSet, rng: Random) -> Iterator[tuple[str, Counter[Card], Suit]]:
    """Yield every multiple of every meld, then runs with spare cards, then melds together."""
    multiples = range(1, rules.copies + 1)
    for count in multiples:
        trump = some_suit(rng)
        for name, cards in _melds(trump, rng).items():
            yield f"The cards of {count} × {name}", Counter([*cards] * count), trump

    for runs in multiples:
        trump = some_suit(rng)
        run, (king, queen) = [*RUN[trump].cards], MARRIAGE[trump].cards
        spares = [[king], [queen], *([king, queen] * pairs for pairs in multiples)]
        for spare in [*spares, [king, king, queen]]:
            yield (
                f"The cards of {runs} × run, and {Hand(spare)}",
                Counter(run * runs + spare),
                trump,
            )

    for _ in range(40):
        trump = some_suit(rng)
        (first, some), (second, more) = rng.sample([*_melds(trump, rng).items()], 2)
        shared = Counter(list(some) * rng.choice([1, 1, 2])) | Counter(list(more))
        yield f"The cards of {first} and {second}", shared, trump


def _melds(trump: Suit, rng: Random) -> dict[str, Hand]:
    """Return the cards of each meld by name: in one plain suit, if it can be made in that."""
    plain = rng.choice([suit for suit in Suit if suit is not trump])
    melds = patterns_under(trump)
    in_plain = [meld for meld in melds if all(card.suit is plain for card in meld.cards)]
    return {meld.name: meld.cards for meld in melds + in_plain} | {"plain run": RUN[plain].cards}
