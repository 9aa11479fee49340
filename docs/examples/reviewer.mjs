// Stands in for a person at the desktop. It works on the demo server only, whose accounts have no second factor.
import { randomUUID } from "node:crypto";
import { SignJWT, importJWK } from "jose";
import { Keyturn } from "./keyturn.mjs";

/**
 * @param {string} username
 * @param {string} password
 * @param {import("jose").JWK} privateKey A P-256 key that no other account has used.
 * @param {Record<string, string | undefined>} [settings]
 */
export async function signIn(username, password, privateKey, settings = process.env) {
  const { d: _, ...publicKey } = privateKey;
  const session = await new Keyturn(undefined, settings).call("/v1/sign-in", {
    username,
    password,
    device_key: publicKey,
  });
  const api = new Keyturn(session.token, settings);

  /**
   * @param {string} id
   * @param {"approve" | "reject" | "request_evidence" | "recall" | "resolve"} decision
   * @param {{ note?: string, wanted?: string[], result?: "succeeded" | "failed" }} [details]
   * @returns {Promise<import("./keyturn.mjs").KeyturnRequest>}
   */
  async function decide(id, decision, details = {}) {
    const { version, digest, binding, high_impact } = await api.call(`/v1/requests/${id}`);
    const payload = { jti: randomUUID(), request_id: id, version, digest, decision, ...details };
    if (decision === "approve" && high_impact) {
      payload.challenge = (await api.call(`/v1/requests/${id}/challenges`, { digest, password })).challenge;
      payload.confirmation = binding.impact.payee ?? binding.impact.target ?? binding.tool;
    }
    const statement = await new SignJWT(payload)
      .setIssuedAt()
      .setProtectedHeader({ alg: "ES256", kid: session.key_id })
      .sign(await importJWK(privateKey, "ES256"));
    return api.call(`/v1/requests/${id}/decisions`, { statement });
  }

  return { api, decide, publicKey };
}
