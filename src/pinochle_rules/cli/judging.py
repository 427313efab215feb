"""The commands that speak the line protocol: referee and conform."""

import json
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Iterable

from attrs import evolve

from pinochle_rules import InvalidInput
from pinochle_rules.cli.command import ANY_RULES_HELP, Commands, add_command, read_any_rules
from pinochle_rules.conformance.runner import MOST_BREAKDOWNS_IN_A_ROW, Report, run
from pinochle_rules.conformance.seeded.cases import seeded_checks
from pinochle_rules.conformance.suite import HOUSE, SETS, Check, Json, all_checks
from pinochle_rules.protocol import serve

LONGEST_TIMEOUT = 3600

_FROM_THE_LIBRARY = (
    "These are seeded cases whose answers come from the library: a pass shows agreement with it."
)


def declare(commands: Commands) -> None:
    summary = "Answer one JSON request on each line of standard input."
    add_command(commands, "referee", summary, referee, json=False)

    parser = add_command(commands, "conform", "Put the conformance cases to a program.", conform)
    parser.add_argument("command", nargs="+", metavar="COMMAND", help="the program, after --")
    parser.add_argument(
        "--timeout", type=float, default=10, help="seconds for each reply (default 10)"
    )
    parser.add_argument(
        "--rules",
        help=f"test under these rules, on seeded cases that the library answers: {ANY_RULES_HELP}",
    )
    for option, what in {
        "preset": "a preset as it is, or 'house' for changed ones",
        "players": "tables of this many players",
        "chapter": "a chapter, such as meld",
        "clause": "a clause, such as play.overtrump",
        "op": "an operation, such as legal_plays",
        "set": f"a set ({', '.join(SETS)})",
        "case": "one case, by its id",
    }.items():
        parser.add_argument(
            f"--{option}", action="append", default=[], help=f"only {what}; may be repeated"
        )


def referee(args: Namespace) -> int:
    serve(sys.stdin.buffer, sys.stdout)
    return 0


def conform(args: Namespace) -> int:
    if not 0 < args.timeout <= LONGEST_TIMEOUT:
        raise InvalidInput(f"--timeout must be over 0 and at most {LONGEST_TIMEOUT} seconds")
    seeded = args.rules is not None
    chosen = _select(seeded_checks(read_any_rules(args.rules)) if seeded else all_checks(), args)
    tally: Counter[str] = Counter(passed=0, failed=0)
    failures, conforms = [], True
    for report in run(chosen, args.command, args.timeout):
        tally[report.status] += 1
        conforms &= report.conforms
        if report.status == "failed":
            failures.append(_details(report))
            if not args.json:
                print(_paragraph(failures[-1], seeded), flush=True)

    if args.json:
        source = {"answers_from": "library", "note": _FROM_THE_LIBRARY} if seeded else {}
        print(json.dumps({"counts": tally, "failures": failures, **source}))
    else:
        if seeded:
            print(_FROM_THE_LIBRARY)
        if tally["not run"]:
            print(f"Gave up after {MOST_BREAKDOWNS_IN_A_ROW} breakdowns in a row.")
        if conforms and tally["unsupported"]:
            print("The unsupported cases are optional. To require a set, name it with --set.")
        print(", ".join(f"{count} {status}" for status, count in tally.items()))
    return int(not conforms)


def _labels(check: Check) -> dict[str, tuple[str, ...]]:
    """Return what each selecting option can know a check by."""
    return {
        "preset": (HOUSE if check.house else check.preset,),
        "players": (str(check.players),),
        "chapter": (check.chapter,),
        "clause": check.clauses,
        "op": (check.request["op"],),
        "set": (check.set,),
        "case": (check.case_id, check.id),
    }


def _select(cases: Iterable[Check], args: Namespace) -> list[Check]:
    labelled = [(check, _labels(check)) for check in cases]
    chosen = labelled
    for option in labelled[0][1]:
        wanted = {value.lower() for value in getattr(args, option)}
        known = dict.fromkeys(label for _, labels in labelled for label in labels[option])
        if unknown := sorted(wanted.difference(known)):
            offer = f"one of {', '.join(known)}"
            if option == "case":
                offer = "a case's id, alone or with @ and one of its presets"
            raise InvalidInput(f"--{option} must be {offer}, not {unknown[0][:60]!r}")
        if wanted:
            chosen = [(check, labels) for check, labels in chosen if wanted & {*labels[option]}]
    if not chosen:
        raise InvalidInput("no case fits all of those options at once")
    # An optional case is required if it was asked for: by its set, or by leaving nothing else.
    named, alone = {name.lower() for name in args.set}, all(check.optional for check, _ in chosen)
    return [evolve(c, optional=False) if alone or c.set in named else c for c, _ in chosen]


def _details(report: Report) -> Json:
    check = report.check
    return {
        "id": check.id,
        "about": check.about,
        "clauses": check.clauses,
        "input": check.request,
        "expected": check.expect,
        "actual": report.actual,
        "wrong_keys": report.wrong_keys,
        "hints": report.hints,
    }


def _paragraph(failure: Json, seeded: bool) -> str:
    if seeded:  # every case has the same rules, which can run to a screenful
        request = {key: value for key, value in failure["input"].items() if key != "rules"}
        failure = failure | {"input": request}
    heading = f"FAIL {failure['id']} [{', '.join(failure['clauses'])}] {failure['about']}"
    lines = [heading]
    for key in ("input", "expected", "actual"):
        value = failure[key]
        lines.append(f"  {key + ':':9} {value if isinstance(value, str) else json.dumps(value)}")
    if len(failure["expected"]) > 1 and failure["wrong_keys"]:
        lines.append(f"  wrong:    {', '.join(failure['wrong_keys'])}")
    lines += [f"  hint:     {hint}" for hint in failure["hints"]]
    return "\n".join(lines)
