// What the adapters share: a model's tool call goes through the gate, and the model gets words back.
import { inspect } from "node:util";
import { runClaimed, type GateOptions, type Keyturn } from "./client.js";
import { Refused } from "./errors.js";
import { FiledCall } from "./filed-call.js";
import { digestOf, type Evidence } from "./proposal.js";
import { toParams } from "./values.js";

export interface ToolGate<Input> extends GateOptions<Input> {
  keyturn: Keyturn;
  /** The tool's name in the policy, if the model knows it by another. */
  tool?: string;
  /** Answers a reviewer who asks for more evidence. If it finds nothing new, the request is withdrawn. */
  findEvidence?: (input: Input, wanted: string[]) => Evidence[] | Promise<Evidence[]>;
}

export interface ToolCall<Input> {
  name: string;
  input: Input;
  /** All that the framework gives to tell this call from an equal one. It must be the same in a replay. */
  marks: unknown[];
  task?: string;
  signal?: AbortSignal;
}

export interface Reply {
  /** A model takes anything but an error for a success. */
  isError: boolean;
  text: string;
}

function textOf(value: unknown): string {
  if (value === undefined || typeof value === "string") return value ?? "";
  try {
    return JSON.stringify(value);
  } catch {
    // The action has run, so the model must not get an error.
    return inspect(value);
  }
}

/** True once the approval is claimed. */
async function claimWithEvidence<Input>(filed: FiledCall, input: Input, gate: ToolGate<Input>): Promise<boolean> {
  while (!(await filed.waitAndClaim())) {
    const { state, wanted } = filed.outcome;
    if (state !== "needs_evidence") return false;
    if (!(await filed.addNewEvidence(await gate.findEvidence?.(input, wanted)))) {
      await filed.withdraw();
      return false;
    }
  }
  return true;
}

export async function answerToolCall<Input>(
  gate: ToolGate<Input>,
  { name, input, marks, task, signal }: ToolCall<Input>,
  action: (approved: Input) => unknown,
): Promise<Reply> {
  const tool = gate.tool ?? name;
  const options = { task, signal, system: gate.system, timeoutMs: gate.timeoutMs, ...(await gate.explain?.(input)) };
  const params = toParams(input as object);
  const callId = `call-${digestOf(options.system, options.task, options.onBehalfOf, tool, params).slice(0, 32)}`;
  // After a restart a model makes the call again under another id. It then joins the request that is still open.
  const identity = { callId, key: digestOf(callId, marks), joinsOpen: true };

  let filed: FiledCall;
  try {
    filed = await FiledCall.file(gate.keyturn.access(), tool, params, options, identity);
    const ranBefore = filed.outcome.ran === true;
    if (!(await claimWithEvidence(filed, input, gate))) {
      const { ran, summary } = filed.outcome;
      return { isError: ran !== true, text: ranBefore ? `This call was made before. ${summary}` : summary };
    }
  } catch (error) {
    if (error instanceof Refused) return { isError: true, text: `This call was not run. ${error.message}` };
    throw error;
  }
  try {
    const value = await runClaimed(filed, input, action);
    return { isError: false, text: `${textOf(value)}\n${filed.outcome.summary}`.trim() };
  } catch {
    // The summary holds the error's words, masked.
    return { isError: true, text: filed.outcome.summary };
  }
}
