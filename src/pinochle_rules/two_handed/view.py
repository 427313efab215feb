"""What one seat may know of a two-handed game."""

from collections.abc import Iterator
from typing import final

from attrs import frozen

from pinochle_rules import checks
from pinochle_rules.cards.card import Card
from pinochle_rules.cards.hand import Hand, first_missing, labels
from pinochle_rules.engine.actions import Action, Dix
from pinochle_rules.engine.arguments import check_in_deck
from pinochle_rules.engine.view import BaseView, Phase, check_shared_fields, progress
from pinochle_rules.errors import InvalidInput
from pinochle_rules.two_handed.deal_state import Tabled
from pinochle_rules.two_handed.dealing import HAND_SIZE, STOCK_SIZE
from pinochle_rules.two_handed.melding import check_tabled, melds_named
from pinochle_rules.two_handed.options import Rules
from pinochle_rules.two_handed.scoring import DealScore


@final
@frozen(kw_only=True)
class View(BaseView):
    """All that one seat may know, and nothing else. Get one from :func:`view_for`.

    A field that :class:`Game` has too means the same here.
    """

    stock_left: int
    """How many cards the stock has, without the turned card."""
    known: tuple[Hand, ...]
    """Each seat's cards that are off the table but no secret, such as a turned card it took."""
    turned: Card | None
    tabled: tuple[Tabled, ...]
    meld_points: tuple[int, ...]
    trick_points: tuple[int, ...]
    target: int | None
    score_sheet: tuple[DealScore, ...]
    rules: Rules

    def _meld_called(self, name: str) -> Action | None:
        if name == "dix" and self.rules.dix == "exchange":
            return Dix()
        named = melds_named(name, self.trump, self.rules) if self.trump else []
        held = [meld for meld in named if not first_missing(Hand(meld.cards), self.hand)]
        legal = [meld for meld in held if meld in self.legal_actions]
        fitting = legal or held or named
        if len(fitting) > 1:
            cards = checks.either(labels(meld.cards) for meld in fitting)
            raise InvalidInput(f"{checks.show(name)} could be {cards}, so give its suit")
        return fitting[0] if fitting else None

    def __str__(self) -> str:
        return "\n".join(_summary(self))


def _summary(view: View) -> Iterator[str]:
    score = f"Score {view.scores[0]} to {view.scores[1]}"
    score += f", playing to {view.target}." if view.target else "."
    yield f"{score} {progress(view, view.rules)}"
    if view.trump:
        stock = f"{view.stock_left} over {view.turned.label}" if view.turned else "none"
        led = f" Led: {labels(view.trick)}." if view.trick else ""
        yield f"Trump: {view.trump.name.lower()}. Stock: {stock}.{led}"
        yield "Seat  Meld  Trick points  On the table"
        for seat, tabled in enumerate(view.tabled):
            points = f"{view.meld_points[seat]:6}{view.trick_points[seat]:14}"
            yield f"{seat:4}{points}  {labels(card for card, _ in tabled)}".rstrip()
        for seat, known in enumerate(view.known):
            if known and seat != view.seat:
                yield f"Seat {seat} is known to hold {labels(known)}"
    if view.hand:
        yield f"Seat {view.seat} holds {labels(view.hand)}"


def check_view(view: View) -> None:
    """Refuse a view that is misshapen. Whether a game could lead to it is a harder question."""
    check_shared_fields(view, view.rules, [line.declared_out for line in view.score_sheet])
    checks.whole_number(view.stock_left, "stock_left", 0, STOCK_SIZE)
    for name in ("known", "tabled", "meld_points", "trick_points"):
        checks.sequence(getattr(view, name), name, 2)
    for line in view.score_sheet:
        for figures in (line.meld_points, line.trick_points, line.scores):
            checks.sequence(figures, "each figure of score_sheet", 2)

    seen = [*view.trick, *[card for trick in view.tricks for card in trick.cards]]
    for seat in (0, 1):
        shown = view.known[seat] + [card for card, _ in check_tabled(view.tabled[seat])]
        checks.whole_number(view.hand_sizes[seat], "hand_sizes", len(shown), HAND_SIZE)
        if seat != view.seat:
            seen += shown
        elif missing := first_missing(shown, view.hand):
            raise InvalidInput(f"the hand lacks {missing.label}, which is known or on the table")
    check_in_deck(view.hand, Rules.deck, seen + [view.turned] if view.turned else seen)
    if view.phase not in (Phase.DEAL, Phase.PLAY, Phase.MELD, Phase.OVER):
        raise InvalidInput(f"a two-handed game has no phase '{view.phase}'")
    if view.turn is not None and view.trump is None:
        raise InvalidInput("a view of a deal in progress must have a trump")
