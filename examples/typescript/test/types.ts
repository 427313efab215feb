// What the compiler must take and refuse. This is compiled, and never run.
import { loadPyodide } from "pyodide";

import { type Card, pyodideReferee, spawnReferee } from "../src/node.js";

const referee = spawnReferee();
await pyodideReferee(await loadPyodide(), ["attrs"]);

const names = ["Ann", "Bo", "Cy", "Di"] as const;
const { game } = await referee.call("game.new", { rules: "big-mike" });
await referee.call("version", {});
console.log((await referee.call("version")).operations);
await referee.call("game.prompt", { game, seat: null, names });
await referee.call("game.new", {
  rules: { extends: "big-mike", must_head: "trump", formulas: { set: { bidders: "-bid" } } },
});

// What the referee gives can be sent back as it is.
const { view } = await referee.call("game.view", { game, seat: 0 });
await referee.call("game.new", { rules: view.rules });
await referee.call("game.bot", { game, seat: 0, seed: 1, among: view.legal_actions });
if ("stock_left" in view) {
  const { rules, tabled, hand } = view;
  const meld = { cards: "KS QS", concealed: hand, tabled: tabled[0], trump: "S" };
  await referee.call("two_handed.meld", { rules, ...meld });
} else {
  await referee.call("meld", { rules: view.rules, hand: view.hand, trump: view.trump });
}

export const played: Card[] = [];
for (const event of (await referee.call("game.events", { game, seat: 0 })).events) {
  await referee.call("describe", { rules: view.rules, value: event, names });
  if (event.kind === "card_played") played.push(event.card);
  // @ts-expect-error only some kinds of event have a card
  console.log(event.card);
}

const verdict = await referee.call("game.act", { game, seat: 0, action: "pass" });
if (!verdict.legal) console.log(verdict.violation.message, verdict.rule.length, verdict.step);
// @ts-expect-error a legal move has no violation
console.log(verdict.violation.message);
// @ts-expect-error that is another operation's result
console.log(verdict.view);
// @ts-expect-error no such card
played.push("2S");
// @ts-expect-error no such operation
await referee.call("game.cheat", { game });
// @ts-expect-error the arguments are missing
await referee.call("game.act");
// @ts-expect-error the action is missing
await referee.call("game.act", { game, seat: 0 });
// @ts-expect-error a seat is a number
await referee.call("game.act", { game, seat: "0", action: "pass" });
// @ts-expect-error no such argument
await referee.call("game.act", { game, seat: 0, action: "pass", steps: 1 });
// @ts-expect-error it takes no arguments
await referee.call("version", { game });
// @ts-expect-error no such preset
await referee.call("game.new", { rules: "big-mick" });
// @ts-expect-error no such option
await referee.call("game.new", { rules: { extends: "big-mike", must_beat: "trump" } });
// @ts-expect-error no such choice
await referee.call("game.new", { rules: { extends: "big-mike", must_head: "often" } });
// @ts-expect-error the two-handed game has no auction
await referee.call("legal_bids", { rules: "two-handed", high_bid: null });
