import errno
import json
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

import pinochle_rules as pr
from pinochle_rules.cli.main import main
from pinochle_rules.conformance.suite import all_checks
from pinochle_rules.protocol.referee import LONGEST_LINE
from protocol.client import rules_sent

REFEREE = [sys.executable, "-m", "pinochle_rules", "referee"]
COUNTER = Path(__file__).parents[2] / "examples" / "meld_counter.mjs"
ALWAYS = """
import json, sys
for line in sys.stdin:
    print(json.dumps({"id": json.loads(line)["id"], "result": json.loads(sys.argv[1])}), flush=True)
"""


@pytest.fixture
def conform(capsys):
    def conform(options, command):
        status = main(["conform", "--json", *options.split(), "--", *map(str, command)])
        report = json.loads(capsys.readouterr().out)
        return status, report["counts"], report["failures"]

    return conform


def test_our_referee_passes_in_full(conform):
    assert conform("", REFEREE) == (0, {"passed": len(list(all_checks())), "failed": 0}, [])


def test_selection(conform):
    wanted = [
        c for c in all_checks() if (c.preset, c.house, c.chapter) == ("big-mike", False, "end")
    ]
    assert conform("--preset Big-Mike --chapter end", REFEREE)[1]["passed"] == len(wanted) > 0


def test_a_four_handed_program_can_ask_for_just_that(conform):
    four = conform("--players 4 --op team", [sys.executable, "-c", ALWAYS, '{"team": -1}'])[2]
    other = conform("--players 3 --op team", [sys.executable, "-c", ALWAYS, '{"team": -1}'])[2]
    assert {rules_sent(failure["input"]["rules"]).players for failure in four} == {4}
    assert {rules_sent(failure["input"]["rules"]).players for failure in other} == {3}


AUCTION_ONLY = """
import json, sys
from pinochle_rules.protocol import Referee
for line in sys.stdin.buffer:
    own = {"id": json.loads(line)["id"], **json.loads(sys.argv[1])}
    print(json.dumps(own) if b"two-handed" in line else Referee().answer_line(line), flush=True)
"""


@pytest.mark.parametrize(
    ("options", "reply", "status"),
    [
        ("--chapter end", {"error": {"type": "unsupported"}}, 0),
        ("--chapter end", {"error": {"type": "invalid_input"}}, 1),
        ("--chapter end", {"error": {}}, 1),
        ("--chapter end", {"result": {"over": "wrong"}}, 1),
        ("--chapter end --set core --set two-handed", {"error": {"type": "unsupported"}}, 1),
        ("--chapter end --players 2", {"error": {"type": "unsupported"}}, 1),
    ],
)
def test_only_unsupported_excuses_an_optional_set_and_not_if_it_was_asked_for(
    conform, options, reply, status
):
    found, counts, _ = conform(options, [sys.executable, "-c", AUCTION_ONLY, json.dumps(reply)])
    assert (found, counts["failed"] + counts.get("unsupported", 0) > 20) == (status, True)


def test_a_program_is_tested_under_its_own_rules(program, tmp_path, capsys):
    rules = tmp_path / "club.toml"
    rules.write_text('extends = "big-mike"\n[meld_table]\nrun = [16, 150, 225, 300]')

    def conform(run, *options):
        counter = tmp_path / "counter.mjs"
        source = COUNTER.read_text().replace("run: [15,", f"run: [{run},")
        counter.write_text(source.replace(".includes(request.rules)", ""))
        selection = ["--rules", str(rules), "--op", "meld", *options]
        status = main(["conform", *selection, "--", program("node"), str(counter)])
        return status, capsys.readouterr().out

    status, text = conform(16)
    assert status == 0
    assert "answers come from the library" in text

    status, text = conform(15, "--json", "--clause", "meld.run", "--chapter", "meld")
    report = json.loads(text)
    assert (status, report["answers_from"]) == (1, "library")
    assert {f["expected"]["total"] - f["actual"]["total"] for f in report["failures"]} == {1}
    assert report["failures"][0]["input"]["rules"]["meld_table"]["run"][0] == 16


def test_a_list_for_a_string_is_pointed_out(capsys):
    reply = json.dumps({"cards": [*map(str, pr.SINGLE_DECK.deck)]})
    assert main(["conform", "--case", "deal-002", "--", sys.executable, "-c", ALWAYS, reply]) == 1
    assert 'hint:     "cards" has the right cards in the wrong shape' in capsys.readouterr().out


def test_the_javascript_counter_passes_and_a_wrong_one_is_caught(
    conform, program, tmp_path, capsys
):
    node, options = program("node"), "--preset big-mike --op meld"
    status, counts, _ = conform(options, [node, COUNTER])
    assert (status, counts["failed"]) == (0, 0)
    assert conform("--chapter end", [node, COUNTER])[1]["unsupported"] > 0

    wrong = tmp_path / "wrong.mjs"  # it counts a run's marriage twice
    wrong.write_text(COUNTER.read_text().replace(" - runs", ""))
    status, _, failures = conform(options, [node, wrong])
    run = next(f for f in failures if f["expected"]["total"] == 15)
    assert (status, run["clauses"][0], run["actual"]["total"]) == (1, "meld.run", 19)

    assert main(["conform", "--case", run["id"], "--", node, str(wrong)]) == 1
    heading, *details, summary = capsys.readouterr().out.splitlines()
    assert heading.startswith(f"FAIL {run['id']} [meld.run")
    assert [line.split()[0] for line in details[:3]] == ["input:", "expected:", "actual:"]
    assert run["wrong_keys"] == ["total"]
    assert summary == "0 passed, 1 failed"


@pytest.mark.parametrize(
    ("code", "timeout", "cause"),
    [
        ("import time; time.sleep(600)", 0.2, "no reply in 0.2 s"),
        ("raise SystemExit(3)", 30, "ended with status 3"),
        ("input(); print('hello')", 30, "'hello': not valid JSON"),
        ("input(); print('[1]')", 30, "a reply is an object"),
        ("""input(); print('{"result": {}}')""", 30, "repeat the request's id"),
        ("import os\nwhile True: os.write(1, b'x' * 65536)", 30, "larger than the limit"),
    ],
)
def test_a_broken_program_is_reported_and_then_left(conform, code, timeout, cause):
    status, counts, failures = conform(f"--timeout {timeout}", [sys.executable, "-c", code])
    assert (status, counts["failed"], counts["passed"]) == (1, 3, 0)
    assert counts["not run"] > 0
    assert all(cause in failure["actual"] for failure in failures)


def test_a_program_that_dies_now_and_then_is_started_again(conform):
    code = """
import json, sys
from pinochle_rules.protocol import Referee
for line in sys.stdin.buffer:
    assert b"single-deck" not in line or sys.exit(1)
    print(Referee().answer_line(line), end='\\n\\n', flush=True)
"""
    _, counts, failures = conform("--op team --set core", [sys.executable, "-c", code])
    assert {failure["input"]["rules"] for failure in failures} == {"single-deck"}
    assert counts == {"passed": 3 * len(failures), "failed": len(failures)}


ANSWERS = """
import json, sys, time
from pathlib import Path
for line in sys.stdin:
    reply = json.dumps({"id": json.loads(line)["id"], "result": {"total": 15, "wins_game": False}})
    sys.stdout.buffer.write(reply.rjust(int(sys.argv[1])).encode() + b"\\r\\n")
    sys.stdout.flush()
"""
ONE_CASE = "--case meld-001@big-mike"


def test_a_program_gets_time_to_clean_up_once_its_input_ends(conform, tmp_path):
    code = ANSWERS + "print('bye' * 100_000); time.sleep(0.2); Path(sys.argv[2]).write_text('done')"
    assert conform(ONE_CASE, [sys.executable, "-c", code, 0, tmp_path / "log"])[0] == 0
    assert (tmp_path / "log").read_text() == "done"


def test_a_program_that_will_not_end_still_passes(conform):
    command = [sys.executable, "-I", "-S", "-c", ANSWERS + "time.sleep(600)", 0]
    assert conform(f"{ONE_CASE} --timeout 2", command)[0] == 0


def test_a_reply_may_be_as_long_as_the_limit_and_no_longer(conform):
    assert conform(ONE_CASE, [sys.executable, "-c", ANSWERS, LONGEST_LINE])[0] == 0
    for length in (LONGEST_LINE + 1, LONGEST_LINE + 500):
        _, _, (failure,) = conform(ONE_CASE, [sys.executable, "-c", ANSWERS, length])
        assert "larger than the limit" in failure["actual"]


def test_the_command_is_looked_up_as_a_shell_would(conform, monkeypatch):
    monkeypatch.setattr("shutil.which", {"npm": sys.executable}.get)
    assert conform(ONE_CASE, ["npm", "-c", ANSWERS, 0])[0] == 0


def test_a_closed_pipe_is_a_breakdown_as_windows_reports_it_too(conform, monkeypatch):
    class Closed(subprocess.Popen):
        def __init__(self, *arguments, **options):
            super().__init__(*arguments, **options)
            self.stdin.close()
            error = OSError(errno.EINVAL, "Invalid argument")
            self.stdin = Mock(**{f"{call}.side_effect": error for call in ("write", "close")})

    monkeypatch.setattr("subprocess.Popen", Closed)
    _, _, (failure,) = conform(ONE_CASE, [sys.executable, "-c", "raise SystemExit(3)"])
    assert "ended with status 3" in failure["actual"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("-- ./no-such-program", "cannot start"),
        ("--chapter mold -- x", "--chapter must be"),
        ("--chapter end --op meld -- x", "no case fits"),
        ("--players 9 -- x", "--players must be"),
        ("--rules no-such.toml -- x", "neither a preset nor a file"),
        ("--timeout nan -- x", "--timeout must be"),
    ],
)
def test_bad_options(arguments, cause, capsys):
    assert main(["conform", *arguments.split()]) == 2
    assert cause in capsys.readouterr().err
