// Draws the table itself: the contract, the seats, the trick and a deal's result.
import { $, SIGNS, card, element, inTeamColour, inText, lay, write } from "./dom.js";
import { scoreTable } from "./panels.js";

export function drawFelt({ view, scene, meld_if }) {
  const melds = Object.entries(meld_if).map(([suit, total]) => `${SIGNS[suit]}\u00a0${total}`);
  const meld = view.trump ? `: ${meld_if[view.trump]}` : `, by trump: ${melds.join("  ")}`;
  $("contract").replaceChildren(
    element("small", `${scene.title} · ${scene.goal} · deal ${scene.deal}`),
    element("b", scene.contract),
    element("small", scene.melds.length ? "" : `Your meld${meld}`),
  );
  write("news", scene.news.join(" "));

  $("ring").classList.toggle("crowded", scene.seats.length > 4);
  $("ring").classList.toggle("two", scene.seats.length === 2);
  $("seats").replaceChildren(...scene.seats.map((_, seat) => plate(seat, view, scene)));
  const over = scene.trick.some((played) => played.won);
  const trick = scene.trick.map(({ seat, card: code, won }) => {
    const node = element(won ? "div.won" : over ? "div.lost" : "div", card(code));
    return placeAt(node, seat, view);
  });
  $("trick").replaceChildren(...trick);
  const kitty = scene.kitty.map((code) => (code ? card(code) : element("div.card.back")));
  $("kitty").replaceChildren(...kitty);
  $("stock").replaceChildren(...(scene.stock ? stock(scene.stock) : []));
  lay("theirs", scene.tabled.map((code) => card(code)));
}

function stock({ left, turned }) {
  const pile = element("div.card.back", element("b", left));
  return [card(turned), Object.assign(pile, { role: "img", ariaLabel: `${left} in the stock` })];
}

/** Give the style sheet a point on a circle: the player is at the foot, and seats run clockwise. */
function placeAt(node, seat, view) {
  const angle = (2 * Math.PI * (seat - view.seat)) / view.hand_sizes.length;
  node.style.setProperty("--east", (-Math.sin(angle)).toFixed(3));
  node.style.setProperty("--y", Math.cos(angle).toFixed(3));
  return node;
}

function plate(seat, view, scene) {
  const { name, team, tags, status } = scene.seats[seat];
  const node = element(
    seat === view.turn ? "div.seat.turn" : "div.seat",
    element("b", name),
    element("small", tags.join(" · ")),
    element("span", status),
  );
  node.classList.toggle("side", (2 * (seat - view.seat)) % scene.seats.length !== 0);
  return placeAt(inTeamColour(node, team), seat, view);
}

export function drawResult({ result, claim, teams }) {
  if (!result) return $("result").replaceChildren();
  $("result").replaceChildren(
    element("h2", result.heading),
    element("p.why", result.why),
    ...(claim ? [element("p.claim", claim.text, " ", inText(claim.cards))] : []),
    ...(result.line ? scoreTable(result.line, teams) : []),
  );
}
