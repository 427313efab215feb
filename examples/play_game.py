"""Watch computer players play one whole game."""

import argparse
import errno
import io
import os
import sys

import pinochle_rules as pr
from pinochle_rules import bots

MOST_DEALS = 200  # under some house rules no game would ever end


def labels(cards: pr.Hand | tuple[pr.Card, ...]) -> str:
    return " ".join(card.label for card in cards)


def seating(rules: pr.RuleSet) -> str:
    teams = []
    for team in range(rules.teams):
        *others, last = [str(s) for s in range(rules.players) if pr.team_of(s, rules) == team]
        seats = f"seats {', '.join(others)} and {last} are" if others else f"seat {last} is"
        teams.append(f"{seats} team {team}")
    return "; ".join(teams).capitalize() + "."


def report(game: pr.Game) -> None:
    """Print the deal that has just ended."""
    auction = game.auction
    calls = zip(auction.callers, auction.calls, strict=True)
    said = [f"seat {seat} {call or 'passes'}" for seat, call in calls]
    if game.thrown_in == "misdeal":
        said.append("a misdeal is claimed")
    print("\nAuction:", ", ".join(said))
    if game.thrown_in:
        print("The cards are thrown in.\n")
        return
    trump = f"names {game.trump.name.lower()}" if game.trump else "can name no trump"
    kitty = ", takes the kitty" if game.kitty else ""
    print(f"Seat {auction.declarer} holds the bid at {auction.high_bid}{kitty} and {trump}.")
    if game.buried:
        print(f"Seat {auction.declarer} buries {labels(game.buried)}.")
    for seat, melds in enumerate(game.melds):
        print(f"\nSeat {seat} melds:\n{melds}")
    if game.moon:
        print(f"\nSeat {auction.declarer} shoots the moon.")
    if game.tricks:
        print()
    for number, trick in enumerate(game.tricks, 1):
        cards = labels(trick.cards).ljust(4 * game.rules.players - 1)
        print(f"Trick {number:2}: seat {trick.leader} leads {cards} won by seat {trick.winner}")
    print(f"\n{game.score_sheet[-1]}")
    print(f"Game score: {' to '.join(map(str, game.scores))}\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    presets = ", ".join(pr.ALL_PRESETS)
    parser.add_argument("--rules", required=True, help=f"a preset ({presets}) or a rule file")
    parser.add_argument("--seed", type=int, default=1, help="the same seed gives the same game")
    args = parser.parse_args()
    try:
        rules = pr.ALL_PRESETS.get(args.rules) or pr.load_rules(args.rules)
    except pr.PinochleError as error:
        parser.error(f"{error} (the presets are {presets})")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # for the suit signs, when piped on Windows

    print(f"{seating(rules)}\n")
    game = pr.new_game(rules)
    while game.result is None and game.deals_played + game.throw_ins < MOST_DEALS:
        game = pr.deal(game, seed=args.seed)
        print(f"=== Deal {game.deals_played + 1}, dealt by seat {game.dealer} ===")
        for holder, hand in enumerate(game.hands):
            print(f"Seat {holder}: {labels(hand)}")
        if game.kitty:
            print(f"Kitty:  {labels(game.kitty)}")
        while (seat := game.turn) is not None:
            game = pr.apply(game, seat, bots.choose_action(pr.view_for(game, seat), args.seed))
        report(game)
    print(game.result or f"Nobody has won after {MOST_DEALS} deals.")


if __name__ == "__main__":
    try:
        main()
        sys.stdout.flush()
    except OSError as error:
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # the second is Windows's closed pipe
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
