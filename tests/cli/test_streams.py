"""Every command, when a standard stream is closed, full, or has lost its reader."""

import errno
import os
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from pinochle_rules.cli.main import main

pytestmark = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs sh and /dev/full")

WRITERS = ["--help", "--version", "legal --help", "rules big-mike", "referee"]


def run(line, unbuffered="", **streams):
    done = subprocess.run(
        ["sh", "-c", f'exec "$0" -m pinochle_rules {line}', sys.executable],
        input="{}\n",
        text=True,
        env=os.environ | {"PYTHONUNBUFFERED": unbuffered},
        **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams,
    )
    return done.returncode, done.stdout or "", done.stderr


@pytest.mark.parametrize("line", ["referee <&-", "replay - <&-"])
def test_closed_input(line):
    assert run(line) == (2, "", "pinochle-rules: standard input is closed\n")


def test_a_command_that_reads_nothing_needs_no_input():
    assert run("legal AS --trump S --rules big-mike <&- 2>&-") == (0, "A♠\n", "")


def test_closed_output():
    assert run("rules big-mike >&-") == (2, "", "pinochle-rules: standard output is closed\n")


@pytest.mark.parametrize(("line", "unbuffered"), [*((w, "") for w in WRITERS), ("--help", "1")])
def test_a_full_disk(line, unbuffered):
    error = "pinochle-rules: [Errno 28] No space left on device\n"
    assert run(f"{line} >/dev/full", unbuffered) == (2, "", error)


@pytest.mark.parametrize("line", ["--help", "rules big-mike", "referee"])
def test_a_reader_that_has_gone(line):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        assert run(line, stdout=pipe) == (1, "", "")


@pytest.mark.parametrize("call", ["write", "flush"])
def test_a_reader_that_has_gone_as_windows_reports_it(call, capsys, monkeypatch):
    error = OSError(errno.EINVAL, "Invalid argument")
    monkeypatch.setattr("sys.stdout", Mock(**{f"{call}.side_effect": error}))
    assert main(["rules", "big-mike"]) == 1
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize("redirect", ["2>&-", "2>/dev/full"])
def test_an_error_that_cannot_be_told_still_sets_the_status(redirect):
    assert run(f"rules nothing {redirect}") == (2, "", "")
