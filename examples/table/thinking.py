"""The bots. Looking ahead is done in other processes, so that it holds up no other table."""

from collections.abc import Sequence
from functools import partial

from anyio import to_process
from store import Game, Move, View

import pinochle_rules as pr
from pinochle_rules import bots

STRENGTHS = {"Casual": 0, "Careful": 5, "Strong": 20}  # a name for each effort on offer
SECONDS_TO_MOVE = 0.5  # a person's move waits for every bot's that follows it
SECONDS_TO_HINT = 1.5


async def let_bots_play(game: Game, people: Sequence[int], effort: int) -> tuple[Game, list[Move]]:
    """Play until a person has to act or deal."""
    moves = []
    while (seat := game.turn) is not None and seat not in people:
        view, limits = pr.view_for(game, seat), {"effort": effort, "seconds": SECONDS_TO_MOVE}
        choose = partial(bots.choose_action, view, game.step, **limits)
        action = await to_process.run_sync(choose) if effort else choose()
        moves.append(Move(game.step, seat, str(action)))
        game = moves[-1].made_in(game)
    return game, moves


async def best_advice(view: View) -> bots.Advice:
    """A hint is worked out from the player's own view, so it gives no hidden card away."""
    advise = partial(bots.advise, view, view.step, seconds=SECONDS_TO_HINT)
    return (await to_process.run_sync(advise))[0]
