// Draws what lies beside the table: scores, meld, the last trick, links and the score sheet.
import { deliberate } from "./clicks.js";
import { tryOnce } from "./connection.js";
import { $, element, inTeamColour, inText, nameTag, say } from "./dom.js";

const row = (kind, ...cells) => element(kind, ...cells.map((cell) => element("td", cell)));
const headed = (heading, nodes) => (nodes.length ? [element("h2", heading), ...nodes] : []);

export function drawPanels({ view, scene }) {
  const scores = scene.teams.map((name, team) => {
    const meld = scene.team_meld[team] ?? "hidden";
    const figures = [`${view.trick_points[team]} in tricks`, `${meld} meld`];
    const taken = element("small", ...(scene.melds.length ? figures.map(nameTag) : []));
    const node = element("div", element("b", view.scores[team]), nameTag(name), taken);
    return inTeamColour(node, team);
  });
  $("scores").replaceChildren(...scores);

  const recalled = Object.entries(scene.recalled).map(([label, codes]) =>
    element("p", element("b", label), " ", inText(codes)),
  );
  $("recalled").replaceChildren(...lastTrick(scene), ...recalled);
  const melds = scene.melds.map((meld, seat) => meldTable(meld, scene.seats[seat].name));
  $("melds").replaceChildren(...headed("Meld", melds));
  const laid = scene.melds.map(({ total, cards }, seat) => {
    const heading = element("b", nameTag(scene.seats[seat].name), ` ${total}`);
    return element("div", heading, inText(cards));
  });
  $("laid").replaceChildren(...laid);
}

function lastTrick({ last_trick, seats }) {
  const winner = last_trick.find((played) => played.won);
  if (!winner) return [];
  const cards = inText(last_trick.map((played) => played.card));
  cards.children[last_trick.indexOf(winner)].classList.add("won");
  const who = `${seats[last_trick[0].seat].name} led, ${seats[winner.seat].name} won`;
  return [element("p", element("b", "Last trick"), " ", cards, " ", element("small", who))];
}

function meldTable({ total, items }, name) {
  const rows = items.map((item) =>
    row("tr", element("span", item.name, " ", inText(item.cards)), item.points),
  );
  return element("table", row("tr.head", nameTag(name), total), ...rows);
}

export function scoreTable({ deal, rows, scores, totals, notes }, teams) {
  // Partners take a line each, or one long name would hide the other.
  const heads = teams.map((team) => element("div", ...team.split(/ (?=& )/).map(nameTag)));
  const table = element(
    "table.score",
    row("tr.head", "", ...heads),
    ...rows
      .filter(([label]) => label !== "Total") // the others add up to the score
      .map((cells) => row("tr", ...cells)),
    row("tr.sum", "Score", ...scores),
    row("tr.running", "Game total", ...totals),
  );
  table.style.setProperty("--teams", teams.length);
  const transcript = element("button.quiet", "Transcript");
  transcript.onclick = deliberate(() => showTranscript(deal).catch((error) => say(error.message)));
  return [table, ...notes.map((note) => element("p", note)), transcript];
}

async function showTranscript(deal) {
  const { text } = await tryOnce(`transcript?deal=${deal}`);
  $("text").textContent = text;
  $("copy").replaceChildren(copyButton($("text")));
  $("transcript").showModal();
}

function copyButton(field) {
  const copy = Object.assign(element("button.quiet", "Copy"), { type: "button" });
  copy.onclick = () => {
    field.select(); // navigator.clipboard needs HTTPS, which a table on a home network lacks
    copy.textContent = document.execCommand("copy") ? "Copied" : "Copy it by hand";
    copy.focus();
  };
  copy.onblur = () => (copy.textContent = "Copy");
  return copy;
}

export function drawSheet(lines, { teams }) {
  const deals = lines.map((line) => {
    const title = element("span.name", `${line.deal}. ${line.title}`);
    const totals = element("b", line.totals.join(" / "));
    const summary = element("summary", title, element("i", line.outcome), totals);
    return element("details", summary, ...scoreTable(line, teams));
  });
  $("sheet").replaceChildren(...headed("Score sheet", deals));
}

export function drawLinks(tokens, { view, scene }) {
  const friends = Object.entries(tokens).filter(([seat]) => Number(seat) !== view.seat);
  const rows = friends.map(([seat, token]) => {
    const link = Object.assign(element("input"), { readOnly: true, onfocus: () => link.select() });
    link.value = new URL(`#${token}`, location).href;
    const label = element("label", nameTag(scene.seats[seat].name), link);
    return element("div", label, copyButton(link));
  });
  $("links").replaceChildren(...headed("Send each friend their link", rows));
}
