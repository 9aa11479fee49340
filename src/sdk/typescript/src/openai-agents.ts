// For the OpenAI Agents SDK.
import { randomUUID } from "node:crypto";
import { tool } from "@openai/agents";
import type { FunctionTool, RunContext, ToolExecuteArgument, ToolInputParameters, ToolOptions } from "@openai/agents";
import { answerToolCall, type ToolGate } from "./tool-call.js";

type Details = Parameters<FunctionTool["invoke"]>[2];

/** In place of `tool`. */
export function gatedTool<Schema extends ToolInputParameters, Context = unknown>(
  definition: ToolOptions<Schema, Context> & { name: string },
  gate: ToolGate<ToolExecuteArgument<Schema>>,
): FunctionTool<Context, Schema> {
  async function execute(
    input: ToolExecuteArgument<Schema>,
    context?: RunContext<Context>,
    details?: Details,
  ): Promise<string> {
    const marks = [details?.toolCall?.callId ?? randomUUID()];
    const call = { name: definition.name, input, marks, signal: details?.signal };
    const action = definition.execute as (...given: Parameters<typeof execute>) => unknown;
    const { isError, text } = await answerToolCall(gate, call, (approved) => action(approved, context, details));
    // It is not thrown, because this SDK's own text for an error tells the model to try again.
    return isError ? `Error: ${text}` : text;
  }
  return tool({ ...definition, execute } as ToolOptions<Schema, Context>);
}
