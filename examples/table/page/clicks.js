// One gesture makes one choice. A click changes the page, so the second half of a double click
// would land on something that the player has not seen.
import { $ } from "./dom.js";

const SETTLE_MS = 500;
const page = document.documentElement;
const isSettling = () => page.classList.contains("settling");

/** Wrap a click's handler, so that it ignores repeats and the page then takes no click a while. */
export function deliberate(handler) {
  return (event) => {
    event.preventDefault();
    // A mouse counts its clicks in `detail`, however slow its owner. Taps and keys need the timer.
    if (event.detail > 1 || isSettling()) return;
    page.classList.add("settling");
    setTimeout(() => page.classList.remove("settling"), SETTLE_MS);
    handler();
  };
}

/** Ask before doing something that cannot be taken back, if there is a question to ask. */
export function askFirst(question, label, proceed, about = "move") {
  if (!question) return proceed();
  $("confirm").dataset.about = about;
  $("question").textContent = question;
  $("yes").textContent = label;
  $("no").onclick = deliberate(() => $("confirm").close());
  $("yes").onclick = deliberate(() => {
    $("confirm").close();
    proceed();
  });
  $("confirm").showModal();
}

// A double click on what toggles would undo itself. Quick clicks on different things all count.
let last = {};
addEventListener(
  "click",
  (event) => {
    const node = event.target.closest("[aria-pressed], summary, [type=checkbox]");
    if (!node || !event.detail) return; // a key
    const { x, y, detail } = event;
    // A picked card moves, so the second half may land on its neighbour.
    const same = node === last.node || Math.hypot(x - last.x, y - last.y) < 5;
    if (same && (detail > 1 || performance.now() - last.time < SETTLE_MS)) {
      event.preventDefault();
      event.stopPropagation();
    } else last = { node, x, y, time: performance.now() };
  },
  { capture: true },
);

// An ignored click must not take the focus away either.
addEventListener("mousedown", (event) => {
  if (isSettling()) event.preventDefault();
});

// Holding Enter down would click each button that gains the focus.
addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
});
