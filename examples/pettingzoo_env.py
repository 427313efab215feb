"""Pinochle as a PettingZoo AEC environment, for any RuleSet. An episode is one deal."""

from collections import Counter
from statistics import mean

import numpy as np
from gymnasium import spaces
from gymnasium.utils import seeding
from pettingzoo import AECEnv

import pinochle_rules as pr

CARDS = [pr.Card(rank, suit) for suit in pr.Suit for rank in pr.Rank]
MOVES = [*CARDS, *map(pr.NameTrump, pr.Suit), pr.Pass(), pr.Misdeal(), pr.ShootMoon(), pr.Concede()]
"""What the first action numbers mean.

After them come the next few bids, the lowest first. Last, where meld is declared, come declaring
all of it and declaring none.
"""


def choices(view: pr.View, picked: list[pr.Card], bids: int) -> dict[int, pr.Card | pr.Action]:
    """Number what a seat may do. Cards to give or bury are *picked* one at a time."""
    if view.must_give or view.must_bury:
        cards = {card for card in view.hand - picked if may_pick([*picked, card], view)}
        return {MOVES.index(card): card for card in cards}
    if view.phase is pr.Phase.MELD:
        return {len(MOVES) + bids + (not action.cards): action for action in view.legal_actions}
    amounts = [action for action in view.legal_actions if isinstance(action, pr.Bid)]
    numbered = dict(enumerate(amounts[:bids], len(MOVES)))
    for action in view.legal_actions:
        if not isinstance(action, pr.Bid):
            numbered[MOVES.index(action.card if isinstance(action, pr.Play) else action)] = action
    return numbered


def may_pick(cards: list[pr.Card], view: pr.View) -> bool:
    """Any cards may be given. Some may be buried if they can be with the plainest of the rest."""
    if view.must_give:
        return True
    rest = sorted(view.hand - cards, key=lambda card: card.suit is view.trump)
    buried = [*cards, *rest][: view.must_bury]
    return pr.why_illegal_bury(buried, view.hand, view.trump, view.rules) is None


def features(view: pr.View, picked: list[pr.Card]) -> np.ndarray:
    """Describe a view in numbers from 0 to 1. The seats come clockwise from the viewer's own."""
    rules, auction = view.rules, view.auction

    def counts(cards):
        held = Counter(cards)
        return [held[card] / rules.copies for card in CARDS]

    def points(amount):
        return (amount or 0) / ((amount or 0) + rules.min_bid)

    phases = [phase for phase in pr.Phase if phase is not pr.Phase.MELD or rules.declare_meld]
    row = [view.phase is phase for phase in phases] + [view.trump is suit for suit in pr.Suit]
    row += [points(auction.high_bid), view.moon, (view.trumps_buried or 0) / (rules.kitty or 1)]
    for cards in (view.hand - picked, picked, view.given, view.received, view.kitty, view.buried):
        row += counts(cards)

    tricks = [(trick.leader, trick.cards) for trick in view.tricks] + [(view.leader, view.trick)]
    for place in range(rules.players):
        seat = (view.seat + place) % rules.players
        roles = (view.dealer, auction.high_bidder, auction.declarer, view.leader, view.turn)
        row += [seat == holder for holder in roles] + [seat in auction.passed]
        calls = zip(auction.callers, auction.calls, strict=True)
        row.append(points(max((call or 0 for by, call in calls if by == seat), default=0)))

        shown = view.melds[seat] if view.melds else None
        row += [*counts(shown.cards if shown else ()), points(shown and shown.total)]

        plays = [
            cards[(seat - leader) % rules.players :][:1] if cards else ()
            for leader, cards in tricks
        ]
        row += counts(card for play in plays[:-1] for card in play) + counts(plays[-1])
        lacks = {
            cards[0].suit
            for (_, cards), play in zip(tricks, plays, strict=True)
            if play and play[0].suit is not cards[0].suit
        }
        row += [suit in lacks for suit in pr.Suit]

        won = sum(trick.winner == seat for trick in view.tricks) * rules.players
        row += [won / len(rules.deck), points(view.trick_points[pr.team_of(seat, rules)])]
    return np.array(row, dtype=np.float32)


class PinochleEnv(AECEnv):
    """Each seat is an agent. Its reward is its team's score for the deal, less the others' mean.

    Only the next *bids* amounts are offered, since random agents would outbid any hand. An action
    outside the mask raises ``InvalidInput``, and changes nothing.
    """

    metadata = {"name": "pinochle_v0", "render_modes": ["ansi", "human"]}  # noqa: RUF012

    def __init__(self, rules: pr.RuleSet, bids: int = 2, render_mode: str | None = "ansi") -> None:
        super().__init__()
        if not isinstance(rules, pr.RuleSet):
            raise pr.InvalidInput(
                "this environment is for the game with an auction: give a RuleSet"
            )
        if bids < 1:
            raise pr.InvalidInput(f"bids must be at least 1, not {bids}")
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise pr.InvalidInput(
                f"render_mode must be 'ansi', 'human' or None, not {render_mode!r}"
            )
        self.rules, self.bids, self.render_mode = rules, bids, render_mode
        self.game, self.rng = pr.new_game(rules), seeding.np_random()[0]
        self.possible_agents = [f"seat_{seat}" for seat in range(rules.players)]
        shape = features(pr.view_for(self.game, 0), []).shape
        actions = len(MOVES) + bids + 2 * rules.declare_meld
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, shape, np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def action_space(self, agent):
        return self.action_spaces[agent]

    def observation_space(self, agent):
        return self.observation_spaces[agent]

    def reset(self, seed=None, options=None):
        if seed is not None:
            self.rng, _ = seeding.np_random(seed)
        game = pr.new_game(self.rules, dealer=int(self.rng.integers(self.rules.players)))
        self.game, self.picked = pr.deal(game, seed=self.rng.bytes(16)), []
        self.agents = [*self.possible_agents]
        self.agent_selection = self.agents[self.game.turn]
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}

    def observe(self, agent):
        view = pr.view_for(self.game, self.possible_agents.index(agent))
        picked = self.picked if view.seat == view.turn else []
        mask = np.zeros(self.action_space(agent).n, np.int8)
        mask[[*choices(view, picked, self.bids)]] = 1
        return {"observation": features(view, picked), "action_mask": mask}

    def step(self, action):
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        view = pr.view_for(self.game, self.game.turn)
        allowed = choices(view, self.picked, self.bids)
        if action is None or int(action) not in allowed:
            raise pr.InvalidInput(f"action {action} is masked: choose from {sorted(allowed)}")
        move = allowed[int(action)]
        if isinstance(move, pr.Card):
            self.picked.append(move)
            if len(self.picked) < view.must_give + view.must_bury:
                return
            move, self.picked = (pr.Give if view.must_give else pr.Bury)(self.picked), []
        self.game = pr.apply(self.game, view.seat, move)
        if self.game.turn is None:
            self._settle()
        else:
            self.agent_selection = self.possible_agents[self.game.turn]
        if self.render_mode == "human":
            self.render()

    def _settle(self):
        """End the episode. Cards thrown in score 0, and a meld that wins counts as a whole game."""
        scores, result = [*self.game.scores], self.game.result
        if result and result.reason == "winning_meld":
            scores[result.winner] = self.rules.winning_score
        for agent in self.agents:
            seat = self.possible_agents.index(agent)
            others = [*scores]
            self.rewards[agent] = others.pop(pr.team_of(seat, self.rules)) - mean(others)
            self.terminations[agent] = True
        self._accumulate_rewards()

    def render(self):
        if self.render_mode == "human":
            print(self.game)
        return str(self.game) if self.render_mode == "ansi" else None

    def close(self):
        """There is nothing to release."""


if __name__ == "__main__":
    env = PinochleEnv(pr.SINGLE_DECK)
    env.reset()
    for agent in env.agent_iter():
        observation, reward, terminated, truncated, _ = env.last()
        if over := terminated or truncated:
            print(f"{agent}: {reward:+}")
        env.step(None if over else env.action_space(agent).sample(observation["action_mask"]))
