"""Taking the kitty, which takes no action."""

from collections.abc import Iterator

from pinochle_rules.auction import kitty
from pinochle_rules.auction.deal import Deal
from pinochle_rules.auction.events import AnyEvent, KittyTaken
from pinochle_rules.engine.actions import Action


def begin(deal: Deal) -> Deal:
    cards, hands = kitty.left_over(deal.settled.dealt, deal.rules), [*deal.hands]
    hands[deal.declarer] += cards
    return deal.holding(hands).noting(kitty_taken=cards)


def tell(
    step: int, seat: int | None, action: Action | None, deal: Deal, viewer: int | None
) -> Iterator[AnyEvent]:
    seen = kitty.seen_by(viewer, deal.settled.kitty_taken, deal.declarer, deal.rules)
    yield KittyTaken(step, deal.declarer, len(deal.settled.kitty_taken), seen)
