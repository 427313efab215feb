// A whole game on the referee. Seat 0 plays from its view, and bots fill the rest.
// Part-way it saves the game, ends the referee, and resumes in a new one.
//   (cd examples/typescript && npm ci && npm run build)
//   node examples/whole_game.mjs [PRESET] [SEED]
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

import { spawnReferee } from "./typescript/dist/node.js"; // "pinochle-rules-client/node"

const [rules = "big-mike", seed] = process.argv.slice(2); // with no seed, the shuffle is secret
const ME = 0;
const RESTART_AT_STEP = 10;

// Where the command is not installed, uv runs it from this clone.
const clone = fileURLToPath(new URL("..", import.meta.url));
const uv = ["uv", "run", "--quiet", "--no-dev", "--project", clone];
const installed = !spawnSync("pinochle-rules", ["--version"]).error;
const command = [...(installed ? [] : uv), "pinochle-rules", "referee"];

// This stands in for a person at a browser. It sees the view and nothing else, and knows no rule.
function choose({ hand, legal_actions, must_give, must_bury, trump }) {
  const spare = [...hand].sort((a, b) => a.endsWith(trump) - b.endsWith(trump)); // trumps go last
  if (must_give) return `give ${spare.slice(0, must_give).join(" ")}`;
  if (must_bury) return `bury ${spare.slice(0, must_bury).join(" ")}`;
  return legal_actions[0];
}

let referee = spawnReferee(command);
let { game } = await referee.call("game.new", { rules });
let seen = 0; // the last step that seat 0 has been told of

for (;;) {
  const { view } = await referee.call("game.view", { game, seat: ME });
  const { events } = await referee.call("game.events", { game, seat: ME, since: seen });
  for (const { kind, score, scores } of events) {
    if (kind !== "deal_scored") continue;
    const note = score.notes?.at(-1) ?? "The deal is over."; // a two-handed score has no notes
    console.log(`${note} Scores: ${scores.join(", ")}`);
  }
  seen = view.step;

  if (view.result) {
    const { winner } = view.result;
    console.log(winner === null ? "The game is a draw." : `Team ${winner} wins the game.`);
    break;
  }

  if (view.step === RESTART_AT_STEP) {
    const { record } = await referee.call("game.save", { game }); // every hand: not for players
    await referee.close();
    referee = spawnReferee(command);
    ({ game } = await referee.call("game.load", { record }));
    console.log(`Saved at step ${view.step}, and resumed in a new referee.`);
  }

  const { turn: seat, step } = view;
  if (seat === null) {
    await referee.call("game.deal", { game, seed });
    continue;
  }
  const action =
    seat === ME ? choose(view) : (await referee.call("game.bot", { game, seat, seed: step })).action;
  const { legal, violation } = await referee.call("game.act", { game, seat, action, step });
  if (!legal) throw new Error(violation.message);
}

await referee.close();
