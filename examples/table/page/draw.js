// Draws a view. It knows no rule: what is legal, and what it scores, comes from the server.
const SIGNS = { S: "♠", H: "♥", D: "♦", C: "♣" };
const SUITS = { S: "Spades", H: "Hearts", D: "Diamonds", C: "Clubs" };
const SIDES = ["south", "west", "north", "east"];
const BONUSES = ["round_robin", "court_intrigue"];
const SCORE_ROWS = {
  meld: "Meld", counters: "Counters", last_trick: "Last trick", bonus: "Bonus",
  meld_lost: "Meld lost", trick_points_lost: "Trick points lost", total: "Total",
};

export const $ = (id) => document.getElementById(id);

export function element(tag, className, ...children) {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children); // strings go in as text, never as markup
  return node;
}

const rank = (code) => (code[0] === "T" ? "10" : code[0]);
const button = (label, onclick, style = "") => Object.assign(element("button", style, label), { onclick });
const row = (style, ...cells) => element("tr", style, ...cells.map((cell) => element("td", "", cell)));

function card(code, tag = "div") {
  const corner = element("span", "corner", rank(code), element("br", ""), SIGNS[code[1]]);
  const node = element(tag, `card ${code[1]}`, corner, element("span", "pip", SIGNS[code[1]]));
  node.setAttribute("aria-label", `${rank(code)} of ${SUITS[code[1]]}`);
  return node;
}

export function showLinks(tokens) {
  const fields = Object.entries(tokens).map(([seat, token]) => {
    const link = { value: new URL(`#${token}`, location).href, readOnly: true, onfocus: (e) => e.target.select() };
    return element("label", "", `Seat ${seat} `, Object.assign(element("input", ""), link));
  });
  if (fields.length) $("links").append(element("b", "", "Send each friend a link:"), ...fields);
}

export function drawTable({ view, latest, people, counters, meld_if }, act, { lastTrick = false } = {}) {
  const name = (seat) => (seat === view.seat ? "You" : `Seat ${seat}`);
  const side = (seat) => SIDES[(seat - view.seat + 4) % 4];
  const teams = view.scores.map((_, team) => `Team ${team}${team === view.seat % 2 ? " (you)" : ""}`);
  const { auction } = view;
  const finished = view.turn === null && !lastTrick;
  $("table").hidden = false;
  $("table").dataset.step = view.step;
  $("controls").prepend($("error"));

  const trump = view.trump ? ` in ${SUITS[view.trump]} ${SIGNS[view.trump]}` : "";
  const bid = auction.high_bid && `${name(auction.high_bidder)}: ${auction.high_bid}${trump}`;
  const usThem = (values) => `us ${values[view.seat % 2]}, them ${values[1 - (view.seat % 2)]}`;
  const melds = Object.entries(meld_if).map(([suit, total]) => `${SIGNS[suit]}\u00a0${total}`).join(" ");
  $("contract").replaceChildren(
    `Deal ${view.deals_played + (view.turn !== null)} · Game: ${usThem(view.scores)}`,
    element("b", "", bid ?? "No bid yet"),
    view.melds.length ? `Counters: ${usThem(counters)}` : `Your meld, by trump: ${melds}`,
  );

  $("seats").replaceChildren(...view.hand_sizes.map((size, seat) => {
    const call = auction.calls[auction.callers.lastIndexOf(seat)];
    const tricks = view.tricks.filter((trick) => trick.winner === seat).length;
    const status = view.melds.length ? `Meld ${view.melds[seat].total} · Tricks ${tricks}`
      : call === undefined ? "…" : call === null ? "Pass" : `Bid ${call}`;
    const tags = [side(seat) === "north" && "partner", !people.includes(seat) && "bot", seat === auction.dealer && "dealer"];
    const backs = Array.from({ length: seat === view.seat ? 0 : size }, () => element("i", ""));
    const plate = element("div", "plate", element("b", "", name(seat)), element("small", "", tags.filter(Boolean).join(" · ")), status);
    return element("div", `seat ${side(seat)} ${seat === view.turn ? "turn" : ""}`, element("div", "backs", ...backs), plate);
  }));

  const trick = view.trick.length ? { leader: view.leader, cards: view.trick } : view.tricks.at(-1);
  $("trick").replaceChildren(...(trick && !finished ? trick.cards : []).map((code, place) => {
    const seat = (trick.leader + place) % 4;
    const state = trick.winner === undefined ? "" : seat === trick.winner ? "won" : "lost";
    return element("div", `${side(seat)} ${state}`, card(code));
  }));

  $("result").replaceChildren(...(finished ? scoreTable(view.score_sheet.at(-1), teams) : []));
  drawHandAndChoices(view, view.step === latest && !lastTrick, name, teams, act);
  drawSidebar(view, name, teams);
}

function drawHandAndChoices(view, live, name, teams, act) {
  const legal = live ? view.legal_actions : [];
  const picked = () => [...$("hand").querySelectorAll(".picked")].map((node) => node.value);
  $("hand").classList.toggle("choosing", legal.some((action) => action.startsWith("play")));
  $("hand").replaceChildren(...[..."SHCD"].flatMap((suit) => view.hand.filter((code) => code[1] === suit)).map((code) => {
    const node = Object.assign(card(code, "button"), { value: code });
    node.classList.toggle("legal", legal.includes(`play ${code}`));
    node.onclick = () => (view.must_give ? node.classList.toggle("picked") : act(`play ${code}`));
    return node;
  }));

  const argument = (verb) => legal.filter((a) => a.startsWith(`${verb} `)).map((a) => a.split(" ")[1]);
  const choices = argument("trump").map((suit) => button(`${SIGNS[suit]} ${SUITS[suit]}`, () => act(`trump ${suit}`)));
  if (argument("bid").length) {
    const amount = element("select", "", ...argument("bid").map((bid) => element("option", "", bid)));
    amount.setAttribute("aria-label", "Amount");
    choices.push(amount, button("Bid", () => act(`bid ${amount.value}`)));
  }
  if (legal.includes("pass")) choices.push(button("Pass", () => act("pass"), "quiet"));
  if (legal.includes("concede")) choices.push(button("Concede", () => act("concede"), "quiet"));
  if (live && view.must_give) choices.push(button("Give", () => act(["give", ...picked()].join(" "))));
  if (live && view.phase === "deal") choices.push(button("Next deal", () => act("deal")));
  if (live && view.result) choices.push(button("Play again", () => (location.hash = "")));
  $("choices").replaceChildren(...choices);

  const asked = {
    auction: "Your bid", trump: "Name trump", exchange: `Choose ${view.must_give} to give your partner`,
    play: view.trick.length ? "Your card" : "Your lead",
  };
  const winner = view.result?.winner;
  $("prompt").textContent = view.result ? (winner === null ? "The game is a draw." : `${teams[winner]} wins the game!`)
    : view.turn === null ? "" : view.turn === view.seat ? asked[view.phase] : `${name(view.turn)} to act…`;
}

function scoreTable(line, teams) {
  const rows = Object.entries(SCORE_ROWS)
    .filter(([key]) => key === "total" || line.teams.some((team) => team[key]))
    .map(([key, label]) => row("", label, ...line.teams.map((team) => (key.endsWith("lost") ? -team[key] : team[key]))));
  const table = element("table", "", row("head", "", ...teams), ...rows, row("sum", "Score", ...line.scores));
  return [table, ...line.notes.map((note) => element("p", "", note))];
}

function drawSidebar(view, name, teams) {
  const inline = (codes) => element("span", "inline", ...codes.map((code) => element("span", code[1], `${rank(code)}${SIGNS[code[1]]} `)));
  $("scores").replaceChildren(
    ...view.scores.map((score, team) => element("div", "", element("b", "", score), teams[team])),
    element("small", "", `${view.rules.name} · playing to ${view.rules.winning_score}`),
  );

  const recalled = [["You gave ", view.given], ["You got ", view.received], ["Last trick ", view.tricks.at(-1)?.cards ?? []]];
  $("melds").replaceChildren(
    ...recalled.filter(([, codes]) => codes.length).map(([label, codes]) => element("p", "", label, inline(codes))),
    ...(view.melds.length ? [element("h2", "", "Meld")] : []),
    ...view.melds.map((melds, seat) => element("table", "", row("head", name(seat), melds.total),
      ...melds.items.map((item) => row("", element("span", "", `${item.name}${BONUSES.includes(item.kind) ? " bonus" : ""} `, inline(item.cards)), item.points)))),
  );

  if ($("sheet").querySelectorAll("details").length === view.score_sheet.length) return; // keep any open
  $("sheet").replaceChildren(element("h2", "", "Score sheet"), ...view.score_sheet.map((line, index) => {
    const title = `${index + 1}. Team ${line.bidding_team} bid ${line.bid}`;
    return element("details", "", element("summary", "", title, element("b", "", line.scores.join(" / "))), ...scoreTable(line, teams));
  }));
  $("sheet").lastChild.open = true; // for anyone who was still reading when the next deal came
}
