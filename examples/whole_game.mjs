// A whole game on the referee, with no packages. Seat 0 plays from its view, and bots fill the rest.
// Part-way it saves the game, ends the referee, and resumes in a new one.
//   node examples/whole_game.mjs [PRESET] [SEED]
import { spawn, spawnSync } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const [rules = "big-mike", seed] = process.argv.slice(2); // with no seed, the shuffle is secret
const ME = 0;
const RESTART_AT_STEP = 10;

// Where the command is not installed, uv runs it from this clone.
const clone = fileURLToPath(new URL("..", import.meta.url));
const [command, ...before] = spawnSync("pinochle-rules", ["--version"]).error
  ? ["uv", "run", "--quiet", "--no-dev", "--project", clone, "pinochle-rules"]
  : ["pinochle-rules"];

function startReferee() {
  const child = spawn(command, [...before, "referee"], { stdio: ["pipe", "pipe", "inherit"] });
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    // Replies come in the order of the requests, so no ids are needed.
    async ask(op, args) {
      child.stdin.write(JSON.stringify({ op, ...args }) + "\n");
      const { value: line, done } = await replies.next();
      if (done) throw new Error("the referee has ended");
      const { result, error } = JSON.parse(line);
      if (error) throw new Error(`${op}: ${error.message}`);
      return result;
    },
    end: () => child.stdin.end(),
  };
}

// This stands in for a person at a browser. It sees the view and nothing else, and knows no rule.
function choose({ hand, legal_actions, must_give, must_bury, trump }) {
  const spare = [...hand].sort((a, b) => a.endsWith(trump) - b.endsWith(trump)); // trumps go last
  if (must_give) return `give ${spare.slice(0, must_give).join(" ")}`;
  if (must_bury) return `bury ${spare.slice(0, must_bury).join(" ")}`;
  return legal_actions[0];
}

let referee = startReferee();
let { game } = await referee.ask("game.new", { rules });
let seen = 0; // the last step that seat 0 has been told of

for (;;) {
  const { view } = await referee.ask("game.view", { game, seat: ME });
  const { events } = await referee.ask("game.events", { game, seat: ME, since: seen });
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
    const { record } = await referee.ask("game.save", { game }); // every hand: not for players
    referee.end();
    referee = startReferee();
    ({ game } = await referee.ask("game.load", { record }));
    console.log(`Saved at step ${view.step}, and resumed in a new referee.`);
  }

  const { turn: seat, step } = view;
  if (seat === null) {
    await referee.ask("game.deal", { game, seed });
    continue;
  }
  const action =
    seat === ME ? choose(view) : (await referee.ask("game.bot", { game, seat, seed: step })).action;
  const { legal, violation } = await referee.ask("game.act", { game, seat, action, step });
  if (!legal) throw new Error(violation.message);
}

await referee.ask("game.close", { game });
referee.end();
