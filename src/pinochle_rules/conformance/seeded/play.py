"""Questions on the play of the cards."""

from collections.abc import Iterator
from random import Random

from pinochle_rules import Card, Hand, RuleSet, Suit, legal_plays, why_illegal_play
from pinochle_rules.auction.dealing import hand_size
from pinochle_rules.conformance.seeded.question import Question, some_cards, some_suit
from pinochle_rules.protocol.operation import card_text

_DUTIES = ("play.follow", "play.head", "play.trump", "play.overtrump", "play.discard")


def tricks(rules: RuleSet, rng: Random) -> Iterator[Question]:
    """Play single tricks. Small hands have the voids that bring in the duties to trump."""
    for _ in range(200):
        size, trump = rng.choice([2, 3, 4, 5, hand_size(rules)]), some_suit(rng)
        first = rules.first_lead == "declarer_trump" and size == hand_size(rules)
        trick: list[Card] = []
        hands = _some_hands(rules, rng, size)
        for seat, hand in enumerate(hands):
            about = _situation(hand, trick, trump)
            position = {"hand": str(hand), "trick": card_text(trick), "trump": str(trump)}
            when = {"first_trick": True} if first else {}
            refusals = [why_illegal_play(card, hand, trick, trump, rules, **when) for card in hand]
            narrowed = sorted({refusal.rule for refusal in refusals if refusal})
            clauses = (*narrowed,) or (_free_choice(hand, trick, trump),)
            yield Question("legal_plays", about, clauses, position | when)
            card = rng.choice([*hand, *[*hands[seat - 1]][:1]])
            yield Question("play", about, clauses, position | when | {"card": str(card)})
            trick.append(rng.choice(legal_plays(hand, trick, trump, rules, **when)))
        about = f"A trick with {_kind_of(trick, trump)}."
        arguments = {"trick": card_text(trick), "trump": str(trump)}
        yield Question("trick_winner", about, ("play.winner",), arguments)


def _situation(hand: Hand, trick: list[Card], trump: Suit) -> str:
    if not trick:
        return "A lead."
    led = trick[0].suit
    follows = any(card.suit is led for card in hand)
    trumped = led is not trump and any(card.suit is trump for card in trick)
    suit = led if follows else trump
    best = sorted(card for card in trick if card.suit is suit)[:1]  # the highest sorts first
    higher = {card < other for card in hand if card.suit is suit for other in best}
    return (
        f"A {'trump' if led is trump else 'plain'} lead{', trumped' if trumped else ''}. "
        f"The hand {'can' if follows else 'cannot'} follow"
        f"{', and could play over or under' if len(higher) > 1 else ''}."
    )


def _free_choice(hand: Hand, trick: list[Card], trump: Suit) -> str:
    """Name the clause under which a hand may play any of its cards."""
    if not trick:
        return "play.lead"
    suits = {card.suit for card in hand}
    if trick[0].suit in suits:
        return "play.follow"
    return "play.trump" if trump in suits else "play.discard"


def _kind_of(trick: list[Card], trump: Suit) -> str:
    if len({*trick}) < len(trick):
        return "equal cards"
    return "a trump" if any(card.suit is trump for card in trick) else "no trump"


def move_trees(rules: RuleSet, rng: Random) -> Iterator[Question]:
    for size in (2, 3, 4):
        for _ in range(2):
            depth = min(size * rules.players, 8)
            ending = {
                "hands": [*map(str, _some_hands(rules, rng, size))],
                "leader": rng.randrange(rules.players),
                "trump": str(some_suit(rng)),
                "depth": depth,
            }
            about = f"The move tree of {size} cards each, to depth {depth}."
            yield Question("perft", about, (*_DUTIES, "play.winner"), ending, chapter="perft")


def claims(rules: RuleSet, rng: Random) -> Iterator[Question]:
    for size in [1, 2, 2] * 40:
        hands, seat = _some_hands(rules, rng, size), rng.randrange(rules.players)
        ending = {"hands": [*map(str, hands)], "seat": seat, "trump": str(some_suit(rng))}
        yield Question("claim", f"A claim with {size} to play.", ("play.claim",), ending)


def _some_hands(rules: RuleSet, rng: Random, size: int) -> list[Hand]:
    cards = some_cards(rules, rng, min(size, hand_size(rules)) * rules.players)
    return [Hand(cards[seat :: rules.players]) for seat in range(rules.players)]
