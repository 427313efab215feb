// Time each transport by the clock: node scripts/measure.mjs WHEEL...
// Give it the wheels of pinochle-rules and attrs, and have the pinochle-rules command on PATH.
import { performance } from "node:perf_hooks";
import process from "node:process";
import { pyodideReferee, spawnReferee } from "pinochle-rules-client/node";
import { loadPyodide } from "pyodide";

const STARTS = 5;
const TRANSPORTS = {
  "child process": () => spawnReferee(),
  Pyodide: async () => pyodideReferee(await loadPyodide(), process.argv.slice(2)),
};

/** Return the milliseconds that each start took, to its first reply, and each call in a game. */
async function measure(start) {
  const times = {};
  async function timed(name, work) {
    const began = performance.now();
    const result = await work();
    (times[name] ??= []).push(performance.now() - began);
    return result;
  }

  for (let seed = 0; seed < STARTS; seed++) {
    const [referee, { game }] = await timed("start", async () => {
      const started = await start();
      return [started, await started.call("game.new", { rules: "single-deck" })];
    });
    const ask = (op, args) => timed(op, () => referee.call(op, { game, ...args }));
    for (;;) {
      const { turn: seat, result } = (await ask("game.view", { seat: 0 })).view;
      if (result) break;
      if (seat === null) await ask("game.deal", { seed });
      else await ask("game.act", { seat, ...(await ask("game.bot", { seat, seed })) });
    }
    await referee.close();
  }
  return times;
}

const median = (values) => Number(values.sort((a, b) => a - b)[values.length >> 1].toPrecision(3));
const table = {};
for (const [transport, start] of Object.entries(TRANSPORTS)) {
  const times = Object.entries(await measure(start));
  table[transport] = Object.fromEntries(times.map(([name, each]) => [name, median(each)]));
}
console.log("Medians, in milliseconds");
console.table(table);
