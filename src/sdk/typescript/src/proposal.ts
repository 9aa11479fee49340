// What the agent says about a call, and the proposal that is made of it.
import { hash } from "node:crypto";
import type { EvidenceItem, Params } from "./outcome.js";

const longestReason = 280;
const longestExcerpt = 1000;

/** A source that the agent has read. */
export interface Evidence {
  sourceType: string;
  id: string | number;
  excerpt?: string;
  url?: string;
  /** Now, by default. */
  retrievedAt?: Date;
}

export interface Explanation {
  reason?: string;
  evidence?: Evidence[];
  /** What the agent looked for and did not find. */
  missing?: string[];
  /** What it acts on, such as "billing-production". Calls for two systems never share a request. */
  system?: string;
  task?: string;
  onBehalfOf?: string;
  /** A dry run's diff, in one of the API's forms. */
  diff?: object;
}

/** An entry of `/v1/tools`. */
export interface Tool {
  name: string;
  params_schema_ref: string;
  tier: string;
  reversible: boolean;
  rollback_tested: boolean;
  errors_mean_not_run: boolean;
}

export function digestOf(...values: unknown[]): string {
  return hash("sha256", JSON.stringify(values));
}

export function clipped(text: string, longest: number): string {
  // Half of a surrogate pair would make the whole body malformed.
  const cut = text.length <= longest ? text : `${text.slice(0, longest - 1)}…`;
  return Buffer.from(cut).toString();
}

export function evidenceItems(evidence: Evidence[] = []): EvidenceItem[] {
  return evidence.map(({ sourceType, id, excerpt, url, retrievedAt = new Date() }) => ({
    source_type: sourceType,
    id: String(id),
    excerpt: excerpt && clipped(excerpt, longestExcerpt),
    url,
    retrieved_at: retrievedAt.toISOString(),
  }));
}

export function proposalFor(
  tool: Tool,
  callId: string,
  params: Params,
  said: Explanation,
  items: EvidenceItem[],
): object {
  const noEvidence = [{ sourceType: "none", id: "no-evidence", excerpt: "The agent gave no evidence." }];
  return {
    schema_version: 1,
    context: { task: said.task, on_behalf_of: said.onBehalfOf },
    action: {
      call_id: callId,
      tool: tool.name,
      params_schema_ref: tool.params_schema_ref,
      params: Object.entries(params).map(([name, value]) => ({ name, value })),
    },
    reason: { summary: clipped(said.reason?.trim() ?? "", longestReason) || "The agent gave no reason." },
    evidence: { items: items.length > 0 ? items : evidenceItems(noEvidence), missing: said.missing ?? [] },
    risk: {
      tier: tool.tier,
      records_affected: 1,
      systems_touched: said.system ? [said.system] : tool.name.split(".", 1),
      reversible: tool.reversible,
    },
    rollback: { plan: "The agent gave none.", tested: tool.rollback_tested, owner: "not named" },
    dry_run: said.diff
      ? { status: "passed", ran_at: new Date().toISOString(), diff: said.diff }
      : { status: "skipped" },
  };
}
