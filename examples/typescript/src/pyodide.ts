import { Referee } from "./referee.js";

/** The part of a Pyodide instance that is needed here. */
export interface Pyodide {
  loadPackage(
    names: string[],
    options: { messageCallback(message: string): void; errorCallback(message: string): void },
  ): Promise<unknown>;
  runPython(code: string): unknown;
}

/** A proxy for the Python method. */
interface AnswerLine {
  (line: string): string;
  destroy(): void;
}

/**
 * Run a referee inside your Pyodide instance, in a browser or in Node.
 *
 * @param wheels The wheels of pinochle-rules and attrs, as URLs or, in Node, paths. Leave out any
 * that the instance has already.
 */
export async function pyodideReferee(
  pyodide: Pyodide,
  wheels: readonly string[] = [],
): Promise<Referee> {
  const faults: string[] = []; // loadPackage reports these, and does not throw
  await pyodide.loadPackage([...wheels], {
    messageCallback: () => undefined,
    errorCallback: (message) => faults.push(message),
  });

  let answerLine: AnswerLine;
  try {
    // As an expression, this leaves the caller's Python globals alone.
    const code = "__import__('pinochle_rules.protocol').protocol.Referee().answer_line";
    answerLine = pyodide.runPython(code) as AnswerLine;
  } catch (cause) {
    const advice = "the referee could not start: it needs the wheels of pinochle-rules and attrs";
    throw new Error([advice, ...faults].join("\n"), { cause });
  }

  return new Referee({
    send: (line) => Promise.resolve(answerLine(line)),
    close() {
      answerLine.destroy();
      return Promise.resolve();
    },
  });
}
