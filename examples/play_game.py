"""Watch computer players play one whole game."""

import argparse
import errno
import io
import os
import sys

import pinochle_rules as pr
from pinochle_rules import bots, two_handed

MOST_DEALS = 200  # under some house rules no game would ever end


def labels(cards: pr.Hand) -> str:
    return " ".join(card.label for card in cards)


def seating(rules: pr.RuleSet) -> str:
    teams = []
    for team in range(rules.teams):
        *others, last = [str(s) for s in range(rules.players) if pr.team_of(s, rules) == team]
        seats = f"seats {', '.join(others)} and {last} are" if others else f"seat {last} is"
        teams.append(f"{seats} team {team}")
    return "; ".join(teams).capitalize() + "."


def narrate(game: pr.Game | two_handed.Game) -> None:
    """Print what the latest step brought. A trick is told once, when it is won."""
    for event in pr.events_for(game, None, since=game.step - 1):
        words = pr.describe(event, game.rules)
        if event.kind == "dealt":
            print(f"\n=== Deal {game.deals_played + 1} ===\n{words}")
            for seat, hand in enumerate(game.hands):
                print(f"Seat {seat}: {labels(hand)}")
        elif event.kind == "trick_won":
            print(f"Trick {len(game.tricks)}, led by seat {event.trick.leader}. {words}")
        elif event.kind == "deal_scored":
            print(f"\n{event.score}\nGame score: {' to '.join(map(str, event.scores))}")
        elif event.kind not in ("card_played", "card_drawn"):
            print(words)


def play(rules: pr.RuleSet | two_handed.Rules, seed: int) -> None:
    if isinstance(rules, pr.RuleSet):
        print(seating(rules))
    game = pr.new_game(rules)
    for _ in range(MOST_DEALS):
        narrate(game := pr.deal(game, seed=seed))
        while (seat := game.turn) is not None:
            game = pr.apply(game, seat, bots.choose_action(pr.view_for(game, seat), seed))
            narrate(game)
        if game.result:
            return
    print(f"Nobody has won after {MOST_DEALS} deals.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    presets = ", ".join(pr.ALL_PRESETS)
    parser.add_argument("--rules", required=True, help=f"a preset ({presets}) or a rule file")
    parser.add_argument("--seed", type=int, default=1, help="the same seed gives the same game")
    args = parser.parse_args()
    try:
        rules = pr.ALL_PRESETS.get(args.rules) or pr.load_rules(args.rules, any_game=True)
    except pr.PinochleError as error:
        parser.error(f"{error} (the presets are {presets})")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # for the suit signs, when piped on Windows

    play(rules, args.seed)


if __name__ == "__main__":
    try:
        main()
        sys.stdout.flush()
    except OSError as error:
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # the second is Windows's closed pipe
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
