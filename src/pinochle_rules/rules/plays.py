"""Which cards a hand may play to a trick, and why not the others."""

from collections.abc import Sequence

from pinochle_rules import checks
from pinochle_rules.cards import packed
from pinochle_rules.cards.card import Card, Suit
from pinochle_rules.cards.hand import Hand
from pinochle_rules.errors import Violation
from pinochle_rules.rules.arguments import check_cards, check_hand, check_suit
from pinochle_rules.rules.seats import SEATS
from pinochle_rules.rules.trick_table import before_the_lead
from pinochle_rules.rules.tricks import cards_that_matter
from pinochle_rules.ruleset.rule_set import RuleSet


def legal_plays(hand: Hand, trick: Sequence[Card], trump: Suit, rules: RuleSet) -> tuple[Card, ...]:
    """Return each different card of *hand* that may follow the cards so far in *trick*."""
    check_cards(trick, "trick", 0, SEATS - 1)
    check_hand(hand, rules, trick)
    check_suit(trump, "trump")
    standing = before_the_lead(trump, rules)
    for card in trick:
        standing = standing[card]
    return packed.distinct(standing.playable(hand._bits))


def why_illegal_play(
    card: Card, hand: Hand, trick: Sequence[Card], trump: Suit, rules: RuleSet
) -> Violation | None:
    """Say why *card* may not be played from *hand* to *trick*, or return None if it may."""
    legal = legal_plays(hand, trick, trump, rules)
    if card in legal:
        return None
    check_hand(Hand([checks.instance(card, Card, "card")]), rules)
    if card in hand:
        code, rule, reason = _duty_missed(card, legal[0].suit, trick, trump)
    else:
        code, rule, reason = "card_not_held", "play.hand", f"You do not hold {card.label}"
    offer = f": play {checks.either(option.label for option in legal)}" if legal else ""
    return Violation(code, rule, f"{reason}{offer}.", tuple(f"play {option}" for option in legal))


def _duty_missed(
    card: Card, owed: Suit, trick: Sequence[Card], trump: Suit
) -> tuple[str, str, str]:
    """Explain a held card that was refused, when the legal cards are all of the suit *owed*."""
    best_of_suit, winning = cards_that_matter(trick, trump)
    led = best_of_suit.suit.name.lower()
    if owed is best_of_suit.suit:
        if card.suit is not owed:
            reason = f"{led.capitalize()} were led, so you must follow suit"
            return "must_follow_suit", "play.follow", reason
        return (
            "must_head",
            "play.head",
            f"You must play higher than {best_of_suit.label} if you can",
        )
    if card.suit is not owed:
        return "must_trump", "play.trump", f"You have no {led}, so you must play a trump"
    return "must_overtrump", "play.overtrump", f"You must overtrump {winning.label} if you can"
