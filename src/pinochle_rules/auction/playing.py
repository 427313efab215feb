"""The play of the cards: who leads, what may be played, shooting the moon, and claiming."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from attrs import evolve

from pinochle_rules import checks
from pinochle_rules.auction.deal_state import Deal, StageWithTurns
from pinochle_rules.auction.dealing import left_of, team_at
from pinochle_rules.auction.events import AnyEvent, MoonShot
from pinochle_rules.auction.formulas import Outcome
from pinochle_rules.auction.melding import team_meld
from pinochle_rules.auction.options import USUAL_PLAYERS, RuleSet, check_hand, check_rules
from pinochle_rules.auction.score_words import notes_on
from pinochle_rules.auction.scoring import score_played, team_counters
from pinochle_rules.auction.unplayed import ended_unplayed, why_not_concede
from pinochle_rules.cards import packed
from pinochle_rules.cards.card import Card, Suit
from pinochle_rules.cards.hand import Hand, pack
from pinochle_rules.cards.packed import BIT, remove
from pinochle_rules.engine.actions import PLAYS_OF, Action, Concede, Play, ShootMoon
from pinochle_rules.engine.arguments import check_cards, check_suit
from pinochle_rules.engine.events import events_of_play
from pinochle_rules.engine.trick_so_far import TrickSoFar, empty_trick
from pinochle_rules.engine.tricks import Duty, Obligations, Trick, playable, refusal, winning_card
from pinochle_rules.errors import InvalidInput, Violation


def first_leader(declarer: int, dealer: int, rules: RuleSet) -> int:
    return left_of(dealer, rules) if rules.first_lead == "dealers_left" else declarer


def before_the_lead(trump: Suit, rules: RuleSet, first_trick: bool = False) -> TrickSoFar:
    lead_trump = first_trick and rules.first_lead == "declarer_trump"
    return empty_trick(trump, _obligations(rules), lead_trump)


@lru_cache(maxsize=64)
def _obligations(rules: RuleSet) -> Obligations:
    return Obligations(
        rules.players,
        rules.must_trump,
        rules.must_head,
        rules.head_after_trump,
        rules.must_overtrump,
    )


def legal_plays(
    hand: Hand, trick: Sequence[Card], trump: Suit, rules: RuleSet, *, first_trick: bool = False
) -> tuple[Card, ...]:
    """Return each different card of *hand* that may follow the cards so far in *trick*.

    Some rules ask for a trump as the first lead. A whole hand shows that this is the first trick;
    with part of one, say so by *first_trick*.

    >>> legal_plays(Hand.parse("AS JS AC"), pr.parse_cards("KH KS"), Suit.SPADES, pr.BIG_MIKE)
    (Card.parse('AS'),)
    """
    owed = _checked_duties(hand, trick, trump, rules, first_trick)
    return packed.distinct(playable(pack(hand), owed))


def why_illegal_play(
    card: Card,
    hand: Hand,
    trick: Sequence[Card],
    trump: Suit,
    rules: RuleSet,
    *,
    first_trick: bool = False,
) -> Violation | None:
    """Say why *card* may not be played from *hand* to *trick*, or return None if it may.

    >>> hand, trick = Hand.parse("AH JH"), pr.parse_cards("KH")
    >>> print(why_illegal_play(Card.parse("JH"), hand, trick, Suit.SPADES, pr.BIG_MIKE))
    You must play higher than K♥ if you can: play A♥.
    """
    owed = _checked_duties(hand, trick, trump, rules, first_trick)
    check_hand(Hand([checks.instance(card, Card, "card")]), rules)
    legal = playable(pack(hand), owed)
    return None if BIT[card] & legal else refusal(card, pack(hand), owed, legal)


def _checked_duties(
    hand: Hand, trick: Sequence[Card], trump: Suit, rules: RuleSet, first_trick: bool
) -> tuple[Duty, ...]:
    check_rules(rules)
    check_cards(trick, "trick", 0, rules.players - 1)
    check_hand(hand, rules, trick)
    check_suit(trump, "trump")
    first_trick = checks.flag(first_trick, "first_trick") or len(hand) == rules.hand_size
    return before_the_lead(trump, rules, first_trick).then(trick).duties


def trick_winner(trick: Sequence[Card], trump: Suit, rules: RuleSet | None = None) -> int:
    """Return the index in *trick* of the card that wins it, or that is winning so far.

    Give the *rules* at a table of other than four. The cards are then checked against its deck too.

    >>> trick_winner(pr.parse_cards("KH JS AH JS"), Suit.SPADES)
    1
    """
    if rules is None:
        if (size := len(checks.sequence(trick, "trick"))) > USUAL_PLAYERS:
            raise InvalidInput(f"trick has {size} cards: past {USUAL_PLAYERS}, give the rules too")
        check_cards(trick, "trick", 1, USUAL_PLAYERS)
    else:
        check_rules(rules)
        check_cards(trick, "trick", 1, rules.players)
        check_hand(Hand(trick), rules)
    check_suit(trump, "trump")
    return trick.index(winning_card(trick, trump))


def why_not_shoot_moon(led: bool, moon: bool, rules: RuleSet) -> Violation | None:
    """Say why every trick may not be promised. *moon* tells whether they have been already."""
    if not rules.moon_points:
        reason = "These rules do not allow shooting the moon"
    elif led:
        reason = "The moon cannot be shot once the first card is led"
    elif moon:
        reason = "You have already shot the moon"
    else:
        return None
    return Violation("cannot_shoot_moon", "play.moon", f"{reason}: play a card.")


class PlayPhase(StageWithTurns):
    actions = (Play, ShootMoon, Concede)

    def begin(self, deal: Deal) -> Deal:
        assert deal.facts.trump is not None
        leader = first_leader(deal.declarer, deal.bidding.dealer, deal.rules)
        so_far = before_the_lead(deal.facts.trump, deal.rules, first_trick=True)
        cards = playable(deal.held[leader], so_far.duties)
        return evolve(deal, turn=leader, so_far=so_far, playable=cards)

    def wanted(self, deal: Deal) -> str:
        return "play a card"

    def legal(self, deal: Deal, seat: int) -> tuple[Action, ...]:
        if deal.tricks or deal.trick:
            return PLAYS_OF[deal.playable]
        others = [each for each in (ShootMoon(), Concede()) if not self.why_not(deal, seat, each)]
        return (*PLAYS_OF[deal.playable], *others)

    def why_not(self, deal: Deal, seat: int, action: Action) -> Violation | None:
        if type(action) is Play:
            if BIT[action.card] & deal.playable:
                return None
            return refusal(action.card, deal.held[seat], deal.so_far.duties, deal.playable)
        led, moon = bool(deal.trick or deal.tricks), deal.facts.moon
        if type(action) is ShootMoon:
            return why_not_shoot_moon(led, moon, deal.rules)
        return why_not_concede(deal.declarer, deal.bidding.dealer, led, moon, deal.rules)

    def after(self, deal: Deal, seat: int, action: Action) -> Deal:
        if type(action) is Play:
            return _after_card(deal, seat, action.card)
        if type(action) is Concede:
            return ended_unplayed(deal, Outcome.CONCEDED)
        return evolve(deal, facts=deal.facts._replace(moon=True))

    def events(
        self, step: int, seat: int, action: Action, deal: Deal, viewer: int | None
    ) -> Iterator[AnyEvent]:
        if type(action) is ShootMoon:
            yield MoonShot(step, seat)
        if type(action) is Play:
            yield from events_of_play(
                step, seat, action.card, None if deal.trick else deal.tricks[-1]
            )


def _after_card(deal: Deal, seat: int, card: Card) -> Deal:
    rules, held, tricks = deal.rules, [*deal.held], deal.tricks
    held[seat] = remove(held[seat], card)
    trick, so_far = deal.trick + (card,), deal.so_far.after[card]
    turn = (seat + so_far.to_next) % rules.players
    if so_far.complete:
        trick, tricks = (), tricks + (Trick(left_of(seat, rules), trick, turn),)
    cards = playable(held[turn], so_far.duties)
    deal = Deal(
        rules, deal.facts, deal.phase, deal.bidding, turn, tuple(held), trick, tricks, so_far, cards
    )
    # play.finish: the deal is over when the seat to lead has no card left.
    return deal if cards else _played_out(deal)


def _played_out(deal: Deal) -> Deal:
    """Score a deal whose last card has been played."""
    rules, facts = deal.rules, deal.facts
    meld = team_meld(facts.melds, rules)
    counters = team_counters(deal.tricks, facts.buried, deal.declarer, rules)
    last = team_at(deal.tricks[-1].winner, rules)
    takers = {team_at(trick.winner, rules) for trick in deal.tricks}
    line = score_played(deal.bid, deal.bidders, meld, counters, last, takers, facts.moon, rules)
    return deal.ending_in(line, notes_on(line, rules))


def _no_claim(reason: str) -> Violation:
    return Violation("cannot_claim", "play.claim", f"You cannot claim the rest: {reason}.")


NOT_BETWEEN_TRICKS = _no_claim("that can be done only between tricks, after the first")


def why_not_claim(hand: Hand, unseen: Hand, trump: Suit, on_lead: bool) -> Violation | None:
    """play.claim: say why a seat may not claim between tricks, going only by what that seat knows.

    *unseen* is every unplayed card that the seat neither holds nor buried.
    """
    own_trumps = sum(card.suit is trump for card in hand)
    unseen_trumps = sum(card.suit is trump for card in unseen)
    if own_trumps == len(hand) and not unseen_trumps:
        return None
    if not on_lead:
        return _no_claim(
            "off lead, that takes a hand of only trumps, with no other trump still out"
        )
    lowest = {card.suit: card for card in hand}  # a hand is sorted, with the highest first
    for card in unseen:
        if card < (own := lowest.get(card.suit, card)):
            return _no_claim(f"{card.label} is still out, and beats your {own.label}")
    if own_trumps < (longest := min(unseen_trumps, len(hand))):
        return _no_claim(f"another hand could have {longest} of the trumps, to your {own_trumps}")
    return None


def claimed_play(legal: Sequence[Card], leading: bool, trump: Suit | None) -> Card:
    """Return the card that a seat plays once the rest are claimed. A leader draws trumps first."""
    return next((card for card in legal if leading and card.suit is trump), legal[0])
