"""A whole game that could be the one being played."""

from collections.abc import Iterable, Iterator
from random import Random

from attrs import evolve

from pinochle_rules import checks
from pinochle_rules.bots.guessing.evidence import evidence_in
from pinochle_rules.bots.guessing.layout import lay_out
from pinochle_rules.bots.guessing.solving import solve
from pinochle_rules.cards.hand import unpack
from pinochle_rules.cards.packed import Packed, remove_all
from pinochle_rules.common.actions import (
    PLAYS,
    Action,
    Bid,
    Concede,
    Misdeal,
    Pass,
    Play,
    ShootMoon,
)
from pinochle_rules.common.duties import playable
from pinochle_rules.common.shuffle import Seed, seed_key
from pinochle_rules.errors import InvalidInput, PinochleError
from pinochle_rules.game.engine import apply
from pinochle_rules.game.ledger import Ledger, Tally
from pinochle_rules.game.log import actions_in, log_of
from pinochle_rules.game.start import with_hands
from pinochle_rules.game.state import Game, between_deals, parts_of
from pinochle_rules.game.views import View, view_for
from pinochle_rules.rules.ending import sure_result
from pinochle_rules.rules.scoring.deal_score import DealScore, Outcome


def sample_game(view: View, seed: Seed) -> Game:
    """Deal the cards that *view* hides, and return a game that could be the one being played.

    Every action of the current deal is legal in it, and the seat's view of it is the same, apart
    from ``step`` and earlier deals on the score sheet. It is drawn about evenly from all such
    deals, and reads nothing into how anyone chose to bid or play.

    >>> game = pr.deal(pr.new_game(pr.SINGLE_DECK), seed=1)
    >>> guess = sample_game(pr.view_for(game, 0), seed=1)
    >>> guess.hands[0] == game.hands[0], guess.hands[1] == game.hands[1]
    (True, False)
    """
    checks.instance(view, View, "view")
    rng = Random(seed_key(seed))
    try:
        # Callers ask about one view many times running, so what was worked out for it is kept.
        sampler = _latest[0]
        if sampler is None or sampler.view is not view:
            sampler = _latest[0] = _Sampler(view)
        return sampler.sample(rng)
    except PinochleError as error:
        raise InvalidInput(f"no game leads to this view: {error}") from None


class _Sampler:
    def __init__(self, view: View) -> None:
        self.view, self.start = view, _before_the_deal(view)
        dealt = view.turn is not None or view.thrown_in or view.score_sheet
        self.evidence = evidence_in(view) if dealt else None
        self.layout = lay_out(self.evidence.puzzle) if self.evidence else None
        played = [card for trick in view.tricks for card in trick.cards]
        self.plays = [PLAYS[card] for card in (*played, *view.trick)]
        self.checked: Game | None = None
        """A sample that was replayed in full, and found to give the view."""

    def sample(self, rng: Random) -> Game:
        view, game = self.view, self.start
        if self.evidence and self.layout:
            hands = dealt = solve(self.layout, rng)
            declaring: list[Action] = []
            if self.evidence.bidders:
                dealt, declaring = self.evidence.bidders.unwind(hands, rng)
            game = with_hands(game, tuple(map(unpack, dealt[: view.rules.players])))
            game = _after(game, _before_the_lead(view, declaring))
            if self.checked and view.turn is not None:
                held = tuple(map(remove_all, hands, self.evidence.played))
                return _as_far_as(self.checked, game, self.plays, held)
            game = _after(game, self.plays)

        expected = evolve(view, step=game.step, score_sheet=_own_line(view))
        if view_for(game, view.seat) != expected:
            raise InvalidInput("its parts disagree")
        self.checked = game
        return game


_latest: list[_Sampler | None] = [None]


def _after(game: Game, actions: Iterable[Action]) -> Game:
    for action in actions:
        game = apply(game, game.turn, action)
    return game


def _as_far_as(checked: Game, game: Game, plays: list[Play], held: tuple[Packed, ...]) -> Game:
    """Skip over *plays*. They go alike in every guess, except for the cards left in each hand."""
    if not plays:
        return game
    (ledger, deal, log), (_, later, _) = parts_of(game), parts_of(checked)
    assert later.turn is not None
    cards = playable(held[later.turn], later.so_far.duties)
    deal = deal.in_play(later.turn, held, later.trick, later.tricks, later.so_far, cards)
    return evolve(checked, ledger=ledger, deal=deal, log=log_of([*actions_in(log), *plays]))


def _own_line(view: View) -> tuple[DealScore, ...]:
    """Return the score of the deal on the table, if it has one."""
    return view.score_sheet[-1:] if view.turn is None and not view.thrown_in else ()


def _before_the_deal(view: View) -> Game:
    scores, played, throw_ins = view.scores, view.deals_played, view.throw_ins
    for line in _own_line(view):
        scores = tuple([score - gain for score, gain in zip(scores, line.scores, strict=True)])
        played -= 1
    throw_ins -= bool(view.thrown_in)
    if min(played, throw_ins) < 0:
        raise InvalidInput("it counts too few deals")
    if sure_result(scores, played, view.rules):
        raise InvalidInput("the game was over before this deal")
    # Not new_game: scores may have grown past the largest that a game can start from.
    tally = Tally(0, view.auction.dealer, scores, played, throw_ins)
    return between_deals(Ledger(tally), view.rules)


def _before_the_lead(view: View, declaring: list[Action]) -> Iterator[Action]:
    for call in view.auction.calls:
        yield Pass() if call is None else Bid(call)
    if view.thrown_in == "misdeal":
        yield Misdeal()
    yield from declaring
    if view.moon:
        yield ShootMoon()
    if any(line.outcome is Outcome.CONCEDED for line in _own_line(view)):
        yield Concede()
