"""Short ways to set up and play two-handed games."""

import random

from hypothesis import strategies as st

import pinochle_rules as pr
from pinochle_rules import two_handed as th
from support import cards

OUT = th.DeclareOut()


def stacked(leader="", dealer="", turned="JH", stock=""):
    """Return a deck that begins each part with these cards, and fills up from the lowest clubs."""
    parts = [[*cards(part)] for part in (leader, dealer, turned, stock)]
    spare = [*th.Rules.deck - [card for part in parts for card in part]]
    for part, size in zip(parts, (12, 12, 1, 23), strict=True):
        part += [spare.pop() for _ in range(size - len(part))]
    packets = [hand[top : top + 4] for top in (0, 4, 8) for hand in parts[:2]]
    return [card for part in (*packets, *parts[2:]) for card in part]


def dealt(rules=th.CLASSIC, scores=(0, 0), **parts):
    """Deal so that seat 0 leads. Unless another card is turned, hearts are trump."""
    return th.deal(th.new_game(rules, dealer=1, scores=scores), deck=stacked(**parts))


def random_action(game, rng):
    """Choose at random, but meld when able, and never declare out."""
    actions = [action for action in th.legal_actions(game, game.turn) if action != OUT]
    return rng.choice(actions[1:] or actions if game.phase is pr.Phase.MELD else actions)


def states(rules, seed):
    """Yield every state of one deal of random moves."""
    rng = random.Random(seed)
    yield (game := th.deal(th.new_game(rules, dealer=rng.randrange(2)), seed=seed))
    while game.turn is not None:
        yield (game := th.apply(game, game.turn, random_action(game, rng)))


@st.composite
def _house_rules(draw):
    price = st.sampled_from([0, 20, 40, 150])
    playoff = draw(st.sampled_from(["head_trumps", "head_always", "none"]))
    prices = st.builds(th.Prices, **dict.fromkeys(pr.to_data(th.Prices()), price))
    return th.Rules(
        prices=draw(st.just(th.Prices()) | prices),
        dix="meld" if playoff == "none" else draw(st.sampled_from(["exchange", "meld"])),
        reuse=draw(st.sampled_from(["other_class_or_higher", "other_name"])),
        playoff=playoff,
        card_points=draw(st.sampled_from([(11, 10, 4, 3, 2, 0), (1, 1, 1, 0, 0, 0)])),
        last_trick_points=draw(st.sampled_from([0, 10])),
        round_up_from=draw(st.sampled_from([0, 5, 7])),
        declare_out=draw(st.booleans()),
        winning_score=draw(st.sampled_from([None, 100, 1000])),
        raise_target=draw(st.sampled_from([0, 250])),
        max_deals=draw(st.integers(1, 3)),
        next_dealer=draw(st.sampled_from(["alternate", "behind"])),
    )


two_handed_rules = st.just(th.CLASSIC) | _house_rules()
