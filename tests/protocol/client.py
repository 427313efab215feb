"""A caller of the referee, for the tests of the protocol."""

import inspect
import json

import pinochle_rules as pr
from pinochle_rules.formats import parse_json
from pinochle_rules.protocol import Referee
from pinochle_rules.protocol.referee import EVERY_OPERATION


def reply_to(line):
    return json.loads(Referee().answer_line(line))


def rules_sent(rules):
    return pr.find_preset(rules) if isinstance(rules, str) else pr.parse_rules(rules, any_game=True)


def parameters(op):
    """Return an operation's parameters by name."""
    found = inspect.signature(EVERY_OPERATION[op].function).parameters
    return {key: each for key, each in found.items() if key != "self"}


def required(op):
    return [key for key, each in parameters(op).items() if each.default is each.empty]


class Client:
    """Sends real lines to one referee, and keeps each request with its reply."""

    def __init__(self):
        self.referee, self.traffic = Referee(), []

    def send(self, request):
        reply = parse_json(self.referee.answer_line(json.dumps(request)), longest=10**8)
        self.traffic.append((request, reply))
        return self.traffic[-1][1]

    def ask(self, op, **arguments):
        reply = self.send({"op": op, **arguments})
        assert "result" in reply, reply
        return reply["result"]

    def refusal(self, op, **arguments):
        error = self.send({"op": op, **arguments})["error"]
        assert error["type"] == "invalid_input"
        return error["message"]

    def dealt(self, rules="big-mike", seed=1):
        game = self.ask("game.new", rules=rules)["game"]
        self.ask("game.deal", game=game, seed=seed)
        return game

    def bot_moves(self, game):
        """Let bots finish the deal. Yield each seat and action, once it has been taken."""
        seat = self.ask("game.view", game=game, seat=None)["view"]["turn"]
        while seat is not None:
            action = self.ask("game.bot", game=game, seat=seat, seed=0)["action"]
            verdict = self.ask("game.act", game=game, seat=seat, action=action)
            assert verdict["legal"]
            yield seat, action
            seat = verdict["turn"]
