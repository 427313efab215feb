// Talks to the server. The seat's token is the link's fragment, which browsers never send.
import { $, drawTable, element, showLinks } from "./draw.js";

const token = location.hash.slice(1);
const OFFLINE = "Cannot reach the table. Trying again…";
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
let shown = null;
let wake = () => {};

async function api(path, body) {
  const response = await fetch(`api/${path}`, {
    method: body ? "POST" : "GET",
    headers: { "Content-Type": "application/json", "Seat-Token": token },
    body: body && JSON.stringify(body),
  }).catch(() => Promise.reject(new Error(OFFLINE)));
  const data = await response.json().catch(() => ({ detail: "The server has a fault." }));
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
      const happened = (kind) => state.events.some((event) => event.kind === kind);
      if (state.view.step !== step) {
        report(null);
        if (pace && happened("trick_won") && happened("deal_scored")) {
          drawTable(state, act, { lastTrick: true });
          await sleep(2 * pace);
        }
        drawTable((shown = state), act);
      }
      if (state.view.step < state.latest) pause = pace * (happened("meld_shown") ? 4 : happened("trick_won") ? 2 : 1);
    } catch (error) {
      report(error);
      if (!shown && error.message !== OFFLINE) return openLobby();
    }
    await Promise.race([woken, sleep(pause)]);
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

$("pace").value = localStorage.getItem("pace") ?? $("pace").value;
$("pace").onchange = () => localStorage.setItem("pace", $("pace").value);
addEventListener("hashchange", () => location.reload());
showLinks(JSON.parse(localStorage.getItem(`friends ${token}`) ?? "{}"));
if (token) follow();
else openLobby();
