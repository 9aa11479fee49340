// For Vercel's AI SDK.
import type { FlexibleSchema, Tool, ToolExecutionOptions } from "ai";
import { answerToolCall, type ToolGate } from "./tool-call.js";

export interface Definition<Input> {
  description?: string;
  inputSchema: FlexibleSchema<Input>;
  execute: (input: Input, options: ToolExecutionOptions) => unknown;
}

function isStream(value: unknown): value is AsyncIterable<unknown> {
  return typeof value === "object" && value !== null && Symbol.asyncIterator in value;
}

/** In place of `tool`. A tool of this SDK has no name of its own, so `gate.tool` is required. */
export function gatedTool<Input>(
  definition: Definition<Input>,
  gate: ToolGate<Input> & { tool: string },
): Tool<Input, string> {
  async function action(approved: Input, options: ToolExecutionOptions): Promise<unknown> {
    let result = await definition.execute(approved, options);
    // A streaming tool has done its work only when its last value is there.
    if (isStream(result)) for await (const part of result) result = part;
    return result;
  }
  async function execute(input: Input, options: ToolExecutionOptions): Promise<string> {
    const call = { name: gate.tool, input, marks: [options.toolCallId, options.messages], signal: options.abortSignal };
    const { isError, text } = await answerToolCall(gate, call, (approved) => action(approved, options));
    if (isError) throw new Error(text);
    return text;
  }
  return { ...definition, execute };
}
