"""Putting the cases to a program."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Literal

from attrs import frozen

from pinochle_rules.conformance.program import Breakdown, Program
from pinochle_rules.conformance.suite import Check

MOST_BREAKDOWNS_IN_A_ROW = 3

Status = Literal["passed", "failed", "unsupported", "not run"]


@frozen
class Report:
    check: Check
    status: Status
    actual: Any = None  # a result, an error reply, or words for a breakdown
    wrong_keys: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()

    @property
    def conforms(self) -> bool:
        return self.status == "passed" or (self.status == "unsupported" and self.check.optional)


def run(checks: Iterable[Check], command: Sequence[str], timeout: float) -> Iterator[Report]:
    """Yield a report on each check. A program that keeps breaking down is asked no more."""
    program, breakdowns = Program(command, timeout), 0
    try:
        for check in checks:
            if breakdowns == MOST_BREAKDOWNS_IN_A_ROW:
                yield Report(check, "not run")
                continue
            try:
                report, breakdowns = _judge(check, program.ask(check.request)), 0
            except Breakdown as breakdown:
                report, breakdowns = Report(check, "failed", str(breakdown)), breakdowns + 1
            yield report
        program.finish()
    finally:
        program.stop()


def _judge(check: Check, reply: dict[str, Any]) -> Report:
    if isinstance(result := reply.get("result"), dict):
        asked = {key: result[key] for key in check.expect if key in result}
        wrong = tuple(check.differences(result))
        return Report(check, "failed" if wrong else "passed", asked, wrong, (*check.hints(result),))
    declined = reply["error"].get("type") == "unsupported"
    return Report(check, "unsupported" if declined else "failed", {"error": reply["error"]})
