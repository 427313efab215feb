// A link with a token is a seat at a table. Without one, or with a wrong one, it is the lobby.
import { Refusal, token } from "./connection.js";
import { say } from "./dom.js";
import { forgetTable, openLobby } from "./lobby.js";
import { followTable } from "./table.js";

addEventListener("hashchange", () => location.reload());

try {
  if (token) await followTable();
  if (location.hash) say("This link is cut short. Ask for all of it again.", "advice");
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  forgetTable(token);
  say(error.message, "advice");
}
await openLobby();
