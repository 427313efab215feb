"""What there is to say for an action. It comes from what the seat can see, and not from a guess."""

from pinochle_rules.cards.card import Card
from pinochle_rules.cards.hand import Hand, pack
from pinochle_rules.cards.packed import BIT, distinct
from pinochle_rules.engine.actions import Action, Declare, Dix, Play
from pinochle_rules.engine.tricks import beats, playable
from pinochle_rules.two_handed import melding
from pinochle_rules.two_handed.deal_state import Deal
from pinochle_rules.two_handed.ending import winning_declaration
from pinochle_rules.two_handed.player.baseline import Outlook, turns_to_meld


def reason_for(action: Action, deal: Deal, proof: str | None) -> str:
    """Say what *action* does. A *proof* says what a search has shown a card to make sure of."""
    if isinstance(action, Play):
        reason = _for_card(action.card, Outlook(deal))
        return f"{reason} Against any play {proof}." if proof else reason
    if isinstance(action, Declare):
        return _for_meld(action, deal)
    if not isinstance(action, Dix):
        if winning_declaration(deal, deal.turn or 0):
            return "Your points have reached the target, so this wins the game."
        return "Your points have not reached the target, so this loses the game."
    gains = [f"scores {deal.rules.prices.dix}"] if deal.rules.prices.dix else []
    if deal.turned and deal.turned is not melding.dix_of(deal.trump):
        gains.append(f"takes the turned {deal.turned.label}")
    return f"The dix {' and '.join(gains) or 'goes on the table'}, and you may still meld."


def _for_meld(action: Declare, deal: Deal) -> str:
    seat, trump, rules = deal.turn or 0, deal.trump, deal.rules
    hand, tabled = deal.held[seat], deal.tabled[seat]
    if not action.cards:
        if melding.open_melds(hand, tabled, trump, rules):
            return "Shows the other player nothing."
        return "You have no meld to show."
    meld = melding.melds_under(trump, rules)[pack(Hand(action.cards))]
    places, laid = melding.copies_for(meld, melding.concealed_in(hand, tabled), tabled, rules)
    left = melding.open_melds(hand, melding.after_melding(meld, places, laid, tabled), trump, rules)
    reason = f"Scores {meld.points} for the {meld.name.lower()}"
    if left and turns_to_meld(deal):
        best = max(left, key=lambda each: each.points)
        reason += f", and leaves {best.points} for the {best.name.lower()} if you win another trick"
    return f"{reason}."


def _for_card(card: Card, outlook: Outlook) -> str:
    deal = outlook.deal
    others = [*distinct(playable(outlook.hand, deal.so_far.duties) & ~BIT[card])]
    if not others:
        return "It is the only card that you may play."
    wins, other_points, _ = outlook.trick_after(card)
    meld = outlook.ready(card)
    to_meld = f", so that you can score the {meld.name.lower()}" if meld else ""
    if deal.trick and wins:
        points = outlook.points[card] + other_points
        gain = f" and its {points} points" if points else ", and with it the lead"
        return f"Wins the trick{gain}{to_meld}."
    if not deal.trick:
        replies = outlook.other_cards(card)
        if outlook.least_won(card) is not None:
            return f"The other player cannot beat it{to_meld}."
        if all(reply.suit is deal.trump for reply in replies):
            return "Makes the other player spend a trump."
        if deal.stock and wins > 0.5:
            return f"It may well win the trick{to_meld}."
        if card.suit is not deal.trump and not any(beats(r, card, card.suit) for r in replies):
            return "Only a trump can beat it."
    return _for_parting_with(card, others, outlook)


def _for_parting_with(card: Card, others: list[Card], outlook: Outlook) -> str:
    points, merits = outlook.points, []
    if not points[card]:
        merits.append("gives away no points")
    elif points[card] <= min(map(points.__getitem__, others)):
        merits.append("gives away as few points as you can")
    spared = [each for each in outlook.prospects if each.cards and not each.cards & BIT[card]]
    strongest = max(others, key=outlook.strength.__getitem__)
    if spared and (best := max(spared, key=lambda each: each.worth)).worth >= outlook.average:
        name = best.meld.name.lower()
        held = best.ready and not pack(Hand(best.meld.cards)) & ~outlook.hand
        merits.append(f"keeps your {name}" if held else f"keeps your chance of the {name}")
    elif outlook.strength[strongest] > outlook.strength[card]:
        merits.append(f"keeps your {strongest.label} for a later trick")
    reason = ", and ".join(merits) or "offers the other player the next lead"
    return f"{reason[0].upper()}{reason[1:]}."
