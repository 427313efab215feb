// Follows a game, and sends the player's moves.
import { askFirst, deliberate } from "./clicks.js";
import { ask, token, tryOnce } from "./connection.js";
import { drawControls } from "./controls.js";
import { $, say, sleep, write } from "./dom.js";
import { drawFelt, drawResult } from "./felt.js";
import { rememberTable } from "./lobby.js";
import { drawLinks, drawPanels, drawSheet } from "./panels.js";

const POLL_MS = 1000;
let shown = null; // the server's answer that is on the screen
let answered = null; // the step at which the player last chose
let unconfirmed = false; // whether the player has been told that a move may be lost
let renaming = Promise.resolve(); // settles once the server has the name last typed
let wake = () => {};

const pace = () => Number($("pace").value);
const happened = (state, kind) => state.events.some((event) => event.kind === kind);
const names = (state) => state?.scene.seats.map((seat) => seat.name).join(", ");
const isReading = () => shown.scene.result !== null && answered !== shown.view.step;

/** Send a move with the step that its button was drawn for, which may not be the newest. */
async function act(step, action, note = "") {
  if (action === "rematch") return sitDownAgain().catch((error) => say(error.message));
  if (step === answered) return;
  answered = step;
  say("");
  $("felt").classList.add("sending");
  try {
    await tryOnce("moves", { step, action });
    if (note) say(note, "note");
  } catch (error) {
    const friendDealtFirst = action === "deal" && error.status === 409;
    if (!friendDealtFirst) {
      answered = null;
      unconfirmed = !error.status;
      say(error.message);
    }
  }
  $("felt").classList.remove("sending");
  wake();
}

/** Bots move at once on the server. The page follows a step at a time, so it can be watched. */
async function nextState() {
  if (!shown) return ask("table?brief=1");
  const { step } = shown.view;
  const path = `table?brief=1&since=${step}`;
  if (isReading()) return ask(`${path}&step=${step}`);
  if (pace()) {
    const next = await ask(`${path}&step=${step + 1}`);
    if (!next.scene.claim || next.scene.result) return next;
    const claimed = next.view.hand_sizes.reduce((sum, size) => sum + size);
    return ask(`${path}&step=${next.view.step + claimed}`); // nobody need watch those cards fall
  }
  // Even at an instant pace, stop at the end of a deal.
  const state = await ask(path);
  const dealt = state.events.find((event) => event.kind === "dealt" && event.step > step + 1);
  return dealt ? ask(`${path}&step=${dealt.step - 1}`) : state;
}

async function show(state) {
  const { view, scene } = state;
  const moved = view.step !== shown?.view.step;
  const changed = JSON.stringify(scene) !== JSON.stringify(shown?.scene);
  const renamed = names(state) !== names(shown);
  const scored = view.deals_played !== shown?.view.deals_played;
  // A question about a move ends with its step, and any other with the game.
  if (moved && (view.result || $("confirm").dataset.about !== "game")) $("confirm").close();
  shown = state;
  if (!moved && !changed) return;

  const me = scene.seats[view.seat].name;
  if ($("name").defaultValue !== me) $("name").value = $("name").defaultValue = me;
  if (renamed) drawLinks(await ask("links"), state);
  if (renamed || scored) drawSheet((await ask("sheet")).slice(0, view.deals_played), scene);
  const progress = view.result ? "finished" : `deal ${scene.deal}`;
  const detail = `${names(state)} · ${progress} · ${view.scores.join(" / ")}`;
  rememberTable(token, { title: `${scene.title}, as ${me}`, detail });
  $("table").hidden = false;
  if (moved && unconfirmed) say(""); // it arrived after all
  if (moved && $("message").className === "advice") say("");
  unconfirmed &&= !moved;
  drawFelt(state);
  drawPanels(state);
  if (moved && pace() && scene.result && !scene.claim && happened(state, "trick_won")) {
    drawControls(state, null);
    await sleep(2 * pace()); // time to see the last trick, before the result covers it
  }
  drawResult(scene);
  write("prompt", scene.prompt);
  if (moved || view.result) {
    const live = (view.step === state.latest && !scene.automatic) || scene.result !== null;
    drawControls(state, live ? (...move) => act(view.step, ...move) : null);
  }
  $("resign").hidden = view.result !== null;
  $("table").dataset.step = view.step;
}

function pause() {
  if (shown.view.step === shown.latest || isReading()) return POLL_MS;
  if (happened(shown, "meld_shown") || happened(shown, "kitty_taken")) return 4 * pace();
  const melded = shown.events.some((event) => event.meld) || happened(shown, "dix_scored");
  return melded || happened(shown, "trick_won") ? 2 * pace() : pace();
}

/** Make a move that is no choice. Among friends, at any pace, wait as if it were one. */
async function moveUnasked({ view, scene, latest, people }) {
  if (!scene.automatic || view.step !== latest) return;
  await sleep(people.length > 1 ? 1200 + 2000 * Math.random() : 2 * pace());
  // The player chose nothing, so is told of no failure. The next poll shows what is left to do.
  await tryOnce("moves", { step: view.step, action: scene.automatic }).then(wake, () => {});
}

async function resign() {
  const { latest } = await tryOnce("table?brief=1"); // the page may be behind, or have just passed
  await tryOnce("moves", { step: latest, action: "resign" });
  location.reload(); // straight to the end, past whatever is still to be shown
}

async function sitDownAgain() {
  $("name").blur(); // which sends a name that is still being typed
  await renaming;
  const next = await tryOnce("rematch", {});
  rememberTable(token, { replaced: true });
  location.hash = next.token;
}

function leave() {
  const go = () => location.assign("./");
  if (shown.view.result) return go();
  const question = "Leave this game? It is saved, and the lobby has a link back to it.";
  askFirst(question, "Leave", go, "game");
}

/** Keep trying until the server has the name, and say meanwhile that it has not. */
async function rename(wanted) {
  $("unsaved").hidden = false;
  const { name } = await ask("name", { name: wanted });
  $("unsaved").hidden = true;
  localStorage.setItem("name", wanted);
  if ($("name").value.trim() === wanted) $("name").value = name;
  if (wanted && name !== wanted) say(`Another seat is called ${wanted}, so you are ${name}.`);
  wake();
}

export async function followTable() {
  $("pace").value = localStorage.getItem("pace") ?? $("pace").value;
  $("pace").onchange = () => localStorage.setItem("pace", $("pace").value);
  $("name").onchange = ({ target: { value } }) => {
    renaming = renaming.then(() => rename(value.trim())).catch((error) => say(error.message));
  };
  $("resign").onclick = deliberate(() => {
    const question = "Resign this game? It ends now, and you lose it.";
    askFirst(question, "Resign", () => resign().catch((error) => say(error.message)), "game");
  });
  $("leave").onclick = deliberate(leave);
  $("ring").after($("message"));
  for (;;) {
    const woken = new Promise((resolve) => (wake = resolve));
    await show(await nextState());
    await moveUnasked(shown);
    await Promise.race([woken, sleep(pause())]);
  }
}
