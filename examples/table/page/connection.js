// Talks to the server, and says truly how that is going.
import { $, sleep } from "./dom.js";

const SLOW_MS = 2500;
const GIVE_UP_MS = 12000;
const RETRY_MS = 1000;
const REFUSALS = [400, 403, 409, 422];

/** The seat's token is in the link's fragment, which browsers never send of their own accord.
    A pasted link may have gained a full stop, a bracket or a space. */
export const token = location.hash.replace(/%../g, " ").match(/[\w-]{32}/)?.[0] ?? "";

/** The server understood, and said no. Any other error is trouble on the way, and may pass. */
export class Refusal extends Error {
  constructor(status, detail) {
    super(detail);
    this.status = status;
  }
}

const troubles = new Map(); // by path, so that one request's success hides no other's trouble

function note(path, trouble) {
  if (trouble) troubles.set(path, trouble);
  else troubles.delete(path);
  $("connection").textContent = [...troubles.values()][0] ?? "";
}

async function request(path, body) {
  const giveUp = new AbortController();
  const timers = [
    setTimeout(() => note(path, "The server is slow to answer. Still waiting…"), SLOW_MS),
    setTimeout(() => giveUp.abort(), GIVE_UP_MS),
  ];
  try {
    const response = await fetch(`api/${path}`, {
      method: body ? "POST" : "GET",
      headers: { "Content-Type": "application/json", "Seat-Token": token },
      body: body && JSON.stringify(body),
      cache: "no-store",
      signal: giveUp.signal,
    }).catch(() => Promise.reject(new Error("Cannot reach the table.")));
    const data = await response.json().catch(() => null);
    if (response.ok && data) return data;
    const refused = REFUSALS.includes(response.status) && data?.detail;
    if (refused) throw new Refusal(response.status, data.detail);
    throw new Error("The server has a fault.");
  } finally {
    timers.forEach(clearTimeout);
  }
}

/** Ask until there is an answer or a refusal. Send a body only if it does no harm twice. */
export async function ask(path, body) {
  try {
    for (;;) {
      try {
        return await request(path, body);
      } catch (error) {
        if (error instanceof Refusal) throw error;
        note(path, `${error.message} Trying again…`);
        await sleep(RETRY_MS);
      }
    }
  } finally {
    note(path, null);
  }
}

/** Ask once, with a POST if there is a body. Whether to try again is for the player to say. */
export async function tryOnce(path, body) {
  try {
    return await request(path, body);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Error("The server did not confirm that. If nothing happens, try again.");
  } finally {
    note(path, null);
  }
}
