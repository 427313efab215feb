// A link with a token is a seat at a table. Without one, or with a wrong one, it is the lobby.
import { Refusal, token } from "./connection.js";
import { say } from "./dom.js";
import { forgetTable, openLobby } from "./lobby.js";
import { followTable } from "./table.js";

addEventListener("hashchange", () => location.reload());

try {
  if (token) await followTable();
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  forgetTable(token);
  say(error.message, { friendly: true });
}
await openLobby();
