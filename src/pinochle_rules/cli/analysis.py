"""The commands that give exact answers: odds and solve. They import the analysis only to run."""

from argparse import Namespace
from collections.abc import Mapping
from fractions import Fraction
from typing import Literal

from pinochle_rules import Hand, InvalidInput, RuleSet, Suit, parse_cards, to_data
from pinochle_rules.cli.command import (
    ANY_RULES_HELP,
    RULES_HELP,
    Commands,
    add_cards,
    add_command,
    answer,
    read_any_rules,
    read_rules,
)

_MATCHES = {"all": "", "any": "Any of ", "exactly": "Exactly "}


def declare(commands: Commands) -> None:
    summary = "Print the exact odds of each meld total, or of drawing given cards."
    parser = add_command(commands, "odds", summary, odds)
    question = parser.add_mutually_exclusive_group()
    question.add_argument("--trump", help="a suit, 'none', or by default the hand's 'best' suit")
    question.add_argument(
        "--holding", nargs="+", action="extend", metavar="CARD", help="the cards to be drawn"
    )
    parser.add_argument(
        "--match",
        type=str.lower,
        choices=_MATCHES,
        help="for --holding: all the cards (the default), any one, or exactly those copies",
    )
    parser.add_argument(
        "--draws", type=int, metavar="N", help="the cards drawn for --holding; by default, a hand"
    )
    add_cards(parser, "--seen", "cards that cannot be drawn, such as your own")
    parser.add_argument("--rules", required=True, help=RULES_HELP)

    summary = "Find what each card is worth in an ending or a playoff, with every hand open."
    parser = add_command(commands, "solve", summary, solve)
    parser.add_argument(
        "hands",
        nargs="+",
        metavar="HANDS",
        help="the cards still held, from seat 0 on: each hand in quotes, or with / between hands",
    )
    add_cards(parser, "--trick", "the cards so far, in order")
    parser.add_argument(
        "--leader", type=int, default=0, metavar="SEAT", help="who leads this trick, if not seat 0"
    )
    parser.add_argument("--trump", required=True, help="the trump suit")
    parser.add_argument("--rules", required=True, help=ANY_RULES_HELP)


def odds(args: Namespace) -> int:
    rules, seen = read_rules(args.rules), Hand.parse(" ".join(args.seen))
    if args.holding:
        return _holding_odds(args, rules, seen)
    for flag in ("draws", "match"):
        if getattr(args, flag) is not None:
            raise InvalidInput(f"--{flag} goes with --holding: meld odds are for a whole hand")
    return _meld_odds(args, rules, seen)


def _holding_odds(args: Namespace, rules: RuleSet, seen: Hand) -> int:
    from pinochle_rules import analysis

    cards = Hand.parse(" ".join(args.holding))
    draws = rules.hand_size if args.draws is None else args.draws
    match: Literal["all", "any", "exactly"] = args.match or "all"
    chance = analysis.holding_odds(cards, rules, seen=seen, draws=draws, match=match)
    labels, noun = " ".join(card.label for card in cards), "card" if draws == 1 else "cards"
    text = f"{_MATCHES[match]}{labels} in {draws} {noun}: {_percent(chance)}"
    if 0 < chance <= Fraction(1, 2):
        text += f", or 1 in {float(1 / chance):,.1f}"
    asked = {"cards": to_data(cards), "draws": draws} | ({"match": match} if args.match else {})
    return answer(args, text, asked | _chance_data(chance))


def _meld_odds(args: Namespace, rules: RuleSet, seen: Hand) -> int:
    from pinochle_rules import analysis

    trump: Suit | Literal["best"] | None
    if args.trump is None or args.trump.lower() == "best":
        trump, title = "best", "Its best suit as trump"
    elif args.trump.lower() == "none":
        trump, title = None, "No trump"
    else:
        trump = Suit.parse(args.trump)
        title = f"{trump.name.capitalize()} as trump"
    chances = analysis.meld_odds(rules, trump, seen=seen)
    mean = float(sum(total * chance for total, chance in chances.items()))
    text = f"A hand of {rules.hand_size} cards. {title}. Mean meld {mean:.2f}.\n{_table(chances)}"
    totals = [{"meld": total, **_chance_data(chance)} for total, chance in chances.items()]
    return answer(args, text, {"trump": trump and str(trump), "mean": mean, "totals": totals})


def _table(chances: Mapping[int, Fraction]) -> str:
    width, or_more = max(len("Meld"), len(str(max(chances)))), Fraction(1)
    lines = [f"{'Meld':>{width}}  {'Exactly':>10}  {'At least':>10}"]
    for total, chance in chances.items():
        lines.append(f"{total:{width}}  {_percent(chance):>10}  {_percent(or_more):>10}")
        or_more -= chance
    return "\n".join(lines)


def _percent(chance: Fraction) -> str:
    """Write a chance to four figures, so that even the rarest is not 0."""
    return f"{float(100 * chance):#.4g}%" if 0 < chance < 1 else f"{100 * chance}%"


def _chance_data(chance: Fraction) -> dict[str, object]:
    """The fraction is text, since its parts outgrow the numbers that JSON holds exactly."""
    return {"chance": float(chance), "fraction": f"{chance.numerator}/{chance.denominator}"}


def solve(args: Namespace) -> int:
    from pinochle_rules import analysis

    rules, typed = read_any_rules(args.rules), " ".join(args.hands)
    hands = [Hand.parse(each) for each in (typed.split("/") if "/" in typed else args.hands)]
    if len(hands) != rules.players:
        raise InvalidInput(
            f"give {rules.players} hands, not {len(hands)}: put each in quotes, or / between them"
        )
    trick = parse_cards(" ".join(args.trick))
    values = analysis.solve(hands, trick, args.leader, Suit.parse(args.trump), rules)
    if not values:
        raise InvalidInput("the hands are empty, so there is no card to play")
    seat = (args.leader + len(trick)) % rules.players
    team, ranked = seat % rules.teams, sorted(values, key=lambda card: -values[card])
    lines = [f"Seat {seat} to play. Team {team}'s trick points from here:"]
    lines += [f"{card.label:>3}  {values[card]}" for card in ranked]
    cards = [{"card": to_data(card), "points": values[card]} for card in ranked]
    return answer(args, "\n".join(lines), {"seat": seat, "team": team, "cards": cards})
