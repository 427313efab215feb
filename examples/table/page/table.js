// Follows a game, and sends the player's moves.
import { askFirst, deliberate } from "./clicks.js";
import { get, token, tryOnce } from "./connection.js";
import { drawControls } from "./controls.js";
import { $, dropAdvice, say, sleep, write } from "./dom.js";
import { drawFelt, drawResult } from "./felt.js";
import { rememberTable } from "./lobby.js";
import { drawLinks, drawPanels, drawSheet } from "./panels.js";

const POLL_MS = 1000;
let shown = null; // the server's answer that is on the screen
let answered = null; // the step at which the player last chose
let unconfirmed = false; // whether the player has been told that a move may be lost
let wake = () => {};

const pace = () => Number($("pace").value);
const happened = (state, kind) => state.events.some((event) => event.kind === kind);
const names = (state) => state?.scene.seats.map((seat) => seat.name).join(", ");
const isReading = () => shown.scene.result !== null && answered !== shown.view.step;

/** Send a move with the step that its button was drawn for, which may not be the newest. */
async function act(step, action) {
  if (step === answered) return;
  answered = step;
  say("");
  $("felt").classList.add("sending");
  try {
    await tryOnce("moves", { step, action });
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
  if (!shown) return get("table?brief=1");
  const { step } = shown.view;
  const path = `table?brief=1&since=${step}`;
  if (isReading()) return get(`${path}&step=${step}`);
  if (pace()) return get(`${path}&step=${step + 1}`);
  // Even at an instant pace, stop at the end of a deal.
  const state = await get(path);
  const dealt = state.events.find((event) => event.kind === "dealt" && event.step > step + 1);
  return dealt ? get(`${path}&step=${dealt.step - 1}`) : state;
}

async function show(state) {
  const { view, scene } = state;
  const moved = view.step !== shown?.view.step;
  const changed = JSON.stringify(scene) !== JSON.stringify(shown?.scene);
  const renamed = names(state) !== names(shown);
  const scored = view.deals_played !== shown?.view.deals_played;
  shown = state;
  if (!moved && !changed) return;

  const me = scene.seats[view.seat].name;
  if ($("name").defaultValue !== me) $("name").value = $("name").defaultValue = me;
  if (renamed) drawLinks(await get("links"), state);
  if (renamed || scored) drawSheet((await get("sheet")).slice(0, view.deals_played), scene);
  const progress = view.result ? "finished" : `deal ${scene.deal}`;
  const detail = `${names(state)} · ${progress} · ${view.scores.join(" / ")}`;
  rememberTable({ token, title: `${scene.title}, as ${me}`, detail });
  $("table").hidden = false;
  if (moved && unconfirmed) say(""); // it arrived after all
  if (moved) dropAdvice();
  unconfirmed &&= !moved;
  drawFelt(state);
  drawPanels(state);
  if (moved && pace() && scene.result && happened(state, "trick_won")) {
    drawControls(state, null);
    await sleep(2 * pace()); // time to see the last trick, before the result covers it
  }
  drawResult(scene);
  write("prompt", scene.prompt);
  if (moved || view.result) {
    const live = (view.step === state.latest && !scene.automatic) || scene.result !== null;
    drawControls(state, live ? (action) => act(view.step, action) : null);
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
  await act(view.step, scene.automatic);
  if (answered === null) await sleep(POLL_MS); // it failed
}

function resign() {
  askFirst("Resign this game? It ends now, and you lose it.", "Resign", () =>
    tryOnce("moves", { step: shown.latest, action: "resign" }).then(
      () => location.reload(), // straight to the end, past whatever is still to be shown
      (error) => say(error.message),
    ),
  );
}

function leave() {
  const go = () => location.assign("./");
  if (shown.view.result) return go();
  askFirst("Leave this game? It is saved, and the lobby has a link back to it.", "Leave", go);
}

async function rename() {
  const wanted = $("name").value.trim();
  localStorage.setItem("name", wanted);
  try {
    const { name } = await tryOnce("name", { name: wanted });
    $("name").value = name;
    say(wanted && name !== wanted ? `Another seat is called ${wanted}, so you are ${name}.` : "");
    wake();
  } catch (error) {
    say(error.message);
  }
}

export async function followTable() {
  $("pace").value = localStorage.getItem("pace") ?? $("pace").value;
  $("pace").onchange = () => localStorage.setItem("pace", $("pace").value);
  $("name").onchange = rename;
  $("resign").onclick = deliberate(resign);
  $("leave").onclick = deliberate(leave);
  $("ring").after($("error"));
  for (;;) {
    const woken = new Promise((resolve) => (wake = resolve));
    await show(await nextState());
    await moveUnasked(shown);
    await Promise.race([woken, sleep(pause())]);
  }
}
