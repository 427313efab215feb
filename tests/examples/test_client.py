"""The TypeScript client, as a user gets it: packed, and installed away from the clone."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZipFile

import pytest

import pinochle_rules as pr
from pinochle_rules import bots

ROOT = Path(__file__).parents[2]
CLIENT = ROOT / "examples" / "typescript"
PERSON = """
import { host, referee } from "./chat_bot.mjs";
const [rules, ...names] = process.argv.slice(2), slips = ["eh?", "bid 1"];
let last;
function receive() {
  const [, held, asked] = last.match(/^You hold (.*?)\\. (.*)/);
  if (slips.length) return slips.shift();
  if (asked.startsWith("Bury")) return held.split(" ").slice(0, 3).join(" ");
  return asked.split(/,| or | for /)[0].split("(").at(-1).replace(")", "");
}
const send = (seat, words) => console.log(seat, (last = words));
await host({ extends: rules, max_deals: 2 }, names, [1], send, receive);
await referee.close();
"""


@pytest.fixture(scope="module")
def client(program):
    program("node")
    if not (CLIENT / "node_modules").exists():
        give_up = pytest.fail if os.environ.get("PINOCHLE_NO_SKIPS") else pytest.skip
        give_up("this test needs `npm ci --prefix examples/typescript`")
    return CLIENT


def run(*command, cwd, **variables):
    path = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
    env = os.environ | {"PATH": path} | variables
    done = subprocess.run(
        command, cwd=cwd, env=env, capture_output=True, encoding="utf-8", timeout=300
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def project(client, program, tmp_path_factory):
    """A user's project, with the client installed from its tarball. Packing builds it afresh."""
    folder, npm = tmp_path_factory.mktemp("project"), program("npm")
    run(npm, "pack", "--pack-destination", folder, cwd=client)
    (folder / "package.json").write_text('{"type": "module"}')
    run(npm, "install", "--offline", "--no-audit", *folder.glob("*.tgz"), cwd=folder)
    return folder


def wheels(program, folder):
    """Build our wheel, and put the installed attrs back into one."""
    run(program("uv"), "build", "--wheel", "--out-dir", folder, cwd=ROOT)
    attrs = distribution("attrs")
    with ZipFile(folder / f"attrs-{attrs.version}-py3-none-any.whl", "w") as wheel:
        for file in attrs.files:
            if file.suffix != ".pyc":
                wheel.write(file.locate(), str(file))
    return [*map(str, folder.glob("*.whl"))]


def played_by_bots(preset):
    game = pr.new_game(pr.ALL_PRESETS[preset])
    while game.result is None:
        if game.turn is None:
            game = pr.deal(game, seed="a seed")
        else:
            action = bots.choose_action(pr.view_for(game, game.turn), game.step)
            game = pr.apply(game, game.turn, action)
    return pr.dumps(game)


def test_each_transport_plays_whole_games_and_survives_bad_calls(project, program, tmp_path):
    shutil.copy(CLIENT / "test" / "client.test.mjs", project)
    report = run(
        *("node", "--test-reporter=tap", "client.test.mjs"),
        cwd=project,
        PYODIDE=(CLIENT / "node_modules" / "pyodide" / "pyodide.mjs").as_uri(),
        WHEELS=json.dumps(wheels(program, tmp_path)),
        RECORDS=json.dumps({name: played_by_bots(name) for name in ("single-deck", "two-handed")}),
    )
    assert len(re.findall(r"\bok \d+ - plays a whole game", report)) == 4


def test_the_packed_types_hold_without_those_of_node(project):
    (project / "user.ts").write_text(
        'import { spawnReferee } from "pinochle-rules-client/node";\n'
        'const { team } = await spawnReferee().call("team", { rules: "big-mike", seat: 1 });\n'
        "// @ts-expect-error it is a number\n"
        "team.toUpperCase();\n"
    )
    tsc = CLIENT / "node_modules" / "typescript" / "bin" / "tsc"
    options = ["--strict", "--noEmit", "--module", "nodenext", "--lib", "es2022"]
    assert run("node", tsc, *options, "user.ts", cwd=project) == ""


@pytest.mark.parametrize("preset", ["big-mike", "three-handed", "two-handed"])
def test_a_person_plays_the_chat_bot_from_its_prompts_alone(project, preset):
    shutil.copy(CLIENT / "chat_bot.mjs", project)
    (project / "person.mjs").write_text(PERSON)
    names = ["Ann", "Bo", "Cy", "Di"][: pr.ALL_PRESETS[preset].players]
    said = run("node", "person.mjs", preset, *names, cwd=project)
    lines = said.splitlines()
    assert lines[0].startswith("1 Ann deals. Your hand is ")
    assert " game" in lines[-1]
    assert "you could type" in said
    assert not re.search(r"Bo\b|(?i:seat|team) \d", said)


def test_the_chat_bot_fits_in_25_lines():
    assert len((CLIENT / "chat_bot.mjs").read_text(encoding="utf-8").splitlines()) <= 25


def test_the_client_has_the_librarys_version_and_no_dependency():
    package = json.loads((CLIENT / "package.json").read_text())
    assert package["version"] == pr.__version__
    assert [key for key in package if key.lower().endswith("dependencies")] == ["devDependencies"]


@pytest.mark.usefixtures("project")
@pytest.mark.parametrize("preset", ["single-deck", "three-handed"])
def test_node_plays_a_whole_game_across_two_referees(preset):
    *lines, last = run("node", "examples/whole_game.mjs", preset, "a seed", cwd=ROOT).splitlines()
    assert lines.count("Saved at step 10, and resumed in a new referee.") == 1
    scores = [int(score) for score in lines[-1].partition("Scores: ")[2].split(", ")]
    assert last == f"Team {scores.index(max(scores))} wins the game."


@pytest.mark.usefixtures("project")
def test_where_the_command_is_not_installed_uv_runs_it(program, tmp_path):
    (tmp_path / "uv").symlink_to(program("uv"))
    # uv is to use the environment that the tests are running in, and leave it as it is.
    env = {"PATH": str(tmp_path), "UV_PROJECT_ENVIRONMENT": sys.prefix, "UV_NO_SYNC": "1"}
    node = run("node", "-p", "process.execPath", cwd=ROOT).strip()
    example = ROOT / "examples" / "whole_game.mjs"
    assert run(node, example, "single-deck", "a seed", cwd=tmp_path, **env).endswith("the game.\n")
