"""The commands that answer one question: meld, legal and rules."""

import json
from argparse import Namespace
from collections.abc import Mapping

import pinochle_rules as pr
from pinochle_rules import Hand, InvalidInput, Suit, to_data, two_handed
from pinochle_rules.cli.command import (
    ANY_RULES_HELP,
    PRESET_CHOICES,
    RULES_HELP,
    Commands,
    add_cards,
    add_command,
    answer,
    read_any_rules,
    read_rules,
)


def declare(commands: Commands) -> None:
    parser = add_command(commands, "meld", "Itemise a hand's meld.", meld)
    parser.add_argument("cards", nargs="+", metavar="CARDS", help="such as 'AS 10S KS' or '♠ATK'")
    parser.add_argument("--trump", help="a suit, or 'none'; by default, each suit in turn")
    parser.add_argument("--rules", required=True, help=RULES_HELP)

    parser = add_command(commands, "legal", "List the cards that a hand may play, and why.", legal)
    parser.add_argument("cards", nargs="+", metavar="CARDS", help="the hand")
    add_cards(parser, "--trick", "the cards so far, in order")
    parser.add_argument("--trump", required=True, help="the trump suit")
    parser.add_argument(
        "--first-trick", action="store_true", help="for rules under which the first lead is a trump"
    )
    parser.add_argument(
        "--stock-left", type=int, metavar="N", help="in two-handed play: 0 once the stock is gone"
    )
    parser.add_argument("--rules", required=True, help=ANY_RULES_HELP)

    summary = "Print a rule set as TOML, or the differences between two."
    parser = add_command(commands, "rules", summary, rules)
    parser.add_argument("names", nargs="*", metavar="RULES", help=ANY_RULES_HELP)
    parser.add_argument("--rules", action="append", default=[], help="the same as RULES")


def meld(args: Namespace) -> int:
    hand, rule_set = Hand.parse(" ".join(args.cards)), read_rules(args.rules)
    trumps: list[Suit | None] = [*Suit]
    if args.trump is not None:
        trumps = [None if args.trump.lower() == "none" else Suit.parse(args.trump)]
    counted = {trump: pr.score_meld(hand, trump, rule_set) for trump in trumps}
    text = "\n\n".join(
        f"{f'{trump.name.capitalize()} as trump' if trump else 'No trump'}\n{melds}"
        for trump, melds in counted.items()
    )
    data = [{"trump": to_data(trump), **to_data(melds)} for trump, melds in counted.items()]
    return answer(args, text, data)


def legal(args: Namespace) -> int:
    """Print the cards, and under them each duty that rules out others, with its clause."""
    hand, trick = Hand.parse(" ".join(args.cards)), pr.parse_cards(" ".join(args.trick))
    trump, rule_set = Suit.parse(args.trump), read_any_rules(args.rules)
    if isinstance(rule_set, pr.RuleSet):
        if args.stock_left is not None:
            raise InvalidInput("--stock-left has no meaning in a game with an auction")
        position = hand, trick, trump, rule_set
        cards = pr.legal_plays(*position, first_trick=args.first_trick)
        refusals = [pr.why_illegal_play(c, *position, first_trick=args.first_trick) for c in hand]
    else:
        if args.first_trick:
            raise InvalidInput("--first-trick has no meaning in the two-handed game")
        if args.stock_left is None:
            raise InvalidInput("--stock-left is needed in the two-handed game")
        cards = two_handed.legal_plays(hand, trick, trump, rule_set, stock_left=args.stock_left)
        refusals = [
            two_handed.why_illegal_play(c, hand, trick, trump, rule_set, stock_left=args.stock_left)
            for c in hand
        ]
    duties = dict.fromkeys(f"{refusal.message} ({refusal.rule})" for refusal in refusals if refusal)
    lines = [" ".join(card.label for card in cards), *duties]
    return answer(args, "\n".join(lines), to_data(cards))


def rules(args: Namespace) -> int:
    names = [*args.rules, *args.names]
    if len(names) not in (1, 2):
        raise InvalidInput(f"give one rule set to print, or two to compare: {PRESET_CHOICES}")
    chosen = [read_any_rules(name) for name in names]
    if len(chosen) == 1:
        return answer(args, pr.to_toml(chosen[0]).rstrip("\n"), to_data(chosen[0]))
    if type(chosen[0]) is not type(chosen[1]):
        raise InvalidInput("two-handed rules cannot be compared with those of an auction game")

    first, second = (_by_dotted_name(to_data(each)) for each in chosen)
    pairs = {key: [first.get(key), second.get(key)] for key in first | second if key != "name"}
    differences = {key: pair for key, pair in pairs.items() if pair[0] != pair[1]}
    rows = [["", *names], *([key, *map(_as_typed, pair)] for key, pair in differences.items())]
    widths = [max(len(row[column]) for row in rows) for column in range(2)]
    table = [f"{key:{widths[0]}}  {left:{widths[1]}}  {right}" for key, left, right in rows]
    return answer(args, "\n".join(table) if differences else "The rules are the same.", differences)


def _by_dotted_name(options: Mapping[str, object], prefix: str = "") -> dict[str, object]:
    """Flatten nested options, under names such as ``meld_table.run``."""
    flat: dict[str, object] = {}
    for key, value in options.items():
        name = prefix + key
        flat |= _by_dotted_name(value, f"{name}.") if isinstance(value, dict) else {name: value}
    return flat


def _as_typed(value: object) -> str:
    """Write a value as a rule file has it."""
    return json.dumps("none" if value is None else value)
