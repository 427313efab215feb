"""Questions on whole deals, played at random: to their end, part-way, or into a wrong move."""

from collections.abc import Iterator
from random import Random

from pinochle_rules import (
    Action,
    Bid,
    Bury,
    Declare,
    Game,
    Give,
    Phase,
    Play,
    RuleSet,
    apply,
    deal,
    new_game,
    view_for,
)
from pinochle_rules.conformance.seeded.question import Question, clauses_in_force, some_cards
from pinochle_rules.protocol.operation import card_text


def whole_deals(rules: RuleSet, rng: Random) -> Iterator[Question]:
    for _ in range(40):
        dealer = rng.randrange(rules.players)
        game = deal(new_game(rules, dealer=dealer), seed=rng.getrandbits(64))
        start = {"hands": [*map(str, game.hands)], "dealer": dealer}
        actions: list[str] = []
        while (seat := game.turn) is not None:
            if not game.tricks or rng.random() < 0.02:
                about, clauses = f"One move in the {game.phase} phase.", _clauses_of(game)
                attempt = [*actions, _any_move(game, seat, rng)]
                yield Question("replay", about, clauses, start | {"actions": attempt})
            action = _legal_move(game, seat, rng)
            game, actions = apply(game, seat, action), [*actions, str(action)]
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


def _legal_move(game: Game, seat: int, rng: Random) -> Action:
    """Bid low, and choose a card more often than anything else, so that most deals are played."""
    view = view_for(game, seat)
    shuffled = rng.sample([*view.hand], len(view.hand))
    if view.must_give:
        return Give(shuffled[: view.must_give])
    if view.must_bury:
        return Bury(sorted(shuffled, key=lambda card: card.suit is view.trump)[: view.must_bury])
    if view.phase is Phase.MELD and rng.random() < 0.5:
        return Declare(shuffled[: rng.randint(0, len(shuffled))])
    bids = [action for action in view.legal_actions if isinstance(action, Bid)]
    others = [action for action in view.legal_actions if not isinstance(action, Bid)]
    cards = [action for action in others if isinstance(action, Play)]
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
