// The player's hand and buttons. They are drawn once for each step, and belong to that step.
import { askFirst, deliberate } from "./clicks.js";
import { ask, tryOnce } from "./connection.js";
import { $, card, cardName, element, lay, say } from "./dom.js";

const USABLE = ".legal, [aria-pressed]";
const cards = () => [...$("felt").querySelectorAll(".held .card")];
const stops = () => cards().filter((node) => node.matches(USABLE));
const picked = () => cards().filter((node) => node.ariaPressed === "true");
const chosen = () => picked().map((node) => node.value).join(" ");

/** `act` sends a move. It is null while earlier moves are still being shown. */
export function drawControls({ view, scene }, act) {
  const hadFocus = $("felt").contains(document.activeElement);
  const myTurn = act !== null && view.turn === view.seat;

  const hand = scene.hand.map((held) => {
    const node = heldCard(held);
    if (!myTurn) node.onclick = deliberate(() => explainWait(view, scene));
    else if (scene.pick) makePickable(node, scene.pick);
    else makePlayable(node, held, act);
    node.ariaDisabled = String(!node.matches(USABLE));
    return node;
  });
  lay("mine", hand.filter((_, place) => scene.hand[place].tabled));
  lay("hand", hand.filter((_, place) => !scene.hand[place].tabled));
  $("felt").classList.toggle("choosing", myTurn && scene.hand.some((held) => held.playable));
  $("choices").replaceChildren(...(act ? choices(scene, act) : []));
  if (myTurn && scene.pick) countPicks(scene.pick);
  $("hint").hidden = !myTurn;
  $("hint").onclick = deliberate(() => showHint(view.step, scene.pick));

  if (stops().length) stops()[0].tabIndex = 0;
  const first = stops()[0] ?? $("choices").firstChild;
  if (hadFocus) (first ?? $("prompt")).focus({ preventScroll: true });
}

function heldCard(held) {
  const node = Object.assign(card(held.card, "button"), { value: held.card, tabIndex: -1 });
  if (held.new) {
    node.append(element("span.new", "new"));
    node.ariaLabel = `${cardName(held.card)}, received`;
  }
  return node;
}

function explainWait({ turn, seat }, { automatic }) {
  let why = turn === null ? "the deal was over" : "it was not your turn yet";
  if (turn === seat) why = "the page was still showing earlier moves";
  if (automatic) why = "you have nothing to meld, and the page is about to say so for you";
  say(`That card was not played: ${why}.`);
}

/** The keyboard passes over an illegal card. A click on one asks the server for the reason. */
function makePlayable(node, { playable, note }, act) {
  node.classList.toggle("legal", playable);
  node.onclick = deliberate(() => act(`play ${node.value}`, note));
}

function makePickable(node, pick) {
  node.ariaPressed = "false";
  node.onclick = () => {
    node.ariaPressed = String(node.ariaPressed !== "true");
    say(""); // a refusal or a hint was about other cards
    for (const each of $("choices").children) each.classList.remove("hinted");
    countPicks(pick);
  };
}

async function countPicks({ label, count }) {
  const [{ length }, asked] = [picked(), chosen()];
  const how = count ? `(${length} of ${count})` : length ? `${length} picked` : "none";
  const node = Object.assign($("pick"), { textContent: `${label} ${how}` });
  if (count || !length) return;
  const { points } = await ask(`meld?cards=${asked}`);
  if (chosen() === asked) node.textContent = `${label} ${how} (+${points})`;
}

async function sendPicks({ verb, label, count }, act) {
  if (count) return act(`${verb} ${chosen()}`);
  const move = `${verb} ${chosen() || "none"}`;
  const { question } = await tryOnce(`meld?cards=${chosen()}`);
  askFirst(question, label, () => act(move));
}

function button(label, onclick, quiet = false) {
  const node = element(quiet ? "button.quiet" : "button", label);
  return Object.assign(node, { onclick: deliberate(onclick) });
}

function choices({ bids, pick, buttons }, act) {
  const nodes = [];
  if (bids.length) {
    const amount = element("select", ...bids.map((bid) => new Option(bid)));
    amount.ariaLabel = "Amount";
    const bid = button("Bid", () => act(`bid ${amount.value}`));
    nodes.push(amount, Object.assign(bid, { value: "bid" }));
  }
  for (const { label, action, question, quiet } of buttons) {
    const node = button(label, () => askFirst(question, label, () => act(action)), quiet);
    nodes.push(Object.assign(node, { value: action }));
  }
  if (pick) {
    const send = () => sendPicks(pick, act).catch((error) => say(error.message));
    const node = button(pick.label, send, !pick.count);
    nodes.push(Object.assign(node, { id: "pick", value: pick.verb }));
  }
  return nodes;
}

/** Point at the advised move, and set it up. Making it is left to the player. */
async function showHint(step, pick) {
  const [asked] = cards();
  say("Thinking…", "advice");
  const hint = await tryOnce(`hint?step=${step}`).catch(() => null);
  if (!asked.isConnected) return; // too late
  say(hint?.reason ?? "No hint came. Ask again, or play on without one.", "advice");
  if (!hint) return;

  const [verb, ...words] = hint.action.split(" ");
  if (verb === "bid") $("choices").querySelector("select").value = words[0];
  for (const node of $("choices").children) {
    node.classList.toggle("hinted", node.value === hint.action || node.value === verb);
  }
  for (const node of cards()) {
    const advised = words.includes(node.value);
    if (advised) words.splice(words.indexOf(node.value), 1); // one copy for each mention
    if (pick) node.ariaPressed = String(advised);
    else node.classList.toggle("hinted", advised);
  }
  if (pick) countPicks(pick);
}

// The hand is one stop for Tab, so the buttons are the next. The arrow keys move within it.
$("felt").onkeydown = (event) => {
  const way = event.target.matches(".card") && { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const next = way && stops().at((stops().indexOf(event.target) + way) % stops().length);
  if (next) next.focus();
};
$("felt").addEventListener("focusin", ({ target }) => {
  if (!target.matches(".card")) return;
  for (const node of cards()) node.tabIndex = node === target ? 0 : -1;
});
