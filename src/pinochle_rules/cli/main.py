"""The ``pinochle-rules`` command: its list of commands, and how it fails."""

import argparse
import errno
import io
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import NoReturn, TextIO

from pinochle_rules import InvalidInput, PinochleError, __version__
from pinochle_rules.cli import analysis, judging, match, play, queries, replay, rulebook, scoring
from pinochle_rules.cli.command import printable

# Each has declare(commands). The help lists their commands in this order.
_MODULES = (play, queries, scoring, replay, rulebook, analysis, match, judging)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InvalidInput(f"{message} (see {self.prog} --help)")

    def print_help(self, file: object = None) -> None:
        print(self.format_help(), end="")  # argparse's own hides a failure to write


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        print(__version__)  # argparse's own action hides a failure to write
        parser.exit()


def _parser() -> argparse.ArgumentParser:
    parser: argparse.ArgumentParser = _Parser(
        prog="pinochle-rules", description="Play Pinochle, and ask its rules.", allow_abbrev=False
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the release and exit")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for module in _MODULES:
        module.declare(commands)
    return parser


class _ClosedInput:
    """Stands for standard input when there is none, so that only a command that reads it fails."""

    def __getattr__(self, name: str) -> NoReturn:
        raise OSError("standard input is closed")


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command. The status is 2 for bad input, and 1 if a program does not conform."""
    args = argparse.Namespace(terminal_encoding=sys.stdout and sys.stdout.encoding)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")  # for the suit signs
    try:
        return _run(argv, args)
    except (PinochleError, OSError) as error:
        if isinstance(error, BrokenPipeError) or getattr(error, "errno", None) == errno.EINVAL:
            return 1  # the reader has gone, as head does; Windows calls that EINVAL
        if sys.stderr:
            with suppress(OSError), _flushing(sys.stderr):
                print("pinochle-rules:", *map(printable, str(error).splitlines()), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


def _run(argv: Sequence[str] | None, args: argparse.Namespace) -> int:
    if not sys.stdout:
        raise OSError("standard output is closed")
    sys.stdin = sys.stdin or _ClosedInput()
    with _flushing(sys.stdout):
        _parser().parse_args(argv, args)
        status: int = args.run(args)
        return status


@contextmanager
def _flushing(stream: TextIO) -> Iterator[None]:
    """Flush on any way out. If that fails, close, to leave nothing for Python to retry at exit."""
    try:
        yield
    finally:
        try:
            stream.flush()
        except OSError:
            stream.close()
            raise
