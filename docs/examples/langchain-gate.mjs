// Turns LangChain's human-in-the-loop interrupts into Keyturn requests, and decisions into resumes.
import { hash, randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { Command } from "@langchain/langgraph";
import { AIMessage, ToolMessage, createMiddleware, humanInTheLoopMiddleware, isToolApprovalInterrupt } from "langchain";
import { Refusal } from "./keyturn.mjs";

/**
 * @typedef {{ tool_call_id: string, name: string, args: Record<string, unknown> }} Call
 * @typedef {{ source_type: string, id: string, retrieved_at: string, excerpt?: string }} EvidenceItem
 * @typedef {{ type: "approve" } | { type: "reject" | "respond", message: string }
 *   | { type: "edit", edited_action: { name: string, args: Record<string, unknown> } }} Resume
 * @typedef {object} GateOptions
 * @property {import("./keyturn.mjs").Keyturn} agent With the agent's token.
 * @property {import("./keyturn.mjs").Keyturn} executor With the executor's token.
 * @property {string[]} tools The gated tools, named as in policy.
 * @property {(call: Call, messages: import("langchain").BaseMessage[]) => { reason: string, evidence: EvidenceItem[] }} explain
 * @property {(call: Call, wanted: string[]) => Promise<EvidenceItem[]>} [findEvidence] With none found, the request is withdrawn.
 */

export class KeyturnGate {
  /** @type {{ id: string, thread: string, call: Call }[]} What is about to be resumed, with the approved arguments. */
  #approvals = [];
  #options;

  /** @param {GateOptions} options */
  constructor(options) {
    this.#options = options;
    const review = { allowedDecisions: ["approve", "edit", "reject", "respond"] };
    this.middleware = [
      // An interrupt for each call. Unlike a batch, it names the call's id.
      humanInTheLoopMiddleware({
        interruptMode: "per_call",
        interruptOn: Object.fromEntries(options.tools.map((name) => [name, review])),
      }),
      createMiddleware({
        name: "KeyturnClaim",
        wrapToolCall: (request, run) =>
          options.tools.includes(request.toolCall.name) ? this.#runOnce(request, run) : run(request),
      }),
    ];
  }

  /**
   * In place of `agent.invoke`. After a restart, pass null as the input to go on where the thread stopped.
   * @param {ReturnType<typeof import("langchain").createAgent>} agent
   * @param {?{ messages: unknown[] }} input
   * @param {{ configurable: { thread_id: string, checkpoint_id?: string } }} config
   */
  async invoke(agent, input, config) {
    const thread = config.configurable.thread_id;
    // A replay starts at an earlier checkpoint, and its resumes belong to the latest.
    const { checkpoint_id: _, ...latest } = config.configurable;
    let state = await agent.invoke(input, config);
    for (;;) {
      const interrupts = (state.__interrupt__ ?? []).filter(isToolApprovalInterrupt);
      if (interrupts.length === 0) return state;
      const resumes = await Promise.all(
        interrupts.map(async ({ id, value }) => [id, await this.#decide(value, thread, state.messages)]),
      );
      const resume = new Command({ resume: Object.fromEntries(resumes) });
      state = await agent.invoke(resume, { ...config, configurable: latest });
    }
  }

  /**
   * @param {Call} call
   * @param {string} thread
   * @param {import("langchain").BaseMessage[]} messages
   * @returns {Promise<Resume>}
   */
  async #decide(call, thread, messages) {
    let request;
    try {
      request = await this.#fileAndWait(call, thread, messages);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { type: "reject", message: `Nothing has run. ${error.message}` };
    }
    if (request.state !== "approved") {
      // The model takes "respond" for the tool's success, so it is only for what has run.
      return { type: request.outcome.ran ? "respond" : "reject", message: request.outcome.summary };
    }
    const args = request.binding.params;
    this.#approvals.push({ id: request.id, thread, call: { ...call, args } });
    return isDeepStrictEqual(args, call.args)
      ? { type: "approve" }
      : { type: "edit", edited_action: { name: call.name, args } };
  }

  /**
   * @param {Call} call
   * @param {string} thread
   * @param {import("langchain").BaseMessage[]} messages
   * @returns {Promise<import("./keyturn.mjs").KeyturnRequest>}
   */
  async #fileAndWait(call, thread, messages) {
    const { agent, explain, findEvidence } = this.#options;
    const tool = (await agent.call("/v1/tools")).items.findLast(({ name }) => name === call.name);
    if (!tool) throw new Refusal({ code: "refused", detail: "Policy does not allow this tool." });
    const { reason, evidence } = explain(call, messages);
    /** @type {(args: Record<string, unknown>, items: EvidenceItem[]) => object} */
    const proposal = (args, items) => ({
      schema_version: 1,
      context: { task: thread },
      action: {
        call_id: call.tool_call_id,
        tool: call.name,
        params_schema_ref: tool.params_schema_ref,
        params: Object.entries(args).map(([name, value]) => ({ name, value })),
      },
      reason: { summary: reason },
      evidence: { items, missing: [] },
      risk: { tier: tool.tier, records_affected: 1, systems_touched: [call.name], reversible: tool.reversible },
      rollback: { plan: "The agent gave none.", tested: false, owner: "not named" },
      dry_run: { status: "skipped" },
    });

    // Models reuse call ids, and a replay makes new interrupt ids. The model's message and call are the same in both.
    const turn = messages.findLast(AIMessage.isInstance).id;
    const key = hash("sha256", JSON.stringify([thread, turn, call.tool_call_id, call.name, call.args]));
    const { id } = await agent.call("/v1/requests", proposal(call.args, evidence), key);
    for (let items = evidence; ;) {
      const request = await agent.settled(id);
      if (request.state !== "needs_evidence") return request;
      const found = (await findEvidence?.(call, request.outcome.wanted)) ?? [];
      if (found.length === 0) {
        await agent.call(`/v1/requests/${id}/withdraw`, {});
        return request;
      }
      items = [...items, ...found];
      // The request's parameters, so that a reviewer's edit stays.
      const revision = { base_version: request.version, proposal: proposal(request.binding.params, items) };
      await agent.call(`/v1/requests/${id}/versions`, revision);
    }
  }

  /**
   * A resume is only a value in a checkpoint, and can be replayed. The claim is what works once.
   * @type {import("langchain").WrapToolCallHook}
   */
  #runOnce = async (request, run) => {
    const { executor } = this.#options;
    const { id: callId, name, args } = request.toolCall;
    /** @type {(content: string, status: "success" | "error") => ToolMessage} */
    const answer = (content, status) => new ToolMessage({ content, status, name, tool_call_id: callId });

    const index = this.#approvals.findIndex(
      ({ thread, call }) =>
        thread === request.runtime.configurable.thread_id &&
        isDeepStrictEqual([call.tool_call_id, call.name, call.args], [callId, name, args]),
    );
    if (index < 0) return answer("Not run now: no unused approval covers this call. It may have run before.", "error");
    const path = `/v1/requests/${this.#approvals.splice(index, 1)[0].id}`;
    try {
      await executor.call(`${path}/claim`, { tool: name, params: args }, randomUUID());
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return answer(`Not run now. ${error.message}`, "error");
    }

    // A tool that throws may have got half-way.
    const result = await Promise.resolve(run(request)).catch((error) => answer(error.message, "error"));
    const status = result.status === "error" ? "unknown" : "succeeded";
    const { outcome } = await executor.call(`${path}/outcome`, { status });
    return answer(`${result.text}\n${outcome.summary}`, result.status ?? "success");
  };
}
