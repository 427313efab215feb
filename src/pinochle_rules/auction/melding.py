"""The meld of the whole table: what it comes to for each team, and who sees it."""

from collections.abc import Sequence

from pinochle_rules.auction.dealing_seating import add_by_team, team
from pinochle_rules.auction.options import RuleSet
from pinochle_rules.engine.melds_itemised import Melds
from pinochle_rules.engine.result import GameResult

NO_MELD = Melds((), 0, False)


def team_meld(melds: Sequence[Melds], rules: RuleSet) -> tuple[int, ...]:
    """Partners add their totals, but never combine their cards."""
    return add_by_team([shown.total for shown in melds], rules)


def gets_down(meld: int, rules: RuleSet) -> bool:
    """score.min_meld: a team counts none of its meld unless it has enough."""
    return meld >= rules.min_meld


def seen_by(viewer: int | None, melds: tuple[Melds, ...], rules: RuleSet) -> tuple[Melds, ...]:
    """meld.hidden: where short meld is not shown, only its holder sees it, and not even partner."""
    if rules.show_short_meld:
        return melds
    down = [gets_down(total, rules) for total in team_meld(melds, rules)]
    return tuple(
        held if seat == viewer or down[team(seat, rules)] else NO_MELD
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
    if holders := [team(seat, rules) for seat, shown in enumerate(melds) if shown.wins_game]:
        return GameResult(bidders if bidders in holders else holders[0], "winning_meld")
    return None
