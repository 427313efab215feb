"""The bots. Looking ahead is done in other processes, so that it holds up no other table."""

from collections.abc import Sequence
from functools import partial

from anyio import to_process
from store import Move

import pinochle_rules as pr
from pinochle_rules import bots

STRENGTHS = {"Casual": 0, "Careful": 5, "Strong": 20}  # a name for each effort on offer


async def let_bots_play(
    game: pr.Game, people: Sequence[int], effort: int
) -> tuple[pr.Game, list[Move]]:
    """Play until a person has to act or deal."""
    moves = []
    while (seat := game.turn) is not None and seat not in people:
        choose = partial(bots.choose_action, pr.view_for(game, seat), game.step, effort=effort)
        action = await to_process.run_sync(choose) if effort else choose()
        moves.append(Move(game.step, seat, str(action)))
        game = moves[-1].made_in(game)
    return game, moves


async def best_advice(view: pr.View) -> bots.Advice:
    """A hint is worked out from the player's own view, so it gives no hidden card away."""
    ranked = await to_process.run_sync(bots.advise, view, view.step)
    return ranked[0]
