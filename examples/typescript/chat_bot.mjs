// A chat bot for either game. Give it your chat's ways to send to a seat, and to hear from one.
import { spawnReferee } from "pinochle-rules-client/node";
export const referee = spawnReferee();

export async function host(rules, names, people, send, receive) {
  const { game } = await referee.call("game.new", { rules });
  const ask = (op, seat, args) => referee.call(`game.${op}`, { game, seat, ...args });
  for (;;) {
    const { step, turn: seat, result } = (await ask("view", null)).view;
    if (result) return ask("close");
    const act = (move) => ask("act", seat, move).then((verdict) => verdict.violation);
    if (seat === null) await ask("deal");
    else if (!people.includes(seat)) await ask("bot", seat, { seed: step }).then(act);
    else {
      const { hand } = (await ask("view", seat)).view;
      await send(seat, `You hold ${hand.join(" ")}. ${(await ask("prompt", seat, { names })).text}`);
      const typed = ask("parse_action", seat, { text: await receive(seat) });
      const refusal = await typed.then(act, (unreadable) => unreadable);
      if (refusal) await send(seat, refusal.message);
    }
    for (const person of people)
      for (const news of (await ask("describe", person, { names, since: step })).sentences)
        await send(person, news);
  }
}
