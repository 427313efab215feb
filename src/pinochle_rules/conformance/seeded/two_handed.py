"""Questions on the two-handed game, taken from deals played at random."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import product
from random import Random

from pinochle_rules import Action, Card, Meld, Suit, two_handed
from pinochle_rules.conformance.seeded.question import Question, meld_cards, some_suit
from pinochle_rules.conformance.suite import Json, card_text
from pinochle_rules.two_handed import DeclareOut, Dix, Game, Rules


def deals(rules: Rules, rng: Random) -> Iterator[Question]:
    for _ in range(30):
        deck, dealer = rng.sample([*rules.deck], len(rules.deck)), rng.randrange(2)
        scores = [rng.randrange(rules.winning_score or 1) for _ in range(2)]
        replay = partial(_replay, {"deck": card_text(deck), "dealer": dealer, "scores": scores})
        game = two_handed.deal(two_handed.new_game(rules, dealer=dealer, scores=scores), deck=deck)
        taken: list[Action] = []
        yield replay(f"{'A dix' if any(game.meld_points) else 'A card'} is turned.", "deal")
        while (seat := game.turn) is not None:
            if rng.random() < 0.05:
                yield replay("A player declares out.", "declare_out", *taken, DeclareOut())
                yield replay("A player shows a dix.", "dix", *taken, Dix())
            yield from _plays(game, seat, rng)
            taken.append(rng.choice(two_handed.legal_actions(game, seat)))
            game = two_handed.apply(game, seat, taken[-1])
            if game.turn is not None and rng.random() < 0.01:
                yield replay("Part of a deal.", "draw", *taken)
        yield replay("A whole deal.", "score", *taken)


def _replay(start: Json, about: str, clause: str, *actions: Action) -> Question:
    arguments = start | {"actions": [*map(str, actions)]}
    return Question(
        "two_handed.replay", about, (f"two_handed.{clause}",), arguments, chapter="whole-deals"
    )


def _plays(game: Game, seat: int, rng: Random) -> Iterator[Question]:
    if game.trick and rng.random() < 0.3:
        hand, led = game.hands[seat], game.trick[0].suit
        follows = "can" if any(card.suit is led for card in hand) else "cannot"
        about = f"A {'trump' if led is game.trump else 'plain'} lead. The hand {follows} follow."
        clause = "two_handed.trick" if game.stock else "two_handed.playoff"
        position = {"hand": str(hand), "trick": card_text(game.trick), "trump": str(game.trump)}
        arguments = position | {"stock_left": len(game.stock)}
        yield Question("two_handed.legal_plays", about, (clause,), arguments, chapter="play")


def melds(rules: Rules, rng: Random) -> Iterator[Question]:
    """Ask of each meld alone, and after each that shares a card with it, priced here or not."""
    trump = some_suit(rng)
    held = sorted({hand for suit in Suit for hand in meld_cards(trump, suit).values()}, key=str)
    all_priced = Rules(dix="meld")
    found = [two_handed.score_meld([*hand] * n, trump, all_priced) for hand in held for n in (1, 2)]
    every_meld = [meld for meld in found if meld]

    def question(about: str, meld: Meld, concealed: Counter[Card], *earlier: Meld) -> Question:
        arguments = {
            "cards": card_text(meld.cards),
            "concealed": card_text(concealed.elements()),
            "tabled": [[str(card), [each.kind]] for each in earlier for card in each.cards],
            "trump": str(trump),
        }
        clause = "two_handed.reuse" if earlier else "two_handed.meld"
        return Question("two_handed.meld", about, (clause,), arguments, chapter="meld")

    for meld in every_meld:
        yield question(f"{meld.name}, alone.", meld, Counter(meld.cards))
    for first, meld in product(every_meld, repeat=2):
        laid, wanted = Counter(first.cards), Counter(meld.cards)
        if laid & wanted:
            spare = Counter([card for card in meld.cards if laid[card] == 1][:1])
            about = f"{meld.name}, after {first.name.lower()}."
            yield question(about, meld, wanted - laid or spare, first)


def rounding(rules: Rules, rng: Random) -> Iterator[Question]:
    for digit in range(10):
        points = {"trick_points": 10 * rng.randrange(25) + digit}
        about = f"Trick points that end in {digit}."
        yield Question("two_handed.round", about, ("two_handed.rounding",), points, chapter="score")


def endings(rules: Rules, rng: Random) -> Iterator[Question]:
    target, last = rules.winning_score or 1000, rules.max_deals or 8
    for *scores, played in product(*[(target - 1, target, target + 10)] * 2, {last - 1 or 1, last}):
        about = f"{scores[0]} to {scores[1]}, after deal {played}."
        arguments = {"scores": scores, "deals_played": played}
        yield Question(
            "two_handed.game_result", about, ("two_handed.end",), arguments, chapter="end"
        )
