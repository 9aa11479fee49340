import { KeyturnError, errorFor } from "./errors.js";
import { FiledCall, identityOf, type Access, type CallOptions } from "./filed-call.js";
import type { Outcome } from "./outcome.js";
import type { Explanation } from "./proposal.js";
import { Transport } from "./transport.js";
import { fromJson, toParams } from "./values.js";

/** What is not given is read from KEYTURN_URL, KEYTURN_CA, KEYTURN_TOKEN and KEYTURN_EXECUTOR_TOKEN. */
export interface Settings {
  url?: string;
  /** A PEM file, if the server has a private CA. */
  ca?: string;
  token?: string;
  executorToken?: string;
}

export interface GateOptions<Input> {
  /** Explains each call. What a call itself gives comes first. */
  explain?: (input: Input) => Explanation | Promise<Explanation>;
  system?: string;
  timeoutMs?: number;
}

export interface Result<Value> {
  value: Value;
  outcome: Outcome;
}

function setting(given: string | undefined, variable: string): string {
  return (given ?? process.env[variable] ?? "").trim();
}

export class Keyturn {
  /** For this package's adapters. It is a function, so that logging the client prints no token. */
  readonly access: () => Access;

  constructor({ url, ca, token, executorToken }: Settings = {}) {
    const access = {
      transport: new Transport(setting(url, "KEYTURN_URL"), setting(ca, "KEYTURN_CA")),
      token: setting(token, "KEYTURN_TOKEN"),
      executorToken: setting(executorToken, "KEYTURN_EXECUTOR_TOKEN"),
    };
    if (!access.token) throw new KeyturnError("Set KEYTURN_TOKEN to the agent's token.");
    this.access = () => access;
  }

  /** Files a call that a connector or another executor runs, and waits for what becomes of it. */
  async request(tool: string, input: object, options: CallOptions = {}): Promise<Outcome> {
    const call = await this.#file(tool, input, options);
    await call.waitForEnd();
    return call.outcome;
  }

  /** Files a call, waits, and runs `action` once with the approved parameters. */
  async run<Input extends object, Value>(
    tool: string,
    input: Input,
    action: (approved: Input) => Value | Promise<Value>,
    options: CallOptions = {},
  ): Promise<Result<Value>> {
    if (!this.access().executorToken) {
      throw new KeyturnError("Set KEYTURN_EXECUTOR_TOKEN, with which an approval is claimed.");
    }
    const call = await this.#file(tool, input, options);
    if (!(await call.waitAndClaim())) throw errorFor(call.outcome);
    return { value: await runClaimed(call, input, action), outcome: call.outcome };
  }

  /** Wraps a function, so that each call needs an approval. */
  gate<Input extends object, Value>(
    tool: string,
    action: (approved: Input) => Value | Promise<Value>,
    { explain, ...usual }: GateOptions<Input> = {},
  ): (input: Input, options?: CallOptions) => Promise<Value> {
    return async (input, options) => {
      const { value } = await this.run(tool, input, action, { ...usual, ...(await explain?.(input)), ...options });
      return value;
    };
  }

  #file(tool: string, input: object, options: CallOptions): Promise<FiledCall> {
    const params = toParams(input);
    return FiledCall.file(this.access(), tool, params, options, identityOf(tool, params, options));
  }
}

export async function runClaimed<Input, Value>(
  call: FiledCall,
  input: Input,
  action: (approved: Input) => Value | Promise<Value>,
): Promise<Value> {
  let value: Value;
  try {
    value = await action(fromJson(call.outcome.params, input) as Input);
  } catch (error) {
    await call.report({ error });
    throw error;
  }
  await call.report();
  return value;
}
