// Opening a table, and the way back to those that this browser has sat at.
import { deliberate } from "./clicks.js";
import { ask, tryOnce } from "./connection.js";
import { $, element, say } from "./dom.js";

const fields = $("lobby").elements;
const recentTables = () => JSON.parse(localStorage.getItem("tables") ?? "[]");
const otherTables = (token) => recentTables().filter((table) => table.token !== token);
const keep = (tables) => localStorage.setItem("tables", JSON.stringify(tables));

export const forgetTable = (token) => keep(otherTables(token));

/** Add to what is known of a table. One that a rematch has `replaced` is not listed again. */
export function rememberTable(token, news) {
  const known = recentTables().find((table) => table.token === token);
  keep([{ ...known, token, ...news }, ...otherTables(token)]);
}

export async function openLobby() {
  $("table").hidden = true;
  $("lobby").before($("message"));
  const { rules, strengths } = await ask("lobby");
  fields.rules.append(...rules.map(({ title, name }) => new Option(title, name)));
  fields.effort.append(...Object.entries(strengths).map((pair) => new Option(...pair)));
  fields.me.value = localStorage.getItem("name") ?? "";
  fields.rules.onchange = () => drawPlaces(rules[fields.rules.selectedIndex]);
  $("lobby").oninput = () => say("");
  drawPlaces(rules[0]);
  drawRecentTables();
  $("sit").onclick = deliberate(sitDown);
  $("lobby").hidden = false;
}

function drawRecentTables() {
  const listed = recentTables().filter((table) => !table.replaced);
  const links = listed.map(({ token, title, detail }) => {
    const link = element("a", `Back to ${title}`, element("small", detail));
    return Object.assign(link, { href: `#${token}` });
  });
  $("recent").replaceChildren(...links);
}

function tickBox(name, value, label, before) {
  const box = Object.assign(element("input"), { type: "checkbox", name, value });
  box.checked = before.getAll(name).includes(box.value);
  return element("label", box, label);
}

function drawPlaces({ about, house_rules, seats: [mine, ...others] }) {
  $("about").textContent = about;
  fields.me.placeholder = mine.stand_in;
  const before = new FormData($("lobby")); // a change of rules keeps what was filled in
  const rows = others.map(({ where, stand_in }, index) => {
    const seat = index + 1;
    const name = element("input");
    Object.assign(name, { name: `name${seat}`, placeholder: stand_in, maxLength: 20 });
    name.value = before.get(name.name) ?? "";
    name.ariaLabel = `Name instead of ${stand_in}`;
    return element("div", tickBox("friends", seat, where, before), name);
  });
  $("places").replaceChildren(...rows);
  const options = Object.entries(house_rules).map((pair) => tickBox("house", ...pair, before));
  $("house").replaceChildren(...options);
}

async function sitDown() {
  const form = new FormData($("lobby"));
  const others = [...$("places").children].map((_, index) => form.get(`name${index + 1}`));
  $("sit").disabled = true;
  try {
    const tokens = await tryOnce("tables", {
      rules: form.get("rules"),
      friends: form.getAll("friends").map(Number),
      names: { ...[form.get("me"), ...others] },
      effort: Number(form.get("effort")),
      house_rules: form.getAll("house"),
    });
    localStorage.setItem("name", form.get("me"));
    location.hash = tokens[0];
  } catch (error) {
    say(error.message);
    $("sit").disabled = false;
  }
}
