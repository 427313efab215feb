"""What a contract should bring a seat, with no guessing of cards.

The tricks are taken to follow a bell curve, and the unseen meld to have one of a few sizes. The
rules score some endings on each side of the bid, so a forecast follows whatever they pay.
"""

from functools import cached_property
from math import sqrt
from statistics import NormalDist, fmean
from typing import NamedTuple

from pinochle_rules.auction.dealing import team_at
from pinochle_rules.auction.options import deck_counters
from pinochle_rules.auction.player.signals import calls_of
from pinochle_rules.auction.player.stakes import Ending, Stakes, counter_unit, counters_needed
from pinochle_rules.auction.player.valuing import (
    aces_in,
    condensed,
    meld_in,
    meld_to_come,
    prospects,
    share_for,
    usual_meld,
    usual_meld_to_come,
)
from pinochle_rules.auction.player.weights import Weights
from pinochle_rules.auction.scoring import all_trick_points
from pinochle_rules.auction.unplayed import lost_before_the_lead, why_not_concede
from pinochle_rules.auction.view import View
from pinochle_rules.cards.hand import pack

_BELL = NormalDist()
_BIDDERS_MELD, _DEFENDERS_MELD = (-0.75, -0.3, 0.15, 0.9), (-0.3, 0.9, -0.75, 0.15)
"""Four equally likely cases. In each, unseen meld is off by this fraction of what was hoped."""


class Forecast(NamedTuple):
    """What to expect of a contract: the seat's lead in score, with a prize if it wins the game."""

    chance: float
    """The chance that the bid is made."""
    from_making: float
    """What making it would bring, times the chance of that."""
    from_failing: float
    """The same for being set."""

    @property
    def worth(self) -> float:
        return self.from_making + self.from_failing

    def break_even(self, against: float) -> float:
        """Return the chance of making at which it would be worth as much as *against*."""
        if not 0 < self.chance < 1:
            return 1 - self.chance
        loss = max(against - self.from_failing / (1 - self.chance), 0)
        return loss and loss / (loss + max(self.from_making / self.chance - against, 0))


class Contract:
    """A deal that one seat is to declare, as a view's seat sees it before any meld is shown."""

    def __init__(self, view: View, seat: int, declarer: int, weights: Weights) -> None:
        self.view, self.seat, self.declarer, self.weights = view, seat, declarer, weights
        rules, inference = view.rules, weights.inference
        self.bidders = team_at(declarer, rules)
        self.sure, self.hoped = [0.0] * rules.teams, [0.0] * rules.teams
        """Each team's meld: what can be counted on, and what more is likely."""
        self.to_come = usual = usual_meld_to_come(rules, weights.valuing)
        """Equally likely amounts that the kitty and the exchange may add to the bidders' meld."""
        self.share = 0.0
        """The bidders' part of the trick points."""

        self._add_own_hand()
        asked = {other: self._add_calls(other) for other in range(rules.players) if other != seat}
        if seat != declarer:
            self.hoped[self.bidders] += self._trump_meld(bool(asked[declarer]))
            self.share += self._declarers_share(bool(asked[declarer]))
        # A side that bids higher than all this would explain is taken to hold the rest in meld.
        for side in range(rules.teams):
            if bids := [
                bid for other, bid in asked.items() if bid and team_at(other, rules) == side
            ]:
                meld = self.sure[side] + self.hoped[side] + fmean(usual)
                if declarer_asked := side == self.bidders and seat != declarer:
                    share = self.share
                else:
                    meld, share = meld + self._trump_meld(True), self._declarers_share(True)
                rest = max(
                    max(bids) - meld + (inference.cover - share) * all_trick_points(rules), 0
                )
                self.sure[side] += rest if declarer_asked else rest * inference.cover_kept

    def _add_own_hand(self) -> None:
        view, rules, own = self.view, self.view.rules, team_at(self.seat, self.view.rules)
        if self.seat == self.declarer:
            best = prospects(view.hand, rules, self.weights.valuing)[0]
            self.sure[own], self.to_come = best.held.total, meld_to_come(best.hopes)
            self.share = best.share
        else:
            self.sure[own] = meld_in(pack(view.hand), None, rules)
            aces = aces_in(pack(view.hand)) - aces_in(pack(rules.deck)) / rules.players
            self._support(self.seat, aces * self.weights.inference.own_ace)

    def _add_calls(self, other: int) -> int:
        """Add what a seat's calls tell, and return the most for which it asked to declare, or 0."""
        rules, inference = self.view.rules, self.weights.inference
        calls, side = [*calls_of(other, self.view.auction, rules)], team_at(other, rules)
        believed = 2 * rules.min_bid  # a jump that shows more than this just wants the contract
        if calls and (shown := calls[0][1]):
            self.sure[side] += min(shown, believed)
            hands = inference.over_shown_meld
        else:
            hands = inference.unshown_meld if calls else inference.unheard_meld
        self.hoped[side] += hands * usual_meld(rules)

        asked = max(
            (call for call, shown in calls if call and not 0 < shown <= believed), default=0
        )
        if calls and other != self.declarer and (asked or calls[-1][0] is None):
            self._support(other, inference.asking_support if asked else inference.passing_support)
        return asked

    def _support(self, seat: int, tricks: float) -> None:
        """Allow for a seat's extra tricks. A defender's come out of all the other teams' alike."""
        rules = self.view.rules
        gain = tricks if team_at(seat, rules) == self.bidders else -tricks / (rules.teams - 1)
        self.share += gain / rules.hand_size

    def _trump_meld(self, asked: bool) -> float:
        """Return what an unseen hand's meld should gain by naming trump."""
        rules, inference = self.view.rules, self.weights.inference
        return (inference.trump_meld + asked * inference.asking_meld) * usual_meld(rules)

    def _declarers_share(self, asked: bool) -> float:
        rules, inference, valuing = self.view.rules, self.weights.inference, self.weights.valuing
        tricks = inference.best_suit + asked * inference.asking
        return share_for(tricks, rules, valuing)

    @property
    def total(self) -> float:
        """What the bidders can hope for in meld and tricks."""
        meld = self.sure[self.bidders] + self.hoped[self.bidders] + fmean(self.to_come)
        return meld + min(self.share, 1) * all_trick_points(self.view.rules)

    def at(self, bid: int) -> Forecast:
        """Forecast the deal at this bid. A declarer who may concede does so where that pays."""
        view, rules, weights = self.view, self.view.rules, self.weights
        may_concede = self.seat == self.declarer and not why_not_concede(
            self.declarer, view.auction.dealer, False, False, rules
        )
        endings = []
        for stakes in self._stakes(bid):
            if lost := lost_before_the_lead(bid, stakes.meld[self.bidders], rules):
                endings.append(Forecast(0, 0, worth_of(stakes.unplayed(lost), view, weights)))
                continue
            ending = played_out(stakes, self.share, weights.valuing.spread, weights)
            if may_concede and ending.chance < 0.5:
                conceded = Forecast(0, 0, worth_of(stakes.unplayed(), view, weights))
                ending = ending if ending.worth >= conceded.worth else conceded
            endings.append(ending)
        return Forecast(*map(fmean, zip(*endings, strict=True)))

    def conceded(self, bid: int) -> float:
        """Return the worth of giving up at once."""
        return fmean(worth_of(s.unplayed(), self.view, self.weights) for s in self._stakes(bid))

    def _stakes(self, bid: int) -> list[Stakes]:
        return [Stakes(self.view, self.seat, bid, self.bidders, meld) for meld in self._melds]

    @cached_property
    def _melds(self) -> list[list[int]]:
        """A few equally likely ways for the meld to turn out, each with an amount for each team."""
        unit, spread = counter_unit(self.view.rules), self.weights.inference.meld_spread
        by_team = []
        for side, (sure, hoped) in enumerate(zip(self.sure, self.hoped, strict=True)):
            sizes = _BIDDERS_MELD if side == self.bidders else _DEFENDERS_MELD
            melds = [sure + hoped * max(1 + spread * size, 0) for size in sizes]
            if side == self.bidders and any(self.to_come):
                totals = [meld + more for meld in melds for more in self.to_come]
                melds = condensed(totals, len(sizes))
            by_team.append([max(round(meld / unit), 0) * unit for meld in melds])
        return [*map(list, zip(*by_team, strict=True))]


def played_out(stakes: Stakes, share: float, spread: float, weights: Weights) -> Forecast:
    """Forecast the play, if the bidders should take this *share* of the trick points."""
    view, rules = stakes.view, stakes.view.rules
    most, unit = deck_counters(rules), counter_unit(rules)
    mean = share * all_trick_points(rules) - rules.last_trick_points
    deviation = spread * all_trick_points(rules) / sqrt(rules.hand_size) or 1
    needed = counters_needed(stakes.bid, stakes.meld[stakes.bidders], rules)
    risk = _BELL.cdf((needed - unit / 2 - mean) / deviation) if needed else 0
    if needed > most:
        risk = 1

    def ending(luck: float, low: int, high: int) -> float:
        """Value the deal at this quantile of the bidders' *luck*, with counters in a range."""
        counters = mean + deviation * _BELL.inv_cdf(min(max(luck, 0.001), 0.999))
        taken = min(max(round(counters / unit) * unit, low), high)
        return worth_of(stakes.taking(taken), view, weights)

    chance = 1 - risk
    made = chance and fmean([ending(risk + chance * at, needed, most) for at in (0.2, 0.8)])
    return Forecast(chance, chance * made, risk and risk * ending(risk / 2, 0, needed - unit))


def worth_of(value: Ending, view: View, weights: Weights) -> float:
    """Return an ending's points, with a prize if it wins the game or a forfeit if it loses it."""
    return value.points + value.game * weights.game * all_trick_points(view.rules)
