"""Actions as people type them. Reading one says nothing of whether it is legal."""

import re

from pinochle_rules import checks
from pinochle_rules.cards.card import Card, Suit
from pinochle_rules.cards.hand import Hand
from pinochle_rules.cards.notation import tidy
from pinochle_rules.engine.actions import (
    PLAYS,
    Action,
    Bid,
    Bury,
    Concede,
    Declare,
    Give,
    NameTrump,
    Pass,
    ShootMoon,
)
from pinochle_rules.engine.view import BaseView, Phase, check_is_view
from pinochle_rules.engine.words import PHRASES
from pinochle_rules.errors import InvalidInput

_FIXED = (Declare(()), Pass(), Concede(), *PHRASES, *PLAYS.values())
_BY_TEXT = {str(action): action for action in _FIXED}
_BY_PHRASE = {phrase: action for action, phrase in PHRASES.items()} | {"shoot moon": ShootMoon()}
_AMOUNT = re.compile("[0-9]{1,20}")
_VERBS = {"passes": "pass", "buries": "bury"} | {
    f"{verb}s": verb
    for verb in (
        *("bid", "name", "discard", "give", "meld", "declare", "play"),
        *("concede", "claim", "shoot", "score"),
    )
}
"""Each verb as it is said of another player, with its plain form."""
_FORMS = [
    *("bid 52", "pass", "trump H", "bury 9S 9C JD", "give AS KH", "meld KS QS", "play TH"),
    *("concede", "misdeal", "moon", "dix", "out"),
]


def parse_action(text: str, view: BaseView | None = None) -> Action:
    """Read an action, in any letter case and any notation for cards.

    With the typist's *view* the verb may be left out, as in ``53``, ``hearts`` or ``AS``, a meld
    may go by its name, and an error says what that seat could type.

    >>> parse_action("Play the ten of hearts.")
    Play(card=Card.parse('TH'))
    >>> parse_action("53", pr.view_for(pr.deal(pr.new_game(pr.BIG_MIKE)), 1))
    Bid(amount=53)
    """
    if view is not None:
        check_is_view(view)
    if isinstance(text, str) and text in _BY_TEXT:
        return _BY_TEXT[text]
    words = _as_a_command(tidy(text, "an action").rstrip(".!").split())
    try:
        action = _with_a_verb(words, view) or (view and _without_a_verb(words, view))
    except InvalidInput as error:
        if view is None:
            raise
        raise InvalidInput(f"{_what_to_type(view)}; {error}") from None
    if action:
        return action
    advice = _what_to_type(view) if view else _nearest_forms(words)
    raise InvalidInput(f"{checks.show(text)} is not an action: {advice}")


def _as_a_command(words: list[str]) -> list[str]:
    """Turn "I pass" and "passes" into "pass"."""
    match words:
        case ["I" | "i", verb, *rest] | [verb, *rest]:
            return [_VERBS.get(verb.lower(), verb), *rest]
    return words


def _without_articles(words: list[str]) -> str:
    return " ".join([word for word in words if word.lower() != "the"])


def _with_a_verb(words: list[str], view: BaseView | None) -> Action | None:
    """Read text that says for itself what kind of action it is."""
    lowered = [word.lower() for word in words]
    phrase, rest = " ".join(lowered), _without_articles(words[1:])
    if fixed := _BY_TEXT.get(phrase) or _BY_PHRASE.get(phrase):
        return fixed
    match lowered:
        case ["bid", amount] if _AMOUNT.fullmatch(amount):
            return Bid(int(amount))
        case (
            ["trump" | "trumps" | "name", suit]
            | ["trump" | "trumps", "is" | "are", suit]
            | [suit, "is" | "are", "trump" | "trumps"]
            | ["name", suit, "as", "trump"]
        ):
            return NameTrump(Suit.parse(suit))
        case ["bury" | "discard", *_]:
            return Bury(Hand.parse(rest))
        case ["give", *_]:
            return Give(Hand.parse(rest))
        case ["pass", *_] if cards := Hand.parse(rest):
            return Give(cards)
        case ["meld" | "declare", *_] if rest:
            return _meld_by_name(rest, view) or Declare(Hand.parse(rest))
        case ["play", *_] if rest:
            return PLAYS[Card.parse(rest)]
    return None


def _meld_by_name(name: str, view: BaseView | None) -> Action | None:
    if name.lower() in ("none", "nothing"):
        return Declare(())
    return view._meld_called(name.lower()) if view else None


def _without_a_verb(words: list[str], view: BaseView) -> Action | None:
    """Read a bare number, suit, meld or cards as what the phase asks for."""
    text = _without_articles(words)
    if not text:
        return None
    match view.phase:
        case Phase.AUCTION if _AMOUNT.fullmatch(text):
            return Bid(int(text))
        case Phase.TRUMP:
            return NameTrump(Suit.parse(text))
        case Phase.PLAY:
            return view._meld_called(text.lower()) or PLAYS[Card.parse(text)]
        case Phase.BURY if cards := Hand.parse(text):
            return Bury(cards)
        case Phase.EXCHANGE if cards := Hand.parse(text):
            return Give(cards)
        case Phase.MELD:
            if named := _meld_by_name(text, view):
                return named
            meld = Declare(Hand.parse(text))
            # A lone card may be a lead made too soon, so it is read only if it is a meld to hand.
            if len(meld.cards) > 1 or (meld.cards and meld in view.legal_actions):
                return meld
    return None


def _nearest_forms(words: list[str]) -> str:
    verb = words[0] if words else ""
    forms = [form for form in _FORMS if form.split()[0] == verb.lower()] or _FORMS
    if len(words) == 1 and (play := f"play {verb.upper()}") in _BY_TEXT:
        forms = [play]
    return f"write one like {checks.either(map(repr, forms))}"


def _what_to_type(view: BaseView) -> str:
    if count := view._cards_to_pick():
        trumps_last = sorted(view.hand, key=lambda card: card.suit is view.trump)
        example = (Bury if view.phase is Phase.BURY else Give)(trumps_last[:count])
        return f"you could type {count} of your cards, as in '{example}'"
    bids = [action for action in view.legal_actions if type(action) is Bid]
    examples = [action for action in view.legal_actions if type(action) is not Bid] + bids[:1]
    if not examples:
        return "the game is over" if view.result else "you have no move to make now"
    forms = ["meld all"] if view.phase is Phase.MELD and view._meld_called("all") else []
    return f"you could type {checks.either(map(repr, [*forms, *map(str, examples)]))}"
