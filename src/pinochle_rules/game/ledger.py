"""What a game keeps from one deal to the next."""

from operator import add
from typing import NamedTuple

from pinochle_rules.cards.hand import Hand
from pinochle_rules.common.actions import Action
from pinochle_rules.game.deal import Deal
from pinochle_rules.rules.dealing import ThrowIn, dealer_after, next_dealer
from pinochle_rules.rules.ending import GameResult, result_after_deal
from pinochle_rules.rules.scoring.deal_score import BID_MADE, DealScore


class Tally(NamedTuple):
    """Where a game stands before a deal."""

    step: int
    dealer: int
    scores: tuple[int, ...]
    deals_played: int
    throw_ins: int = 0


class Entry(NamedTuple):
    """Enough to replay one deal, and what it came to, if it is over."""

    before: Tally
    hands: tuple[Hand, ...]
    actions: tuple[Action, ...]
    score: DealScore | None
    thrown_in: ThrowIn | None


class Ledger(NamedTuple):
    tally: Tally
    entries: tuple[Entry, ...] = ()
    score_sheet: tuple[DealScore, ...] = ()
    result: GameResult | None = None

    def entry_for(self, deal: Deal, actions: tuple[Action, ...]) -> Entry:
        return Entry(
            self.tally, deal.settled.dealt, actions, deal.settled.score, deal.settled.thrown_in
        )

    def after(self, deal: Deal, actions: tuple[Action, ...]) -> "Ledger":
        """Write down a deal that is over."""
        step, dealer, scores, played, throw_ins = self.tally
        step, entries = step + 1 + len(actions), self.entries + (self.entry_for(deal, actions),)
        rules, settled = deal.rules, deal.settled
        if settled.thrown_in:
            dealer = dealer_after(settled.thrown_in, dealer, rules)
            tally = Tally(step, dealer, scores, played, throw_ins + 1)
            return Ledger(tally, entries, self.score_sheet)

        assert settled.score is not None
        scores, made = (
            tuple(map(add, scores, settled.score.scores)),
            settled.score.outcome in BID_MADE,
        )
        result = settled.result or result_after_deal(scores, deal.bidders, made, played + 1, rules)
        tally = Tally(step, next_dealer(dealer, rules), scores, played + 1, throw_ins)
        return Ledger(tally, entries, self.score_sheet + (settled.score,), result)

    def before(self, index: int) -> "Ledger":
        """Return the ledger as it was with just *index* entries."""
        if index == len(self.entries):
            return self
        tally = self.entries[index].before
        lines = tally.deals_played - self.entries[0].before.deals_played
        return Ledger(tally, self.entries[:index], self.score_sheet[:lines])
