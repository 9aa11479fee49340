import { isUnderWay, type Outcome } from "./outcome.js";

export interface Problem {
  code: string;
  detail: string;
  errors?: { pointer: string; detail: string }[];
}

/** The base of all that this package throws. */
export class KeyturnError extends Error {
  override name: string = this.constructor.name;
}

/** The server gave no answer, or its certificate is not trusted. The same call may be made again. */
export class Unreachable extends KeyturnError {}

/** The server refused. The message names each field that is at fault. */
export class Refused extends KeyturnError {
  readonly code: string;
  readonly errors: { pointer: string; detail: string }[];

  constructor({ code, detail, errors = [] }: Problem) {
    super([detail, ...errors.map((error) => `${error.pointer}: ${error.detail}`)].join("\n"));
    this.code = code;
    this.errors = errors;
  }
}

class NotCalled extends KeyturnError {
  constructor(
    readonly outcome: Outcome,
    advice = "",
  ) {
    super(outcome.summary + advice);
  }
}

/** It was rejected, recalled or withdrawn, expired, failed, or needs more evidence. */
export class NotRun extends NotCalled {}

/** The timeout has passed. The same call goes on waiting for the same request. */
export class StillOpen extends NotCalled {}

/** The function was not called, because the action has run: in an earlier call, or through a connector. */
export class AlreadyRan extends NotCalled {}

/** An earlier call may have run. A reviewer has to look it up. */
export class OutcomeUnknown extends NotCalled {}

/** Throw this in a gated function that has surely changed nothing. The request is then failed, not unknown. */
export class NothingHappened extends Error {
  override name = "NothingHappened";
}

/** The error for a call whose function does not run. */
export function errorFor(outcome: Outcome): KeyturnError {
  if (isUnderWay(outcome.state)) return new StillOpen(outcome);
  if (outcome.ran === null) return new OutcomeUnknown(outcome);
  if (!outcome.ran)
    return new NotRun(
      outcome,
      " The same call gets this answer again, unless it has the wanted evidence or a new callId.",
    );
  return new AlreadyRan(outcome, " The function was not called now. To do the same again, give the call a new callId.");
}
