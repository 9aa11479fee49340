// A function's argument as a request's parameters, and the approved parameters as its argument again.
import type { Params } from "./outcome.js";

function isRecord(value: unknown): value is Params {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

/** JSON.stringify would turn a Map into {} and NaN into null, and the card would show less than was meant. */
function toJson(value: unknown): unknown {
  if (value === null || value === undefined) return null;
  if (typeof value === "string" || typeof value === "boolean" || Number.isFinite(value)) return value;
  if (typeof value === "bigint") return value.toString();
  if (value instanceof Date) return value.toISOString();
  if (Array.isArray(value)) return value.map(toJson);
  if (isRecord(value)) return toParams(value);
  const kind = typeof value === "number" ? String(value) : Object.prototype.toString.call(value);
  throw new TypeError(`${kind} cannot be shown on a card. Pass plain data.`);
}

/** The members are sorted, so that equal calls have equal text. */
export function toParams(given: object): Params {
  if (!isRecord(given)) throw new TypeError("A gated function takes one plain object of parameters.");
  const names = Object.keys(given).filter((name) => given[name] !== undefined);
  return Object.fromEntries(names.sort().map((name) => [name, toJson(given[name])]));
}

/** The approved value, in the type that the caller gave. */
export function fromJson(approved: unknown, given: unknown): unknown {
  if (Array.isArray(approved) && Array.isArray(given)) {
    return approved.map((entry, index) => fromJson(entry, given[Math.min(index, given.length - 1)]));
  }
  if (isRecord(approved) && isRecord(given)) {
    // The server leaves out an optional member that is null.
    const nulls = Object.entries(given).filter(([, member]) => member === null);
    const members = Object.entries(approved).map(([name, member]) => [name, fromJson(member, given[name])] as const);
    return Object.fromEntries([...nulls, ...members]);
  }
  if (typeof approved !== "string") return approved;
  if (given instanceof Date) return new Date(approved);
  if (typeof given === "bigint") return BigInt(approved.replace(/\.0+$/, ""));
  // The server stores a decimal as text.
  return typeof given === "number" && /^-?\d+(\.\d+)?$/.test(approved) ? Number(approved) : approved;
}
