"""Declaring and showing meld: what it comes to for each team, and who sees it."""

from collections.abc import Iterable, Iterator, Sequence

from attrs import evolve

from pinochle_rules.auction.deal_state import Deal, StageWithTurns
from pinochle_rules.auction.dealing import add_by_team, left_of, team_at
from pinochle_rules.auction.events import AnyEvent, MeldDeclared, MeldShown
from pinochle_rules.auction.meld_counting import count_meld
from pinochle_rules.auction.options import RuleSet
from pinochle_rules.cards.hand import Hand
from pinochle_rules.engine.actions import Action, Declare, cards_in, why_not_pick
from pinochle_rules.engine.melds import Melds
from pinochle_rules.engine.result import GameResult
from pinochle_rules.errors import Violation

NO_MELD = Melds((), 0, False)


def team_meld(melds: Sequence[Melds], rules: RuleSet) -> tuple[int, ...]:
    """Partners add their totals, but never combine their cards."""
    return add_by_team([shown.total for shown in melds], rules)


def gets_down(meld: int, rules: RuleSet) -> bool:
    """score.min_meld: a team counts none of its meld unless it has enough."""
    return meld >= rules.min_meld


def melds_without_trump(rules: RuleSet) -> bool:
    """trump.no_marriage: with no suit to name the bid is lost, at once or after meld is shown."""
    return rules.no_marriage != "set"


def melds_seen_by(
    viewer: int | None, melds: tuple[Melds, ...], rules: RuleSet
) -> tuple[Melds, ...]:
    """meld.hidden: where short meld is not shown, only its holder sees it, and not even partner."""
    if rules.show_short_meld or not melds:
        return melds
    down = [gets_down(total, rules) for total in team_meld(melds, rules)]
    return tuple(
        held if seat == viewer or down[team_at(seat, rules)] else NO_MELD
        for seat, held in enumerate(melds)
    )


def team_meld_seen(
    viewer: int | None, seen: Sequence[Melds], rules: RuleSet
) -> tuple[int | None, ...]:
    """Add up the meld that *viewer* has *seen*. A team with any that is hidden has None."""
    totals = team_meld(seen, rules) if seen else ()
    alone = viewer if rules.teams == rules.players else None
    return tuple(
        [
            total if rules.show_short_meld or gets_down(total, rules) or each == alone else None
            for each, total in enumerate(totals)
        ]
    )


def result_by_meld(melds: Sequence[Melds], bidders: int, rules: RuleSet) -> GameResult | None:
    """meld.win: it wins for the bidders if they show one, or else for the lowest seat that does."""
    if holders := [team_at(seat, rules) for seat, shown in enumerate(melds) if shown.wins_game]:
        return GameResult(bidders if bidders in holders else holders[0], "winning_meld")
    return None


def melds_in(hands: Iterable[Hand], deal: Deal) -> tuple[Melds, ...]:
    return tuple([count_meld(hand, deal.facts.trump, deal.rules) for hand in hands])


def _with_meld_shown(deal: Deal, hands: Iterable[Hand]) -> Deal:
    melds = melds_in(hands, deal)
    result = result_by_meld(melds, deal.bidders, deal.rules)
    return evolve(deal, facts=deal.facts._replace(melds=melds, result=result), turn=None)


class MeldPhase(StageWithTurns):
    """Everyone's meld is shown. Under meld.declare, each seat first chooses what to show."""

    actions = (Declare,)

    def begin(self, deal: Deal) -> Deal:
        if deal.rules.declare_meld and deal.facts.trump:
            return evolve(deal, turn=deal.declarer)
        return _with_meld_shown(deal, deal.hands)

    def wanted(self, deal: Deal) -> str:
        return "declare your meld, or none"

    def legal(self, deal: Deal, seat: int) -> tuple[Action, ...]:
        """Of all the choices of cards, list two: all of the hand's meld, and none."""
        cards = count_meld(deal.hand(seat), deal.facts.trump, deal.rules).cards
        return (Declare(cards), Declare(())) if cards else (Declare(()),)

    def why_not(self, deal: Deal, seat: int, action: Action) -> Violation | None:
        cards = cards_in(action)
        return why_not_pick(cards, deal.hand(seat), len(cards), "meld.declare", "declare cards")

    def after(self, deal: Deal, seat: int, action: Action) -> Deal:
        declared, turn = (*deal.facts.declared, Hand(cards_in(action))), left_of(seat, deal.rules)
        if turn != deal.declarer:
            return evolve(deal, facts=deal.facts._replace(declared=declared), turn=turn)
        by_seat = declared[-turn:] + declared[:-turn]  # the declarer's came first
        return _with_meld_shown(deal, by_seat)

    def opening_events(self, step: int, deal: Deal, viewer: int | None) -> Iterator[AnyEvent]:
        for seat, melds in enumerate(melds_seen_by(viewer, deal.facts.melds, deal.rules)):
            yield MeldShown(step, seat, melds)

    def events(
        self, step: int, seat: int, action: Action, deal: Deal, viewer: int | None
    ) -> Iterator[AnyEvent]:
        yield MeldDeclared(step, seat)
        if deal.facts.melds:
            yield from self.opening_events(step, deal, viewer)
