// A meld counter for the standard double-deck table, speaking the line protocol. Check it with:
//   pinochle-rules conform --preset big-mike --op meld -- node examples/meld_counter.mjs
import { createInterface } from "node:readline";

const SUITS = [..."SHDC"];
const TABLE = {
  run: [15, 150, 225, 300],
  royal_marriage: [4, 8, 12, 16],
  marriage: [2, 4, 6, 8],
  pinochle: [4, 30, 60, 90],
  aces: [10, 100, 150, 200],
  kings: [8, 80, 120, 160],
  queens: [6, 60, 90, 120],
  jacks: [4, 40, 60, 80],
};

function meld({ hand, trump }) {
  const held = hand.split(" ");
  const sets = (cards) => Math.min(...cards.map((card) => held.filter((c) => c === card).length));
  const inSuit = (ranks, suit) => sets([...ranks].map((rank) => rank + suit));

  const runs = trump ? inSuit("ATKQJ", trump) : 0;
  const found = [
    ["run", runs],
    ...SUITS.map((suit) =>
      suit === trump ? ["royal_marriage", inSuit("KQ", suit) - runs] : ["marriage", inSuit("KQ", suit)]),
    ["pinochle", sets(["QS", "JD"])],
    ...["aces", "kings", "queens", "jacks"].map((kind) =>
      [kind, sets(SUITS.map((suit) => kind[0].toUpperCase() + suit))]),
  ].filter(([, count]) => count > 0);

  const total = found.reduce((sum, [kind, count]) => sum + TABLE[kind][count - 1], 0);
  return { total, wins_game: false, kinds: found.map(([kind]) => kind) };
}

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  const known = request.op === "meld" && ["big-mike", "twenty-twenty"].includes(request.rules);
  const reply = known ? { result: meld(request) } : { error: { type: "unsupported" } };
  console.log(JSON.stringify({ id: request.id, ...reply }));
}
