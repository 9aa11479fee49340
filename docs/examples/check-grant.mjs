// Checks a grant without taking the server's word for who approved what.
import { hash } from "node:crypto";
import { createLocalJWKSet, importJWK, jwtVerify } from "jose";

/**
 * RFC 8785, the form in which Keyturn hashes JSON.
 * @param {unknown} value
 * @returns {string}
 */
function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical).join(",")}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const members = Object.keys(value).sort();
  return `{${members.map((name) => `${JSON.stringify(name)}:${canonical(value[name])}`).join(",")}}`;
}

/**
 * @param {string} grant
 * @param {object} trust
 * @param {import("jose").JSONWebKeySet} trust.serverKeys The answer of /v1/keys.
 * @param {Record<string, import("jose").JWK[]>} trust.reviewers Each person's pinned keys, one for each desktop.
 * @param {number} [trust.approvals] How many of those people must have approved, whatever tier the server names.
 * @returns {Promise<import("./keyturn.mjs").Binding>} What to run. Take nothing from anywhere else.
 */
export async function checkGrant(grant, { serverKeys, reviewers, approvals = 1 }) {
  const only = { algorithms: ["ES256"] };
  const { payload } = await jwtVerify(grant, createLocalJWKSet(serverKeys), { ...only, requiredClaims: ["exp"] });
  const digest = hash("sha256", canonical(payload.binding));

  const approvers = new Set();
  for (const [name, keys] of Object.entries(reviewers)) {
    for (const key of await Promise.all(keys.map((jwk) => importJWK(jwk, "ES256")))) {
      for (const statement of payload.statements) {
        const signed = await jwtVerify(statement, key, only).catch(() => null);
        if (signed?.payload.decision === "approve" && signed.payload.digest === digest) approvers.add(name);
      }
    }
  }
  const needed = Math.max(approvals, payload.binding.tier === "dual" ? 2 : 1);
  if (approvers.size < needed) {
    throw new Error(`${approvers.size} of ${needed} pinned reviewers approved these parameters.`);
  }
  return payload.binding;
}
