import type { Requests } from "./generated/requests.js";
import type { Results } from "./generated/results.js";

/** The name of anything that the referee can be asked, such as `"game.act"`. */
export type Operation = keyof Requests;

/** What an operation takes. */
export type Arguments<Op extends Operation> = {
  [Key in keyof Requests[Op] as Exclude<Key, "id" | "op">]: Readonly<Requests[Op][Key]>;
} & { op?: never }; // a type with no keys at all would take any argument

/** What an operation gives. */
export type Result<Op extends Operation> = Results[Op];

/** A way to reach a referee. */
export interface Transport {
  /** Send one line of JSON, and return the line that answers it. */
  send(line: string): Promise<string>;
  close(): Promise<void>;
}

/** A request was refused, and nothing has changed. An illegal move is a verdict, not this. */
export class RefereeError extends Error {
  override readonly name = "RefereeError";

  constructor(
    readonly type: "invalid_input" | "unsupported",
    message: string,
  ) {
    super(message);
  }
}

type Reply<Op extends Operation> =
  | { result: Result<Op> }
  | { error: Pick<RefereeError, "type" | "message"> };

const DEEPEST = 16;

export class Referee {
  readonly #transport: Transport;
  #closed?: Promise<void>;

  constructor(transport: Transport) {
    this.#transport = transport;
  }

  /** Ask the referee. Calls may overlap, and are answered in the order in which they were made. */
  call(op: "version"): Promise<Result<"version">>;
  call<Op extends Operation>(op: Op, args: Arguments<Op>): Promise<Result<Op>>;
  async call<Op extends Operation>(op: Op, args?: Arguments<Op>): Promise<Result<Op>> {
    if (this.#closed) throw new Error("the referee is closed");
    const reply = JSON.parse(await this.#transport.send(toLine({ ...args, op }))) as Reply<Op>;
    if ("error" in reply) throw new RefereeError(reply.error.type, reply.error.message);
    return reply.result;
  }

  /** Answer the calls that are waiting, and then end the referee, with all its games. */
  close(): Promise<void> {
    return (this.#closed ??= this.#transport.close());
  }
}

/** Write a request as JSON, or refuse one that JSON would alter or the referee cannot take. */
function toLine(request: object): string {
  const depths = new Map<unknown, number>();

  function checked(this: unknown, key: string, value: unknown): unknown {
    // NaN would be written as null, which means a spectator, a pass or a missing argument.
    if (typeof value === "number" && !Number.isFinite(value)) {
      throw new Error(`${key} is ${String(value)}`);
    }
    if (typeof value === "object" && value !== null) {
      const depth = (depths.get(this) ?? 0) + 1;
      if (depth > DEEPEST) {
        throw new Error(`it is nested deeper than the limit of ${String(DEEPEST)} levels`);
      }
      depths.set(value, depth);
    }
    return value;
  }

  try {
    return JSON.stringify(request, checked);
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    throw new RefereeError("invalid_input", `the request cannot be sent: ${reason}`);
  }
}
