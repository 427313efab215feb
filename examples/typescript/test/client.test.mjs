// The client's tests. tests/examples/test_client.py runs them, in a project that has installed the
// packed client, with the paths of the wheels and of Pyodide in the environment.
import assert from "node:assert/strict";
import process from "node:process";
import { after, before, describe, it } from "node:test";

import { pyodideReferee, RefereeError } from "pinochle-rules-client";
import { spawnReferee } from "pinochle-rules-client/node";

const { loadPyodide } = await import(process.env.PYODIDE);
const pyodide = await loadPyodide();
const START = {
  "a child process": () => spawnReferee(),
  Pyodide: () => pyodideReferee(pyodide, JSON.parse(process.env.WHEELS)),
};
/** By preset, the record of the game that the library's own bots play in Python. */
const RECORDS = JSON.parse(process.env.RECORDS);

const team = (referee, seat) => referee.call("team", { rules: "big-mike", seat });
const nested = (depth) => Array.from({ length: depth }).reduce((inner) => [inner], 0);
const refused = (message, type = "invalid_input") => (error) =>
  error instanceof RefereeError && error.type === type && message.test(error.message);

it("says that Pyodide lacks the wheels", async () => {
  await assert.rejects(pyodideReferee(pyodide), /needs the wheels of pinochle-rules and attrs/);
  await assert.rejects(pyodideReferee(pyodide, ["/none/attrs-1-py3-none-any.whl"]), /attrs-1-py3/);
});

for (const [transport, start] of Object.entries(START)) {
  describe(transport, () => {
    let referee;
    before(async () => (referee = await start()));
    after(() => referee.close());

    for (const [rules, record] of Object.entries(RECORDS)) {
      it(`plays a whole game of ${rules}`, async () => {
        const { game } = await referee.call("game.new", { rules });
        for (let turn = null, step; ; ) {
          if (turn !== null) {
            const { action } = await referee.call("game.bot", { game, seat: turn, seed: step });
            ({ turn, step } = await referee.call("game.act", { game, seat: turn, action, step }));
          } else if ((await referee.call("game.view", { game, seat: null })).view.result) {
            break;
          } else {
            ({ turn, step } = await referee.call("game.deal", { game, seed: "a seed" }));
          }
        }
        assert.deepEqual(await referee.call("game.save", { game }), { record });
      });
    }

    it("gives overlapping calls their own answers, whichever of them fail", async () => {
      const seats = Array.from({ length: 300 }, (_, i) => (i === 7 ? "x".repeat(2e6) : i % 5));
      const replies = await Promise.allSettled(seats.map((seat) => team(referee, seat)));
      assert.deepEqual(
        replies.map(({ value, reason }) => value?.team ?? reason.type),
        seats.map((seat) => (seat < 4 ? seat % 2 : "invalid_input")),
      );
    });

    it("passes on the referee's errors", async () => {
      await assert.rejects(referee.call("cheat", {}), refused(/not 'cheat'/, "unsupported"));
      await assert.rejects(team(referee, 9), refused(/seat must be at most 3/));
    });

    it("refuses what JSON cannot carry, and goes on", async () => {
      const cycle = [];
      cycle.push(cycle);
      await assert.rejects(team(referee, nested(15)), refused(/^seat must be/));
      await assert.rejects(team(referee, nested(16)), refused(/cannot be sent.* 16 levels/));
      await assert.rejects(team(referee, nested(100_000)), refused(/cannot be sent.* 16 levels/));
      await assert.rejects(team(referee, cycle), refused(/circular/));
      await assert.rejects(team(referee, NaN), refused(/seat is NaN/));
      await assert.rejects(team(referee, 1n), refused(/BigInt/));
      assert.deepEqual(await team(referee, 3), { team: 1 });
    });

    it("refuses deep nesting inside a text, and goes on", async () => {
      const deep = "[".repeat(40_000);
      await assert.rejects(referee.call("game.load", { record: deep }), refused(/16 levels/));
      const text = `Rules: big-mike\nRule: bid_steps = ${deep}`;
      await assert.rejects(referee.call("game.from_text", { text }), refused(/16 levels/));
      assert.deepEqual(await team(referee, 3), { team: 1 });
    });

    it("copies a name as it is", async () => {
      const names = ["Zoë\u2028🂡\n\ud800", "Bo"];
      const value = { winner: 0, reason: "winning_score", seat: null };
      const { text } = await referee.call("describe", { rules: "two-handed", value, names });
      assert.ok(text.startsWith(names[0]), text);
    });

    it("answers waiting calls before it closes, and no later ones", async () => {
      const other = await start();
      const waiting = team(other, 1);
      await Promise.all([other.close(), other.close()]);
      assert.deepEqual(await waiting, { team: 1 });
      await assert.rejects(team(other, 1), /the referee is closed/);
    });
  });
}

it("refuses a command that is not a list of words", () => {
  for (const command of ["pinochle-rules referee", [], [""], ["pinochle-rules", 1], null, {}]) {
    assert.throws(() => spawnReferee(command), /the command must be a list of words/);
  }
});

describe("a child that breaks down", () => {
  const onInput = (code) => [process.execPath, "-e", `process.stdin.once("data", () => ${code})`];
  for (const [command, message] of [
    [["no-such-referee"], /could not start.*ENOENT.*Is pinochle-rules installed/],
    [onInput("process.exit(3)"), /ended with status 3/],
    [onInput("process.kill(process.pid, 'SIGKILL')"), /was ended by SIGKILL/],
    [onInput("console.log('Welcome!')"), /answers no request: "Welcome!"/],
  ]) {
    it(`rejects waiting and later calls with ${message}`, async () => {
      const referee = spawnReferee(command);
      const waiting = [0, 1, "x".repeat(1e6)].map((seat) => team(referee, seat));
      await Promise.all(waiting.map((call) => assert.rejects(call, message)));
      await assert.rejects(team(referee, 0), message);
      await referee.close();
    });
  }
});
