export { Keyturn, type GateOptions, type Result, type Settings } from "./client.js";
export {
  AlreadyRan,
  KeyturnError,
  NotRun,
  NothingHappened,
  OutcomeUnknown,
  Refused,
  StillOpen,
  Unreachable,
} from "./errors.js";
export type { CallOptions } from "./filed-call.js";
export type { Outcome, Params, State } from "./outcome.js";
export type { Evidence, Explanation } from "./proposal.js";
export type { ToolGate } from "./tool-call.js";
