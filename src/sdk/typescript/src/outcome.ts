// A request as the server gives it, and what became of it.

export type Params = Record<string, unknown>;

export type State =
  | "pending"
  | "needs_evidence"
  | "approved"
  | "executing"
  | "verifying"
  | "verified"
  | "reported"
  | "unknown"
  | "failed"
  | "rejected"
  | "recalled"
  | "withdrawn"
  | "expired";

export interface EvidenceItem {
  source_type: string;
  id?: string;
  excerpt?: string;
  url?: string;
  retrieved_at: string;
}

export interface RequestView {
  id: string;
  state: State;
  version: number;
  not_before: string | null;
  run_by_keyturn: boolean;
  binding: { tool: string; params: Params };
  card: { call_id: string; evidence: { items: EvidenceItem[] } };
  outcome: { ran: boolean | null; summary: string; note: string | null; wanted: string[] };
}

export interface Outcome {
  requestId: string;
  state: State;
  /** Null while that is not known. */
  ran: boolean | null;
  /** One sentence for a model or a person. It includes a reviewer's edits and note. */
  summary: string;
  /** The parameters of the latest version, with any edits. */
  params: Params;
  note: string | null;
  /** What a reviewer asks for, in the state `needs_evidence`. */
  wanted: string[];
}

export function outcomeOf({ id, state, binding, outcome }: RequestView): Outcome {
  const { ran, summary, note, wanted } = outcome;
  return { requestId: id, state, ran, summary, params: binding.params, note, wanted };
}

export function isUnderWay(state: State): boolean {
  return ["pending", "approved", "executing", "verifying"].includes(state);
}
