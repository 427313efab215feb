"""Questions on the deal, the auction, trump, the kitty and meld."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from pinochle_rules import (
    Card,
    Hand,
    IllegalAction,
    RuleSet,
    Suit,
    auction_state,
    legal_bids,
    parse_cards,
)
from pinochle_rules.conformance.seeded.question import (
    Question,
    clauses_in_force,
    meld_cards,
    some_cards,
    some_suit,
)
from pinochle_rules.conformance.suite import card_text


def dealing(rules: RuleSet, rng: Random) -> Iterator[Question]:
    yield Question("deck", "The whole deck.", ("deal.deck",), {})
    packets = clauses_in_force({"deal.packets": True, "kitty.deal": rules.kitty})
    for seat in range(rules.players):
        yield Question("team", f"The team of seat {seat}.", ("deal.seats",), {"seat": seat})
        deck = card_text(some_cards(rules, rng, len(rules.deck)))
        yield Question("deal", f"Seat {seat} deals.", packets, {"deck": deck, "dealer": seat})
    for number, seed in enumerate([7, "a seed", {"hex": "00ff"}]):
        arguments = {"seed": seed, "deal_number": number}
        yield Question("shuffle", "The deck for a seed.", ("deal.shuffle",), arguments)


def bids(rules: RuleSet, rng: Random) -> Iterator[Question]:
    clauses = clauses_in_force(
        {
            "auction.raise": True,
            "auction.ladder": True,
            f"auction.{rules.raise_by}": rules.raise_by != "any_steps",
            "auction.marriage": rules.bid_needs_marriage,
        }
    )
    # The step changes at each bound.
    bounds = [bound for bound, _ in rules.bid_steps if bound > rules.min_bid]
    high_bids = [None, rules.min_bid, *bounds]
    for _ in range(200):
        high_bid = rng.choice(high_bids)
        allowed = legal_bids(high_bid, rules)
        position: dict[str, object] = {"high_bid": high_bid}
        if rules.bid_needs_marriage:
            size = rng.choice([rules.hand_size, rules.hand_size // 2])
            position["hand"] = str(Hand(some_cards(rules, rng, size)))
        over = f"over {high_bid}" if high_bid else "to open"
        yield Question("legal_bids", f"Every bid {over}.", clauses, position)
        near = rng.choice([high_bid or rules.min_bid, *allowed[:2], *allowed[-1:]])
        amount = near + rng.choice([-1, 0, 0, 1])
        yield Question("bid", f"A bid {over}.", clauses, position | {"amount": amount})


def auctions(rules: RuleSet, rng: Random) -> Iterator[Question]:
    for _ in range(150):
        dealer = rng.randrange(rules.players)
        calls = _some_calls(rules, rng, dealer)
        all_pass = not any(calls) and len(calls) >= rules.players - 1
        clauses = clauses_in_force(
            {
                "auction.order": True,
                "auction.pass": None in calls,
                "auction.end": calls.count(None) >= rules.players - 1,
                "auction.one_round": rules.one_round,
                "auction.stuck": all_pass,
                "auction.stuck_bid": all_pass and rules.stuck_bid,
                "auction.all_pass": all_pass and rules.all_pass != "stick",
            }
        )
        about = "Nobody bids." if all_pass else "An auction."
        yield Question("auction", about, clauses, {"dealer": dealer, "calls": calls})


def _some_calls(rules: RuleSet, rng: Random, dealer: int) -> list[int | None]:
    """Make low calls at random. Only the last can be illegal."""
    calls: list[int | None] = []
    keenness = rng.choice([0, 0.3, 0.7])
    for _ in range(rng.randint(rules.players - 2, 2 * rules.players)):
        try:
            auction = auction_state(calls, dealer, rules)
        except IllegalAction:
            break
        if auction.turn is None and rng.random() < 0.8:
            break
        amounts = legal_bids(auction.high_bid, rules)[:2]
        calls.append(rng.choice(amounts) if amounts and rng.random() < keenness else None)
    return calls


def trumps(rules: RuleSet, rng: Random) -> Iterator[Question]:
    needed = rules.trump_needs_marriage
    clauses = clauses_in_force(
        {"trump.name": True, "trump.marriage": needed, "trump.no_marriage": needed}
    )
    for size in [rules.hand_size, rules.hand_size // 2, 2]:
        for _ in range(20):
            hand, about = str(Hand(some_cards(rules, rng, size))), f"Trump, from {size} cards."
            yield Question("legal_trumps", about, clauses, {"hand": hand})
            yield Question("trump", about, clauses, {"hand": hand, "suit": str(some_suit(rng))})


def burying(rules: RuleSet, rng: Random) -> Iterator[Question]:
    clauses = clauses_in_force({"kitty.bury": True, "kitty.trumps": rules.bury_trumps == "never"})
    for _ in range(100 if rules.kitty else 0):
        stranger, *held = some_cards(rules, rng, 1 + rules.hand_size + rules.kitty)
        trump = some_suit(rng)
        plain_first = sorted(held, key=lambda card: card.suit is trump)
        about, cards = rng.choice(
            [
                ("Plain cards are buried.", plain_first[: rules.kitty]),
                ("Trumps are buried.", plain_first[-rules.kitty :]),
                ("One card too many is buried.", held[: rules.kitty + 1]),
                ("A card from the deck is buried.", [stranger, *plain_first[: rules.kitty - 1]]),
            ]
        )
        arguments = {"cards": card_text(cards), "hand": str(Hand(held)), "trump": str(trump)}
        yield Question("bury", about, clauses, arguments)


def meld(rules: RuleSet, rng: Random) -> Iterator[Question]:
    """Shuffled hands seldom hold much meld, so most of these hands are built to."""
    deck, size = Counter(rules.deck), rules.hand_size
    for about, cards, trump in _holdings(rules, rng):
        if cards <= deck and cards.total() <= size:
            yield _meld_question(f"{about}, alone.", cards, trump, rules)
            rest = rng.sample([*(deck - cards).elements()], size - cards.total())
            yield _meld_question(f"{about}, in a full hand.", cards + Counter(rest), trump, rules)
    for suit in [*Suit, None] * 4:
        yield _meld_question("A shuffled hand.", Counter(some_cards(rules, rng, size)), suit, rules)


def _meld_question(
    about: str, cards: Counter[Card], trump: Suit | None, rules: RuleSet
) -> Question:
    runs = {suit: min(cards[card] for card in _run(suit)) for suit in Suit}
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
        run = _run(trump)
        _, _, king, queen, _ = run
        spares = [[king], [queen], *([king, queen] * pairs for pairs in multiples)]
        for spare in [*spares, [king, king, queen]]:
            about = f"The cards of {runs} × run, and {Hand(spare)}"
            yield about, Counter(run * runs + spare), trump

    for _ in range(40):
        trump = some_suit(rng)
        (first, some), (second, more) = rng.sample([*_melds(trump, rng).items()], 2)
        shared = Counter(list(some) * rng.choice([1, 1, 2])) | Counter(list(more))
        yield f"The cards of {first} and {second}", shared, trump


def _melds(trump: Suit, rng: Random) -> dict[str, Hand]:
    return meld_cards(trump, plain=rng.choice([suit for suit in Suit if suit is not trump]))


def _run(suit: Suit) -> list[Card]:
    return [*parse_cards(f"{suit}: A T K Q J")]
