"""Checking the shape of a view that came from outside, so that code can index by what it says."""

from pinochle_rules import checks
from pinochle_rules.auction.dealing_seating import check_team
from pinochle_rules.auction.options_arguments import check_hand
from pinochle_rules.auction.view import View
from pinochle_rules.cards.hand import Hand
from pinochle_rules.engine.arguments import check_cards, check_seat
from pinochle_rules.engine.game import Phase
from pinochle_rules.errors import InvalidInput


def check_view(view: View) -> None:
    """Refuse a view that is misshapen. Whether a game could lead to it is a harder question."""
    auction, rules = view.auction, view.rules
    seats = [view.seat, view.turn, view.dealer, view.leader, auction.dealer, auction.turn]
    seats += [auction.high_bidder, auction.declarer, *auction.callers, *auction.passed]
    seats += [view.result.seat] if view.result else []
    for trick in view.tricks:
        check_cards(trick.cards, "each finished trick", rules.players, rules.players)
        seats += [trick.leader, trick.winner]
    for seat in seats:
        if seat is not None:
            check_seat(seat, rules, "each seat in a view")

    check_cards(view.trick, "trick", 0, rules.players - 1)
    played = [card for trick in view.tricks for card in trick.cards]
    check_hand(view.hand, rules, [*played, *view.trick, *view.buried])
    check_hand(Hand(view.kitty), rules)
    for name, cards in (("kitty", view.kitty), ("buried", view.buried)):
        checks.sequence(cards, name, rules.kitty if cards else 0)
    checks.whole_number(view.trumps_buried or 0, "trumps_buried", 0, rules.kitty)
    checks.whole_number(view.must_bury, "must_bury", 0, min(rules.kitty, len(view.hand)))
    checks.sequence(auction.callers, "auction.callers", len(auction.calls))
    checks.sequence(view.hand_sizes, "hand_sizes", rules.players)
    checks.sequence(view.melds, "melds", rules.players if view.melds else 0)
    checks.sequence(view.scores, "scores", rules.teams)
    for line in view.score_sheet:
        checks.sequence(line.scores, "scores", rules.teams)
        checks.sequence(line.teams, "teams", rules.teams)
        check_team(line.bidding_team, rules, "bidding_team")
        check_seat(line.declarer or 0, rules, "declarer")
    check_team((view.result and view.result.winner) or 0, rules, "result.winner")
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
