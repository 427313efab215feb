"""Putting the cases to somebody else's program, which may hang, die or print rubbish."""

import json
import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO, Literal

from attrs import frozen

from pinochle_rules import InvalidInput
from pinochle_rules.conformance.suite import Check, Json
from pinochle_rules.formats import parse_json
from pinochle_rules.protocol import read_lines

MOST_BREAKDOWNS_IN_A_ROW = 3

Status = Literal["passed", "failed", "unsupported", "not run"]


@frozen
class Report:
    """How a program did on one check."""

    check: Check
    status: Status
    actual: object = None  # a result, an error reply, or words for a breakdown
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


def _judge(check: Check, reply: Json) -> Report:
    if isinstance(result := reply.get("result"), dict):
        asked = {key: result[key] for key in check.expect if key in result}
        wrong = tuple(check.differences(result))
        return Report(check, "failed" if wrong else "passed", asked, wrong, (*check.hints(result),))
    declined = reply["error"].get("type") == "unsupported"
    return Report(check, "unsupported" if declined else "failed", {"error": reply["error"]})


class Breakdown(Exception):
    """The program gave no usable reply, and has been stopped."""


class Program:
    """A command that is started when first asked something, and again after each breakdown."""

    def __init__(self, command: Sequence[str], timeout: float) -> None:
        self.command, self.timeout = command, timeout
        self.process: subprocess.Popen[bytes] | None = None

    def ask(self, request: Json) -> Json:
        """Return the reply, which has the request's id and a result or an error object."""
        process = self.process = self.process or self._start()
        lines: SimpleQueue[bytes] = SimpleQueue()
        # A thread does the writing too, since that blocks if the program never reads.
        arguments = process.stdin, process.stdout, json.dumps(request).encode() + b"\n", lines
        Thread(target=_exchange, args=arguments, daemon=True).start()
        try:
            return _reply(self._next_line(process, lines), request["id"])
        except Breakdown:
            self.stop()  # its later replies could be out of step
            raise

    def _start(self) -> subprocess.Popen[bytes]:
        try:
            # Windows finds npm.cmd, and others of its kind, only by the full name.
            command = [shutil.which(self.command[0]) or self.command[0], *self.command[1:]]
            pipe = subprocess.PIPE
            return subprocess.Popen(command, stdin=pipe, stdout=pipe, start_new_session=True)
        except (OSError, ValueError) as error:
            raise InvalidInput(f"cannot start {self.command[0]!r}: {error}") from None

    def _next_line(self, process: subprocess.Popen[bytes], lines: SimpleQueue[bytes]) -> bytes:
        try:
            line = lines.get(timeout=self.timeout)
        except Empty:
            raise Breakdown(f"no reply in {self.timeout:g} s (is each line flushed?)") from None
        if line:
            return line
        with suppress(subprocess.TimeoutExpired):
            raise Breakdown(f"the program ended with status {process.wait(1)} before it replied")
        raise Breakdown("the program closed its output before it replied")

    def finish(self) -> None:
        """Close the program's input, and give it as long to end as it has for a reply."""
        if process := self.process:
            Thread(target=_hang_up, args=(process.stdin, process.stdout), daemon=True).start()
            with suppress(subprocess.TimeoutExpired):
                process.wait(self.timeout)

    def stop(self) -> None:
        """Kill the program, and anything that it started."""
        process, self.process = self.process, None
        if process is None:
            return
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(process.pid, signal.SIGKILL)
        process.kill()
        process.wait()
        # Closing a pipe waits for any read of it, and a stray grandchild could keep one going.
        closer = Thread(target=_close, args=(process.stdin, process.stdout), daemon=True)
        closer.start()
        closer.join(1)


def _exchange(
    stdin: IO[bytes], stdout: IO[bytes], request: bytes, lines: SimpleQueue[bytes]
) -> None:
    line = b""
    # A closed pipe is any OSError: EINVAL on Windows. What a dying program printed is still read.
    with suppress(OSError, ValueError):
        stdin.write(request)
        stdin.flush()
    with suppress(OSError, ValueError):
        line = next(read_lines(stdout), b"")
    lines.put(line)


def _hang_up(stdin: IO[bytes], stdout: IO[bytes]) -> None:
    _close(stdin)
    with suppress(OSError, ValueError):
        for _ in read_lines(stdout):  # a program cannot end while its last words fill the pipe
            pass


def _close(*pipes: IO[bytes]) -> None:
    for pipe in pipes:
        with suppress(OSError):
            pipe.close()


def _reply(line: bytes, request_id: str) -> Json:
    shown = repr(line.decode(errors="replace").strip()[:100])
    try:
        reply = parse_json(line, "the line")
    except InvalidInput as error:
        raise Breakdown(f"{shown}: {error}") from None
    if not (
        isinstance(reply, dict) and dict in (type(reply.get("result")), type(reply.get("error")))
    ):
        raise Breakdown(f"{shown}: a reply is an object that has a result or an error object")
    if reply.get("id") != request_id:
        raise Breakdown(f"{shown}: a reply must repeat the request's id")
    return reply
