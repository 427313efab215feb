"""Random play in other engines. Each function sets up, and returns the work to be timed."""

import chess
import pyspiel
from rlcard.games.bridge.game import BridgeGame


def rlcard_bridge(rng):
    games = [BridgeGame() for _ in range(30)]
    for game in games:
        game.np_random.seed(rng.getrandbits(32))
        game.init_game()

    def work():
        actions, choose = 0, rng.choice
        for game in games:
            while not game.is_over():
                game.step(choose(game.judger.get_legal_actions()))
                actions += 1
        return actions

    return work


def openspiel_hearts(rng):
    hearts = pyspiel.load_game("hearts")
    states = [hearts.new_initial_state() for _ in range(60)]
    for state in states:
        while state.is_chance_node():
            state.apply_action(rng.choice(state.legal_actions()))

    def work():
        actions, choose = 0, rng.choice
        for state in states:
            while not state.is_terminal():
                state = state.child(choose(state.legal_actions()))
                actions += 1
        return actions

    return work


def python_chess(rng):
    boards = [chess.Board() for _ in range(5)]

    def work():
        actions, choose = 0, rng.choice
        for board in boards:
            while board.ply() < 80 and (moves := list(board.legal_moves)):
                board.push(choose(moves))
                actions += 1
        return actions

    return work
