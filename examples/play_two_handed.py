"""Play two-handed Pinochle against the computer. You are seat 0."""

import contextlib

import pinochle_rules as pr
from pinochle_rules import two_handed


def next_step(game):
    if game.turn is None:
        return two_handed.deal(game)
    view = two_handed.view_for(game, game.turn)
    if game.turn == 1:
        return two_handed.apply(game, 1, two_handed.choose_action(view, seed=0))
    print(f"\n{view}\nType one of:", ", ".join(map(str, view.legal_actions)))
    try:
        action = two_handed.parse_action(input())
        if action == two_handed.DeclareOut() and input("Type yes to be counted: ") != "yes":
            return game
        return two_handed.apply(game, 0, action)
    except pr.PinochleError as error:
        print(error)
        return game


game = two_handed.new_game()
with contextlib.suppress(EOFError, KeyboardInterrupt):
    while game.result is None:
        before, game = game.step, next_step(game)
        for event in two_handed.events_for(game, 0, since=before):
            if event.kind == "trick_won":
                print(f"Seat {event.seat} takes", *(card.label for card in event.trick.cards))
            elif event.kind == "melded" and event.meld:
                print(f"Seat {event.seat} scores {event.meld.points}: {event.meld.name}")
            elif event.kind == "dix_scored":
                print(f"Seat {event.seat} scores {event.points}: Dix")
            elif event.kind == "deal_scored":
                print(event.score)
    print("You win." if game.result.winner == 0 else "You lose.")
