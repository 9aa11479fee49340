// The steps of one call: file it, wait, claim the approval, and report.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { KeyturnError, NothingHappened, Refused, Unreachable } from "./errors.js";
import { isUnderWay, outcomeOf, type Outcome, type Params, type RequestView } from "./outcome.js";
import { clipped, digestOf, evidenceItems, proposalFor } from "./proposal.js";
import type { Evidence, Explanation, Tool } from "./proposal.js";
import type { Transport } from "./transport.js";

/** A wrong address should be noticed soon. After filing, a restart of the server must not end the call. */
const filingMs = 10_000;
const outageMs = 180_000;
const longestHoldMs = 30_000;

export interface Access {
  transport: Transport;
  token: string;
  executorToken: string;
}

export interface CallOptions extends Explanation {
  /** Your own name for this call, such as an order's number. With it, the call runs at most once, ever. */
  callId?: string;
  /** How long to wait for an approval. The request stays open after it. */
  timeoutMs?: number;
  /** Ends the wait. It has no effect once the approval is being claimed. */
  signal?: AbortSignal;
}

/** How a call finds the request that it has made before. */
export interface Identity {
  /** On the card. */
  callId: string;
  key?: string;
  /** An open request with this `callId` is this call's, whatever its key. */
  joinsOpen?: boolean;
}

export function identityOf(tool: string, params: Params, { callId, task, system }: CallOptions): Identity {
  return callId
    ? { callId, key: digestOf(task, system, tool, callId) }
    : { callId: `call-${digestOf(system, tool, params).slice(0, 32)}` };
}

function inWordsOfCallId(error: unknown): never {
  if (!(error instanceof Refused) || error.code !== "key_reused") throw error;
  throw new Refused({ code: error.code, detail: "This callId belongs to another call. Give each call its own." });
}

function ask<Answer>({ transport, token }: Access, path: string, body?: object, key?: string): Promise<Answer> {
  return transport.call({ token, path, body, key, retryMs: filingMs });
}

async function findOpen(access: Access, tool: string, callId: string): Promise<RequestView | undefined> {
  const query = new URLSearchParams({ q: callId });
  const { items } = await ask<{ items: RequestView[] }>(access, `/v1/search?${query.toString()}`);
  return items.find(
    ({ state, binding, card }) =>
      binding.tool === tool &&
      card.call_id === callId &&
      (isUnderWay(state) || state === "needs_evidence" || state === "unknown"),
  );
}

export class FiledCall {
  readonly #deadline: number;

  private constructor(
    private readonly access: Access,
    private readonly tool: Tool,
    private readonly options: CallOptions,
    private request: RequestView,
  ) {
    this.#deadline = performance.now() + (options.timeoutMs ?? Infinity);
  }

  static async file(
    access: Access,
    name: string,
    params: Params,
    options: CallOptions,
    id: Identity,
  ): Promise<FiledCall> {
    options.signal?.throwIfAborted();
    const tool = (await ask<{ items: Tool[] }>(access, "/v1/tools")).items.findLast((item) => item.name === name);
    if (!tool) throw new Refused({ code: "refused", detail: `Policy does not let this agent use the tool ${name}.` });
    const proposal = proposalFor(tool, id.callId, params, options, evidenceItems(options.evidence));
    const open = id.joinsOpen ? await findOpen(access, name, id.callId) : undefined;
    const request = open ?? (await ask<RequestView>(access, "/v1/requests", proposal, id.key).catch(inWordsOfCallId));
    const call = new FiledCall(access, tool, options, request);
    if (call.request.state === "needs_evidence") await call.addNewEvidence(options.evidence);
    return call;
  }

  get outcome(): Outcome {
    return outcomeOf(this.request);
  }

  /** False if the card has all of it already. */
  async addNewEvidence(evidence: Evidence[] | undefined): Promise<boolean> {
    const { card, binding, version } = this.request;
    const shown = card.evidence.items.filter((item) => item.source_type !== "none");
    const added = evidenceItems(evidence).filter(
      (item) => !shown.some(({ source_type, id }) => source_type === item.source_type && id === item.id),
    );
    if (added.length === 0) return false;
    // The request's own parameters, so that a reviewer's edit stays.
    const proposal = proposalFor(this.tool, card.call_id, binding.params, this.options, [...shown, ...added]);
    this.request = await ask(this.access, `${this.#path}/versions`, { base_version: version, proposal });
    return true;
  }

  async withdraw(): Promise<void> {
    await ask(this.access, `${this.#path}/withdraw`, {});
  }

  async waitForEnd(): Promise<void> {
    while (this.#isWorthWaiting) await this.#wait(longestHoldMs);
  }

  /** False if the function will not run in this call. */
  async waitAndClaim(): Promise<boolean> {
    for (let claimPause = 500; ;) {
      const { state, run_by_keyturn, not_before } = this.request;
      const isOurs = state === "approved" && !run_by_keyturn;
      let ms = isOurs ? Date.parse(not_before ?? "") - Date.now() : longestHoldMs;
      if (ms <= 0) {
        if (await this.#claim()) return true;
        ms = claimPause *= 2;
        if (!this.#isWorthWaiting) await this.#wait(0);
      }
      if (!this.#isWorthWaiting) return false;
      await this.#wait(ms);
    }
  }

  async report(failure?: { error: unknown }): Promise<void> {
    let body: { status: string; detail?: string } = { status: "succeeded" };
    if (failure) {
      // A function that throws may have done half of its work.
      const isSure = failure.error instanceof NothingHappened || this.tool.errors_mean_not_run;
      body = { status: isSure ? "failed" : "unknown", detail: clipped(String(failure.error), 500) };
    }
    try {
      this.request = await this.#asExecutor("/outcome", body);
    } catch (error) {
      if (!(error instanceof KeyturnError)) throw error;
      // The caller must still get the function's result. The server makes the request unknown.
      const summary = `The outcome of ${this.request.id} (${body.status}) was not recorded. ${error.message}`;
      process.emitWarning(summary);
      this.request = { ...this.request, state: "executing", outcome: { ...this.request.outcome, ran: null, summary } };
    }
  }

  get #path(): string {
    return `/v1/requests/${this.request.id}`;
  }

  get #isWorthWaiting(): boolean {
    return isUnderWay(this.request.state) && performance.now() < this.#deadline;
  }

  /** Returns when the state changes, or after this long. */
  async #wait(longestMs: number): Promise<void> {
    const ms = Math.max(0, Math.min(longestMs, longestHoldMs, this.#deadline - performance.now()));
    const path = `${this.#path}?state=${this.request.state}&wait=${(ms / 1000).toFixed(3)}`;
    const { signal } = this.options;
    try {
      this.request = await this.access.transport.call({ token: this.access.token, path, retryMs: ms, signal });
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      await sleep(Math.min(ms, 1000), undefined, { signal });
    }
  }

  async #claim(): Promise<boolean> {
    this.options.signal?.throwIfAborted();
    const { tool, params } = this.request.binding;
    try {
      // The key gets a lost answer again, and never another executor's grant.
      await this.#asExecutor("/claim", { tool, params }, randomUUID());
      return true;
    } catch (error) {
      // It is frozen, not yet due by the server's clock, changed or taken. The request says which.
      if (error instanceof Refused && ["wrong_state", "changed", "consumed"].includes(error.code)) return false;
      throw error;
    }
  }

  #asExecutor<Answer>(route: string, body: object, key?: string): Promise<Answer> {
    const { transport, executorToken } = this.access;
    return transport.call({ token: executorToken, path: this.#path + route, body, key, retryMs: outageMs });
  }
}
