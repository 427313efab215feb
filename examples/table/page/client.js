// Talks to the server. The seat's token is the link's fragment, which browsers never send.
import { $, drawTable, element, showLinks } from "./draw.js";

const token = location.hash.slice(1);
const OFFLINE = "Cannot reach the table. Trying again…";
let shown = null;
let wake = () => {};

async function api(path, body) {
  const response = await fetch(`api/${path}`, {
    method: body ? "POST" : "GET",
    headers: { "Content-Type": "application/json", "Seat-Token": token },
    body: body && JSON.stringify(body),
  }).catch(() => Promise.reject(new Error(OFFLINE)));
  const data = await response.json();
  if (!response.ok) throw new Error(data.detail);
  return data;
}

function report(error) {
  $("error").textContent = error?.message ?? "";
}

async function act(action) {
  try {
    await api("moves", { step: shown.view.step, action });
    report(null);
    wake();
  } catch (error) {
    report(error.message === OFFLINE ? new Error("Cannot reach the table: try again.") : error);
  }
}

// Bots move at once on the server. The page follows one step at a time, so that it can be watched.
async function follow() {
  for (;;) {
    const pace = Number($("pace").value);
    let pause = 1000;
    const woken = new Promise((resolve) => (wake = resolve));
    try {
      const step = shown?.view.step;
      const query = shown ? `?since=${step}${pace ? `&step=${step + 1}` : ""}` : "";
      const state = await api(`table${query}`);
      if ($("error").textContent === OFFLINE) report(null);
      if (state.view.step !== step) drawTable((shown = state), act);
      const trickWon = state.events.some((event) => event.kind === "trick_won");
      if (state.view.step < state.latest) pause = trickWon ? 2 * pace : pace;
    } catch (error) {
      report(error);
      if (!shown && error.message !== OFFLINE) return openLobby();
    }
    await Promise.race([woken, new Promise((resolve) => setTimeout(resolve, pause))]);
  }
}

async function openLobby() {
  const form = $("lobby");
  form.elements.rules.append(...(await api("rules")).map((name) => element("option", "", name)));
  form.hidden = false;
  form.onsubmit = async (event) => {
    event.preventDefault();
    const fields = new FormData(form);
    const wanted = { rules: fields.get("rules"), friends: fields.getAll("friends").map(Number) };
    try {
      const { 0: mine, ...friends } = await api("tables", wanted);
      localStorage.setItem(`friends ${mine}`, JSON.stringify(friends));
      location.hash = mine;
    } catch (error) {
      report(error);
    }
  };
}

addEventListener("hashchange", () => location.reload());
showLinks(JSON.parse(localStorage.getItem(`friends ${token}`) ?? "{}"));
if (token) follow();
else openLobby();
