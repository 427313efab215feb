"""A chat bot for either game. Give it your chat's ways to send to a seat, and to hear from one."""

import pinochle_rules as pr
from pinochle_rules import bots


def host(rules, names, people, send, receive):
    """Play a whole game. *people* lists the seats that are taken, and bots fill the rest."""
    game = pr.new_game(rules)
    while game.result is None:
        step, seat, view = game.step, game.turn, pr.view_for(game, game.turn)
        if seat is None:
            game = pr.deal(game)
        elif seat not in people:
            game = pr.apply(game, seat, bots.choose_action(view, seed=step))
        else:
            send(seat, f"You hold {view.hand}. {pr.prompt(view, names=names)}")
            try:
                game = pr.apply(game, seat, pr.parse_action(receive(seat), view))
            except pr.PinochleError as error:
                send(seat, str(error))
        for person in people:
            for event in pr.events_for(game, person, since=step):
                send(person, pr.describe(event, rules, names=names, you=person))
