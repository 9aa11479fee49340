// The few calls to a Keyturn server that the other examples share.
import { readFileSync } from "node:fs";
import { request } from "node:https";
import { json } from "node:stream/consumers";

/**
 * @typedef {{ tool: string, params: Record<string, unknown>, tier: string, request_id: string,
 *   impact: { target: ?string, payee: ?string } }} Binding
 * @typedef {{ id: string, state: string, version: number, digest: string, high_impact: boolean,
 *   not_before: ?string, run_by_keyturn: boolean, binding: Binding,
 *   outcome: { ran: ?boolean, summary: string, wanted: string[] } }} KeyturnRequest
 */

/** The server's refusal, an RFC 9457 problem document. */
export class Refusal extends Error {
  /** @param {{ code: string, detail: string, errors?: { pointer: string, detail: string }[] }} problem */
  constructor({ code, detail, errors = [] }) {
    super([detail, ...errors.map((error) => `${error.pointer}: ${error.detail}`)].join("\n"));
    this.code = code;
  }
}

export class Keyturn {
  /**
   * @param {string} [token]
   * @param {Record<string, string | undefined>} [settings] Holds KEYTURN_URL and, for a private CA, KEYTURN_CA.
   */
  constructor(token, settings = process.env) {
    this.url = settings.KEYTURN_URL;
    this.ca = settings.KEYTURN_CA ? readFileSync(settings.KEYTURN_CA) : undefined;
    this.authorization = token ? { Authorization: `Bearer ${token}` } : {};
  }

  /**
   * A POST if there is a body, else a GET.
   * @param {string} path
   * @param {object} [body]
   * @param {string} [idempotencyKey]
   * @returns {Promise<any>} The route's answer.
   */
  async call(path, body, idempotencyKey) {
    const headers = { ...this.authorization, "Content-Type": "application/json" };
    if (idempotencyKey) headers["Idempotency-Key"] = idempotencyKey;
    const options = { method: body ? "POST" : "GET", headers, ca: this.ca, signal: AbortSignal.timeout(60_000) };
    const response = await new Promise((resolve, reject) => {
      request(this.url + path, options, resolve)
        .on("error", reject)
        .end(JSON.stringify(body));
    });
    const answer = await json(response);
    if (response.statusCode >= 300) throw new Refusal(answer);
    return answer;
  }

  /**
   * Waits until a request can be claimed, needs evidence, or has ended.
   * @param {string} id
   * @returns {Promise<KeyturnRequest>}
   */
  async settled(id) {
    for (let query = ""; ;) {
      const found = await this.call(`/v1/requests/${id}${query}`);
      const isOursToRun = found.state === "approved" && !found.run_by_keyturn;
      const seconds = isOursToRun ? (Date.parse(found.not_before) - Date.now()) / 1000 : 30;
      if (!["pending", "approved", "executing", "verifying"].includes(found.state) || seconds <= 0) return found;
      query = `?state=${found.state}&wait=${Math.min(seconds, 30)}`;
    }
  }
}
