"""What one seat may know of a game."""

from collections.abc import Iterator
from typing import final

from attrs import field, frozen

from pinochle_rules import checks
from pinochle_rules.auction.bidding import Auction
from pinochle_rules.auction.deal_score import DealScore
from pinochle_rules.auction.dealing import ThrowIn, check_team, left_of, team_at
from pinochle_rules.auction.meld_counting import count_meld
from pinochle_rules.auction.melding import team_meld_seen
from pinochle_rules.auction.options import RuleSet, check_hand
from pinochle_rules.auction.scoring import trick_points
from pinochle_rules.cards.card import Card
from pinochle_rules.cards.hand import Hand, labels
from pinochle_rules.engine.actions import Action, Declare
from pinochle_rules.engine.arguments import check_seat
from pinochle_rules.engine.melds import Melds
from pinochle_rules.engine.view import BaseView, Phase, check_shared_fields, progress
from pinochle_rules.errors import InvalidInput


@final
@frozen(kw_only=True)
class View(BaseView):
    """All that one seat may know, and nothing else. Get one from :func:`view_for`.

    A field that :class:`Game` has too means the same here, less any cards that the seat has not
    seen.
    """

    must_give: int
    """How many cards the seat has to give now, or 0."""
    given: tuple[Card, ...]
    """The cards that the seat has chosen to give in this deal's exchange."""
    received: tuple[Card, ...]
    """The cards that have reached the seat in this deal's exchange."""
    auction: Auction
    melds: tuple[Melds, ...]
    leader: int | None
    score_sheet: tuple[DealScore, ...]
    rules: RuleSet
    # These have defaults because older data lacks them.
    thrown_in: ThrowIn | None = None
    throw_ins: int = 0
    moon: bool = False
    kitty: tuple[Card, ...] = ()
    """The kitty, once it is taken, if the seat saw it."""
    buried: tuple[Card, ...] = ()
    """The buried cards, in the declarer's view alone."""
    trumps_buried: int | None = None
    must_bury: int = 0
    """How many cards the seat has to bury now, or 0."""

    # These follow from the rest, so they are worked out afresh when data is read.
    trick_points: tuple[int, ...] = field(init=False, eq=False)
    """By team. Buried counters are in only if the seat saw them, or the deal was played out."""
    team_meld: tuple[int | None, ...] = field(init=False, eq=False)
    """By team, or ``()`` before meld. It is None for a team of which ``melds`` hides any."""

    @trick_points.default
    def _trick_points(self) -> tuple[int, ...]:
        return trick_points(self.tricks, self.buried, self.auction.declarer, self.rules)

    @team_meld.default
    def _team_meld(self) -> tuple[int | None, ...]:
        return team_meld_seen(self.seat, self.melds, self.rules)

    def _cards_to_pick(self) -> int:
        return self.must_give or self.must_bury

    def _meld_called(self, name: str) -> Action | None:
        if name == "all" and self.rules.declare_meld:
            return Declare(count_meld(self.hand, self.trump, self.rules).cards)
        return None

    def __str__(self) -> str:
        lines = [_face_up(self)]
        if self.hand:
            lines.append(f"Seat {self.seat} holds {labels(self.hand)}")
        seen = {
            "Kitty": self.kitty,
            "Buried": self.buried,
            "Given": self.given,
            "Received": self.received,
        }
        lines += [f"{name}: {labels(cards)}" for name, cards in seen.items() if cards]
        return "\n".join(lines)


def _face_up(view: View) -> str:
    """Set out what is face up as a short table, leaving out any column that is empty."""
    rows = [["Seat", "Team", "Call", "Meld", "Cards", "Tricks", "Trick"]]
    rows += _seats(view)
    columns = [column for column in zip(*rows, strict=True) if any(column[1:])]
    padded = [[cell.rjust(max(map(len, column))) for cell in column] for column in columns]
    return "\n".join([*_heading(view), *("  ".join(r).rstrip() for r in zip(*padded, strict=True))])


def _heading(view: View) -> Iterator[str]:
    auction = view.auction
    yield f"Score {' to '.join(map(str, view.scores))}. {progress(view, view.rules)}"
    last_deal = "Last deal. " if view.turn is None and (auction.calls or view.thrown_in) else ""
    contract = f" Seat {auction.declarer} won the bid at {auction.high_bid}"
    contract += f", in {view.trump.name.lower()}." if view.trump else "."
    yield f"{last_deal}Dealer: seat {auction.dealer}.{'' if auction.declarer is None else contract}"
    if view.moon:
        yield "The bidders have promised every trick."
    if view.thrown_in:
        yield f"The cards were thrown in: {view.thrown_in.replace('_', ' ')}."


def _seats(view: View) -> Iterator[list[str]]:
    auction, rules, melds = view.auction, view.rules, view.melds
    last_call = dict(zip(auction.callers, auction.calls, strict=True))
    played = {left_of(view.leader or 0, rules, n): c.label for n, c in enumerate(view.trick)}
    for seat, size in enumerate(view.hand_sizes):
        call = last_call[seat] or "pass" if seat in last_call else ""
        meld = melds[seat].total or (0 if rules.show_short_meld else "-") if melds else ""
        tricks = sum(trick.winner == seat for trick in view.tricks) if view.tricks else ""
        yield [
            *map(str, (seat, team_at(seat, rules), call, meld, size, tricks, played.get(seat, "")))
        ]


def check_view(view: View) -> None:
    """Refuse a view that is misshapen. Whether a game could lead to it is a harder question."""
    auction, rules = view.auction, view.rules
    seats = [view.leader, auction.dealer, auction.turn, auction.high_bidder, auction.declarer]
    check_shared_fields(view, rules, [*seats, *auction.callers, *auction.passed])
    played = [card for trick in view.tricks for card in trick.cards]
    check_hand(view.hand, rules, [*played, *view.trick, *view.buried])
    check_hand(Hand(view.kitty), rules)
    for name, cards in (("kitty", view.kitty), ("buried", view.buried)):
        checks.sequence(cards, name, rules.kitty if cards else 0)
    checks.whole_number(view.trumps_buried or 0, "trumps_buried", 0, rules.kitty)
    checks.whole_number(view.must_bury, "must_bury", 0, min(rules.kitty, len(view.hand)))
    checks.sequence(auction.callers, "auction.callers", len(auction.calls))
    checks.sequence(view.melds, "melds", rules.players if view.melds else 0)
    for line in view.score_sheet:
        checks.sequence(line.scores, "scores", rules.teams)
        checks.sequence(line.teams, "teams", rules.teams)
        check_team(line.bidding_team, rules, "bidding_team")
        check_seat(line.declarer or 0, rules, "declarer")
    checks.whole_number(view.must_give, "must_give", 0, min(rules.pass_cards, len(view.hand)))

    in_play = view.phase is Phase.PLAY or played or view.trick
    if in_play and (view.trump is None or not view.melds):
        raise InvalidInput("a view of the play must have a trump and melds")
    if view.phase is Phase.MELD and view.trump is None:
        raise InvalidInput("a view in which meld is declared must have a trump")
    if (view.trump or view.melds) and auction.declarer is None:
        raise InvalidInput("a view with a trump or melds must have a declarer")
    mid_trick = view.phase is Phase.PLAY or (view.phase is Phase.OVER and bool(view.trick))
    if (view.leader is None) == mid_trick or (view.trick and view.leader is None):
        raise InvalidInput("a view must have a leader during the play, and only then")
