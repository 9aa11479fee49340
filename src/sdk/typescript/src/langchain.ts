// For LangChain and LangGraph.
import { ToolMessage, type BaseMessage } from "@langchain/core/messages";
import { tool, type StructuredToolInterface, type ToolRunnableConfig } from "@langchain/core/tools";
import type { InteropZodType } from "@langchain/core/utils/types";
import { randomUUID } from "node:crypto";
import { answerToolCall, type ToolGate } from "./tool-call.js";

export interface Definition<Input> {
  name: string;
  description?: string;
  schema: InteropZodType<Input>;
}

type Runtime = ToolRunnableConfig<{ thread_id?: string | number }> & { state?: { messages?: BaseMessage[] } };

/** In place of `tool`. */
export function gatedTool<Input extends object>(
  action: (input: Input, runtime: ToolRunnableConfig) => unknown,
  definition: Definition<Input>,
  gate: ToolGate<Input>,
): StructuredToolInterface {
  async function execute(input: Input, runtime: Runtime): Promise<ToolMessage> {
    const { name } = definition;
    const id = runtime.toolCall?.id ?? randomUUID();
    // Models reuse call ids. The id of the model's message tells two turns apart, and is kept in a checkpoint.
    const turn = runtime.state?.messages?.findLast((message) => message.type === "ai")?.id;
    const task = runtime.configurable?.thread_id?.toString();
    const call = { name, input, marks: [turn, id], task, signal: runtime.signal };
    const { isError, text } = await answerToolCall(gate, call, (approved) => action(approved, runtime));
    return new ToolMessage({ name, tool_call_id: id, content: text, status: isError ? "error" : "success" });
  }
  return tool(execute as never, definition as never);
}
