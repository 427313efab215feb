"""Watch four computer players play one whole game."""

import argparse
import io
import sys

import pinochle_rules as pr
from pinochle_rules import bots


def labels(cards: pr.Hand | tuple[pr.Card, ...]) -> str:
    return " ".join(card.label for card in cards)


def report(game: pr.Game) -> None:
    """Print the deal that has just been scored."""
    auction = game.auction
    calls = zip(auction.callers, auction.calls, strict=True)
    print("\nAuction:", ", ".join(f"seat {seat} {call or 'passes'}" for seat, call in calls))
    trump = f"names {game.trump.name.lower()}" if game.trump else "can name no trump"
    print(f"Seat {auction.declarer} holds the bid at {auction.high_bid} and {trump}.")
    for seat, melds in enumerate(game.melds):
        print(f"\nSeat {seat} melds:\n{melds}")
    if game.tricks:
        print()
    for number, trick in enumerate(game.tricks, 1):
        cards = labels(trick.cards)
        print(f"Trick {number:2}: seat {trick.leader} leads {cards:15} won by seat {trick.winner}")
    print(f"\n{game.score_sheet[-1]}")
    print(f"Game score: {game.scores[0]} to {game.scores[1]}\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", choices=pr.PRESETS, required=True)
    parser.add_argument("--seed", type=int, default=1, help="the same seed gives the same game")
    args = parser.parse_args()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # for the suit signs, when piped on Windows

    print("Seats 0 and 2 are team 0; seats 1 and 3 are team 1.\n")
    game = pr.new_game(pr.PRESETS[args.rules])
    while game.result is None:
        game = pr.deal(game, seed=args.seed)
        print(f"=== Deal {game.deals_played + 1}, dealt by seat {game.dealer} ===")
        for holder, hand in enumerate(game.hands):
            print(f"Seat {holder}: {labels(hand)}")
        while (seat := game.turn) is not None:
            game = pr.apply(game, seat, bots.choose_action(pr.view_for(game, seat), args.seed))
        report(game)
    print(game.result)


if __name__ == "__main__":
    main()
