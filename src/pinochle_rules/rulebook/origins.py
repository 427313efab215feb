"""Whose rules a sheet gives, and which parts of them are ours.

What we decide for every table is noted in the clauses. What we decide in reading one published
game is noted here. A club's sheet keeps each such note wherever it reads just as the
sheet of the preset that it extends, or else of the nearest.
"""

from collections.abc import Mapping

from attrs import Factory, frozen

from pinochle_rules.auction.options import RuleSet
from pinochle_rules.auction.presets import BIG_MIKE, PRESETS, YACHT_CLUB
from pinochle_rules.games import ALL_PRESETS
from pinochle_rules.rulebook.clauses import paragraphs_for
from pinochle_rules.two_handed.options import CLASSIC, Rules


@frozen
class Origin:
    credit: str
    """What the head of the sheet says."""
    notes: Mapping[str, str] = Factory(dict)
    """By clause id: what we had to decide, because the source does not plainly say."""


_IN_NEITHER_TEXT = {
    "deal.seats": "Our assumption: where partners sit.",
    "auction.limit": "Our assumption: that there is a ceiling.",
    "play.head": "Our ruling: that a trump ends the duty.",
    "play.discard": "Our assumption: this free choice.",
}

_YACHT_CLUB = Origin(
    "This is the game of the Joseph R. Pearson Yacht and Polo Club, as Doug Lindholm recalled it.",
    {
        **_IN_NEITHER_TEXT,
        "deal.packets": "Our assumption: who is served first.",
        "turn.rules": "Our assumption: the text does not say so.",
        "auction.pass": "Our assumption: that a pass is final.",
        "auction.minimum": "Our assumption: that the text's usual opening is also the lowest.",
        "auction.stuck": "Our ruling: that the dealer is not asked.",
        "trump.name": "Our ruling: that no marriage is needed.",
        "meld.classes": "Our assumption: that a card may count in each class.",
        "meld.run_extras": "Our ruling: that marriages beside several runs are simply added.",
        "meld.plain_run": "Our ruling: that more marriages beside it still score.",
        "meld.bonus": "Our ruling: that the price replaces the parts.",
        "unplayed.concede": "Our ruling: that the dealer has to be declarer.",
        "play.lead": "Our assumption: that play goes clockwise.",
        "play.trump": "Our ruling: that it need not beat an earlier trump.",
        "play.winner": "Our assumption: that a discard cannot win.",
        "score.save": "Our rulings: that the last trick is left out, and that only meld is lost.",
        "end.target": 'Our ruling: the text says "over", so five hundred is not enough.',
    },
)

_BIG_MIKE = Origin(
    "This is the default table of Big Mike's guide to double-deck Pinochle.",
    {
        **_IN_NEITHER_TEXT,
        "deal.deck": "Our assumption: that the guide lists the cards in order of rank.",
        "deal.rotation": "Our assumption: the guide names no next dealer.",
        "auction.raise": "Our ruling: that a bid may jump.",
        "trump.no_marriage": "Our assumption: the guide leaves this case open.",
        "meld.classes": "Our assumptions: that meld is shown, its classes, and every price except "
        "those of a single run and a single plain marriage.",
        "meld.run": "Our assumption: the guide's prose does not spell this out.",
        "meld.marriage": "Our assumption: how several are priced.",
        "meld.run_extras": "Our assumption: the guide's prose has no such case.",
        "meld.pinochle": "Our assumption: the guide's prose does not describe it.",
        "meld.arounds": "Our assumption: the guide's prose does not describe them.",
        "unplayed.score": "Our assumption: the guide has no unplayed deals.",
        "play.lead": "Our assumption: the guide says only who leads first.",
        "play.winner": "Our assumption: that trump beats other suits, and a discard cannot win.",
        "play.finish": "Our assumption: the guide does not say so.",
        "score.contract": "Our ruling: that meld is not banked before the play.",
        "score.defenders": "Our assumption: that they also score after a set.",
        "end.target": "Our assumption: the target, and that nothing else limits the game.",
        "end.both": "Our assumption: the guide does not say how a game ends.",
    },
)

_CLASSIC = Origin(
    "This is the classic game for two, drawn from published accounts that differ in places.",
    {
        "two_handed.playoff": "Our ruling: that only a trump has to be beaten.",
        "two_handed.meld": "Our ruling: the double pinochle, and no other double meld.",
        "two_handed.reuse": "Our ruling: this test, where accounts have several.",
        "two_handed.dix": "Our ruling: that it leaves the turn open.",
        "two_handed.rounding": "Our ruling: not every account rounds.",
    },
)

_COMMON_PRACTICE = Origin(
    "This is a game that we put together from common practice, no club's own."
)

_ORIGINS: Mapping[RuleSet | Rules, Origin] = {
    **dict.fromkeys(PRESETS.values(), _COMMON_PRACTICE),
    YACHT_CLUB: _YACHT_CLUB,
    BIG_MIKE: _BIG_MIKE,
    CLASSIC: _CLASSIC,
}


def origin_of(rules: RuleSet | Rules, extends: str | None = None) -> Origin:
    """Return a preset's origin. House rules borrow from the one they extend, or read most like."""
    if rules in _ORIGINS:
        return _ORIGINS[rules]
    own = set(paragraphs_for(rules))
    shared = {
        name: {paragraph.clause for paragraph in paragraphs_for(preset) if paragraph in own}
        for name, preset in ALL_PRESETS.items()
        if type(preset) is type(rules)
    }
    name = extends or max(shared, key=lambda name: len(shared[name]))
    nearest = _ORIGINS[ALL_PRESETS[name]]
    source = nearest.credit.replace("This is", "That is", 1)
    relation = "based on" if extends else "nearest to"
    return Origin(
        f"These are one table's house rules, {relation} our preset {name}. {source} Its notes are "
        "kept where the two read alike. Elsewhere too, what the table did not set for itself may "
        "be an assumption of ours.",
        {clause: note for clause, note in nearest.notes.items() if clause in shared[name]},
    )
