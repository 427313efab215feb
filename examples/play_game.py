"""Watch computer players play one whole game."""

import argparse
import errno
import io
import os
import sys

import pinochle_rules as pr
from pinochle_rules import bots, two_handed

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


def show_hands(game: pr.Game | two_handed.Game) -> None:
    print(f"=== Deal {game.deals_played + 1}, dealt by seat {game.dealer} ===")
    for seat, hand in enumerate(game.hands):
        print(f"Seat {seat}: {labels(hand)}")


def show_trick(number: int, trick: pr.Trick) -> None:
    cards = labels(trick.cards).ljust(4 * len(trick.cards) - 1)
    print(f"Trick {number:2}: seat {trick.leader} leads {cards} won by seat {trick.winner}")


def show_score(game: pr.Game | two_handed.Game) -> None:
    print(f"\n{game.score_sheet[-1]}")
    print(f"Game score: {' to '.join(map(str, game.scores))}\n")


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
    line = game.score_sheet[-1]
    choice = "concedes" if line.outcome is pr.Outcome.CONCEDED else "names no trump"
    choice = f"names {line.trump.name.lower()}" if line.trump else choice
    print(f"Seat {line.declarer} holds the bid at {line.bid} and {choice}.")
    if game.kitty and (line.trump or not game.rules.trump_before_kitty):
        print(f"Seat {line.declarer} has the kitty.")
    if game.buried:
        print(f"Seat {line.declarer} buries {labels(game.buried)}.")
    for seat, melds in enumerate(game.melds):
        print(f"\nSeat {seat} melds:\n{melds}")
    if game.moon:
        print(f"\nSeat {line.declarer} shoots the moon.")
    if game.tricks:
        print()
    for number, trick in enumerate(game.tricks, 1):
        show_trick(number, trick)
    show_score(game)


def play_with_an_auction(rules: pr.RuleSet, seed: int) -> pr.GameResult | None:
    print(f"{seating(rules)}\n")
    game = pr.new_game(rules)
    while game.result is None and game.deals_played + game.throw_ins < MOST_DEALS:
        game = pr.deal(game, seed=seed)
        show_hands(game)
        if game.kitty:
            print(f"Kitty:  {labels(game.kitty)}")
        while (seat := game.turn) is not None:
            game = pr.apply(game, seat, bots.choose_action(pr.view_for(game, seat), seed))
        report(game)
    return game.result


def play_two_handed(rules: two_handed.Rules, seed: int) -> pr.GameResult | None:
    print("Seat 0 is team 0; seat 1 is team 1.\n")
    game = two_handed.new_game(rules)
    while game.result is None and game.deals_played < MOST_DEALS:
        game = two_handed.deal(game, seed=seed)
        show_hands(game)
        while True:
            for event in two_handed.events_for(game, None, since=game.step - 1):
                tell(event, game)
            if (seat := game.turn) is None:
                break
            action = two_handed.choose_action(two_handed.view_for(game, seat), seed)
            game = two_handed.apply(game, seat, action)
    return game.result


def tell(event: pr.Event, game: two_handed.Game) -> None:
    """Print what has just happened in a two-handed game."""
    match event:
        case two_handed.TrumpTurned(card=card):
            print(f"\n{card.label} is turned up: {card.suit.name.lower()} are trump.\n")
        case pr.TrickWon():
            show_trick(len(game.tricks), game.tricks[-1])
        case two_handed.Melded(seat=seat, meld=meld) if meld:
            print(f"  Seat {seat} melds {labels(meld.cards)}: {meld.name}, {meld.points}")
        case two_handed.DixScored(seat=seat, points=points, taken=taken):
            trade = f", and takes {taken.label}" if taken else ""
            print(f"  Seat {seat} scores {points} for a dix{trade}")
        case two_handed.DealScored():
            show_score(game)


def read_rules(name: str) -> pr.RuleSet | two_handed.Rules:
    """Return a preset, or the rules in a file. Each game's reader names the other for its files."""
    try:
        return pr.ALL_PRESETS.get(name) or pr.load_rules(name)
    except pr.InvalidInput as error:
        if "two_handed.load_rules" not in str(error):
            raise
    return two_handed.load_rules(name)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    presets = ", ".join(pr.ALL_PRESETS)
    parser.add_argument("--rules", required=True, help=f"a preset ({presets}) or a rule file")
    parser.add_argument("--seed", type=int, default=1, help="the same seed gives the same game")
    args = parser.parse_args()
    try:
        rules = read_rules(args.rules)
    except pr.PinochleError as error:
        parser.error(f"{error} (the presets are {presets})")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # for the suit signs, when piped on Windows

    play = play_two_handed if isinstance(rules, two_handed.Rules) else play_with_an_auction
    print(play(rules, args.seed) or f"Nobody has won after {MOST_DEALS} deals.")


if __name__ == "__main__":
    try:
        main()
        sys.stdout.flush()
    except OSError as error:
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # the second is Windows's closed pipe
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
