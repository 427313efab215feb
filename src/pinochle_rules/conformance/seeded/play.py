"""Questions on the play: single tricks, endings, and whole deals."""

from collections.abc import Iterator
from random import Random

import pinochle_rules as pr
from pinochle_rules import Card, Game, Hand, Phase, RuleSet, Suit
from pinochle_rules.conformance.seeded.question import (
    Question,
    clauses_in_force,
    some_cards,
    some_suit,
)
from pinochle_rules.conformance.suite import card_text

_DUTIES = ("play.follow", "play.head", "play.trump", "play.overtrump", "play.discard")


def tricks(rules: RuleSet, rng: Random) -> Iterator[Question]:
    """Play single tricks. Small hands have the voids that bring in the duties to trump."""
    for _ in range(200):
        size, trump = rng.choice([2, 3, 4, 5, rules.hand_size]), some_suit(rng)
        first = rules.first_lead == "declarer_trump" and size == rules.hand_size
        trick: list[Card] = []
        hands = _some_hands(rules, rng, size)
        for seat, hand in enumerate(hands):
            about = _situation(hand, trick, trump)
            position = {"hand": str(hand), "trick": card_text(trick), "trump": str(trump)}
            when = {"first_trick": True} if first else {}
            refusals = [
                pr.why_illegal_play(card, hand, trick, trump, rules, **when) for card in hand
            ]
            narrowed = sorted({refusal.rule for refusal in refusals if refusal})
            clauses = tuple(narrowed) or (_free_choice(hand, trick, trump),)
            yield Question("legal_plays", about, clauses, position | when)
            card = rng.choice([*hand, min(hands[seat - 1])])  # perhaps one that is not held
            yield Question("play", about, clauses, position | when | {"card": str(card)})
            trick.append(rng.choice(pr.legal_plays(hand, trick, trump, rules, **when)))
        about = f"A trick with {_kind_of(trick, trump)}."
        arguments = {"trick": card_text(trick), "trump": str(trump)}
        yield Question("trick_winner", about, ("play.winner",), arguments)


def _situation(hand: Hand, trick: list[Card], trump: Suit) -> str:
    """Say what a hand faces. A few cases are kept for each different sentence."""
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
    cards = some_cards(rules, rng, min(size, rules.hand_size) * rules.players)
    return [Hand(cards[seat :: rules.players]) for seat in range(rules.players)]


def whole_deals(rules: RuleSet, rng: Random) -> Iterator[Question]:
    """Play deals at random. Ask about each whole one, and about moves on the way."""
    for _ in range(40):
        dealer = rng.randrange(rules.players)
        game = pr.deal(pr.new_game(rules, dealer=dealer), seed=rng.getrandbits(64))
        start = {"hands": [*map(str, game.hands)], "dealer": dealer}
        actions: list[str] = []
        while (seat := game.turn) is not None:
            if not game.tricks or rng.random() < 0.02:
                about, clauses = f"One move in the {game.phase} phase.", _clauses_of(game)
                attempt = [*actions, _any_move(game, seat, rng)]
                yield Question("replay", about, clauses, start | {"actions": attempt})
            action = _legal_move(game, seat, rng)
            game, actions = pr.apply(game, seat, action), [*actions, str(action)]
        clauses = clauses_in_force(
            {
                "deal.rotation": True,
                "play.winner": game.tricks,
                "play.finish": game.tricks,
                "auction.misdeal": game.thrown_in == "misdeal",
                "auction.all_pass": game.thrown_in == "all_passed",
                "unplayed.concede_early": game.trump is None and actions[-1] == "concede",
                "meld.declare": rules.declare_meld and game.trump,
                "deal.thrown_in": game.thrown_in,
            }
        )
        whole = start | {"actions": actions}
        yield Question("replay", "A whole deal.", clauses, whole, chapter="whole-deals")


def _clauses_of(game: Game) -> tuple[str, ...]:
    rules, phase = game.rules, game.phase
    to_lead = phase is Phase.PLAY and not (game.trick or game.tricks)
    return clauses_in_force(
        {
            "auction.order": phase is Phase.AUCTION,
            "trump.name": phase is Phase.TRUMP,
            "kitty.take": phase is Phase.TRUMP and rules.kitty,
            "kitty.trump_first": phase is Phase.TRUMP and rules.kitty and rules.trump_before_kitty,
            "unplayed.concede_early": phase is Phase.TRUMP and rules.concede_early,
            "kitty.bury": phase is Phase.BURY,
            "exchange.order": phase is Phase.EXCHANGE,
            "exchange.together": phase is Phase.EXCHANGE and rules.pass_together,
            "meld.declare": phase is Phase.MELD,
            "play.lead": to_lead,
            "play.first_lead": to_lead and rules.first_lead != "declarer",
            "meld.hidden": to_lead and not rules.show_short_meld,
            "play.follow": phase is Phase.PLAY and not to_lead,
        }
    )


def _legal_move(game: Game, seat: int, rng: Random) -> pr.Action:
    """Bid low, and choose a card more often than anything else, so that most deals are played."""
    view = pr.view_for(game, seat)
    shuffled = rng.sample([*view.hand], len(view.hand))
    if view.must_give:
        return pr.Give(shuffled[: view.must_give])
    if view.must_bury:
        return pr.Bury(sorted(shuffled, key=lambda card: card.suit is view.trump)[: view.must_bury])
    if view.phase is Phase.MELD and rng.random() < 0.5:
        return pr.Declare(shuffled[: rng.randint(0, len(shuffled))])
    bids = [action for action in view.legal_actions if isinstance(action, pr.Bid)]
    others = [action for action in view.legal_actions if not isinstance(action, pr.Bid)]
    cards = [action for action in others if isinstance(action, pr.Play)]
    return rng.choice([*bids[:2], *others * 3, *cards])


def _any_move(game: Game, seat: int, rng: Random) -> str:
    """Return a move that may well be illegal, but of no kind that these rules lack."""
    rules, legal = game.rules, str(_legal_move(game, seat, rng))
    held = rng.sample([*game.hands[seat]], len(game.hands[seat]))
    cards = rng.choice([held, some_cards(rules, rng, len(held))])
    may_concede = (Phase.PLAY, Phase.TRUMP) if rules.concede_early else (Phase.PLAY,)
    moves = {
        legal: True,
        f"{(seat + 1) % rules.players}: {legal}": True,
        "pass": True,
        f"bid {rules.min_bid}": game.phase is Phase.AUCTION,
        "misdeal": game.phase is Phase.AUCTION and rules.misdeal_nines,
        f"trump {cards[0].suit}": game.phase is Phase.TRUMP,
        f"bury {card_text(cards[: rules.kitty])}": game.phase is Phase.BURY,
        f"give {card_text(cards[: rules.pass_cards])}": game.phase is Phase.EXCHANGE,
        f"give {card_text(held[: rules.pass_cards + 1])}": game.phase is Phase.EXCHANGE,
        f"play {cards[0]}": game.phase is Phase.PLAY,
        f"meld {card_text(cards[:3])}": game.phase is Phase.MELD,
        "concede": game.phase in may_concede and rules.concede != "never",
        "moon": game.phase is Phase.PLAY and rules.moon_points,
    }
    return rng.choice([move for move, apt in moves.items() if apt])
