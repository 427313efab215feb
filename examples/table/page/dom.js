// Building blocks. Strings always go into the page as text, never as markup.
export const SIGNS = { S: "♠", H: "♥", D: "♦", C: "♣" };
const SUITS = { S: "Spades", H: "Hearts", D: "Diamonds", C: "Clubs" };

export const $ = (id) => document.getElementById(id);
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Make an element from a tag and any classes, such as "div.seat.turn". */
export function element(kind, ...children) {
  const [tag, ...classes] = kind.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  node.append(...children);
  return node;
}

/** Set a text only if it differs, or a screen reader would read it out again. */
export function write(id, text) {
  if ($(id).textContent !== text) $(id).textContent = text;
}

/** A name is never broken: one that has no room ends in an ellipsis. */
export const nameTag = (name) => Object.assign(element("span.name", name), { title: name });

export function inTeamColour(node, team) {
  node.style.setProperty("--team", team);
  return node;
}

const rank = (code) => (code[0] === "T" ? "10" : code[0]);
export const cardName = (code) => `${rank(code)} of ${SUITS[code[1]]}`;

export function card(code, tag = "div") {
  const sign = SIGNS[code[1]];
  const corner = element("span.corner", rank(code), element("br"), sign);
  const node = element(`${tag}.card.${code[1]}`, corner, element("span.pip", sign));
  node.ariaLabel = cardName(code);
  if (tag !== "button") node.role = "img";
  return node;
}

/** Lay cards in a row, which the style sheet overlaps if there are many. */
export function lay(id, cards) {
  $(id).replaceChildren(...cards);
  $(id).style.setProperty("--count", cards.length);
}

const chip = (code) => element(`span.chip.${code[1]}`, rank(code) + SIGNS[code[1]]);
export const inText = (codes) => element("span.cards", ...codes.map(chip));

const READING_MS = 4000;
let fading;

/** Show a message. An "error" or a "note" goes once it has been read, and "advice" stays. */
export function say(text, kind = "error") {
  $("error").textContent = text;
  $("message").className = kind;
  clearTimeout(fading);
  if (text && kind !== "advice") fading = setTimeout(() => say(""), READING_MS + 30 * text.length);
}
$("message").onclick = () => say("");
