"""The command that scores a deal from the figures on a score sheet."""

import re
from argparse import Namespace
from typing import Any

from pinochle_rules import checks
from pinochle_rules.auction.deal_score import DealScore
from pinochle_rules.auction.dealing import check_team
from pinochle_rules.auction.formulas import Outcome
from pinochle_rules.auction.options import RuleSet
from pinochle_rules.auction.score_sheet import score_deal, score_renege, score_unplayed_deal
from pinochle_rules.auction.unplayed import unplayed_outcome
from pinochle_rules.cli.command import RULES_HELP, Commands, add_command, answer, read_rules
from pinochle_rules.engine.arguments import check_by_team
from pinochle_rules.errors import InvalidInput
from pinochle_rules.formats.data import to_data

_UNPLAYED = ("no_marriage", "short_of_meld", "unreachable", "conceded", "winning_meld")
_FLAGS = {
    "bidding_team": "--bidding-team",
    "offending_team": "--renege",
    "last_trick_team": "--last-trick-team",
    "of counters": "of --counters",
    "trick_points": "--trick-points",
    "tricks_taken": "--tricks-taken",
    "turn strict off": "use --no-strict",
    "score_unplayed_deal": "--unplayed",
    "outcome is": "--unplayed is",
}


def declare(commands: Commands) -> None:
    parser = add_command(commands, "score", "Score a deal from a score sheet's figures.", score)
    parser.add_argument("--rules", required=True, help=RULES_HELP)
    parser.add_argument("--bid", required=True, type=int, help="the contract")
    parser.add_argument(
        "--bidding-team", type=int, default=0, metavar="TEAM", help="from 0, which is the default"
    )
    for flag, what in {
        "--meld": "meld, as held",
        "--trick-points": "trick points, with the last trick's; write - for the team that has "
        "the rest, or with two teams give just the bidders'",
        "--counters": "trick points without the last trick's, in place of --trick-points",
        "--tricks-taken": "number of tricks, or - if unknown; asked for where it matters",
    }.items():
        parser.add_argument(
            flag,
            nargs="+",
            required=flag == "--meld",
            metavar="N",
            help=f"each team's {what}",
        )
    parser.add_argument(
        "--last-trick-team", type=int, metavar="TEAM", help="asked for where it matters"
    )
    parser.add_argument(
        "--no-strict",
        action="store_false",
        dest="strict",
        help="score a bid, meld, trick points or ending that these rules could not give",
    )
    ending = parser.add_mutually_exclusive_group()
    ending.add_argument("--moon", action="store_true", help="the bidders shot the moon")
    ending.add_argument("--renege", type=int, metavar="TEAM", help="this team reneged")
    ending.add_argument(
        "--unplayed",
        type=lambda text: re.sub("[- ]", "_", text.lower()),
        choices=_UNPLAYED,
        metavar="WHY",
        help=f"the deal ended before the lead: {checks.either(_UNPLAYED)}",
    )


def _figures(arguments: list[str] | None, teams: int) -> Any:
    """Read the teams' figures, as in ``30 24`` or ``30,24``. In ``30 -`` or ``,24`` one is None."""
    if arguments is None:
        return None
    words = re.split(r"\s*,\s*|\s+", " ".join(arguments).strip())
    return [*map(_figure, words if len(words) == teams else filter(None, words))]


def _figure(word: str) -> int | None:
    try:
        return None if word.lower() in ("", "-", "_", "?", "rest", "none") else int(word)
    except ValueError:
        raise InvalidInput(f"{checks.show(word)} is not a whole number") from None


def score(args: Namespace) -> int:
    rules = read_rules(args.rules)
    try:
        line = _line(args, rules)
    except InvalidInput as error:  # it names the library's arguments, where the user typed flags
        raise InvalidInput(re.sub("|".join(_FLAGS), lambda m: _FLAGS[m[0]], str(error))) from None
    return answer(args, str(line), to_data(line))


def _line(args: Namespace, rules: RuleSet) -> DealScore:
    bidders = check_team(args.bidding_team, rules, "bidding_team")
    meld = check_by_team(_figures(args.meld, rules.teams), rules, "meld")
    deal: dict[str, Any] = {"bid": args.bid, "bidding_team": bidders, "meld": meld, "rules": rules}
    deal["strict"] = args.strict
    play: dict[str, Any] = {"last_trick_team": args.last_trick_team}
    for name in ("trick_points", "counters", "tricks_taken"):
        figures = play[name] = _figures(getattr(args, name), rules.teams)
        if figures and len(figures) == 1 and rules.teams == 2:
            figures.insert(1 - bidders, None)
    if args.moon or any(figure is not None for figure in play.values()):
        if args.unplayed or args.renege is not None:
            raise InvalidInput("with --renege or --unplayed, give only the bid and the meld")
        return score_deal(**deal, **play, moon=args.moon)
    if args.renege is not None:
        return score_renege(**deal, offending_team=args.renege)
    if outcome := args.unplayed or unplayed_outcome(args.bid, meld[bidders], rules):
        return score_unplayed_deal(**deal, outcome=Outcome(outcome))
    raise InvalidInput("say how the deal went: give trick_points, --unplayed or --renege")
