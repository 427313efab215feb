"""The command that scores a deal from the figures on a score sheet."""

import re
from argparse import Namespace
from contextlib import suppress

import pinochle_rules as pr
from pinochle_rules import InvalidInput
from pinochle_rules.cli.command import RULES_HELP, Commands, add_command, answer, read_rules

_UNPLAYED = ("no_marriage", "short_of_meld", "unreachable", "conceded", "winning_meld")
_FLAGS = {
    "trick_points": "--trick-points",
    "tricks_taken": "--tricks-taken",
    "last_trick_team": "--last-trick-team",
    "strict": "turned off by --no-strict",
}
"""How to give each argument that the library's errors may name."""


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
            flag, nargs="+", required=flag == "--meld", metavar="N", help=f"each team's {what}"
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
        help=f"the deal ended before the lead: {', '.join(_UNPLAYED)}",
    )


def score(args: Namespace) -> int:
    rules = read_rules(args.rules)
    try:
        line = _score(args, rules, strict=args.strict)
    except InvalidInput as error:
        spelt = [f"here {name} is {flag}" for name, flag in _FLAGS.items() if name in str(error)]
        advice = "; ".join(spelt) or "see pinochle-rules score --help"
        with suppress(InvalidInput):
            _score(args, rules, strict=False)
            advice = "--no-strict scores it anyway"
        raise InvalidInput(f"{error}; {advice}") from None
    return answer(args, str(line), pr.to_data(line))


def _score(args: Namespace, rules: pr.RuleSet, *, strict: bool) -> pr.DealScore:
    bid, bidders = args.bid, args.bidding_team
    for flag, team in ("--bidding-team", bidders), ("--renege", args.renege):
        if team not in (None, *range(rules.teams)):
            raise InvalidInput(f"{flag} must be a team from 0 to {rules.teams - 1}, not {team}")
    meld = [figure for figure in _figures(args.meld, rules) if figure is not None]
    if len(meld) != rules.teams:
        raise InvalidInput(f"--meld needs a figure for each of {rules.teams} teams")
    deal = {"bid": bid, "bidding_team": bidders, "meld": meld, "rules": rules, "strict": strict}

    play = {"last_trick_team": args.last_trick_team}
    for name in ("trick_points", "counters", "tricks_taken"):
        if typed := getattr(args, name):
            figures = play[name] = _figures(typed, rules)
            if len(figures) == 1 and rules.teams == 2:  # a lone figure is the bidders'
                figures.insert(1 - bidders, None)
    if args.moon or any(figure is not None for figure in play.values()):
        if args.unplayed or args.renege is not None:
            raise InvalidInput("with --renege or --unplayed, give only the bid and the meld")
        return pr.score_deal(**deal, **play, moon=args.moon)
    if args.renege is not None:
        return pr.score_renege(**deal, offending_team=args.renege)
    if outcome := args.unplayed or pr.unplayed_outcome(bid, meld[bidders], rules):
        return pr.score_unplayed_deal(**deal, outcome=pr.Outcome(outcome))
    raise InvalidInput("say how the deal went: give --trick-points, --unplayed or --renege")


def _figures(typed: list[str], rules: pr.RuleSet) -> list[int | None]:
    """Read the teams' figures, as in ``30 24`` or ``30,24``. In ``30 -`` or ``,24`` one is None."""
    words = re.split(r"\s*,\s*|\s+", " ".join(typed).strip())
    return [*map(_figure, words if len(words) == rules.teams else filter(None, words))]


def _figure(word: str) -> int | None:
    try:
        return None if word.lower() in ("", "-", "_", "?", "rest", "none") else int(word)
    except ValueError:
        raise InvalidInput(f"{word[:60]!r} is not a whole number") from None
