import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

import { Referee } from "./referee.js";

export * from "./index.js";

const isCommand = (words: unknown): boolean =>
  Array.isArray(words) && Boolean(words[0]) && words.every((word) => typeof word === "string");

/**
 * Run a referee in a child process, which keeps Node running until you `close()` it.
 *
 * If it cannot start, or dies, every waiting and later call is rejected with the reason.
 *
 * @param command The program and all its arguments. No shell reads them.
 */
export function spawnReferee(command: readonly string[] = ["pinochle-rules", "referee"]): Referee {
  if (!isCommand(command)) {
    throw new TypeError('the command must be a list of words: ["pinochle-rules", "referee"]');
  }
  const [program, ...args] = command;
  const child = spawn(program, args, { stdio: ["pipe", "pipe", "inherit"], windowsHide: true });
  // Replies come in the order of the requests. Ids would not do: a line too long to read has none.
  const waiting: { resolve(line: string): void; reject(error: Error): void }[] = [];
  let failure: Error | undefined;

  function fail(what: string, cause?: Error): void {
    failure ??= new Error(`the referee (${command.join(" ")}) ${what}`, cause && { cause });
    for (const call of waiting.splice(0)) call.reject(failure);
  }

  createInterface({ input: child.stdout }).on("line", (line) => {
    const call = line.startsWith('{"id":') ? waiting.shift() : undefined;
    if (call) {
      call.resolve(line);
    } else {
      // To go on might give one call another's answer, and so show a player hidden cards.
      fail(`wrote a line that answers no request: ${JSON.stringify(line.slice(0, 100))}`);
      child.kill();
    }
  });
  child.on("error", (error) => {
    fail(`could not start: ${error.message}. Is pinochle-rules installed?`, error);
  });
  child.stdin.on("error", () => undefined); // the child has gone, and "close" will say why
  const ended = new Promise<void>((resolve) => {
    child.on("close", (status, signal) => {
      fail(signal ? `was ended by ${signal}` : `ended with status ${String(status)}`);
      resolve();
    });
  });

  return new Referee({
    send(line) {
      if (failure) return Promise.reject(failure);
      child.stdin.write(line + "\n");
      return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
    },
    close() {
      child.stdin.end();
      return ended;
    },
  });
}
